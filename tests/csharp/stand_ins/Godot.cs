// Not Godot: the signatures that the code in docs/csharp.md needs in order to compile.
namespace Godot
{
    public struct Vector3
    {
        public float X, Y, Z;
    }

    public abstract class NavigationMesh
    {
        public abstract Vector3[] GetVertices();
        public abstract int GetPolygonCount();
        public abstract int[] GetPolygon(int idx);
    }

    public struct Transform3D
    {
        public static Vector3 operator *(Transform3D transform, Vector3 vector) => vector;
    }

    public abstract class Node3D
    {
        public Transform3D GlobalTransform { get; set; }
    }

    public abstract class NavigationRegion3D : Node3D
    {
        public NavigationMesh NavigationMesh { get; set; }
    }

    public abstract class NavigationLink3D : Node3D
    {
        public bool Bidirectional { get; set; }

        public abstract Vector3 GetGlobalStartPosition();
        public abstract Vector3 GetGlobalEndPosition();
    }
}
