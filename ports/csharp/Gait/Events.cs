using Gait.Native;

namespace Gait
{
public enum EventKind : uint
{
    TriggerEnter,
    TriggerExit,

    /// <summary>The player touched something solid, ground included.</summary>
    TouchEnter,

    TouchExit,
    Sound,

    /// <summary>A push to apply to a rigid body in your own physics.</summary>
    Impulse,

    Respawn,
    Log,

    /// <summary>A script failed. The text reads "file:line: cause".</summary>
    Failure
}

/// <summary>Something that happened in a host, for you to show, play or apply.</summary>
public struct HostEvent
{
    readonly gait_host_event raw;

    internal HostEvent(Host host, gait_host_event raw)
    {
        this.raw = raw;
        Player = new Player(host, raw.player);
        Other = new HostObject(host, raw.other);
        Text = host.Strings.Read(raw.text);
    }

    public EventKind Kind => raw.kind;
    public ulong Tick => raw.tick;

    /// <summary>Its tick had been run before, so a client mutes it.</summary>
    public bool IsReplayed => raw.replayed != 0;

    /// <summary>The player that caused it, or <c>default(Player)</c> for the level.</summary>
    public Player Player { get; }

    /// <summary>What was entered, touched or pushed.</summary>
    public HostObject Other { get; }

    /// <summary>The other object's name, a sound's name or path, or a message.</summary>
    public string Text { get; }

    /// <summary>A sound has a <see cref="Position"/> only if this is true.</summary>
    public bool IsPlaced => raw.placed != 0;

    public Vec3 Position => raw.position;
    public Vec3 Impulse => raw.impulse;
    public Vec3 AngularImpulse => raw.angular_impulse;
    public double Volume => raw.volume;
    public double Pitch => raw.pitch;
}

/// <summary>What <see cref="Host.TakeEvents"/> gives. It is a struct, so a loop over it makes no garbage.</summary>
public unsafe struct EventQueue
{
    readonly Host host;

    internal EventQueue(Host host)
    {
        this.host = host;
        Current = default(HostEvent);
    }

    public HostEvent Current { get; private set; }

    public EventQueue GetEnumerator() => this;

    public bool MoveNext()
    {
        gait_host_event raw;
        if (C.gait_host_take_event(host.Handle, &raw) == 0) return false;
        Current = new HostEvent(host, raw);
        return true;
    }
}

public enum GizmoKind : uint
{
    Line,
    Ray,
    Sphere,
    Box,
    Capsule,
    Text
}

/// <summary>Something that a script drew.</summary>
public struct Gizmo
{
    readonly gait_host_gizmo raw;

    internal Gizmo(Host host, gait_host_gizmo raw)
    {
        this.raw = raw;
        Player = new Player(host, raw.player);
        Text = host.Strings.Read(raw.text);
    }

    public GizmoKind Kind => raw.kind;
    public Player Player { get; }

    /// <summary>Its start, or its centre.</summary>
    public Vec3 A => raw.a;

    /// <summary>Its end, or a box's half extents.</summary>
    public Vec3 B => raw.b;

    public double Radius => raw.radius;
    public Rgba Color => raw.color;
    public string Text { get; }
}
}
