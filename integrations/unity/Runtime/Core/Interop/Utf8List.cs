using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Skirmish.Interop
{
    /// <summary>An array of C strings, pinned until it is disposed of.</summary>
    sealed unsafe class Utf8List : IDisposable
    {
        GCHandle bytes;
        GCHandle pointers;

        public readonly uint Count;

        public Utf8List(IEnumerable<string> texts)
        {
            var joined = new List<byte>();
            var starts = new List<int>();
            foreach (string text in texts)
            {
                byte[] encoded = Utf8.Encode(Require.Given(text, nameof(texts)), 0);
                starts.Add(joined.Count);
                joined.AddRange(new ArraySegment<byte>(encoded, 0, Array.IndexOf(encoded, (byte)0) + 1));
            }

            bytes = GCHandle.Alloc(joined.ToArray(), GCHandleType.Pinned);
            IntPtr[] addresses = starts.ConvertAll(at => bytes.AddrOfPinnedObject() + at).ToArray();
            pointers = GCHandle.Alloc(addresses, GCHandleType.Pinned);
            Count = (uint)addresses.Length;
        }

        public byte** Pointer => (byte**)pointers.AddrOfPinnedObject();

        public void Dispose()
        {
            pointers.Free();
            bytes.Free();
        }
    }
}
