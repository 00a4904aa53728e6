using System;
using System.Runtime.InteropServices;

namespace Skirmish
{
    /// <summary>
    /// A kind of action of the game's own. One object serves every list that it is registered for,
    /// perhaps on several threads at once, so what an action remembers belongs in the state of an
    /// <see cref="ActionType{TState}"/>. Each Start is matched by one Stop.
    /// </summary>
    public abstract class ActionType
    {
        /// <param name="id">From <see cref="Sk.FirstCustomAction"/>. Saved state names the type by it.</param>
        /// <param name="name">Up to 31 bytes of UTF-8.</param>
        /// <param name="lanes">Not 0. A bot's are in <see cref="Lane"/>.</param>
        /// <param name="priority">Higher goes first.</param>
        /// <param name="version">Raise it when the state's layout changes.</param>
        protected ActionType(uint id, string name, uint lanes = uint.MaxValue, float priority = 0,
            uint version = 1)
        {
            Id = id;
            Name = name;
            Lanes = lanes;
            Priority = priority;
            Version = version;
        }

        public uint Id { get; }
        public string Name { get; }
        public uint Lanes { get; }
        public float Priority { get; }
        public uint Version { get; }

        internal virtual int StateSize => 0;

        /// <summary>Whether the action wants to run.</summary>
        public virtual bool Condition(ActionContext context) => true;

        /// <summary>Added to the priority before each update.</summary>
        public virtual float Urgency(ActionContext context) => 0;

        public virtual void Start(ActionContext context) { }

        public virtual ActionResult Update(ActionContext context) => ActionResult.Pass;

        public virtual void Stop(ActionContext context) { }

        /// <summary>It has lost a lane.</summary>
        public virtual void Suspend(ActionContext context) { }

        /// <summary>It has its lanes back, and its condition holds.</summary>
        public virtual void Resume(ActionContext context) { }
    }

    /// <summary>
    /// A kind of action each of which has its own state. That lies in the list and goes into
    /// snapshots, so it is a struct without references.
    /// </summary>
    public abstract class ActionType<TState> : ActionType where TState : struct
    {
        protected ActionType(uint id, string name, uint lanes = uint.MaxValue, float priority = 0,
            uint version = 1) : base(id, name, lanes, priority, version)
        {
            // This throws for a struct that holds a reference.
            StateSize = MemoryMarshal.AsBytes(new Span<TState>(new TState[1])).Length;
        }

        internal override int StateSize { get; }

        protected ref TState StateOf(ActionContext context) =>
            ref MemoryMarshal.Cast<byte, TState>(context.State)[0];
    }
}
