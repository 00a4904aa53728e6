using System;
using System.Runtime.InteropServices;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>How a human moved, for idle bots to walk again. Recording needs no world.</summary>
    public sealed unsafe partial class Route : NativeObject
    {
        /// <summary>An empty one. A second of play takes from 2 to about 10 samples.</summary>
        public Route(uint maxSamples, MemoryAllocator allocator = default)
        {
            IntPtr made;
            Require.Success(Native.RouteCreate(maxSamples, &allocator, &made));
            Adopt(made);
        }

        Route(IntPtr pointer)
        {
            Adopt(pointer);
        }

        /// <summary>A loaded route has no room for more samples.</summary>
        public static Route Load(ReadOnlySpan<byte> bytes, MemoryAllocator allocator = default)
        {
            IntPtr made;
            var error = new RawError();
            fixed (byte* start = &MemoryMarshal.GetReference(bytes))
                Require.Success(Native.RouteLoad(start, (UIntPtr)bytes.Length, &allocator, &made, &error), &error);
            return new Route(made);
        }

        internal override void Destroy(IntPtr pointer) => Native.RouteDestroy(pointer);
    }
}
