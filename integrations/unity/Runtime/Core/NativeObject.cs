using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>
    /// Something in the library's memory. It is destroyed once it has been disposed of or
    /// collected, no call on it is under way, and nothing borrows it. So any order is safe.
    /// </summary>
    public abstract class NativeObject : SafeHandle
    {
        readonly List<IntPtr> anchors = new List<IntPtr>();
        readonly List<object> anchored = new List<object>();
        NativeObject borrowed;
        volatile bool disposed;
        int changesUnderWay;

        internal Fault Fault;

        internal NativeObject() : base(IntPtr.Zero, true)
        {
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Why the last call was refused, where the library says; else null.</summary>
        internal virtual string Refusal => null;

        /// <summary>Whether its own callbacks may change it.</summary>
        internal virtual bool IsReentrant => true;

        internal abstract void Destroy(IntPtr pointer);

        internal virtual void ForgetRefusal()
        {
        }

        /// <summary>Takes what the library made, and keeps alive what that borrows.</summary>
        internal void Adopt(IntPtr pointer, NativeObject lender = null)
        {
            bool added = false;
            lender?.DangerousAddRef(ref added);
            borrowed = lender;
            SetHandle(pointer);
        }

        /// <summary>A `user` pointer to an object, both of which last as long as this does.</summary>
        internal IntPtr Keep(object target)
        {
            anchored.Add(target);
            anchors.Add(Anchor.To(target));
            return anchors[anchors.Count - 1];
        }

        internal Lease Read()
        {
            Enter();
            return new Lease(handle, this);
        }

        internal Lease Change()
        {
            Enter();
            if (Interlocked.Increment(ref changesUnderWay) > 1 && !IsReentrant)
            {
                Interlocked.Decrement(ref changesUnderWay);
                DangerousRelease();
                throw new InvalidOperationException(
                    $"A {GetType().Name} cannot be changed from its callbacks, or by two threads at once");
            }
            return new Lease(handle, this, true);
        }

        internal void Leave(bool changed)
        {
            bool isOutermost = changed && Interlocked.Decrement(ref changesUnderWay) == 0;
            DangerousRelease();
            if (isOutermost)
                Fault.Rethrow();
        }

        void Enter()
        {
            if (disposed)
                throw new ObjectDisposedException(GetType().Name);
            bool added = false;
            DangerousAddRef(ref added);
            ForgetRefusal();
        }

        protected override void Dispose(bool disposing)
        {
            disposed = true;
            if (IsInvalid)
                FreeAnchors(); // Its constructor failed, so ReleaseHandle will not be called.
            base.Dispose(disposing);
            if (disposing && changesUnderWay == 0)
                Fault.Rethrow();
        }

        protected override bool ReleaseHandle()
        {
            Destroy(handle);
            FreeAnchors();
            borrowed?.DangerousRelease();
            return true;
        }

        void FreeAnchors()
        {
            anchors.ForEach(Anchor.Free);
            anchors.Clear();
        }
    }
}
