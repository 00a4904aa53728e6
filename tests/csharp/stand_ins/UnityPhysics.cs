// A stand-in for Unity's physics, where every collider is a box over a floor at height 0. Members
// that start with "StandIn" are not Unity's.
using System;
using System.Collections.Generic;
using Unity.Collections;
using Unity.Jobs;

namespace UnityEngine
{
    public class Collider : Component
    {
        public Vector3 StandInSize;
        public int StandInLayer;

        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Bounds bounds => new Bounds(transform.position, StandInSize);

        /// <summary>How far a ray goes to enter it. As in Unity, one that starts inside misses.</summary>
        internal float Entry(Vector3 from, Vector3 direction)
        {
            Vector3 min = bounds.min - from;
            Vector3 max = bounds.max - from;
            float enters = float.NegativeInfinity;
            float leaves = float.PositiveInfinity;
            for (int axis = 0; axis < 3; axis++)
            {
                float one = min[axis] / direction[axis];
                float other = max[axis] / direction[axis];
                enters = Math.Max(enters, Math.Min(one, other));
                leaves = Math.Min(leaves, Math.Max(one, other));
            }
            return enters >= 0 && enters <= leaves ? enters : float.PositiveInfinity;
        }
    }

    public class CharacterController : Collider
    {
        public bool isGrounded { get; private set; }

        public void Move(Vector3 motion)
        {
            Vector3 to = transform.position + motion;
            isGrounded = to.y <= StandInSize.y / 2;
            transform.position = new Vector3(to.x, Math.Max(to.y, StandInSize.y / 2), to.z);
        }
    }

    public struct RaycastHit
    {
        internal int Number; // From 1.

        public Vector3 point { get; set; }
        public Collider collider => Number == 0 ? null : Physics.StandInColliders[Number - 1];
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        public static readonly List<Collider> StandInColliders = new List<Collider>();

        public static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance)
        {
            hitInfo = default;
            for (int i = 0; i < StandInColliders.Count; i++)
            {
                float distance = StandInColliders[i].Entry(origin, direction);
                if (distance <= maxDistance)
                {
                    maxDistance = distance;
                    hitInfo = new RaycastHit { Number = i + 1, point = origin + direction * distance };
                }
            }
            return hitInfo.Number != 0;
        }
    }

    public enum QueryTriggerInteraction
    {
        UseGlobal,
        Ignore,
        Collide,
    }

    public struct QueryParameters
    {
        public int layerMask;
        public QueryTriggerInteraction hitTriggers;

        public QueryParameters(int layerMask, bool hitMultipleFaces, QueryTriggerInteraction hitTriggers,
            bool hitBackfaces)
        {
            this.layerMask = layerMask;
            this.hitTriggers = hitTriggers;
        }
    }

    public struct RaycastCommand
    {
        public static int StandInBatches;

        readonly Vector3 from;
        readonly Vector3 direction;
        readonly QueryParameters query;
        readonly float distance;

        public RaycastCommand(Vector3 from, Vector3 direction, QueryParameters queryParameters, float distance)
        {
            if (Math.Abs(direction.magnitude - 1) > 1e-3)
                throw new ArgumentException("The direction is not normalised");
            this.from = from;
            this.direction = direction;
            query = queryParameters;
            this.distance = distance;
        }

        public static JobHandle ScheduleBatch(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results,
            int minCommandsPerJob, int maxHits, JobHandle dependsOn = default)
        {
            return new JobHandle { Number = ++StandInBatches, Commands = commands, Results = results,
                MaxHits = maxHits };
        }

        /// <summary>In no order of distance. As in Unity, only the first unused result is cleared.</summary>
        internal void Cast(NativeArray<RaycastHit> results)
        {
            int count = 0;
            for (int i = 0; i < Physics.StandInColliders.Count && count < results.Length; i++)
            {
                Collider collider = Physics.StandInColliders[i];
                bool counts = (query.layerMask >> collider.StandInLayer & 1) != 0
                    && !(collider.isTrigger && query.hitTriggers == QueryTriggerInteraction.Ignore);
                if (counts && collider.Entry(from, direction) <= distance)
                    results[count++] = new RaycastHit { Number = i + 1 };
            }
            if (count < results.Length)
                results[count] = default;
        }
    }
}
