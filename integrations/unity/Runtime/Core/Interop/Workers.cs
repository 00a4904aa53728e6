using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Skirmish.Interop
{
    /// <summary>A world's threads. The thread pool would make garbage for every task.</summary>
    sealed unsafe class Workers
    {
        sealed class Worker
        {
            public readonly AutoResetEvent Started = new AutoResetEvent(false);
            public readonly AutoResetEvent Finished = new AutoResetEvent(false);
            public TaskCallback Task; // Null ends the thread.
            public void* Data;

            public void Run()
            {
                while (Started.WaitOne() && Task != null)
                {
                    Task(Data);
                    Finished.Set();
                }
            }
        }

        readonly Worker[] workers;
        int busy;
        IntPtr lastFunction;
        TaskCallback lastTask;

        public Workers(uint count)
        {
            workers = new Worker[count];
            for (int i = 0; i < count; i++)
            {
                workers[i] = new Worker();
                new Thread(workers[i].Run) { Name = "Skirmish", IsBackground = true }.Start();
            }
        }

        /// <summary>Returns a number from 1, for <see cref="Finish"/>.</summary>
        public int Start(IntPtr function, void* data)
        {
            if (function != lastFunction)
            {
                lastTask = Marshal.GetDelegateForFunctionPointer<TaskCallback>(function);
                lastFunction = function;
            }
            Worker worker = workers[busy];
            worker.Task = lastTask;
            worker.Data = data;
            worker.Started.Set();
            return ++busy;
        }

        public void Finish(int number)
        {
            busy--;
            workers[number - 1].Finished.WaitOne();
        }

        public void End()
        {
            foreach (Worker worker in workers)
            {
                worker.Task = null;
                worker.Started.Set();
            }
        }
    }
}
