using System;
using System.Collections.Generic;
using Skirmish;

static class Check
{
    public static void That(bool holds, string what)
    {
        if (!holds)
            throw new Exception($"not so: {what}");
    }

    public static void Equal<T>(T expected, T actual) =>
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"{actual} is {expected}");

    public static void Near(float expected, float actual, float within = 1e-3f) =>
        That(Math.Abs(expected - actual) <= within, $"{actual} is near {expected}");

    public static void Near(Vec3 expected, Vec3 actual, float within = 1e-3f) =>
        That(Vec3.Distance(expected, actual) <= within, $"{actual} is near {expected}");

    public static T Throws<T>(Action action, string words = "") where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            That(exception.Message.Contains(words), $"\"{exception.Message}\" says \"{words}\"");
            return exception;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    /// <summary>Runs a frame until it has seen each text and compiled each method, then measures.</summary>
    public static void MakesNoGarbage(Action frame, int frames)
    {
        for (int i = 0; i < frames; i++)
            frame();
        Equal(0, BytesAllocatedBy(frame, frames));
    }

    public static long BytesAllocatedBy(Action frame, int frames)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < frames; i++)
            frame();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
