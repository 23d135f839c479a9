using Gait.Native;

#pragma warning disable 649 // fields that only C writes

namespace Gait
{
/// <summary>One drawn frame.</summary>
public struct Frame
{
    /// <summary>Seconds since the last frame.</summary>
    public double Dt;

    /// <summary>How far it is from the tick before (0) to the latest (1).</summary>
    public double Blend;

    /// <summary>Mouse counts since the last frame. Right and down are positive.</summary>
    public double LookX, LookY;

    /// <summary>Wheel notches. Scrolling up is positive.</summary>
    public double Scroll;

    public double MoveX, MoveY;
    public Actions Actions;

    /// <summary>Width over height; 0 is 16:9.</summary>
    public double Aspect;
}

/// <summary>Where a camera is, and what it asks for.</summary>
public struct View
{
    public Vec3 Position;

    /// <summary>Turns -Z to the direction of the view.</summary>
    public Quat Rotation;

    /// <summary>Vertical, in degrees.</summary>
    public double Fov;

    /// <summary>The largest near-plane distance that clips no wall.</summary>
    public double NearPlane;

    /// <summary>For the next input.</summary>
    public double Yaw, Pitch;

    uint showPlayer, cursorFree;

    public bool ShowsPlayer => showPlayer != 0;
    public bool FreesCursor => cursorFree != 0;
}

/// <summary>A player's camera. It costs nothing until it is used, and cannot change a tick.</summary>
public unsafe struct PlayerCamera
{
    readonly Player player;

    internal PlayerCamera(Player player)
    {
        this.player = player;
    }

    public ParameterSet Parameters => new ParameterSet(player, ParameterSet.OfCamera);

    /// <summary>Runs the camera and the style's <c>frame</c>. If either fails, this throws once.</summary>
    public View Run(Frame frame)
    {
        gait_error error;
        View view;
        Host host = player.Host;
        host.Check(C.gait_host_run_camera(host.Handle, player.Number, &frame, &view, &error), &error);
        return view;
    }

    /// <summary>A Lua file, or a bundled camera's name. Null is the style's own.</summary>
    public void Choose(string camera)
    {
        gait_error error;
        Host host = player.Host;
        host.Check(C.gait_host_set_camera(host.Handle, player.Number, host.Begin().Text(camera), &error), &error);
    }

    /// <summary>Points it. It turns by itself when a platform, a respawn or a script turns the player.</summary>
    public void Turn(double yaw, double pitch)
    {
        gait_error error;
        Host host = player.Host;
        host.Check(C.gait_host_turn_camera(host.Handle, player.Number, yaw, pitch, &error), &error);
    }
}
}
