using System;
using System.Runtime.InteropServices;

namespace Skirmish.Interop
{
    /// <summary>What a world calls. Each is static, and lets no exception out.</summary>
    static unsafe class WorldCallbacks
    {
        // The fields keep the delegates from being collected.
        static readonly WorldDefLogCallback log = Log;
        static readonly RayCallback castRays = CastRays;
        static readonly WorldDefEnqueueTaskCallback enqueueTask = EnqueueTask;
        static readonly WorldDefFinishTaskCallback finishTask = FinishTask;

        public static void Attach(ref WorldDef def, IntPtr anchor, bool castsRays)
        {
            def.UserPointer = anchor;
            def.LogPointer = Marshal.GetFunctionPointerForDelegate(log);
            def.EnqueueTaskPointer = Marshal.GetFunctionPointerForDelegate(enqueueTask);
            def.FinishTaskPointer = Marshal.GetFunctionPointerForDelegate(finishTask);
            if (castsRays)
            {
                def.RaySource = RaySource.Callback;
                def.CastRaysPointer = Marshal.GetFunctionPointerForDelegate(castRays);
            }
        }

        [MonoPInvokeCallback(typeof(WorldDefLogCallback))]
        static void Log(Status status, byte* message, void* user)
        {
            Anchor.Find<World>((IntPtr)user)?.NoteRefusal(message);
        }

        [MonoPInvokeCallback(typeof(RayCallback))]
        static void CastRays(RayQuery* rays, uint count, byte* blocked, void* user)
        {
            World world = Anchor.Find<World>((IntPtr)user);
            var answers = new Span<bool>(blocked, (int)count);
            try
            {
                answers.Clear();
                world.RayCaster(new ReadOnlySpan<RayQuery>(rays, (int)count), answers);
            }
            catch (Exception exception)
            {
                answers.Fill(true); // A failure must not let bots see through walls.
                world.Fault.Keep(exception);
            }
        }

        [MonoPInvokeCallback(typeof(WorldDefEnqueueTaskCallback))]
        static void* EnqueueTask(IntPtr task, void* data, void* user)
        {
            World world = Anchor.Find<World>((IntPtr)user);
            try
            {
                return (void*)world.Workers.Start(task, data);
            }
            catch (Exception exception)
            {
                world.Fault.Keep(exception);
                return null; // The other threads take over its bots.
            }
        }

        [MonoPInvokeCallback(typeof(WorldDefFinishTaskCallback))]
        static void FinishTask(void* handle, void* user)
        {
            World world = Anchor.Find<World>((IntPtr)user);
            try
            {
                if (handle != null)
                    world.Workers.Finish((int)handle);
            }
            catch (Exception exception)
            {
                world.Fault.Keep(exception);
            }
        }
    }
}
