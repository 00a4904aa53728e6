using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Skirmish;

/// <summary>Says how this runtime lays out the binding's structs, for a C compiler to check.</summary>
static class Layout
{
    const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    public static void PrintAsC()
    {
        Console.WriteLine("#include <skirmish/skirmish.h>");
        foreach (Type type in typeof(World).Assembly.GetTypes())
        {
            CustomAttributeData name = type.CustomAttributes.FirstOrDefault(
                attribute => attribute.AttributeType.Name == "NativeNameAttribute");
            if (name != null)
                PrintStruct(type, (string)name.ConstructorArguments[0].Value);
        }
    }

    static void PrintStruct(Type type, string name)
    {
        // Only a struct that is the same in managed and native memory can be pinned.
        GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();

        PrintClaim($"sizeof({name})", Marshal.SizeOf(type));
        foreach (FieldInfo field in type.GetFields(Fields))
        {
            string member = Regex.Replace(field.Name, "(?<!^)[A-Z]", "_$0").ToLowerInvariant();
            Type stored = field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType) : field.FieldType;
            PrintClaim($"offsetof({name}, {member})", (int)Marshal.OffsetOf(type, field.Name));
            PrintClaim($"sizeof((({name} *)0)->{member})", Marshal.SizeOf(stored));
        }
    }

    static void PrintClaim(string expression, int value) =>
        Console.WriteLine($"_Static_assert({expression} == {value}, \"in C#, {expression} is {value}\");");
}
