using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Skirmish;
using Skirmish.Interop;

static class InteropTests
{
    const BindingFlags Static = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    public static void EveryImportIsInTheLibraryAndNeedsNoMarshalling()
    {
        foreach (MethodInfo import in typeof(Native).GetMethods(Static))
        {
            Marshal.Prelink(import);
            foreach (Type type in import.GetParameters().Select(it => it.ParameterType).Append(import.ReturnType))
                Check.That(type.IsPointer || (type.IsValueType && type != typeof(bool)), $"{import.Name} is plain");
        }
        Check.Equal(Sk.BindingVersion, Sk.Version);
    }

    public static void EveryCallbackIsStaticAndMarkedForAheadOfTimeBuilds()
    {
        Delegate[] callbacks = typeof(World).Assembly.GetTypes()
            .SelectMany(type => type.GetFields(Static))
            .Where(field => field.FieldType.IsDefined(typeof(UnmanagedFunctionPointerAttribute)))
            .Select(field => (Delegate)field.GetValue(null))
            .ToArray();
        Check.That(callbacks.Length >= 18, "those of worlds, actions and drawers were found");
        foreach (Delegate callback in callbacks)
        {
            CustomAttributeData mark = callback.Method.CustomAttributes.Single();
            Check.Equal("MonoPInvokeCallbackAttribute", mark.AttributeType.Name);
            Check.Equal<object>(callback.GetType(), mark.ConstructorArguments[0].Value);
            Check.That(callback.Method.IsStatic, $"{callback.Method.Name} is static");
        }
    }

    public static void ANewStructHoldsTheLibrarysDefaults()
    {
        Check.Equal(100f, new UnitState().Health);
        Check.Equal(Sk.None, new UnitState { Health = 0 }.Weapon);
        Check.Equal(0f, new UnitState { Health = 0 }.Health);
        Check.Equal(1f, new PathQuery().GetAreaCost((int)Area.Water));
        Check.That(new AimPlayer { AutoFire = false }.Assist, "one switch leaves the next alone");
    }

    public static void ARefusalCarriesTheLibrarysWords()
    {
        using (var world = new World())
        using (var builder = new LevelBuilder())
        {
            UnitId unit = world.CreateUnit();
            var lost = new UnitState { Position = new Vec3(float.NaN, 0, 0) };
            Check.Throws<SkirmishException>(() => world.SetUnitState(unit, lost), "unit's state");
            world.DestroyUnit(unit);
            Check.Equal(Status.StaleId, Check.Throws<SkirmishException>(() => world.GetUnitState(unit)).Status);
            Check.That(!world.TryGetUnitState(unit, out UnitState state), "trying does not throw");
            Check.Equal(Status.BadData, Check.Throws<SkirmishException>(() => Level.Load(new byte[40])).Status);
            Check.Throws<SkirmishException>(() => builder.AddTriangles(new Vec3[3], new[] { 0, 1, -1 }), "vert");
        }
    }

    public static void TextIsUtf8AndIsNeverCutShort()
    {
        Check.Equal("塔 вышка 🗼", new Waypoint { Name = "塔 вышка 🗼" }.Name);
        Check.Equal(31, new Waypoint { Name = new string('a', 31) }.Name.Length);
        Check.Throws<ArgumentException>(() => new Waypoint { Name = new string('я', 16) }.ToString(), "31 bytes");
        Check.Throws<ArgumentException>(() => Sk.FindTunable("senses\0"), "null character");
    }

    public static void ListsOfTheWrongLengthAreRefused()
    {
        using (Level level = Match.MakeLevel())
        using (var world = new World())
        using (var builder = new LevelBuilder())
        using (var finder = new PathFinder(level) { PolygonCosts = new float[1] })
        {
            Check.Throws<ArgumentException>(
                () => level.Blocked(default, default, RayMask.Shot, new Vec3[2]), "moverOffsets");
            Check.Throws<ArgumentException>(() => world.AnswerRays(new RayQuery[2], new bool[1]), "blocked");
            Check.Throws<ArgumentException>(() => builder.AddNavTriangles(new Vec3[4]), "whole triangles");
            Check.Throws<ArgumentException>(
                () => finder.Find(default, new PathCorner[1], out PathInfo path), "PolygonCosts");
            Check.Throws<ArgumentOutOfRangeException>(() => new Order().SetPoint(Sk.MaxOrderPoints, default));
        }
    }

    public static void ATuningIsSetSavedAndChangedInPlay()
    {
        const string key = "senses.sight_range";
        using (var tuning = new Tuning())
        using (var copy = new Tuning())
        {
            tuning.SetFromText(new Dictionary<string, string> { { key, "33" }, { "level_count", "5" } });
            copy.Load(tuning.Save());
            Check.Equal(33f, copy.Get(key).Low);
            Check.Equal(5u, copy.LevelCount);
            Check.Throws<SkirmishException>(() => tuning.Set("senses.sihgt", 1), "senses.sihgt");
            Check.Equal(key, Sk.FindTunable(key).Key);

            using (var world = new World(tuning: tuning))
            {
                world.ChangeTuning(new Dictionary<string, string> { { key, "44" } });
                world.CopyTuningTo(copy);
                Check.Equal(44f, copy.Get(key).Low);
            }
        }
    }
}
