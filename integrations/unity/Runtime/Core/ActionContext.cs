using System;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>What an action's callback is given. It lasts for the call.</summary>
    public unsafe ref struct ActionContext
    {
        readonly RawActionContext* raw;
        readonly ActionType type;
        readonly ActionList standalone; // Null in a bot's list.

        internal ActionContext(RawActionContext* raw, ActionType type, ActionList standalone)
        {
            this.raw = raw;
            this.type = type;
            this.standalone = standalone;
        }

        /// <summary>The action's id in its list.</summary>
        public uint Action => raw->Action;

        /// <summary>Seconds; 0 outside an update.</summary>
        public float Dt => raw->Dt;

        /// <summary>The list that holds the action, which it may change.</summary>
        public ActionListView List => new ActionListView(raw->List);

        /// <summary>Whom an <see cref="ActionList"/> acts for. Null in a bot's list.</summary>
        public object Subject => standalone?.Subject;

        /// <summary>The bot that the action is for.</summary>
        public Mind Mind
        {
            get
            {
                if (standalone != null)
                    throw new InvalidOperationException("Only the actions of a bot have a mind");
                return new Mind(raw->Subject);
            }
        }

        internal Span<byte> State => new Span<byte>((void*)raw->State, type.StateSize);

        /// <summary>Says why, for the list's history.</summary>
        public void Explain(string why)
        {
            fixed (byte* text = Utf8.Encode(why, 0))
                Native.ActionExplain(raw, text);
        }
    }
}
