using System;

namespace Skirmish
{
    /// <summary>Metres. Y is up, the axes are right-handed, and yaw 0 looks along -Z.</summary>
    public partial struct Vec3 : IEquatable<Vec3>
    {
        public float Length => (float)Math.Sqrt(Dot(this, this));

        /// <summary>Zero for a vector too short to have a direction.</summary>
        public Vec3 Normalized => Length > 1e-6f ? this / Length : default;

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator -(Vec3 v) => v * -1;
        public static Vec3 operator *(Vec3 v, float by) => new Vec3(v.X * by, v.Y * by, v.Z * by);
        public static Vec3 operator /(Vec3 v, float by) => new Vec3(v.X / by, v.Y / by, v.Z / by);
        public static bool operator ==(Vec3 a, Vec3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;
        public static bool operator !=(Vec3 a, Vec3 b) => !(a == b);

        public static float Dot(Vec3 a, Vec3 b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        public static Vec3 Cross(Vec3 a, Vec3 b) =>
            new Vec3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);

        public static float Distance(Vec3 a, Vec3 b) => (a - b).Length;

        public bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        public override bool Equals(object other) => other is Vec3 && Equals((Vec3)other);

        public override int GetHashCode() =>
            unchecked((X.GetHashCode() * 31 + Y.GetHashCode()) * 31 + Z.GetHashCode());

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }
}
