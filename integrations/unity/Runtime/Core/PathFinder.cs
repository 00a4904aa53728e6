using System;
using System.Runtime.InteropServices;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>Working memory for path searches on a level. One thread uses it at a time.</summary>
    public sealed unsafe partial class PathFinder : NativeObject
    {
        readonly Level level;
        readonly LevelInfo info;

        public PathFinder(Level level, MemoryAllocator allocator = default)
        {
            this.level = Require.Given(level, nameof(level));
            info = level.GetInfo();
            using (Lease lease = level.Read())
            {
                IntPtr made;
                Require.Success(Native.PathFinderCreate(lease.Pointer, &allocator, &made));
                Adopt(made, level);
            }
        }

        /// <summary>
        /// A world on the same level, whose closed ways, added links and costs searches heed in place
        /// of the arrays here. Null is none.
        /// </summary>
        public World World { get; set; }

        /// <summary>Link i is closed when bit i % 8 of byte i / 8 is set. Null closes none.</summary>
        public byte[] ClosedLinks { get; set; }

        /// <summary>Likewise. A path that starts among closed polygons may leave them.</summary>
        public byte[] ClosedPolygons { get; set; }

        /// <summary>For each polygon, 1 or more, which multiplies its area's cost; or null.</summary>
        public float[] PolygonCosts { get; set; }

        /// <summary>Links that the level lacks, numbered after its own; or null.</summary>
        public AddedLink[] AddedLinks { get; set; }

        internal override bool IsReentrant => false;

        /// <summary>
        /// Finds a path, pulled tight. Ok: it arrives. Partial: it ends as near the goal as it could
        /// get. NotFound: the start is off the mesh.
        /// </summary>
        public Status Find(PathQuery query, Span<PathCorner> corners, out PathInfo path)
        {
            path = PathInfo.Default;
            fixed (PathCorner* start = &MemoryMarshal.GetReference(corners))
            fixed (PathInfo* found = &path)
                return Search(query, start, (uint)corners.Length, found);
        }

        /// <summary>
        /// Writes, for every polygon, about what it costs to get to the query's goal; infinity where
        /// there is no way. NotFound: the goal is off the mesh.
        /// </summary>
        public Status FindCosts(PathQuery query, Span<float> costs)
        {
            Require.Length(costs.Length, info.PolygonCount, nameof(costs));
            fixed (float* start = &MemoryMarshal.GetReference(costs))
                return Search(query, start, (uint)costs.Length, null);
        }

        internal override void Destroy(IntPtr pointer) => Native.PathFinderDestroy(pointer);

        /// <summary>Fills <paramref name="list"/> with corners for a path, and else with costs.</summary>
        Status Search(PathQuery query, void* list, uint length, PathInfo* path)
        {
            CheckChanges();
            using (Lease self = Change())
            using (Lease world = Lease.Of(World))
            fixed (byte* closedLinks = ClosedLinks, closedPolygons = ClosedPolygons)
            fixed (float* polygonCosts = PolygonCosts)
            fixed (AddedLink* addedLinks = AddedLinks)
            {
                query.ClosedLinksPointer = (IntPtr)closedLinks;
                query.ClosedPolygonsPointer = (IntPtr)closedPolygons;
                query.PolygonCostsPointer = (IntPtr)polygonCosts;
                query.AddedLinksPointer = (IntPtr)addedLinks;
                query.AddedLinkCount = (uint)(AddedLinks?.Length ?? 0);
                if (World != null)
                    world.Success(Native.WorldPrepareQuery(world.Pointer, &query));

                Status status = path != null
                    ? Native.PathFind(self.Pointer, &query, (PathCorner*)list, length, path)
                    : Native.PathCostsTo(self.Pointer, &query, (float*)list, length);
                if (status != Status.NotFound)
                    self.Success(status);
                return status;
            }
        }

        /// <summary>The library takes their lengths on trust.</summary>
        void CheckChanges()
        {
            long links = info.LinkCount + (AddedLinks?.Length ?? 0);
            if (World != null && World.Level != level)
                throw new ArgumentException("The world is on another level", nameof(World));
            if (ClosedLinks != null)
                Require.Length(ClosedLinks.Length, (links + 7) / 8, nameof(ClosedLinks));
            if (ClosedPolygons != null)
                Require.Length(ClosedPolygons.Length, (info.PolygonCount + 7) / 8, nameof(ClosedPolygons));
            if (PolygonCosts != null)
                Require.Length(PolygonCosts.Length, info.PolygonCount, nameof(PolygonCosts));
        }
    }
}
