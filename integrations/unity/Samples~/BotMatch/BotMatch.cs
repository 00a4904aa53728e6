using Skirmish;
using Skirmish.Unity;
using UnityEngine;
using UnityEngine.AI;

/// <summary>
/// A deathmatch. Bake a NavMesh, put a few capsules with character controllers on it, and drag them
/// into <see cref="soldiers"/>. Shots show in the Scene view.
/// </summary>
public sealed class BotMatch : MonoBehaviour
{
    public CharacterController[] soldiers;

    sealed class Bot
    {
        public CharacterController Controller;
        public UnitId Unit;
        public Vector3 Spawn;
        public Quaternion View;
        public Vector3 Velocity;
        public float Health = FullHealth;
        public float NextShot;

        public Vector3 Feet => Controller.bounds.center - Vector3.up * Controller.bounds.extents.y;
    }

    const float FullHealth = 100;

    Body body;
    WeaponDef rifleDef;
    World world;
    PhysicsRays rays;
    uint rifle;
    Bot[] bots;

    public int Kills { get; private set; }

    void Start()
    {
        body = new Body { Radius = 0.5f, Height = 2, EyeHeight = 1.7f, RunSpeed = 6 };
        using (var builder = new LevelBuilder(body))
        {
            builder.AddNavMesh(NavMesh.CalculateTriangulation());
            using (Level level = builder.Build())
                world = new World(level, new WorldDef { RaySource = RaySource.Game });
        }
        rays = new PhysicsRays(world);
        rifleDef = new WeaponDef { Damage = 20, IntervalSeconds = 0.2f };
        rifle = world.CreateWeapon(rifleDef);
        bots = System.Array.ConvertAll(soldiers, Join);
    }

    void FixedUpdate()
    {
        rays.Complete();
        foreach (Bot bot in bots)
            Report(bot);

        world.Step(Time.fixedDeltaTime);

        foreach (Bot bot in bots)
            Move(bot, world.GetBotInput(bot.Unit));
        foreach (Bot bot in bots)
            Fire(bot, world.GetBotInput(bot.Unit));
        rays.Schedule();
    }

    void OnDestroy()
    {
        rays?.Dispose();
        world?.Dispose();
    }

    Bot Join(CharacterController controller)
    {
        UnitId unit = world.CreateUnit();
        world.GiveWeapon(unit, rifle);
        world.CreateBot(unit);
        rays.Attach(controller, unit);

        Transform place = controller.transform;
        return new Bot { Controller = controller, Unit = unit, Spawn = place.position, View = place.rotation };
    }

    void Report(Bot bot)
    {
        var state = new UnitState
        {
            Velocity = bot.Velocity.ToSkirmish(),
            Health = bot.Health,
            Weapon = rifle,
            Flags = bot.Controller.isGrounded ? UnitFlags.None : UnitFlags.Airborne,
        };
        world.SetUnitState(bot.Unit, state.WithPose(bot.Feet, bot.View));
    }

    void Move(Bot bot, BotInput input)
    {
        float upwards = bot.Velocity.y - body.Gravity * Time.fixedDeltaTime;
        if (bot.Controller.isGrounded)
            upwards = (input.Buttons & Buttons.Jump) != 0 ? body.JumpSpeed : -1;

        bot.View = input.ViewRotation();
        bot.Velocity = input.MoveDirection() * body.RunSpeed + Vector3.up * upwards;
        bot.Controller.transform.rotation = input.BodyRotation();
        bot.Controller.Move(bot.Velocity * Time.fixedDeltaTime);
    }

    void Fire(Bot bot, BotInput input)
    {
        if ((input.Buttons & Buttons.Fire) == 0 || Time.fixedTime < bot.NextShot)
            return;
        bot.NextShot = Time.fixedTime + rifleDef.IntervalSeconds;
        world.ReportShot(bot.Unit, rifle);

        // A ray that starts inside a collider does not hit it.
        Vector3 eye = bot.Feet + Vector3.up * body.EyeHeight;
        if (!Physics.Raycast(eye, bot.View * Vector3.forward, out RaycastHit hit, rifleDef.Range))
            return;
        Debug.DrawLine(eye, hit.point, Color.red, 0.1f);

        foreach (Bot victim in bots)
        {
            if (victim.Controller == hit.collider)
                Hurt(victim, bot);
        }
    }

    void Hurt(Bot victim, Bot attacker)
    {
        world.ReportHit(victim.Unit, attacker.Unit, rifleDef.Damage);
        victim.Health -= rifleDef.Damage;
        if (victim.Health > 0)
            return;

        Kills++;
        world.ReportKill(victim.Unit, attacker.Unit);
        world.ReportRespawn(victim.Unit);
        victim.Health = FullHealth;

        // A controller that is switched on would put itself back.
        victim.Controller.enabled = false;
        victim.Controller.transform.position = victim.Spawn;
        victim.Controller.enabled = true;
    }
}
