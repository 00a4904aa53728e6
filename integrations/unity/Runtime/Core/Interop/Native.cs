using System;
using System.Runtime.InteropServices;

namespace Skirmish.Interop
{
    /// <summary>
    /// The C functions as they are, with pointers and one-byte booleans. Start every struct that
    /// has a <c>Default</c> from that. The classes in <c>Skirmish</c> are the safe way in.
    /// </summary>
    public static unsafe partial class Native
    {
        // These platforms link the core into the program itself.
#if SKIRMISH_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL))
        public const string Library = "__Internal";
#else
        public const string Library = "skirmish";
#endif

        const CallingConvention Cdecl = CallingConvention.Cdecl;
    }

    /// <summary>What a struct is called in C.</summary>
    [AttributeUsage(AttributeTargets.Struct)]
    sealed class NativeNameAttribute : Attribute
    {
        public readonly string Name;

        public NativeNameAttribute(string name)
        {
            Name = name;
        }
    }

    /// <summary>
    /// Marks a static method that C calls. IL2CPP and Mono's ahead-of-time compiler know it by its
    /// name alone, so it need not come from an engine.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature)
        {
        }
    }
}
