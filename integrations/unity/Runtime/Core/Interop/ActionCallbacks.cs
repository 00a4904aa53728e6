using System;
using System.Runtime.InteropServices;

namespace Skirmish.Interop
{
    /// <summary>Leads the library's calls to one <see cref="ActionType"/> in one registry.</summary>
    sealed unsafe class ActionCallbacks
    {
        enum Hook { Condition, Start, Update, Stop, Suspend, Resume, Urgency }

        struct Answer
        {
            public bool Holds;
            public ActionResult Result;
            public float Urgency;
        }

        // The fields keep the delegates from being collected.
        static readonly ActionTypeConditionCallback condition = Condition;
        static readonly ActionTypeStartCallback start = Start;
        static readonly ActionTypeUpdateCallback update = Update;
        static readonly ActionTypeStopCallback stop = Stop;
        static readonly ActionTypeSuspendCallback suspend = Suspend;
        static readonly ActionTypeResumeCallback resume = Resume;
        static readonly ActionTypeUrgencyCallback urgency = Urgency;

        readonly ActionType type;
        readonly World world; // Null for a registry that stands alone.

        ActionCallbacks(ActionType type, World world)
        {
            this.type = type;
            this.world = world;
        }

        public static Status Register(IntPtr registry, ActionType type, NativeObject owner)
        {
            var raw = new RawActionType
            {
                Id = Require.Given(type, nameof(type)).Id,
                Name = type.Name,
                Version = type.Version,
                StateSize = (uint)type.StateSize,
                Lanes = type.Lanes,
                Priority = type.Priority,
                ConditionPointer = Marshal.GetFunctionPointerForDelegate(condition),
                StartPointer = Marshal.GetFunctionPointerForDelegate(start),
                UpdatePointer = Marshal.GetFunctionPointerForDelegate(update),
                StopPointer = Marshal.GetFunctionPointerForDelegate(stop),
                SuspendPointer = Marshal.GetFunctionPointerForDelegate(suspend),
                ResumePointer = Marshal.GetFunctionPointerForDelegate(resume),
                UrgencyPointer = Marshal.GetFunctionPointerForDelegate(urgency),
                UserPointer = owner.Keep(new ActionCallbacks(type, owner as World)),
            };
            return Native.ActionRegister(registry, &raw);
        }

        /// <summary>An action that throws is done, so that it does not hold its lanes for ever.</summary>
        static Answer Call(RawActionContext* raw, Hook hook)
        {
            var answer = new Answer { Result = ActionResult.Done };
            ActionCallbacks self = Anchor.Find<ActionCallbacks>(raw->User);
            NativeObject owner = self == null ? null : self.world ?? Anchor.Find<NativeObject>(raw->Subject);
            if (owner == null)
                return answer; // The collector is destroying the list.

            try
            {
                self.Dispatch(new ActionContext(raw, self.type, owner as ActionList), hook, ref answer);
            }
            catch (Exception exception)
            {
                owner.Fault.Keep(exception);
            }
            return answer;
        }

        void Dispatch(ActionContext context, Hook hook, ref Answer answer)
        {
            switch (hook)
            {
                case Hook.Condition: answer.Holds = type.Condition(context); break;
                case Hook.Start: type.Start(context); break;
                case Hook.Update: answer.Result = type.Update(context); break;
                case Hook.Stop: type.Stop(context); break;
                case Hook.Suspend: type.Suspend(context); break;
                case Hook.Resume: type.Resume(context); break;
                case Hook.Urgency: answer.Urgency = type.Urgency(context); break;
            }
        }

        [MonoPInvokeCallback(typeof(ActionTypeConditionCallback))]
        static byte Condition(RawActionContext* raw) => (byte)(Call(raw, Hook.Condition).Holds ? 1 : 0);

        [MonoPInvokeCallback(typeof(ActionTypeStartCallback))]
        static void Start(RawActionContext* raw) => Call(raw, Hook.Start);

        [MonoPInvokeCallback(typeof(ActionTypeUpdateCallback))]
        static ActionResult Update(RawActionContext* raw) => Call(raw, Hook.Update).Result;

        [MonoPInvokeCallback(typeof(ActionTypeStopCallback))]
        static void Stop(RawActionContext* raw) => Call(raw, Hook.Stop);

        [MonoPInvokeCallback(typeof(ActionTypeSuspendCallback))]
        static void Suspend(RawActionContext* raw) => Call(raw, Hook.Suspend);

        [MonoPInvokeCallback(typeof(ActionTypeResumeCallback))]
        static void Resume(RawActionContext* raw) => Call(raw, Hook.Resume);

        [MonoPInvokeCallback(typeof(ActionTypeUrgencyCallback))]
        static float Urgency(RawActionContext* raw) => Call(raw, Hook.Urgency).Urgency;
    }
}
