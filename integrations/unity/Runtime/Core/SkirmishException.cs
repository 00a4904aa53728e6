using System;

namespace Skirmish
{
    /// <summary>A call that the library refused, in its own words. Nothing has changed.</summary>
    public sealed class SkirmishException : Exception
    {
        public SkirmishException(Status status, string message) : base(message)
        {
            Status = status;
        }

        public Status Status { get; }
    }
}
