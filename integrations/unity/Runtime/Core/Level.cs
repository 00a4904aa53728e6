using System;
using System.Runtime.InteropServices;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>
    /// What bots know of a map. It never changes, so any number of worlds and threads can share it,
    /// and it lives on until the last of them is gone. A query's <c>moverOffsets</c> holds how far
    /// each mover is from its place of rest; with none, movers are left out.
    /// </summary>
    public sealed unsafe partial class Level : NativeObject
    {
        readonly uint moverCount;

        internal Level(IntPtr pointer)
        {
            Adopt(pointer);
            moverCount = GetInfo().MoverCount;
        }

        /// <summary>From the bytes of a level file, such as <c>skirmish bake</c> writes.</summary>
        public static Level Load(ReadOnlySpan<byte> bytes, MemoryAllocator allocator = default)
        {
            IntPtr made;
            var error = new RawError();
            fixed (byte* start = &MemoryMarshal.GetReference(bytes))
                Require.Success(Native.LevelLoad(start, (UIntPtr)bytes.Length, &allocator, &made, &error), &error);
            return new Level(made);
        }

        /// <summary>Whether any triangle lies between two points. The fastest query.</summary>
        public bool Blocked(Vec3 from, Vec3 to, RayMask mask, ReadOnlySpan<Vec3> moverOffsets = default)
        {
            using (Lease self = Read())
            fixed (Vec3* offsets = &Checked(moverOffsets))
                return Native.LevelBlocked(self.Pointer, from, to, mask, offsets) != 0;
        }

        /// <summary>Finds the first triangle between two points.</summary>
        public bool CastRay(Vec3 from, Vec3 to, RayMask mask, out LevelHit hit,
            ReadOnlySpan<Vec3> moverOffsets = default)
        {
            hit = LevelHit.Default;
            using (Lease self = Read())
            fixed (Vec3* offsets = &Checked(moverOffsets))
            fixed (LevelHit* found = &hit)
                return Native.LevelCastRay(self.Pointer, from, to, mask, offsets, found) != 0;
        }

        /// <summary>Sweeps an upright capsule by its lowest point. It stops a little short.</summary>
        public bool CastCapsule(Vec3 from, Vec3 to, float radius, float height, RayMask mask,
            out LevelHit hit, ReadOnlySpan<Vec3> moverOffsets = default)
        {
            hit = LevelHit.Default;
            using (Lease self = Read())
            fixed (Vec3* offsets = &Checked(moverOffsets))
            fixed (LevelHit* found = &hit)
                return Native.LevelCastCapsule(self.Pointer, from, to, radius, height, mask, offsets, found) != 0;
        }

        /// <summary>Likewise a box that is twice the radius wide, and square to the axes.</summary>
        public bool CastBox(Vec3 from, Vec3 to, float radius, float height, RayMask mask,
            out LevelHit hit, ReadOnlySpan<Vec3> moverOffsets = default)
        {
            hit = LevelHit.Default;
            using (Lease self = Read())
            fixed (Vec3* offsets = &Checked(moverOffsets))
            fixed (LevelHit* found = &hit)
                return Native.LevelCastBox(self.Pointer, from, to, radius, height, mask, offsets, found) != 0;
        }

        /// <summary>Draws the mesh and the links.</summary>
        public void Draw(Drawer drawer)
        {
            using (Lease self = Read())
            using (var drawing = new Drawing(drawer))
            {
                RawDrawer raw = drawing.Raw;
                self.Success(Native.LevelDraw(self.Pointer, &raw));
            }
        }

        internal override void Destroy(IntPtr pointer) => Native.LevelDestroy(pointer);

        ref Vec3 Checked(ReadOnlySpan<Vec3> moverOffsets)
        {
            if (!moverOffsets.IsEmpty)
                Require.Length(moverOffsets.Length, moverCount, nameof(moverOffsets));
            return ref Spans.StartOrNull(moverOffsets);
        }
    }
}
