using System;
using System.Collections.Generic;
using System.Text;

namespace Skirmish.Interop
{
    /// <summary>Text to and from C, with no garbage for a text that was seen before.</summary>
    static unsafe class Utf8
    {
        const int MostArguments = 4;
        const int MostRemembered = 4096;

        static readonly Dictionary<ulong, string> remembered = new Dictionary<ulong, string>();

        [ThreadStatic] static byte[][] buffers;

        /// <summary>
        /// A terminated copy, or null for null. It lasts until this thread uses the same slot again.
        /// </summary>
        public static byte[] Encode(string text, int slot)
        {
            if (text == null)
                return null;

            buffers = buffers ?? new byte[MostArguments][];
            int size = SizeOf(text);
            if (buffers[slot] == null || buffers[slot].Length < size)
                buffers[slot] = new byte[Math.Max(size, 256)];

            Encoding.UTF8.GetBytes(text, 0, text.Length, buffers[slot], 0);
            buffers[slot][size - 1] = 0;
            return buffers[slot];
        }

        /// <summary>Fills a struct's field. A text that does not fit is refused, not cut.</summary>
        public static void Write(string text, byte* field, int capacity, string name)
        {
            text = text ?? "";
            int size = SizeOf(text);
            if (size > capacity)
                throw new ArgumentException($"{name} may take {capacity - 1} bytes of UTF-8, not {size - 1}");

            var bytes = new Span<byte>(field, capacity);
            bytes.Clear();
            new ReadOnlySpan<byte>(Encode(text, 0), 0, size).CopyTo(bytes);
        }

        public static int LengthOf(byte* text, int capacity)
        {
            int length = 0;
            while (length < capacity && text[length] != 0)
                length++;
            return length;
        }

        public static string Read(byte* text, int capacity = int.MaxValue)
        {
            if (text == null)
                return null;

            int length = LengthOf(text, capacity);
            ulong hash = Native.Hash(0, text, (UIntPtr)length);
            lock (remembered)
            {
                if (remembered.TryGetValue(hash, out string known) && Spells(known, text, length))
                    return known;
                if (remembered.Count == MostRemembered)
                    remembered.Clear();
                return remembered[hash] = Encoding.UTF8.GetString(text, length);
            }
        }

        static bool Spells(string known, byte* text, int length)
        {
            byte[] bytes = Encode(known, MostArguments - 1);
            for (int i = 0; i < length; i++)
            {
                if (bytes[i] != text[i])
                    return false;
            }
            return bytes[length] == 0;
        }

        /// <summary>With the terminator.</summary>
        static int SizeOf(string text)
        {
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("a text for Skirmish cannot hold a null character");
            return Encoding.UTF8.GetByteCount(text) + 1;
        }
    }
}
