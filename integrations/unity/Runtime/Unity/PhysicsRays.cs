using System;
using System.Collections.Generic;
using Unity.Collections;
using Unity.Jobs;
using UnityEngine;

namespace Skirmish.Unity
{
    /// <summary>
    /// Answers the rays of a world made with <see cref="RaySource.Game"/> from Unity's physics, in
    /// jobs. Call <see cref="Schedule"/> after each step, and <see cref="Complete"/> before the next.
    /// </summary>
    public sealed class PhysicsRays : IDisposable
    {
        // Enough for the asker, the target and a wall, if each body is a collider or two.
        const int HitsPerRay = 4;
        const int RaysPerJob = 16;

        readonly World world;
        readonly Dictionary<Collider, UnitId> units = new Dictionary<Collider, UnitId>();

        NativeArray<RayQuery> rays;
        NativeArray<RaycastCommand> commands;
        NativeArray<RaycastHit> hits;
        NativeArray<RaycastHit> moreHits;
        NativeArray<bool> blocked;
        JobHandle job;
        int count;

        /// <summary>The layers stop sight, shots and movement alike, until set apart.</summary>
        public PhysicsRays(World world, int layers = Physics.DefaultRaycastLayers)
        {
            this.world = world ?? throw new ArgumentNullException(nameof(world));
            SightLayers = ShotLayers = MoveLayers = layers;
        }

        public int SightLayers { get; set; }
        public int ShotLayers { get; set; }
        public int MoveLayers { get; set; }

        /// <summary>
        /// Says that a collider is part of a unit, so that it stops neither that unit's rays nor
        /// those aimed at it. Only colliders on the layers need this. Triggers stop nothing.
        /// </summary>
        public void Attach(Collider collider, UnitId unit) => units[collider] = unit;

        public void Detach(Collider collider) => units.Remove(collider);

        /// <summary>Starts casting the rays of the last step, after completing any earlier ones.</summary>
        public void Schedule()
        {
            Complete();
            Borrowed<RayQuery> asked = world.Rays;
            if (asked.Count == 0)
                return;

            Reserve(ref rays, asked.Count);
            Reserve(ref commands, asked.Count);
            Reserve(ref hits, asked.Count * HitsPerRay);
            Reserve(ref blocked, asked.Count);
            asked.CopyTo(rays.AsSpan());
            count = asked.Count;

            for (int i = 0; i < count; i++)
                commands[i] = CommandFor(rays[i]);
            job = RaycastCommand.ScheduleBatch(
                commands.GetSubArray(0, count), hits.GetSubArray(0, count * HitsPerRay), RaysPerJob, HitsPerRay);
            JobHandle.ScheduleBatchedJobs();
        }

        /// <summary>Waits for the rays, and gives the world the answers. With none, it does nothing.</summary>
        public void Complete()
        {
            int asked = count;
            if (asked == 0)
                return;
            count = 0;
            job.Complete();

            for (int i = 0; i < asked; i++)
                blocked[i] = Judge(rays[i], hits.GetSubArray(i * HitsPerRay, HitsPerRay)) ?? CastAgain(i);
            world.AnswerRays(rays.AsSpan().Slice(0, asked), blocked.AsSpan().Slice(0, asked));
        }

        /// <summary>Rays that are under way go unanswered.</summary>
        public void Dispose()
        {
            job.Complete();
            count = 0;
            Release(ref rays);
            Release(ref commands);
            Release(ref hits);
            Release(ref moreHits);
            Release(ref blocked);
        }

        RaycastCommand CommandFor(RayQuery ray)
        {
            int layers = ((ray.Mask & RayMask.Sight) != 0 ? SightLayers : 0)
                | ((ray.Mask & RayMask.Shot) != 0 ? ShotLayers : 0)
                | ((ray.Mask & RayMask.Move) != 0 ? MoveLayers : 0);
            var query = new QueryParameters(layers, hitMultipleFaces: false,
                hitTriggers: QueryTriggerInteraction.Ignore, hitBackfaces: true);

            Vec3 way = ray.To - ray.From;
            Vector3 direction = way.Normalized == default(Vec3) ? Vector3.up : way.Normalized.ToUnity();
            return new RaycastCommand(ray.From.ToUnity(), direction, query, way.Length);
        }

        /// <summary>Whether a ray is blocked; null if its own units took up all the room for hits.</summary>
        bool? Judge(RayQuery ray, NativeArray<RaycastHit> found)
        {
            for (int i = 0; i < found.Length; i++)
            {
                // The first hit without a collider ends the list. Those after it are left over.
                Collider collider = found[i].collider;
                if (collider == null)
                    return false;
                bool isKnown = units.TryGetValue(collider, out UnitId unit) && !unit.IsNone;
                if (!isKnown || (unit != ray.Asker && unit != ray.Ignore))
                    return true;
            }
            return null;
        }

        bool CastAgain(int index)
        {
            for (int room = HitsPerRay * 4; ; room *= 4)
            {
                Reserve(ref moreHits, room);
                NativeArray<RaycastHit> found = moreHits.GetSubArray(0, room);
                RaycastCommand.ScheduleBatch(commands.GetSubArray(index, 1), found, 1, room).Complete();

                bool? answer = Judge(rays[index], found);
                if (answer.HasValue)
                    return answer.Value;
            }
        }

        static void Reserve<T>(ref NativeArray<T> array, int length) where T : struct
        {
            if (array.IsCreated && array.Length >= length)
                return;
            Release(ref array);
            array = new NativeArray<T>(length * 2, Allocator.Persistent);
        }

        static void Release<T>(ref NativeArray<T> array) where T : struct
        {
            if (array.IsCreated)
                array.Dispose();
            array = default;
        }
    }
}
