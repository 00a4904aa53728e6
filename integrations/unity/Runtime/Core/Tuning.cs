using System;
using System.Collections.Generic;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>
    /// Every number that a designer may want to change, by keys such as "senses.sight_range".
    /// Worlds copy it, so it can be disposed of at once.
    /// </summary>
    public sealed unsafe partial class Tuning : NativeObject
    {
        /// <summary>With the defaults.</summary>
        public Tuning(MemoryAllocator allocator = default)
        {
            IntPtr made;
            Require.Success(Native.TuningCreate(&allocator, &made));
            Adopt(made);
        }

        /// <summary>
        /// Sets keys as a remote-config service delivers them: "0.25", "true", "0.2..0.3". If one is
        /// refused nothing changes, and the exception says which.
        /// </summary>
        public void SetFromText(IReadOnlyDictionary<string, string> changes)
        {
            var error = new RawError();
            using (var keys = new Utf8List(Require.Given(changes, nameof(changes)).Keys))
            using (var values = new Utf8List(changes.Values))
            using (Lease self = Change())
            {
                Status status = Native.TuningChange(
                    self.Pointer, keys.Pointer, values.Pointer, keys.Count, null, &error);
                self.Success(status, &error);
            }
        }

        internal override void Destroy(IntPtr pointer) => Native.TuningDestroy(pointer);
    }
}
