using System;
using Skirmish;
using Skirmish.Unity;
using UnityEngine;

static class HandednessTests
{
    internal static void Near(Vector3 expected, Vector3 actual, float within = 1e-3f) =>
        Check.That((expected - actual).magnitude <= within, $"{actual} is near {expected}");

    public static void TheStandInTurnsAsUnityDoes()
    {
        Near(Vector3.right, Quaternion.Euler(0, 90, 0) * Vector3.forward);
        Near(Vector3.up * -1, Quaternion.Euler(90, 0, 0) * Vector3.forward);
        Near(Vector3.up, Quaternion.Euler(0, 0, 90) * Vector3.right);
    }

    public static void AViewLooksAtTheSamePlaceInBothSpaces()
    {
        for (float yaw = -200; yaw < 400; yaw += 35)
        {
            for (float pitch = -80; pitch <= 80; pitch += 32)
            {
                Quaternion view = Quaternion.Euler(pitch, yaw, 0);
                UnitState state = new UnitState().WithPose(new Vector3(1, 2, 3), view);
                Check.Equal(new Vec3(1, 2, -3), state.Position);
                Check.Near(-pitch * Mathf.Deg2Rad, state.Pitch);
                Near(view * Vector3.forward, Sk.Direction(state.Yaw, state.Pitch).ToUnity());

                var input = new BotInput { Yaw = state.Yaw, Pitch = state.Pitch, Forward = 0.6f, Right = 0.8f };
                Near(view * Vector3.forward, input.ViewRotation() * Vector3.forward);
                Near(input.BodyRotation() * new Vector3(0.8f, 0, 0.6f), input.MoveDirection());
            }
        }
    }

    public static void LookInputLeadsToWhereUnityWouldTurn()
    {
        var angles = new Vector3(350, 100, 0);
        var look = new Vector3(3, -5, 0);
        AimFrame frame = new AimFrame().WithCamera(Vector3.zero, angles, look);
        Vec3 after = Sk.Direction(frame.Yaw + frame.LookYaw, frame.Pitch + frame.LookPitch);
        Near(Quaternion.Euler(353, 95, 0) * Vector3.forward, after.ToUnity());
    }

    public static void ADroneBanksIntoItsTurn()
    {
        using (var world = new World())
        {
            UnitId drone = world.CreateUnit(new UnitDef { Kind = UnitKind.Drone });
            var flying = new UnitState { Velocity = (Vector3.forward * 25).ToSkirmish() };
            world.SetUnitState(drone, flying.WithPose(Vector3.up * 40, Quaternion.Euler(0, 0, 0)));
            world.CreateDrone(drone);
            world.OrderDroneToHuntAt(drone, (Vector3.right * 2000).ToSkirmish());
            for (int step = 0; step < 10; step++)
                world.Step(0.05f);

            Quaternion rotation = world.GetDroneState(drone).Rotation();
            Check.That((rotation * Vector3.forward).x > 0.05f, "its nose has swung to the right");
            Check.That((rotation * Vector3.right).y < -0.05f, "its right side is down");
        }
    }

    public static void ATurnedHitboxKeepsItsLongSide()
    {
        // A plank 10 m ahead, turned so that its far end lies to the right.
        Hitbox[] plank = { new Bounds(new Vector3(0, 0, 10), new Vector3(0.2f, 1, 8)).ToHitbox(45) };
        AimCandidate[] enemy = { new AimCandidate(1, CandidateFlags.Visible, 0, 1) };
        Func<float, bool> firesFrom = x =>
        {
            using (var aim = new Aim())
            {
                // From above, at a point 2 m beyond the plank's middle.
                AimFrame frame = new AimFrame().WithCamera(new Vector3(x, 10, 2), new Vector3(45, 0, 0), Vector3.zero);
                for (int i = 0; i < 30; i++)
                    aim.Update(frame, enemy, plank);
                return (aim.Update(frame, enemy, plank).Flags & AimFlags.Fire) != 0;
            }
        };
        Check.That(firesFrom(2) && !firesFrom(-2), "only the right is under the crosshair");
    }

    public static void TheAssistTurnsAUnityCameraAfterItsTarget()
    {
        AimCandidate[] enemy = { new AimCandidate(1, CandidateFlags.Visible, 0, 1) };
        var box = new Bounds(new Vector3(2.5f, 1.25f, 15), new Vector3(0.6f, 1.8f, 0.6f));
        Vector3 angles = Vector3.zero;
        Vector3 corrections = Vector3.zero;
        using (var aim = new Aim())
        {
            for (int tick = 0; tick < 90; tick++)
            {
                // The enemy goes right and up, and the hand follows it for half a second.
                box.center += new Vector3(1.5f, 0.75f, 0) * (1f / 60);
                Vector3 look = tick < 33 ? new Vector3(-0.15f, 0.31f, 0) : Vector3.zero;
                AimResult result = aim.Update(
                    new AimFrame().WithCamera(Vector3.zero, angles, look), enemy, new[] { box.ToHitbox() });
                angles += look + result.EulerCorrection();
                corrections += result.EulerCorrection();
            }
        }
        Check.That(corrections.y > 2 && corrections.x < -1, $"{corrections} turns right and up");
    }
}
