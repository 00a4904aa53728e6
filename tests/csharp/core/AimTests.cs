using System;
using Skirmish;

static class AimTests
{
    /// <summary>A simulated player who swipes onto a running enemy, and then lifts their thumb.</summary>
    sealed class Swipe
    {
        public readonly Aim Aim = new Aim();
        public readonly AimCandidate[] Enemies = { new AimCandidate(7, CandidateFlags.Visible, 0, 1) };
        public readonly Hitbox[] Boxes = { new Hitbox(new Vec3(2.5f, 0, -15), new Vec3(0.3f, 0.9f, 0.3f), 0) };
        public AimFrame Frame = new AimFrame();
        public AimResult Result;
        public bool HasFired;
        int frames;

        public float Miss => Math.Abs(Frame.Yaw - Sk.YawOf(Boxes[0].Centre));

        public void Play()
        {
            Boxes[0].Centre.X += 1.5f * Frame.Dt;
            Frame.LookYaw = frames++ < 33 ? -0.33f * Frame.Dt : 0;
            Result = Aim.Update(Frame, Enemies, Boxes);
            Frame.Yaw += Frame.LookYaw + Result.Yaw;
            HasFired |= (Result.Flags & AimFlags.Fire) != 0;
        }
    }

    public static void TheAssistKeepsUpWithARunnerAndFires()
    {
        var assisted = new Swipe();
        var alone = new Swipe();
        alone.Aim.SetPlayer(new AimPlayer { Assist = false, AutoFire = false });
        for (int frame = 0; frame < 90; frame++)
        {
            assisted.Play();
            alone.Play();
        }
        Check.Equal(7ul, assisted.Result.Target);
        Check.That(assisted.Miss < alone.Miss / 2, $"{assisted.Miss} is much nearer than {alone.Miss}");
        Check.That(assisted.HasFired && !alone.HasFired, "auto-fire obeys its switch");
    }

    public static void AimingMakesNoGarbage()
    {
        var swipe = new Swipe();
        var shortlist = new int[4];
        Check.MakesNoGarbage(() =>
        {
            swipe.Play();
            if (swipe.Aim.Shortlist(swipe.Frame, swipe.Enemies, swipe.Boxes, shortlist) != 1)
                throw new Exception("the enemy is not listed");
        }, 40);
    }

    public static void ACandidateCannotReachPastTheHitboxes()
    {
        var swipe = new Swipe();
        swipe.Enemies[0].HitboxCount = 2;
        Check.Equal(Status.BadArgument, Check.Throws<SkirmishException>(swipe.Play).Status);
    }
}
