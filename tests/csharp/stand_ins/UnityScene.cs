// A stand-in for Unity's objects and navigation. Members that start with "StandIn" are not Unity's.
namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; }
    }

    public class Transform
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; }
        public Vector3 eulerAngles
        {
            get { return rotation.eulerAngles; }
            set { rotation = Quaternion.Euler(value.x, value.y, value.z); }
        }
    }

    public class Component : Object
    {
        public Transform transform { get; } = new Transform();
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
        public bool isActiveAndEnabled => enabled;
    }

    public class MonoBehaviour : Behaviour
    {
    }

    public sealed class Mesh : Object
    {
        int[] indices;

        public bool isReadable => true;
        public Vector3[] vertices { get; set; }
        public int[] triangles
        {
            get { return (int[])indices.Clone(); }
            set { indices = value; }
        }
    }

    public static class Time
    {
        public static float StandInNow;

        public static float fixedTime => StandInNow;
        public static float fixedDeltaTime => 0.02f;
        public static float deltaTime => 0.02f;
    }

    public struct Color
    {
        public static Color red => default;
    }

    public static class Debug
    {
        public static void DrawLine(Vector3 start, Vector3 end, Color color, float duration = 0)
        {
        }
    }
}

namespace UnityEngine.AI
{
    public struct NavMeshTriangulation
    {
        public Vector3[] vertices;
        public int[] indices;
        public int[] areas;
    }

    public static class NavMesh
    {
        public static NavMeshTriangulation StandInMesh;

        public static NavMeshTriangulation CalculateTriangulation() => StandInMesh;
    }

    public struct NavMeshLinkData
    {
        public Vector3 startPosition { get; set; }
        public Vector3 endPosition { get; set; }
        public float costModifier { get; set; }
        public bool bidirectional { get; set; }
    }

    public sealed class OffMeshLink : Behaviour
    {
        public bool activated { get; set; } = true;
        public bool biDirectional { get; set; } = true;
        public float costOverride { get; set; } = -1;
        public Transform startTransform { get; set; }
        public Transform endTransform { get; set; }
    }
}

namespace Unity.AI.Navigation
{
    using UnityEngine;

    public class NavMeshLink : MonoBehaviour
    {
        public bool activated { get; set; } = true;
        public bool bidirectional { get; set; } = true;
        public float costModifier { get; set; } = -1;
        public Vector3 startPoint { get; set; }
        public Vector3 endPoint { get; set; }
        public Transform startTransform { get; set; }
        public Transform endTransform { get; set; }
    }
}
