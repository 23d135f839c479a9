using Gait.Native;
using System;
using System.Collections.Generic;

namespace Gait
{
/// <summary>A collider's shape. Its position gives its centre, or the origin of its vertices.</summary>
public enum ColliderShape : uint
{
    Box,
    Sphere,
    Capsule,
    Mesh,
    Hull,
    Cylinder,
    Ramp,
    Stairs
}

/// <summary>What moves a collider.</summary>
public enum ColliderMotion : uint
{
    /// <summary>Static, though you can teleport it.</summary>
    Fixed,

    /// <summary>Kinematic: you move it, and it carries and pushes players.</summary>
    Platform,

    /// <summary>A rigid body in your physics. Players' pushes come back as <see cref="EventKind.Impulse"/>.</summary>
    OwnBody,

    /// <summary>Simulated by Gait: a box, sphere or capsule with a mass.</summary>
    GaitBody
}

/// <summary>A collider to add. Set the <see cref="Shape"/>, and the sizes that it reads.</summary>
public sealed class ColliderOptions
{
    public ColliderShape Shape;
    public ColliderMotion Motion;
    public Vec3 Position;
    public Quat Rotation;

    /// <summary>Of a box, a ramp or stairs, the full extents. The last two rise toward -Z.</summary>
    public Vec3 Size;

    /// <summary>Of a sphere, a capsule or a cylinder. The height is from end to end, along Y.</summary>
    public double Radius, Height;

    /// <summary>Of a mesh or a hull: x, y and z for each.</summary>
    public float[] Vertices;

    /// <summary>Of a mesh, three to a triangle. With null, every three vertices make one.</summary>
    public int[] Indices;

    /// <summary>The steps of stairs, or the sides of a cylinder.</summary>
    public int Pieces;

    /// <summary>It blocks nothing. On the layer "water" it is swum in, and on "ladder" it is climbed.</summary>
    public bool Trigger;

    public double Mass;
    public string Name, Layer;

    /// <summary>Your own number, given back in hits and events.</summary>
    public ulong User;

    /// <summary>What scripts find in <c>collider.data</c>.</summary>
    public Dictionary<string, Value> Data;

    // Without the two arrays, which the caller pins.
    internal gait_host_collider_desc ToNative(Scratch scratch)
    {
        int numbers = Vertices?.Length ?? 0, corners = Indices?.Length ?? 0;
        if (numbers % 3 != 0 || corners % 3 != 0 || Indices?.Length == 0)
            throw new ArgumentException("Vertices and Indices must each hold whole sets of three.");
        var desc = new gait_host_collider_desc { shape = Shape, motion = Motion, size = Size, mass = Mass };
        desc.pose = new gait_host_pose { position = Position, rotation = Rotation };
        desc.radius = Radius;
        desc.height = Height;
        desc.vertex_count = (uint)numbers / 3;
        desc.triangle_count = (uint)corners / 3;
        desc.pieces = unchecked((uint)Pieces);
        desc.trigger = Trigger ? 1u : 0u;
        desc.name = scratch.Text(Name);
        desc.layer = scratch.Text(Layer);
        desc.user = User;
        desc.data = Value.ToNative(scratch, Data);
        desc.data_count = (uint)(Data?.Count ?? 0);
        return desc;
    }
}
}
