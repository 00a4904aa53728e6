using System;
using System.Linq;
using System.Reflection;

/// <summary>Runs every public static method of the classes whose names end in "Tests".</summary>
static class Program
{
    static int Main(string[] arguments)
    {
        if (arguments.Contains("--layout"))
        {
            Layout.PrintAsC();
            return 0;
        }
        if (arguments.Contains("--surface"))
        {
            Surface.Print();
            return 0;
        }

        MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToArray();
        int failures = tests.Count(test => !Passes(test));
        Console.WriteLine($"{tests.Length - failures} of {tests.Length} tests passed");
        return failures == 0 && tests.Length > 0 ? 0 : 1;
    }

    static bool Passes(MethodInfo test)
    {
        try
        {
            test.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.WriteLine($"{test.DeclaringType.Name}.{test.Name} FAILED: {failure.InnerException}");
            return false;
        }
    }
}
