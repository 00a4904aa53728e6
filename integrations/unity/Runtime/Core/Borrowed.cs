using System;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>
    /// A list in a world's memory, to read until that world next steps or loads. Later it throws.
    /// </summary>
    public unsafe struct Borrowed<T> where T : struct
    {
        readonly World world;
        readonly void* items;
        readonly uint revision;

        internal Borrowed(World world, void* items, uint count)
        {
            this.world = world;
            this.items = items;
            revision = world.Revision;
            Count = (int)count;
        }

        public int Count { get; }

        public T this[int index]
        {
            get
            {
                using (Lease.Of(world))
                    return Items()[Require.Index(index, Count)];
            }
        }

        public void CopyTo(Span<T> destination)
        {
            using (Lease.Of(world))
                Items().CopyTo(destination);
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        ReadOnlySpan<T> Items()
        {
            if (world != null && world.Revision != revision)
                throw new InvalidOperationException("The world has stepped or loaded since it gave this list");
            return new ReadOnlySpan<T>(items, Count);
        }

        public struct Enumerator
        {
            Borrowed<T> list;
            int index;

            internal Enumerator(Borrowed<T> list)
            {
                this.list = list;
                index = -1;
            }

            public T Current => list[index];

            public bool MoveNext() => ++index < list.Count;
        }
    }
}
