using System;
using System.Runtime.InteropServices;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>The types that lists without a world may hold. It outlives those lists.</summary>
    public sealed unsafe partial class ActionRegistry : NativeObject
    {
        public ActionRegistry(MemoryAllocator allocator = default)
        {
            IntPtr made;
            Require.Success(Native.ActionRegistryCreate(&allocator, &made));
            Adopt(made);
        }

        public void Register(ActionType type)
        {
            using (Lease self = Change())
                self.Success(ActionCallbacks.Register(self.Pointer, type, this));
        }

        internal override void Destroy(IntPtr pointer) => Native.ActionRegistryDestroy(pointer);
    }

    /// <summary>
    /// Behaviour as a list of actions in order of priority, with no world. Disposing of it stops its
    /// actions; leaving it to the collector does not.
    /// </summary>
    public sealed unsafe partial class ActionList : NativeObject
    {
        public ActionList(ActionRegistry registry, object subject = null, ActionListDef def = default)
        {
            Subject = subject;
            def.SubjectPointer = Keep(this);
            using (Lease lease = Require.Given(registry, nameof(registry)).Read())
            {
                IntPtr made;
                Require.Success(Native.ActionListCreate(lease.Pointer, &def, &made));
                Adopt(made, registry);
            }
        }

        /// <summary>Whom the list acts for.</summary>
        public object Subject { get; }

        /// <summary>Adds an action of a type, and returns its id.</summary>
        public uint Add(uint type) => Add(new ActionDef { Type = type });

        /// <summary>Adds an action, perhaps with the first bytes of its state, and returns its id.</summary>
        public uint Add(ActionDef def, ReadOnlySpan<byte> state = default)
        {
            using (Lease self = Change())
                return AddTo(self, def, state);
        }

        internal static uint AddTo(Lease list, ActionDef def, ReadOnlySpan<byte> state)
        {
            uint action = 0;
            fixed (byte* start = &Spans.StartOrNull(state))
            {
                def.StatePointer = (IntPtr)start;
                def.StateSize = (uint)state.Length;
                list.Success(Native.ActionAdd(list.Pointer, &def, &action));
                return action;
            }
        }

        internal override void Destroy(IntPtr pointer) => Native.ActionListDestroy(pointer);
    }

    /// <summary>A list that something else updates and owns: a bot's, or that of a callback.</summary>
    public unsafe ref partial struct ActionListView
    {
        // A bot's list may move or go at any time, so it is looked up for each call.
        readonly World world;
        readonly UnitId bot;
        readonly IntPtr inCallback;

        internal ActionListView(World world, UnitId bot) : this()
        {
            this.world = world;
            this.bot = bot;
        }

        internal ActionListView(IntPtr inCallback) : this()
        {
            this.inCallback = inCallback;
        }

        /// <summary>Adds an action of a type, and returns its id.</summary>
        public uint Add(uint type) => Add(new ActionDef { Type = type });

        /// <summary>Adds an action, perhaps with the first bytes of its state, and returns its id.</summary>
        public uint Add(ActionDef def, ReadOnlySpan<byte> state = default)
        {
            using (Lease self = Change())
                return ActionList.AddTo(self, def, state);
        }

        Lease Read() => world == null ? new Lease(inCallback) : Within(world.Read());

        Lease Change() => world == null ? new Lease(inCallback) : Within(world.Change());

        Lease Within(Lease owner) => owner.ForBot(Native.BotActions(owner.Pointer, bot));
    }
}
