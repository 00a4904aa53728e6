using System;
using System.Runtime.InteropServices;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>
    /// Collects the parts of a <see cref="Level"/>, in order. Once the library has refused a part,
    /// it refuses to build too.
    /// </summary>
    public sealed unsafe partial class LevelBuilder : NativeObject
    {
        /// <summary>For soldiers of one size and speed.</summary>
        public LevelBuilder(Body body = default, MemoryAllocator allocator = default)
        {
            IntPtr made;
            body.Prepare();
            Require.Success(Native.LevelBuilderCreate(&body, &allocator, &made));
            Adopt(made);
            Body = body;
        }

        public Body Body { get; }

        /// <summary>The library keeps the cause of a failed addition for the build.</summary>
        internal override string Refusal
        {
            get
            {
                try
                {
                    Build().Dispose();
                    return null;
                }
                catch (SkirmishException failure)
                {
                    return failure.Message;
                }
            }
        }

        /// <summary>
        /// What stops rays and bodies: three indices a triangle, counter-clockwise from outside.
        /// With no indices, the vertices are taken in threes.
        /// </summary>
        public void AddTriangles(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> indices = default,
            RayMask mask = RayMask.Solid, uint mover = Sk.None)
        {
            uint count = CountTriangles(vertices, indices);
            using (Lease self = Change())
            fixed (Vec3* points = &MemoryMarshal.GetReference(vertices))
            fixed (int* corners = &Spans.StartOrNull(indices))
            {
                self.Success(Native.LevelAddTriangles(
                    self.Pointer, points, (uint)vertices.Length, (uint*)corners, count, mask, mover));
            }
        }

        /// <summary>
        /// An engine's navigation mesh, wound either way. With no indices, the vertices are taken in
        /// threes. <paramref name="areas"/> has one for each triangle; with none, all is ground.
        /// </summary>
        public void AddNavTriangles(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> indices = default,
            ReadOnlySpan<Area> areas = default)
        {
            uint count = CountTriangles(vertices, indices);
            if (!areas.IsEmpty)
                Require.Length(areas.Length, count, nameof(areas));

            using (Lease self = Change())
            fixed (Vec3* points = &MemoryMarshal.GetReference(vertices))
            fixed (int* corners = &Spans.StartOrNull(indices))
            fixed (Area* kinds = &Spans.StartOrNull(areas))
            {
                self.Success(Native.LevelAddNavTriangles(
                    self.Pointer, points, (uint)vertices.Length, (uint*)corners, count, kinds));
            }
        }

        /// <summary>The builder is left as it was, and can be added to and built again.</summary>
        public Level Build()
        {
            IntPtr made;
            var error = new RawError();
            using (Lease self = Read())
                Require.Success(Native.LevelBuild(self.Pointer, &made, &error), &error);
            return new Level(made);
        }

        internal override void Destroy(IntPtr pointer) => Native.LevelBuilderDestroy(pointer);

        static uint CountTriangles(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> indices)
        {
            int corners = indices.IsEmpty ? vertices.Length : indices.Length;
            if (corners % 3 != 0)
                throw new ArgumentException($"{corners} corners do not make whole triangles");
            return (uint)corners / 3;
        }
    }
}
