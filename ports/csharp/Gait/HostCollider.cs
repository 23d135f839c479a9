using Gait.Native;
using System;
using System.Collections.Generic;

namespace Gait
{
/// <summary>A collider of a host. It is safe to keep: once that is removed, this never names another.</summary>
public unsafe struct HostCollider : IEquatable<HostCollider>
{
    readonly Host host;
    internal readonly gait_collider_id Id;

    internal HostCollider(Host host, gait_collider_id id)
    {
        this.host = id.slot != 0 ? host : null;
        Id = id;
    }

    public bool Exists
    {
        get {
            ColliderInfo info;
            return TryGetInfo(out info);
        }
    }

    Host Host => host ?? throw new InvalidOperationException("This is no collider.");

    public bool TryGetInfo(out ColliderInfo info)
    {
        gait_collider_id id = Id;
        var raw = new gait_host_collider_info();
        bool found = host != null && C.gait_host_get_collider(host.Handle, &id, &raw) != 0;
        info = found ? new ColliderInfo(host, raw) : default(ColliderInfo);
        return found;
    }

    /// <summary>False if it had gone already, or is a character's.</summary>
    public bool Remove()
    {
        gait_collider_id id = Id;
        return host != null && C.gait_host_remove_collider(host.Handle, &id) != 0;
    }

    /// <summary>Takes it there over the next tick, carrying and pushing players.</summary>
    public void Move(Vec3 position, Quat rotation = default(Quat))
    {
        gait_error error;
        gait_collider_id id = Id;
        var pose = new gait_host_pose { position = position, rotation = rotation };
        Host.Check(C.gait_host_move_collider(host.Handle, &id, &pose, &error), &error);
    }

    /// <summary>Puts it there at once, carrying and pushing nothing.</summary>
    public void Teleport(Vec3 position, Quat rotation = default(Quat))
    {
        gait_error error;
        gait_collider_id id = Id;
        var pose = new gait_host_pose { position = position, rotation = rotation };
        Host.Check(C.gait_host_teleport_collider(host.Handle, &id, &pose, &error), &error);
    }

    /// <summary>Replaces what scripts find in <c>collider.data</c>.</summary>
    public void SetData(Dictionary<string, Value> data)
    {
        gait_error error;
        gait_collider_id id = Id;
        IntPtr list = Value.ToNative(Host.Begin(), data);
        host.Check(C.gait_host_set_collider_data(host.Handle, &id, list, (uint)(data?.Count ?? 0), &error), &error);
    }

    /// <summary>A mesh's triangles in local space, as nine numbers each. Other shapes have none.</summary>
    public float[] GetTriangles()
    {
        gait_collider_id id = Id;
        uint count = C.gait_host_collider_triangles(Host.Handle, &id, null, 0);
        var corners = new float[9L * count];
        fixed(float *to = corners) C.gait_host_collider_triangles(host.Handle, &id, to, count);
        return corners;
    }

    public static bool operator ==(HostCollider a, HostCollider b) => a.Equals(b);
    public static bool operator !=(HostCollider a, HostCollider b) => !a.Equals(b);

    public bool Equals(HostCollider other)
    {
        return host == other.host && Id.slot == other.Id.slot && Id.generation == other.Id.generation;
    }

    public override bool Equals(object other) => other is HostCollider && Equals((HostCollider)other);
    public override int GetHashCode() => unchecked((int)(Id.slot * 31 + Id.generation));
}

/// <summary>The collider or player that a hit or an event is about. The default is none.</summary>
public struct HostObject
{
    internal HostObject(Host host, gait_host_object raw)
    {
        Collider = new HostCollider(host, raw.id);
        Player = new Player(host, raw.player);
        User = raw.user;
    }

    public HostCollider Collider { get; }

    /// <summary>If it is a player or a stand-in.</summary>
    public Player Player { get; }

    /// <summary>As you gave it, to a collider or a player.</summary>
    public ulong User { get; }
}

/// <summary>A collider as it was when you asked.</summary>
public struct ColliderInfo
{
    readonly gait_host_collider_info raw;

    internal ColliderInfo(Host host, gait_host_collider_info raw)
    {
        this.raw = raw;
        Object = new HostObject(host, raw.@object);
        Name = host.Strings.Read(raw.name);
        Layer = host.Strings.Read(raw.layer);
    }

    public HostObject Object { get; }
    public string Name { get; }
    public string Layer { get; }

    /// <summary>A box, sphere, capsule or mesh.</summary>
    public ColliderShape Shape => raw.shape;

    public ColliderMotion Motion => raw.motion;
    public Vec3 Position => raw.pose.position;
    public Quat Rotation => raw.pose.rotation;
    public Vec3 Size => raw.size;
    public double Radius => raw.radius;
    public double Height => raw.height;
    public double Mass => raw.mass;
    public Vec3 Velocity => raw.velocity;
    public Rgba Color => raw.color;
    public bool IsTrigger => raw.trigger != 0;
    public bool IsSolid => raw.solid != 0;
    public bool IsVisible => raw.visible != 0;
    public bool IsCharacter => raw.character != 0;

    /// <summary>A script made it, so it is not in your own scene.</summary>
    public bool IsScripted => raw.scripted != 0;
}

/// <summary>What a cast or a player's move met.</summary>
public struct Hit
{
    readonly gait_host_hit raw;

    internal Hit(Host host, gait_host_hit raw)
    {
        this.raw = raw;
        Object = new HostObject(host, raw.@object);
    }

    public HostObject Object { get; }
    public Vec3 Point => raw.point;
    public Vec3 Normal => raw.normal;
    public double Distance => raw.distance;

    /// <summary>In a player's contacts, true if this is ground.</summary>
    public bool IsBelow => raw.below != 0;
}
}
