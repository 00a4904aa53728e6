using System;
using System.Runtime.ExceptionServices;
using System.Threading;

namespace Skirmish.Interop
{
    /// <summary>
    /// An exception must not unwind through C. This keeps the first that callbacks throw, on any
    /// thread, until the call that led to them has returned.
    /// </summary>
    struct Fault
    {
        Exception first;

        public void Keep(Exception exception) =>
            Interlocked.CompareExchange(ref first, exception, null);

        public void Rethrow()
        {
            Exception exception = first;
            if (exception != null)
            {
                first = null;
                ExceptionDispatchInfo.Capture(exception).Throw();
            }
        }
    }
}
