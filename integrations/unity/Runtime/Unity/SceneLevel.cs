using System;
using UnityEngine;
using UnityEngine.AI;
#if SKIRMISH_NAVIGATION
using Unity.AI.Navigation;
#endif

namespace Skirmish.Unity
{
    /// <summary>Adds the parts of a Unity scene to a level.</summary>
    public static class SceneLevel
    {
        /// <summary>Adds where bots can walk.</summary>
        /// <param name="builder">What to add to.</param>
        /// <param name="mesh">From <c>NavMesh.CalculateTriangulation()</c>.</param>
        /// <param name="areaOf">Skirmish's area for one of Unity's. With none, all is ground.</param>
        public static void AddNavMesh(this LevelBuilder builder, NavMeshTriangulation mesh,
            Converter<int, Area> areaOf = null)
        {
            if (mesh.indices == null || mesh.indices.Length == 0)
                throw new ArgumentException("The NavMesh is empty. Bake it, and load it first", nameof(mesh));

            Vec3[] vertices = Array.ConvertAll(mesh.vertices, vertex => vertex.ToSkirmish());
            Area[] areas = areaOf == null ? null : Array.ConvertAll(mesh.areas, areaOf);
            builder.AddNavTriangles(vertices, mesh.indices, areas);
        }

        /// <summary>
        /// Adds a link, whose ends are in world space. With no <paramref name="kind"/>, each way is a
        /// drop or a jump, as in <see cref="LevelBuilder.TryAddLeap"/>; a way that the body cannot
        /// make is left out. Returns how many ways it added.
        /// </summary>
        public static int AddLink(this LevelBuilder builder, NavMeshLinkData link, LinkKind? kind = null)
        {
            Vec3 start = link.startPosition.ToSkirmish();
            Vec3 end = link.endPosition.ToSkirmish();
            float cost = Math.Max(link.costModifier, 0) * Vec3.Distance(start, end);

            int ways = AddWay(builder, start, end, cost, kind);
            return link.bidirectional ? ways + AddWay(builder, end, start, cost, kind) : ways;
        }

#pragma warning disable 618 // Unity 6 deprecates OffMeshLink, but older scenes are full of them.
        /// <summary>Likewise for a component. One that is switched off adds nothing.</summary>
        public static int AddLink(this LevelBuilder builder, OffMeshLink link, LinkKind? kind = null)
        {
            if (!link.isActiveAndEnabled || !link.activated || link.startTransform == null || link.endTransform == null)
                return 0;

            var data = new NavMeshLinkData
            {
                startPosition = link.startTransform.position,
                endPosition = link.endTransform.position,
                bidirectional = link.biDirectional,
                costModifier = link.costOverride,
            };
            return builder.AddLink(data, kind);
        }
#pragma warning restore 618

#if SKIRMISH_NAVIGATION
        /// <summary>Likewise for the AI Navigation package's. A wide one is crossed at its middle.</summary>
        public static int AddLink(this LevelBuilder builder, NavMeshLink link, LinkKind? kind = null)
        {
            // Its points turn with its object, but do not scale with it.
            Transform place = link.transform;
            var data = new NavMeshLinkData
            {
                startPosition = place.position + place.rotation * link.startPoint,
                endPosition = place.position + place.rotation * link.endPoint,
                bidirectional = link.bidirectional,
                costModifier = link.costModifier,
            };
#if SKIRMISH_NAVIGATION_2
            if (!link.activated)
                return 0;
            if (link.startTransform != null)
                data.startPosition = link.startTransform.position;
            if (link.endTransform != null)
                data.endPosition = link.endTransform.position;
#endif
            return link.isActiveAndEnabled ? builder.AddLink(data, kind) : 0;
        }
#endif

        /// <summary>Adds a readable mesh that stops rays, placed by a <c>localToWorldMatrix</c>.</summary>
        public static void AddMesh(this LevelBuilder builder, Mesh mesh, Matrix4x4 toWorld,
            RayMask mask = RayMask.Solid, uint mover = Sk.None)
        {
            if (!mesh.isReadable)
                throw new ArgumentException($"Turn on Read/Write for the mesh {mesh.name}", nameof(mesh));

            Vec3[] vertices = Array.ConvertAll(mesh.vertices, v => toWorld.MultiplyPoint3x4(v).ToSkirmish());
            int[] indices = mesh.triangles;
            if (indices.Length == 0)
                return;

            // Unity's faces are clockwise from outside, unless the matrix mirrors them.
            if (toWorld.determinant > 0)
            {
                for (int first = 0; first < indices.Length; first += 3)
                    Array.Reverse(indices, first + 1, 2);
            }
            builder.AddTriangles(vertices, indices, mask, mover);
        }

        /// <summary>Adds a solid box.</summary>
        public static void AddBox(this LevelBuilder builder, Bounds box, RayMask mask = RayMask.Solid,
            uint mover = Sk.None)
        {
            box.ToSkirmish(out Vec3 min, out Vec3 max);
            builder.AddBox(min, max, mask, mover);
        }

        static int AddWay(LevelBuilder builder, Vec3 start, Vec3 end, float cost, LinkKind? kind)
        {
            if (kind == null)
                return builder.TryAddLeap(start, end, cost) ? 1 : 0;

            // A ladder's rungs are under its upper end. A teleporter is entered at the start.
            Vec3 via = kind == LinkKind.Ladder && end.Y > start.Y ? end : start;
            builder.AddLink(new Link { Kind = kind.Value, Start = start, End = end, Via = via, Cost = cost });
            return 1;
        }
    }
}
