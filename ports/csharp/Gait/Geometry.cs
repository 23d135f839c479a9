using System;

namespace Gait
{
/// <summary>Metres. Gait is right-handed: +Y is up, and -Z is forward.</summary>
public struct Vec3 : IEquatable<Vec3>
{
    public double X, Y, Z;

    public Vec3(double x, double y, double z)
    {
        X = x;
        Y = y;
        Z = z;
    }

    public double Length => Math.Sqrt(X * X + Y * Y + Z * Z);

    /// <summary>To or from a left-handed engine whose forward is +Z, such as Unity.</summary>
    public Vec3 Mirrored => new Vec3(X, Y, -Z);

    public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
    public static Vec3 operator *(Vec3 v, double by) => new Vec3(v.X * by, v.Y *by, v.Z *by);
    public static bool operator ==(Vec3 a, Vec3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;
    public static bool operator !=(Vec3 a, Vec3 b) => !(a == b);

    public bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
    public override bool Equals(object other) => other is Vec3 && Equals((Vec3)other);
    public override int GetHashCode() => unchecked((X.GetHashCode() * 31 + Y.GetHashCode()) * 31 + Z.GetHashCode());
    public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
}

/// <summary>A rotation. All zero means no rotation.</summary>
public struct Quat
{
    public double X, Y, Z, W;

    public Quat(double x, double y, double z, double w)
    {
        X = x;
        Y = y;
        Z = z;
        W = w;
    }

    /// <summary>The same turn for vectors that are <see cref="Vec3.Mirrored"/>.</summary>
    public Quat Mirrored => new Quat(-X, -Y, Z, W);

    public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
}

/// <summary>A colour in sRGB, and its opacity.</summary>
public struct Rgba
{
    public float R, G, B, A;
}
}
