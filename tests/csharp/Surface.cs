using System;
using System.Linq;
using System.Reflection;
using Skirmish;
using Skirmish.Unity;

/// <summary>Lists what a game may use of the binding, which every later release must keep.</summary>
static class Surface
{
    const BindingFlags Members = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static |
                                 BindingFlags.DeclaredOnly;

    public static void Print()
    {
        var types = new[] { typeof(World), typeof(Handedness) }
            .SelectMany(known => known.Assembly.GetExportedTypes());

        foreach (Type type in types)
        {
            foreach (MemberInfo member in type.GetMembers(Members).Where(IsWorthALine))
            {
                string value = member is FieldInfo field && field.IsLiteral
                    ? $" = {field.GetRawConstantValue()}"
                    : "";
                Console.WriteLine($"{type}: {member}{value}".Replace("Skirmish.", "").Replace("System.", ""));
            }
        }
    }

    // A property is listed by its accessors, and the compiler's own members are not listed.
    static bool IsWorthALine(MemberInfo member)
    {
        return !(member is PropertyInfo) && member.Name != "value__" && !member.Name.EndsWith("Invoke");
    }
}
