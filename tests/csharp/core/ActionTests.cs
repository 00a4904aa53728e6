using System;
using System.Collections.Generic;
using Skirmish;

static class ActionTests
{
    public sealed class Crouch : ActionType<int>
    {
        public const uint TypeId = Sk.FirstCustomAction;

        public Crouch() : base(TypeId, "присесть", Lane.Stance, 1000)
        {
        }

        public override ActionResult Update(ActionContext context)
        {
            StateOf(context) = (int)context.Mind.Random.Below(2);
            context.Mind.TakeStance(Stance.Crouch);
            context.Explain("тихо");
            return ActionResult.Block;
        }
    }

    /// <summary>Blocks for some updates, and writes what befalls it into its subject.</summary>
    sealed class Wait : ActionType<int>
    {
        readonly int updates;

        public Wait(uint number, int updates) : base(Sk.FirstCustomAction + number, $"w{number}", priority: number)
        {
            this.updates = updates;
        }

        public override void Start(ActionContext context) => Note(context, "start");
        public override void Stop(ActionContext context) => Note(context, "stop");
        public override void Suspend(ActionContext context) => Note(context, "suspend");
        public override void Resume(ActionContext context) => Note(context, "resume");

        public override ActionResult Update(ActionContext context)
        {
            ref int done = ref StateOf(context);
            done++;
            return done < updates ? ActionResult.Block : ActionResult.Remove;
        }

        void Note(ActionContext context, string what) => ((List<string>)context.Subject).Add($"{Name} {what}");
    }

    public sealed class Doing : ActionType
    {
        public Action OnUpdate;
        public bool Holds = true;
        public float Extra;

        public Doing() : base(Sk.FirstCustomAction + 9, "doing", 1 << 16)
        {
        }

        public override bool Condition(ActionContext context) => Holds;
        public override float Urgency(ActionContext context) => Extra;

        public override ActionResult Update(ActionContext context)
        {
            OnUpdate?.Invoke();
            return ActionResult.Block;
        }
    }

    public static void AnUrgentActionInterruptsAnotherUntilItIsOver()
    {
        var notes = new List<string>();
        var slow = new Wait(1, 100);
        var urgent = new Wait(2, 5);
        using (var registry = new ActionRegistry())
        using (var list = new ActionList(registry, notes))
        {
            registry.Register(slow);
            registry.Register(urgent);
            list.Add(slow.Id);
            list.Update(0.1f);
            list.Add(new ActionDef { Type = urgent.Id }, BitConverter.GetBytes(3));
            list.Update(0.1f);
            Check.Equal(ActionStatus.Suspended, list.GetAction(1).Status);
            list.Update(0.1f);
        }
        Check.Equal("w1 start, w2 start, w1 suspend, w2 stop, w1 resume, w1 stop", string.Join(", ", notes));
    }

    public static void ConditionsAndUrgencyReachTheList()
    {
        var type = new Doing { Holds = false, Extra = 2.5f };
        using (ActionList list = ListOf(type))
        {
            list.Update(0.1f);
            Check.Equal(ActionStatus.Waiting, list.GetAction(0).Status);
            type.Holds = true;
            list.Update(0.1f);
            Check.That(list.GetAction(0).Blocking, "it runs");
            Check.Equal(2.5f, list.GetAction(0).Priority);
        }
    }

    public static void AnActionInCSharpDrivesABot()
    {
        using (Level level = Match.MakeLevel())
        using (var match = new Match(level, new WorldDef { ThreadCount = 2 }))
        {
            match.World.RegisterAction(new Crouch());
            foreach (UnitId bot in match.Bots)
                match.World.GetBotActions(bot).Add(Crouch.TypeId);
            GC.Collect();
            match.Play(5);

            foreach (UnitId bot in match.Bots)
                Check.Equal(Stance.Crouch, match.World.GetBotInput(bot).Stance);
            Check.Equal("присесть", match.World.GetActionTypeName(Crouch.TypeId));
        }
    }

    public static void AnExceptionOnAnyThreadComesOutOfTheStepOnce()
    {
        var type = new Doing { OnUpdate = () => { throw new FormatException("mine"); } };
        using (Level level = Match.MakeLevel())
        using (var match = new Match(level, new WorldDef { ThreadCount = 3 }))
        {
            match.World.RegisterAction(type);
            foreach (UnitId bot in match.Bots)
                match.World.GetBotActions(bot).Add(type.Id);
            Check.Throws<FormatException>(() => match.World.Step(0.1f), "mine");
            Check.Equal(100000ul, match.World.GetStats().TimeMicroseconds);

            type.OnUpdate = null;
            match.Play(5);
        }
    }

    public static void AnActionCannotChangeItsWorld()
    {
        using (Level level = Match.MakeLevel())
        using (var match = new Match(level))
        {
            var type = new Doing { OnUpdate = () => match.World.DestroyUnit(match.Bots[0]) };
            match.World.RegisterAction(type);
            match.World.GetBotActions(match.Bots[0]).Add(type.Id);
            Check.Throws<InvalidOperationException>(() => match.Play(5), "from its callbacks");
            Check.That(match.World.UnitExists(match.Bots[0]), "the unit is still there");
        }
    }

    sealed class Referring : ActionType<KeyValuePair<int, string>>
    {
        public Referring() : base(Sk.FirstCustomAction, "referring")
        {
        }
    }

    public static void StateThatHoldsAReferenceIsRefused()
    {
        Check.Throws<ArgumentException>(() => new Referring());
    }

    internal static ActionList ListOf(ActionType type, MemoryAllocator allocator = default)
    {
        using (var registry = new ActionRegistry(allocator))
        {
            registry.Register(type);
            var list = new ActionList(registry);
            list.Add(type.Id);
            return list;
        }
    }
}
