// A stand-in for Unity's native arrays and jobs. Members that start with "StandIn" are not Unity's.
using System;
using System.Runtime.InteropServices;

namespace Unity.Collections
{
    public enum Allocator
    {
        Persistent = 4,
    }

    public unsafe struct NativeArray<T> : IDisposable where T : struct
    {
        // No struct that the tests use is larger.
        const int ItemBytes = 128;

        public static int StandInLive;

        IntPtr memory;
        int start;

        public NativeArray(int length, Allocator allocator)
        {
            memory = Marshal.AllocHGlobal(length * ItemBytes);
            start = 0;
            Length = length;
            AsSpan().Clear();
            StandInLive++;
        }

        public int Length { get; private set; }
        public bool IsCreated => memory != IntPtr.Zero;

        public T this[int index]
        {
            get { return AsSpan()[index]; }
            set { Span<T> items = AsSpan(); items[index] = value; }
        }

        public Span<T> AsSpan() => new Span<T>((void*)memory, start + Length).Slice(start);

        public NativeArray<T> GetSubArray(int start, int length)
        {
            AsSpan().Slice(start, length); // Throws when out of range.
            return new NativeArray<T> { memory = memory, start = this.start + start, Length = length };
        }

        public void Dispose()
        {
            Marshal.FreeHGlobal(memory);
            memory = IntPtr.Zero;
            StandInLive--;
        }
    }
}

namespace Unity.Jobs
{
    using Unity.Collections;
    using UnityEngine;

    /// <summary>The work is done as late as Unity might do it.</summary>
    public struct JobHandle
    {
        static int lastCompleted;

        internal int Number;
        internal NativeArray<RaycastCommand> Commands;
        internal NativeArray<RaycastHit> Results;
        internal int MaxHits;

        public static void ScheduleBatchedJobs()
        {
        }

        public void Complete()
        {
            if (Number <= lastCompleted)
                return;
            lastCompleted = Number;
            for (int i = 0; i < Commands.Length; i++)
                Commands[i].Cast(Results.GetSubArray(i * MaxHits, MaxHits));
        }
    }
}
