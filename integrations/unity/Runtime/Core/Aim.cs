using System;
using System.Runtime.InteropServices;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>Aim assist and auto-fire for one player. It runs on the client, with no world.</summary>
    public sealed unsafe partial class Aim : NativeObject
    {
        /// <summary>It copies the tuning's "assist" keys; null takes the defaults.</summary>
        public Aim(Tuning tuning = null, MemoryAllocator allocator = default)
        {
            using (Lease lease = Lease.Of(tuning))
            {
                IntPtr made;
                Require.Success(Native.AimCreate(lease.Pointer, &allocator, &made));
                Adopt(made);
            }
        }

        /// <summary>
        /// Writes the indices of the candidates that pass the cheap tests, which ignore visibility,
        /// and returns how many it wrote. The game need cast rays for these alone.
        /// </summary>
        public int Shortlist(AimFrame frame, ReadOnlySpan<AimCandidate> candidates,
            ReadOnlySpan<Hitbox> hitboxes, Span<int> indices)
        {
            uint count = 0;
            using (Lease self = Read())
            fixed (AimCandidate* targets = &MemoryMarshal.GetReference(candidates))
            fixed (Hitbox* boxes = &MemoryMarshal.GetReference(hitboxes))
            fixed (int* list = &MemoryMarshal.GetReference(indices))
            {
                Fill(ref frame, targets, candidates.Length, boxes, hitboxes.Length);
                self.Success(Native.AimShortlist(self.Pointer, &frame, (uint*)list, (uint)indices.Length, &count));
                return (int)count;
            }
        }

        /// <summary>Call it every frame, and add the result's angles to the camera's.</summary>
        public AimResult Update(AimFrame frame, ReadOnlySpan<AimCandidate> candidates,
            ReadOnlySpan<Hitbox> hitboxes)
        {
            AimResult result = AimResult.Default;
            using (Lease self = Change())
            fixed (AimCandidate* targets = &MemoryMarshal.GetReference(candidates))
            fixed (Hitbox* boxes = &MemoryMarshal.GetReference(hitboxes))
            {
                Fill(ref frame, targets, candidates.Length, boxes, hitboxes.Length);
                self.Success(Native.AimUpdate(self.Pointer, &frame, &result));
                return result;
            }
        }

        internal override void Destroy(IntPtr pointer) => Native.AimDestroy(pointer);

        static void Fill(ref AimFrame frame, AimCandidate* targets, int targetCount, Hitbox* boxes, int boxCount)
        {
            frame.CandidatesPointer = (IntPtr)targets;
            frame.CandidateCount = (uint)targetCount;
            frame.CandidateStride = (uint)sizeof(AimCandidate);
            frame.HitboxesPointer = (IntPtr)boxes;
            frame.HitboxCount = (uint)boxCount;
        }
    }
}
