using System;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>
    /// A bot's mind, inside an action: read what it knows, and tell it what to want. Wants last
    /// until the next update.
    /// </summary>
    public unsafe ref partial struct Mind
    {
        readonly IntPtr pointer;

        internal Mind(IntPtr pointer)
        {
            this.pointer = pointer;
        }

        /// <summary>The mind's own stream, which keeps a match repeatable.</summary>
        public ref RandomStream Random => ref *Native.MindRandom(pointer);

        Lease Read() => new Lease(pointer);

        Lease Change() => new Lease(pointer);
    }

    /// <summary>What a bot knows, read between steps.</summary>
    public unsafe partial struct MindView
    {
        readonly World world;
        readonly UnitId bot;

        internal MindView(World world, UnitId bot)
        {
            this.world = world;
            this.bot = bot;
        }

        Lease Read()
        {
            Lease owner = world.Read();
            return owner.ForBot(Native.BotMind(owner.Pointer, bot));
        }
    }
}
