using System;

namespace Skirmish.Interop
{
    /// <summary>Keeps a native object from being destroyed during one call.</summary>
    unsafe struct Lease : IDisposable
    {
        readonly NativeObject owner;
        readonly bool changes;

        public readonly IntPtr Pointer;

        /// <summary>The owner, if there is one, has been entered.</summary>
        public Lease(IntPtr pointer, NativeObject owner = null, bool changes = false)
        {
            Pointer = pointer;
            this.owner = owner;
            this.changes = changes;
        }

        /// <summary>Null gives a null pointer.</summary>
        public static Lease Of(NativeObject target) => target == null ? default : target.Read();

        /// <summary>Hands the lease on to a part of a bot, which is null when it is gone.</summary>
        public Lease ForBot(IntPtr part)
        {
            if (part == IntPtr.Zero)
            {
                Dispose();
                throw new SkirmishException(Status.NotFound, "the unit is gone, or has no bot");
            }
            return new Lease(part, owner, changes);
        }

        public void Success(Status status, RawError* error = null)
        {
            if (status < Status.Ok)
                throw Require.Failure(status, error, owner?.Refusal);
        }

        public void Dispose() => owner?.Leave(changes);
    }
}
