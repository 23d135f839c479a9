using Gait.Native;
using System;
using System.Collections.Generic;

namespace Gait
{
/// <summary>A player to add.</summary>
public sealed class PlayerOptions
{
    /// <summary>A Lua file, or a bundled style's name. Null makes a stand-in, which is only placed.</summary>
    public string Style;

    public string Preset;

    /// <summary>Parameters, with their values as text: "6.5", "true".</summary>
    public Dictionary<string, string> Parameters;

    /// <summary>Of the feet, now and at each respawn. Null is the level's spawn, with its yaw.</summary>
    public Vec3? Position;

    public double Yaw;

    /// <summary>What scripts see.</summary>
    public string Name;

    /// <summary>Your own number, given back in hits and events.</summary>
    public ulong User;

    internal unsafe gait_host_player_desc ToNative(Scratch scratch)
    {
        var desc = new gait_host_player_desc { position = Position.GetValueOrDefault(), yaw = Yaw, user = User };
        desc.at_level_spawn = Position.HasValue ? 0u : 1u;
        desc.style = scratch.Text(Style);
        desc.preset = scratch.Text(Preset);
        desc.name = scratch.Text(Name);
        if (Parameters == null) return desc;

        desc.@params = scratch.Take((long)Parameters.Count * sizeof(gait_host_param));
        var list = (gait_host_param *)desc.@params;
        foreach (KeyValuePair<string, string> pair in Parameters)
        {
            list[desc.param_count].name = scratch.Text(pair.Key);
            list[desc.param_count++].value = scratch.Text(pair.Value);
        }
        return desc;
    }
}

/// <summary>The built-in actions. <see cref="Player.FindAction"/> gives the bits of a style's own.</summary>
[Flags]
public enum Actions : ulong
{
    None = 0,
    Jump = 1,
    Run = 2,
    Crouch = 4,
    Fire = 8,
    Dash = 16
}

/// <summary>What a player asks for in one tick.</summary>
public struct TickInput
{
    /// <summary>Right and forward, from -1 to 1.</summary>
    public double MoveX, MoveY;

    /// <summary>Of the view, in degrees: yaw 0 looks along -Z, and 90 along -X. Positive pitch looks up.</summary>
    public double Yaw, Pitch;

    /// <summary>The actions that are held.</summary>
    public Actions Actions;
}

/// <summary>Where a stand-in is. A zero <see cref="Up"/>, radius or height keeps what it has.</summary>
public struct Placement
{
    public Vec3 Position, Velocity, Up;
    public double Yaw, Radius, Height;
    uint box;

    public bool IsBox
    {
        get {
            return box != 0;
        }
        set {
            box = value ? 1u : 0u;
        }
    }
}

/// <summary>A player as it was when you asked.</summary>
public struct PlayerState
{
    readonly gait_host_player_state raw;

    internal PlayerState(Host host, gait_host_player_state raw)
    {
        this.raw = raw;
        Ground = new HostObject(host, raw.ground);
        Collider = new HostCollider(host, raw.collider);
        Move = host.Strings.Read(raw.move);
        Clip = host.Strings.Read(raw.clip);
    }

    /// <summary>Of the feet.</summary>
    public Vec3 Position => raw.position;

    public Vec3 Velocity => raw.velocity;
    public Vec3 Up => raw.up;

    /// <summary>Turns +Y to <see cref="Up"/>. Both yaws are relative to it.</summary>
    public Quat Basis => raw.basis;

    /// <summary>The way that its model faces.</summary>
    public double Yaw => raw.yaw;

    /// <summary>The last input's yaw, plus any turn by a platform or a script.</summary>
    public double ViewYaw => raw.view_yaw;

    public double Radius => raw.radius;
    public double Height => raw.height;
    public double Eye => raw.eye;

    /// <summary>A tick ago, to draw between ticks. A teleport sets it too.</summary>
    public Vec3 PreviousPosition => raw.previous_position;

    public double PreviousYaw => raw.previous_yaw;
    public HostObject Ground { get; }
    public Vec3 GroundNormal => raw.ground_normal;
    public Vec3 GroundVelocity => raw.ground_velocity;

    /// <summary>The running move, such as "ladder", or empty.</summary>
    public string Move { get; }

    /// <summary>The animation that the move or the style asks for, or empty.</summary>
    public string Clip { get; }

    public HostCollider Collider { get; }
    public ulong User => raw.user;
    public bool IsGrounded => raw.grounded != 0;
    public bool IsCrushed => raw.crushed != 0;
    public bool IsVisible => raw.visible != 0;
    public bool IsStandIn => raw.stand_in != 0;
    public bool IsBox => raw.box != 0;

    /// <summary>Its script has failed, so it is stopped until a reload, a new style or a respawn.</summary>
    public bool HasFailed => raw.failed != 0;

    /// <summary>For its stand-in on another host.</summary>
    public Placement ToPlacement()
    {
        var placement = new Placement { Position = Position, Velocity = Velocity, Up = Up, Yaw = Yaw };
        placement.Radius = Radius;
        placement.Height = Height;
        placement.IsBox = IsBox;
        return placement;
    }
}

/// <summary>What a style says of itself. What it does not name is empty.</summary>
public sealed class StyleInfo
{
    internal StyleInfo(Host host, gait_host_style_info raw)
    {
        Path = host.Strings.Read(raw.path);
        Name = host.Strings.Read(raw.name);
        About = host.Strings.Read(raw.about);
        Camera = host.Strings.Read(raw.camera);
        Level = host.Strings.Read(raw.level);
        Model = host.Strings.Read(raw.model);
        Rate = raw.rate;
    }

    public string Path { get; }
    public string Name { get; }
    public string About { get; }
    public string Camera { get; }
    public string Level { get; }
    public string Model { get; }

    /// <summary>The ticks a second that it was tuned at.</summary>
    public double Rate { get; }
}

/// <summary>An action that a player's style or camera knows.</summary>
public struct ActionInfo
{
    internal ActionInfo(Host host, gait_host_action_info raw)
    {
        Name = host.Strings.Read(raw.name);
        Key = host.Strings.Read(raw.key);
        Bit = raw.bit;
    }

    public string Name { get; }

    /// <summary>The key that the script suggests, such as "e". It is empty for a built-in action.</summary>
    public string Key { get; }

    public Actions Bit { get; }
}
}
