using System;
using Skirmish;

/// <summary>A small deathmatch round a pillar, where shots are traced against balls.</summary>
sealed class Match : IDisposable
{
    public const float Dt = 1f / 30;

    public readonly World World;
    public readonly UnitId[] Bots = new UnitId[6];
    public int Kills;

    readonly uint rifle;

    public Match(Level level, WorldDef def = default, RayCaster rayCaster = null)
    {
        World = new World(level, def, rayCaster: rayCaster);
        rifle = World.CreateWeapon();
        for (int i = 0; i < Bots.Length; i++)
        {
            Bots[i] = World.CreateUnit();
            World.GiveWeapon(Bots[i], rifle);
            World.CreateBot(Bots[i]);
            Spawn(Bots[i]);
        }
    }

    public static Level MakeLevel(MemoryAllocator allocator = default)
    {
        using (var builder = new LevelBuilder(allocator: allocator))
        {
            builder.AddPolygon(Floor(-20, -20, 20, -4));
            builder.AddPolygon(Floor(-20, 4, 20, 20));
            builder.AddPolygon(Floor(-20, -4, -4, 4));
            builder.AddPolygon(Floor(4, -4, 20, 4));
            builder.AddBox(new Vec3(-20, -1, -20), new Vec3(20, 0, 20));
            builder.AddBox(new Vec3(-3, 0, -3), new Vec3(3, 4, 3));
            return builder.Build();
        }
    }

    public static Vec3[] Floor(float x0, float z0, float x1, float z1) =>
        new[] { new Vec3(x0, 0, z0), new Vec3(x0, 0, z1), new Vec3(x1, 0, z1), new Vec3(x1, 0, z0) };

    public void Play(int frames)
    {
        for (int i = 0; i < frames; i++)
            Frame();
    }

    public void Frame()
    {
        World.Step(Dt);
        foreach (UnitId bot in World.AwakeBots)
        {
            BotInput input = World.GetBotInput(bot);
            UnitState state = World.GetUnitState(bot);
            state.Velocity = input.Direction * 10;
            state.Position += state.Velocity * Dt;
            state.Yaw = input.Yaw;
            state.Pitch = input.Pitch;
            state.Weapon = input.Weapon;
            World.SetUnitState(bot, state);
            if ((input.Buttons & Buttons.Fire) != 0)
                Fire(bot, state);
        }
    }

    public void Dispose() => World.Dispose();

    void Spawn(UnitId bot) =>
        World.SetUnitState(bot, new UnitState { Position = Sk.Direction(bot.Slot, 0) * 15 });

    void Fire(UnitId bot, UnitState state)
    {
        World.ReportShot(bot, rifle);
        Vec3 eye = state.Position + new Vec3(0, 1.56f, 0);
        Vec3 way = Sk.Direction(state.Yaw, state.Pitch);
        foreach (UnitId other in Bots)
        {
            Vec3 chest = World.GetUnitState(other).Position + new Vec3(0, 1.1f, 0);
            Vec3 nearest = eye + way * Math.Max(Vec3.Dot(chest - eye, way), 0);
            if (other != bot && Vec3.Distance(nearest, chest) < 0.6f && !World.Level.Blocked(eye, chest, RayMask.Shot))
                Hurt(other, bot);
        }
    }

    void Hurt(UnitId victim, UnitId attacker)
    {
        UnitState state = World.GetUnitState(victim);
        state.Health -= 5;
        World.SetUnitState(victim, state);
        World.ReportHit(victim, attacker, 5);
        if (state.Health <= 0)
        {
            Kills++;
            World.ReportKill(victim, attacker);
            World.ReportRespawn(victim);
            Spawn(victim);
        }
    }
}
