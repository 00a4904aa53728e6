using System;

namespace Skirmish.Interop
{
    /// <summary>Checks that throw.</summary>
    static unsafe class Require
    {
        public static void Success(Status status, RawError* error = null)
        {
            if (status < Status.Ok)
                throw Failure(status, error, null);
        }

        /// <summary>With the fullest words that the library has given.</summary>
        public static SkirmishException Failure(Status status, RawError* error, string logged)
        {
            string message = error == null ? null : error->Message;
            if (string.IsNullOrEmpty(message))
                message = logged ?? Sk.StatusText(status);
            return new SkirmishException(status, message);
        }

        public static T Given<T>(T argument, string name) where T : class
        {
            if (argument == null)
                throw new ArgumentNullException(name);
            return argument;
        }

        public static int Index(int index, int count)
        {
            if (index < 0 || index >= count)
                throw new ArgumentOutOfRangeException(nameof(index), $"{index} is not one of {count}");
            return index;
        }

        public static void Length(int length, long wanted, string name)
        {
            if (length != wanted)
                throw new ArgumentException($"{name} needs {wanted} items, and has {length}", name);
        }

        /// <summary>A buffer to save into again, after the library found the last too small.</summary>
        public static byte[] MoreRoom(byte[] last, int needed)
        {
            if (needed <= last.Length)
                throw Failure(Status.Full, null, null);
            return new byte[needed];
        }
    }
}
