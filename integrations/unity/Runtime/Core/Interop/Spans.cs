using System;
using System.Runtime.InteropServices;

namespace Skirmish.Interop
{
    static class Spans
    {
        /// <summary>To pin a list that C may do without: an empty one gives a null pointer.</summary>
        public static ref T StartOrNull<T>(ReadOnlySpan<T> items) =>
            ref MemoryMarshal.GetReference(items.IsEmpty ? default(ReadOnlySpan<T>) : items);
    }
}
