using System;
using System.Reflection;
using Skirmish;
using Skirmish.Unity;
using Unity.Collections;
using UnityEngine;
using UnityEngine.AI;

static class PhysicsRaysTests
{
    /// <summary>A bot that faces a player 20 m away along Unity's z. Neither moves.</summary>
    sealed class Standoff
    {
        public readonly World World = new World(def: new WorldDef { RaySource = RaySource.Game });
        public readonly PhysicsRays Rays;
        public readonly UnitId Bot;
        public readonly UnitId Player;

        public Standoff()
        {
            Physics.StandInColliders.Clear();
            Rays = new PhysicsRays(World);
            Bot = World.CreateUnit();
            Player = World.CreateUnit();
            World.CreateBot(Bot);
            World.SetUnitState(Bot, new UnitState().WithPose(Vector3.zero, Quaternion.Euler(0, 0, 0)));
            World.SetUnitState(Player, new UnitState().WithPose(Vector3.forward * 20, Quaternion.Euler(0, 180, 0)));
        }

        public bool BotSeesPlayer()
        {
            for (int step = 0; step < 20; step++)
            {
                World.Step(0.05f);
                Rays.Schedule();
                Rays.Complete();
            }
            Rays.Dispose();
            Check.Equal(0, NativeArray<RaycastHit>.StandInLive + NativeArray<RaycastCommand>.StandInLive);
            return World.GetBotMind(Bot).TryGetContact(0, out Contact contact);
        }
    }

    static Collider Slab(float z)
    {
        var slab = new Collider { StandInSize = new Vector3(4, 6, 0.01f) };
        slab.transform.position = Vector3.forward * z;
        Physics.StandInColliders.Add(slab);
        return slab;
    }

    public static void OnlyAWallBetweenThemHides()
    {
        foreach (float z in new[] { -10, 10, 21 })
        {
            var standoff = new Standoff();
            Slab(z);
            Check.Equal(z != 10, standoff.BotSeesPlayer());
        }
    }

    public static void TheAskerAndTheTargetHideNothingHoweverManyCollidersTheyHave()
    {
        foreach (int parts in new[] { 1, 2, 40 })
        {
            foreach (bool hasWall in new[] { false, true })
            {
                var standoff = new Standoff();
                for (int part = 0; part < parts; part++)
                {
                    standoff.Rays.Attach(Slab(0.1f + part * 0.01f), standoff.Bot);
                    standoff.Rays.Attach(Slab(19.9f - part * 0.01f), standoff.Player);
                }
                Slab(hasWall ? 10 : 30);
                Check.Equal(!hasWall, standoff.BotSeesPlayer());
            }
        }
    }

    public static void AThirdUnitHides()
    {
        var standoff = new Standoff();
        standoff.Rays.Attach(Slab(10), standoff.World.CreateUnit());
        Check.That(!standoff.BotSeesPlayer(), "it is in the way");
    }

    public static void GlassAndTriggersHideNothing()
    {
        var standoff = new Standoff();
        standoff.Rays.SightLayers = 1;
        Slab(10).StandInLayer = 5;
        Slab(11).isTrigger = true;
        Check.That(standoff.BotSeesPlayer(), "it sees through both");
    }

    public static void TheSamplePlaysAMatchWithOneBatchAFrameAndNoGarbage()
    {
        Physics.StandInColliders.Clear();
        NavMesh.StandInMesh = SceneLevelTests.Squares(
            Vector3.zero, new Vector3(10, 0, 0), new Vector3(0, 0, 10), new Vector3(10, 0, 10));
        var match = new BotMatch { soldiers = new CharacterController[4] };
        for (int i = 0; i < 4; i++)
        {
            match.soldiers[i] = new CharacterController { StandInSize = new Vector3(1, 2, 1) };
            match.soldiers[i].transform.position = new Vector3(2 + i % 2 * 16, 1, 2 + i / 2 * 16);
            Physics.StandInColliders.Add(match.soldiers[i]);
        }

        Message(match, "Start")();
        Action fixedUpdate = Message(match, "FixedUpdate");
        int batches = RaycastCommand.StandInBatches;
        Check.MakesNoGarbage(() =>
        {
            Time.StandInNow += Time.fixedDeltaTime;
            fixedUpdate();
        }, 500);
        Message(match, "OnDestroy")();

        Check.That(match.Kills >= 5, $"{match.Kills} kills make a fight");
        Check.That(RaycastCommand.StandInBatches - batches <= 1000, "a frame's rays go together");
    }

    static Action Message(MonoBehaviour script, string name) => (Action)Delegate.CreateDelegate(
        typeof(Action), script, script.GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic));
}
