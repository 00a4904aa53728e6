using System;
using System.Runtime.InteropServices;
using System.Threading;
using Skirmish;
using Skirmish.Interop;

/// <summary>An allocator that shows when the library lets go of its memory.</summary>
static unsafe class CountedMemory
{
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature)
        {
        }
    }

    static readonly AllocatorAllocateCallback allocate = Allocate;
    static readonly AllocatorReleaseCallback release = Release;

    public static int Blocks;

    public static MemoryAllocator Allocator => new MemoryAllocator
    {
        Allocate = Marshal.GetFunctionPointerForDelegate(allocate),
        Release = Marshal.GetFunctionPointerForDelegate(release),
    };

    [MonoPInvokeCallback(typeof(AllocatorAllocateCallback))]
    static void* Allocate(UIntPtr bytes, void* user)
    {
        Interlocked.Increment(ref Blocks);
        return (void*)Marshal.AllocHGlobal((int)bytes.ToUInt32());
    }

    [MonoPInvokeCallback(typeof(AllocatorReleaseCallback))]
    static void Release(void* memory, void* user)
    {
        Interlocked.Decrement(ref Blocks);
        Marshal.FreeHGlobal((IntPtr)memory);
    }
}
