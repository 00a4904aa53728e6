using System;
using System.Collections.Generic;
using Skirmish;

/// <summary>The parts of the API that a deathmatch does not reach.</summary>
static class FeatureTests
{
    static readonly Level level = Match.MakeLevel();

    public static void BackfillSeatsBotsUnderTheirNames()
    {
        string[] names = { "Åsa", "雷", "Зоя" };
        using (var world = new World())
        {
            world.StartBackfill(new BackfillDef { RoomSize = 3 }, names);
            var joined = new HashSet<string>();
            while (world.NextBackfillRequest(out BackfillRequest request))
                joined.Add(request.Name);
            Check.That(joined.SetEquals(names), string.Join(" ", joined));
        }
    }

    public static void ASquadMarchesWhereItIsOrdered()
    {
        using (var match = new Match(level))
        {
            foreach (UnitId bot in match.Bots)
            {
                match.World.SetUnitTeam(bot, 1);
                match.World.SetUnitGroup(bot, 42);
            }
            var order = new Order { Kind = OrderKind.Move, Radius = 2 };
            order.AddPoint(new Vec3(12, 0, -12));
            order.AddPoint(new Vec3(12, 0, 12));
            match.World.CreateSquad(new SquadDef { Group = 42, Spacing = 2 });
            match.World.GiveOrder(42, order);
            match.Play(600);

            Check.Equal(6u, match.World.GetSquadInfo(42).MemberCount);
            Check.Near(new Vec3(12, 0, 12), match.World.GetSquadInfo(42).Position, 4);
        }
    }

    public static void ALinkedDroneBurstsAtAnEnemy()
    {
        using (var world = new World())
        {
            UnitId soldier = world.CreateUnit(new UnitDef { Team = 2 });
            UnitId[] drones = { world.CreateUnit(new UnitDef { Team = 1, Kind = UnitKind.Drone }) };
            world.SetUnitState(soldier, new UnitState());
            world.SetUnitState(drones[0], new UnitState { Position = new Vec3(0, 40, 100) });
            Check.Equal(1, world.EnableDrones(default, linked: drones));
            Check.Equal(1, world.RankDroneTargets(drones[0], new UnitId[4]));

            DroneEnd end;
            while (!world.NextDroneEnd(out end))
                world.Step(0.1f);
            Check.Equal(DroneOutcome.Burst, end.Outcome);
            Check.Equal(soldier, end.Target);
            Check.Equal(0, world.DisableDrones(default, drones));
        }
    }

    public static void ABotIsHandedToAnotherMachine()
    {
        using (var server = new Match(level))
        using (var client = new Match(level))
        {
            UnitId bot = server.Bots[0];
            client.World.SetOwner(7, 0);
            server.Play(10);
            byte[] early = server.World.SaveSync(bot);
            server.World.HandOverUnit(bot, 7);
            Check.That(server.World.NextHandover(out Handover handover) && handover.Owner == 7, "it is announced");

            Check.Equal(Status.Ok, client.World.LoadSync(server.World.SaveSync(bot)));
            Check.Equal(Status.Outdated, client.World.LoadSync(early));
            client.Frame();
            Check.Equal(1, client.World.AwakeBots.Count);
        }
    }

    public static void APathHeedsAWorldsChanges()
    {
        var query = new PathQuery { From = new Vec3(0, 0, -10), To = new Vec3(0, 0, 10) };
        var corners = new PathCorner[8];
        using (var world = new World(level))
        using (var finder = new PathFinder(level) { World = world })
        {
            world.AddZone(new Vec3(8, -1, -1), new Vec3(9, 1, 1), 0);
            Check.Equal(Status.Ok, finder.Find(query, corners, out PathInfo path));
            Check.That(corners[0].Position.X < 0, "it goes round the open side");

            world.AddWalkway(new Vec3(0, 0, -5), new Vec3(0, 0, 5), out uint there, out uint back);
            world.SetLinkOpen(back, false);
            finder.Find(query, corners, out path);
            Check.Near(20, path.Length, 0.1f);
            Check.That(world.TryGetLink(back, out Link link, out bool isOpen) && !isOpen, "one way is closed");

            var costs = new float[level.GetInfo().PolygonCount];
            Check.Equal(Status.Ok, finder.FindCosts(query, costs));
            Check.That(Array.Exists(costs, cost => cost > 10), "the far side costs more");
        }
    }

    public static void CastsFindThePillar()
    {
        var from = new Vec3(13, 1, 0);
        var to = new Vec3(3 - 10, 1, 0);
        Check.That(level.CastRay(from, to, RayMask.Shot, out LevelHit hit), "a ray hits");
        Check.Near(0.5f, hit.Fraction);
        Check.Near(new Vec3(1, 0, 0), hit.Normal);
        level.CastCapsule(from, to, 1, 2, RayMask.Move, out hit);
        Check.Near(0.45f, hit.Fraction);
        level.CastBox(from, to, 2, 1, RayMask.Move, out hit);
        Check.Near(0.4f, hit.Fraction);
    }

    public static void ARecordedRouteIsSavedAndGivenToAWorld()
    {
        using (var route = new Route(64))
        using (var world = new World(level))
        {
            for (int x = -10; x <= 10; x++)
                route.Record(new UnitState { Position = new Vec3(x, 0, 10) }, Buttons.None, 0.1f);
            using (Route loaded = Route.Load(route.Save()))
            {
                Check.Near(new Vec3(-10, 0, 10), loaded.GetSample(0).Position);
                Check.Equal(0u, world.AddRoute(loaded, null, 1));
            }
        }
    }

    public static void ShapesWithoutACallbackAreDrawnAsLines()
    {
        int lines = 0;
        int polygons = 0;
        var drawer = new Drawer { Layers = DrawLayers.Mesh, Line = (ink, points) => lines++ };
        level.Draw(drawer);
        Check.That(lines >= 4, "the mesh is outlined");

        drawer.Polygon = (ink, corners) => polygons++;
        level.Draw(drawer);
        Check.Equal((int)level.GetInfo().PolygonCount, polygons);

        drawer.Polygon = (ink, corners) => { throw new FormatException(); };
        Check.Throws<FormatException>(() => level.Draw(drawer));
    }

    public static void AWorldDrawsEachBotsView()
    {
        using (var match = new Match(level))
        {
            var cones = new Dictionary<UnitId, Cone>();
            var marks = new List<Vec3>();
            match.Play(1);
            match.World.Draw(new Drawer
            {
                Cone = (ink, cone) => cones[ink.Unit] = cone,
                Point = (ink, position) => marks.Add(position),
                Circle = (ink, centre, radius) => marks.Add(centre),
            });
            Check.Near(match.World.GetUnitState(match.Bots[2]).Position, cones[match.Bots[2]].Apex, 2);
            Check.That(marks.Count > 0 && marks.TrueForAll(mark => mark.Length < 30), "waypoints are on the map");
        }
    }
}
