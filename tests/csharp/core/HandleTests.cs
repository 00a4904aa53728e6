using System;
using System.Threading;
using Skirmish;

static class HandleTests
{
    public static void ALevelOutlivesWhatBorrowsIt()
    {
        Level level = Match.MakeLevel(CountedMemory.Allocator);
        var world = new World(level);
        var finder = new PathFinder(level);
        level.Dispose();
        Check.Throws<ObjectDisposedException>(() => level.GetInfo());

        world.Step(0.1f);
        world.Dispose();
        world.Dispose();
        Check.That(CountedMemory.Blocks > 0, "the finder still has the level");
        finder.Dispose();
        Check.Equal(0, CountedMemory.Blocks);
    }

    public static void AWorldThatFailsToBeMadeLetsItsLevelGo()
    {
        using (Level level = Match.MakeLevel(CountedMemory.Allocator))
            Check.Throws<SkirmishException>(() => new World(level, new WorldDef { MaxUnits = 1000000 }), "max_units");
        Check.Equal(0, CountedMemory.Blocks);
    }

    public static void TheCollectorDestroysAWorldThatItsOwnActionsReferTo()
    {
        // On a thread of its own, so that no stack still points to it.
        var maker = new Thread(() =>
        {
            Level level = Match.MakeLevel(CountedMemory.Allocator);
            var world = new World(level, new WorldDef { ThreadCount = 2 }, allocator: CountedMemory.Allocator);
            world.RegisterAction(new ActionTests.Doing { OnUpdate = () => world.GetStats() });
            ActionTests.ListOf(new ActionTests.Doing(), CountedMemory.Allocator).Update(0.1f);
        });
        maker.Start();
        maker.Join();

        for (int attempt = 0; attempt < 20 && CountedMemory.Blocks > 0; attempt++)
        {
            Thread.Sleep(attempt * 10);
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Check.Equal(0, CountedMemory.Blocks);
    }

    public static void DisposingInACallbackWaitsForTheCallToEnd()
    {
        var type = new ActionTests.Doing();
        ActionList list = ActionTests.ListOf(type, CountedMemory.Allocator);
        type.OnUpdate = () =>
        {
            list.Dispose();
            Check.That(CountedMemory.Blocks > 0, "the list is still there");
        };
        list.Update(0.1f);
        Check.Equal(0, CountedMemory.Blocks);
    }

    public static void WhatAWorldLendsThrowsOnceItIsOutOfDate()
    {
        using (Level level = Match.MakeLevel())
        using (var match = new Match(level))
        {
            match.Frame();
            Borrowed<UnitId> bots = match.World.AwakeBots;
            MindView mind = match.World.GetBotMind(bots[0]);
            Check.Equal(bots[0], mind.Unit);
            Check.Throws<ArgumentOutOfRangeException>(() => bots[6].ToString());

            match.World.DestroyUnit(bots[0]);
            Check.Throws<SkirmishException>(() => mind.GetSelf(), "has no bot");
            match.World.Step(0.1f);
            Check.Throws<InvalidOperationException>(() => bots[1].ToString(), "has stepped");

            bots = match.World.AwakeBots;
            match.World.Dispose();
            Check.Throws<ObjectDisposedException>(() => bots[1].ToString());
            Check.Throws<ObjectDisposedException>(() => mind.GetSelf());
        }
    }

    public static void ARayCasterThatThrowsShowsNobody()
    {
        using (Level level = Match.MakeLevel())
        using (var match = new Match(level, rayCaster: (rays, blocked) => { throw new FormatException(); }))
        {
            Check.Throws<FormatException>(() => match.Play(30));
            for (int frame = 0; frame < 60; frame++)
            {
                try { match.Frame(); }
                catch (FormatException) { }
            }
            foreach (UnitId bot in match.Bots)
                Check.That(!match.World.GetBotMind(bot).TryGetContact(0, out Contact contact), "it knows of nobody");
        }
    }
}
