using System;
using System.Runtime.InteropServices;

namespace Skirmish.Interop
{
    /// <summary>
    /// The `user` pointers by which static callbacks find their objects. They are weak, so that an
    /// object which its own callbacks refer to is still collected, and runs none once it has been.
    /// </summary>
    static class Anchor
    {
        public static IntPtr To(object target) =>
            GCHandle.ToIntPtr(GCHandle.Alloc(target, GCHandleType.Weak));

        public static T Find<T>(IntPtr anchor) where T : class =>
            GCHandle.FromIntPtr(anchor).Target as T;

        public static void Free(IntPtr anchor) => GCHandle.FromIntPtr(anchor).Free();
    }
}
