using System;
using System.Collections.Generic;
using Skirmish;

static class MatchTests
{
    static readonly Level level = Match.MakeLevel();

    public static void BotsFindAndKillEachOther()
    {
        using (var match = new Match(level, new WorldDef { Events = EventKinds.EnemySpotted }))
        {
            var spotters = new HashSet<UnitId>();
            for (int frame = 0; frame < 900; frame++)
            {
                match.Frame();
                while (match.World.NextEvent(out WorldEvent spotted))
                    spotters.Add(spotted.Bot);
            }
            Check.That(match.Kills >= 10, $"{match.Kills} kills make a fight");
            Check.That(spotters.SetEquals(match.Bots), "every bot has seen an enemy");
            Check.Near(30, match.World.GetStats().TimeMicroseconds / 1e6f);
        }
    }

    public static void ThreadsPlayTheSameMatch()
    {
        using (var alone = new Match(level))
        using (var shared = new Match(level, new WorldDef { ThreadCount = 3 }))
        {
            alone.Play(200);
            shared.Play(200);
            Check.Equal(alone.World.Hash, shared.World.Hash);
        }
    }

    public static void RaysAnsweredByACallbackOrBetweenStepsPlayTheSameMatch()
    {
        var rays = new RayQuery[256];
        var blocked = new bool[256];
        using (var byLevel = new Match(level))
        using (var byCallback = new Match(level, rayCaster: CastRays))
        using (var byGame = new Match(level, new WorldDef { RaySource = RaySource.Game }))
        {
            byLevel.Play(200);
            byCallback.Play(200);
            for (int frame = 0; frame < 200; frame++)
            {
                byGame.Frame();
                int count = byGame.World.Rays.Count;
                byGame.World.Rays.CopyTo(rays);
                CastRays(new ReadOnlySpan<RayQuery>(rays, 0, count), blocked);
                byGame.World.AnswerRays(
                    new ReadOnlySpan<RayQuery>(rays, 0, count), new ReadOnlySpan<bool>(blocked, 0, count));
            }
            Check.That(byGame.Kills > 0, "bots see by the game's answers");
            Check.Equal(byLevel.World.Hash, byCallback.World.Hash);
            Check.Equal(byLevel.World.Hash, byGame.World.Hash);
            Check.Equal(Status.Outdated, byGame.World.AnswerRay(rays[0].Ticket, true));
        }
    }

    public static void ASnapshotResumesOnALoadedLevel()
    {
        using (Level loaded = Level.Load(level.Save()))
        using (var first = new Match(level))
        using (var second = new Match(loaded))
        {
            first.Play(100);
            byte[] snapshot = first.World.Save();
            Check.Equal(6u, Sk.GetSnapshotInfo(snapshot).BotCount);
            Check.That(!first.World.TrySave(new byte[8], out int size) && size == snapshot.Length, "it says the size");
            Check.Equal(Status.Ok, second.World.Load(snapshot));

            first.Play(100);
            second.Play(100);
            Check.Equal(first.World.Hash, second.World.Hash);
        }
    }

    public static void AFrameMakesNoGarbage()
    {
        var def = new WorldDef { ThreadCount = 2, Events = EventKinds.EnemySpotted };
        using (var match = new Match(level, def, CastRays))
        using (var finder = new PathFinder(level) { World = match.World })
        {
            World world = match.World;
            UnitId bot = match.Bots[0];
            UnitId gone = world.CreateUnit();
            world.DestroyUnit(gone);
            world.RegisterAction(new ActionTests.Crouch());
            world.GetBotActions(bot).Add(ActionTests.Crouch.TypeId);
            world.StartDirector();

            // A text makes garbage the first time that it is seen.
            for (uint type = 0; type < 64; type++)
                world.GetActionTypeName(type);

            var bytes = new byte[Sk.MaxSyncBytes];
            var corners = new PathCorner[8];
            var drawer = new Drawer { Line = (ink, points) => { }, Text = (ink, position, text) => { } };
            Check.MakesNoGarbage(() =>
            {
                match.Frame();
                while (world.NextEvent(out WorldEvent spotted) || world.NextSkillChange(out SkillChange change))
                    world.GetBotIntent(bot);
                world.GetBotActivity(bot);
                world.GetBotMind(bot).TryGetTarget(out Contact target);
                world.GetBotActions(bot).GetAction(0);
                world.TryGetUnitState(gone, out UnitState state);
                world.TrySaveSync(bot, bytes, out int size);
                world.FindWaypoint("вышка");
                world.Draw(drawer);
                finder.Find(new PathQuery { From = new Vec3(9, 0, 0), To = new Vec3(-9, 0, 0) }, corners,
                    out PathInfo path);
            }, 300);
            Check.That(match.Kills > 0, "the frames held a fight");
        }
    }

    public static void TheMeasureOfGarbageSeesOneSmallObject()
    {
        Check.That(Check.BytesAllocatedBy(() => GC.KeepAlive(new byte[1]), 1) > 0, "it is counted");
    }

    static void CastRays(ReadOnlySpan<RayQuery> rays, Span<bool> blocked)
    {
        for (int i = 0; i < rays.Length; i++)
            blocked[i] = level.Blocked(rays[i].From, rays[i].To, rays[i].Mask);
    }
}
