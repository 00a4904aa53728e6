// Not Unity: a stand-in for the little of it that the package uses, with the signatures and
// conventions of its scripting reference. It knows nothing of Skirmish.
using System;

namespace UnityEngine
{
    public struct Mathf
    {
        public const float Deg2Rad = (float)(Math.PI / 180);
        public const float Rad2Deg = (float)(180 / Math.PI);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static Vector3 zero => new Vector3(0, 0, 0);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);

        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
        public float this[int index] => index == 0 ? x : index == 1 ? y : z;

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);

        public override string ToString() => $"({x}, {y}, {z})";
    }

    /// <summary>Kept as Euler angles: about z, then x, then y, each clockwise seen from its axis's tip.</summary>
    public struct Quaternion
    {
        public Vector3 eulerAngles { get; private set; }

        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { eulerAngles = new Vector3(Wrap(x), Wrap(y), Wrap(z)) };

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            Turn(ref point.x, ref point.y, rotation.eulerAngles.z);
            Turn(ref point.y, ref point.z, rotation.eulerAngles.x);
            Turn(ref point.z, ref point.x, rotation.eulerAngles.y);
            return point;
        }

        static float Wrap(float degrees) => (degrees % 360 + 360) % 360;

        static void Turn(ref float from, ref float towards, float degrees)
        {
            double sine = Math.Sin(degrees * Math.PI / 180);
            double cosine = Math.Cos(degrees * Math.PI / 180);
            double turned = from * cosine - towards * sine;
            towards = (float)(from * sine + towards * cosine);
            from = (float)turned;
        }
    }

    public struct Matrix4x4
    {
        Vector3 offset;
        Quaternion rotation;
        Vector3 scale;

        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) =>
            new Matrix4x4 { offset = pos, rotation = q, scale = s };

        public float determinant => scale.x * scale.y * scale.z;

        public Vector3 MultiplyPoint3x4(Vector3 point) =>
            offset + rotation * new Vector3(point.x * scale.x, point.y * scale.y, point.z * scale.z);
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size)
        {
            this.center = center;
            extents = size * 0.5f;
        }

        public Vector3 center { get; set; }
        public Vector3 extents { get; set; }
        public Vector3 min => center - extents;
        public Vector3 max => center + extents;
    }
}
