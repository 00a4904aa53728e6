using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>Marks the rays that something blocks. All start clear.</summary>
    public delegate void RayCaster(ReadOnlySpan<RayQuery> rays, Span<bool> blocked);

    /// <summary>
    /// The minds of one match. Each frame, report the units and what happened, call
    /// <see cref="Step"/>, and read each bot's input. One thread uses a world at a time.
    /// </summary>
    public sealed unsafe partial class World : NativeObject
    {
        readonly byte[] refusal = new byte[sizeof(RawError)];
        int refusalLength;

        internal readonly RayCaster RayCaster;
        internal readonly Workers Workers;

        /// <summary>
        /// With no level, bots head straight for their goals. With no body, soldiers have the level's.
        /// A <paramref name="rayCaster"/> answers the rays at the end of each step.
        /// </summary>
        public World(Level level = null, WorldDef def = default, Tuning tuning = null,
            Body? body = null, RayCaster rayCaster = null, MemoryAllocator allocator = default)
        {
            Body soldier = body.GetValueOrDefault();
            soldier.Prepare();
            WorldCallbacks.Attach(ref def, Keep(this), rayCaster != null);

            using (Lease levelLease = Lease.Of(level))
            using (Lease tuningLease = Lease.Of(tuning))
            {
                def.LevelPointer = levelLease.Pointer;
                def.TuningPointer = tuningLease.Pointer;
                def.BodyPointer = body.HasValue ? (IntPtr)(&soldier) : IntPtr.Zero;
                def.AllocatorPointer = (IntPtr)(&allocator);

                IntPtr made;
                var error = new RawError();
                Require.Success(Native.WorldCreate(&def, &made, &error), &error);
                Adopt(made, level);
            }

            Level = level;
            RayCaster = rayCaster;
            Workers = new Workers(def.ThreadCount - 1);
        }

        /// <summary>The one that it was made with, or null.</summary>
        public Level Level { get; }

        /// <summary>
        /// The bots that the last step ran, dead ones too, in the order of their keys: all but
        /// those that sleep or that another world owns.
        /// </summary>
        public Borrowed<UnitId> AwakeBots
        {
            get
            {
                using (Lease self = Read())
                {
                    UnitId* bots;
                    uint count = Native.WorldAwakeBots(self.Pointer, &bots);
                    return new Borrowed<UnitId>(this, bots, count);
                }
            }
        }

        /// <summary>What the last step asked for, under <see cref="RaySource.Game"/>.</summary>
        public Borrowed<RayQuery> Rays
        {
            get
            {
                using (Lease self = Read())
                {
                    RayQuery* rays;
                    uint count = Native.WorldRays(self.Pointer, &rays);
                    return new Borrowed<RayQuery>(this, rays, count);
                }
            }
        }

        /// <summary>Grows whenever the lists that the world lends may have moved.</summary>
        internal uint Revision { get; private set; }

        internal override bool IsReentrant => false;

        internal override string Refusal =>
            refusalLength == 0 ? null : Encoding.UTF8.GetString(refusal, 0, refusalLength);

        /// <summary>
        /// Senses, thinks and commits. <paramref name="dt"/> may vary, from above 0 to 10 seconds.
        /// If a callback throws, the step is finished first, and the exception comes out of here.
        /// </summary>
        public void Step(float dt)
        {
            using (Lease self = Change())
            {
                Status status = Native.WorldStep(self.Pointer, dt);
                Revision++;
                self.Success(status);
            }
        }

        /// <summary>
        /// Loads a snapshot of a world, a group or a unit, made with the same level and action
        /// types. Returns Ok for its exact part, and Partial for its durable one.
        /// </summary>
        public Status Load(ReadOnlySpan<byte> bytes, SnapshotPart part = SnapshotPart.Best)
        {
            var error = new RawError();
            using (Lease self = Change())
            fixed (byte* start = &MemoryMarshal.GetReference(bytes))
            {
                Status status = Native.WorldLoad(self.Pointer, start, (UIntPtr)bytes.Length, part, &error);
                Revision++;
                self.Success(status, &error);
                return status;
            }
        }

        /// <summary>Answers rays of this or an earlier step. Partial: some were too late.</summary>
        public Status AnswerRays(ReadOnlySpan<RayQuery> rays, ReadOnlySpan<bool> blocked)
        {
            Require.Length(blocked.Length, rays.Length, nameof(blocked));
            using (Lease self = Change())
            fixed (RayQuery* asked = &MemoryMarshal.GetReference(rays))
            fixed (bool* answers = &MemoryMarshal.GetReference(blocked))
            {
                Status status = Native.WorldAnswerRays(self.Pointer, asked, (uint)rays.Length, (byte*)answers);
                self.Success(status);
                return status;
            }
        }

        /// <summary>Sets keys from text between steps, as <see cref="Tuning.SetFromText"/> does.</summary>
        public void ChangeTuning(IReadOnlyDictionary<string, string> changes)
        {
            var error = new RawError();
            using (var keys = new Utf8List(Require.Given(changes, nameof(changes)).Keys))
            using (var values = new Utf8List(changes.Values))
            using (Lease self = Change())
            {
                Status status = Native.WorldChangeTuning(
                    self.Pointer, keys.Pointer, values.Pointer, keys.Count, null, &error);
                self.Success(status, &error);
            }
        }

        /// <summary>Copies the live tuning, with every change, over another.</summary>
        public void CopyTuningTo(Tuning tuning)
        {
            using (Lease self = Read())
            using (Lease copy = Require.Given(tuning, nameof(tuning)).Change())
                copy.Success(Native.TuningCopy(copy.Pointer, Native.WorldTuning(self.Pointer)));
        }

        /// <summary>
        /// Switches backfill on, or changes it, and fills the room at once. When the names run out,
        /// or with none, a number is added.
        /// </summary>
        public void StartBackfill(BackfillDef def = default, IEnumerable<string> names = null)
        {
            using (var list = new Utf8List(names ?? new string[0]))
            using (Lease self = Change())
            {
                def.NamesPointer = (IntPtr)list.Pointer;
                def.NameCount = list.Count;
                self.Success(Native.BackfillStart(self.Pointer, &def));
            }
        }

        /// <summary>
        /// Makes drones autonomous, and returns how many: the one named, else those
        /// <paramref name="linked"/>, else all within the selection's radius.
        /// </summary>
        public int EnableDrones(DroneSelection selection, DroneDef def = default,
            ReadOnlySpan<UnitId> linked = default)
        {
            uint count = 0;
            def.Prepare();
            using (Lease self = Change())
            fixed (UnitId* start = &MemoryMarshal.GetReference(linked))
            {
                selection.LinkedPointer = (IntPtr)start;
                selection.LinkedCount = (uint)linked.Length;
                self.Success(Native.DronesEnable(self.Pointer, &selection, &def, &count));
                return (int)count;
            }
        }

        /// <summary>Undoes <see cref="EnableDrones"/>, and returns for how many.</summary>
        public int DisableDrones(DroneSelection selection, ReadOnlySpan<UnitId> linked = default)
        {
            uint count = 0;
            using (Lease self = Change())
            fixed (UnitId* start = &MemoryMarshal.GetReference(linked))
            {
                selection.LinkedPointer = (IntPtr)start;
                selection.LinkedCount = (uint)linked.Length;
                self.Success(Native.DronesDisable(self.Pointer, &selection, &count));
                return (int)count;
            }
        }

        /// <summary>Adds a walk link each way over floor that the mesh lacks, such as a bridge.</summary>
        public void AddWalkway(Vec3 oneEnd, Vec3 otherEnd, out uint there, out uint back)
        {
            uint* links = stackalloc uint[2];
            using (Lease self = Change())
                self.Success(Native.WorldAddWalkway(self.Pointer, oneEnd, otherEnd, links));
            there = links[0];
            back = links[1];
        }

        /// <summary>A link of the level, or an added one. False when there is none.</summary>
        public bool TryGetLink(uint index, out Link link, out bool isOpen)
        {
            Link found = Link.Default;
            byte open = 0;
            using (Lease self = Read())
            {
                Status status = Native.WorldGetLink(self.Pointer, index, &found, &open);
                link = found;
                isOpen = open != 0;
                return status >= Status.Ok;
            }
        }

        /// <summary>Lets bots' lists hold actions of a type of the game's own.</summary>
        public void RegisterAction(ActionType type)
        {
            using (Lease self = Change())
                self.Success(ActionCallbacks.Register(Native.WorldActionRegistry(self.Pointer), type, this));
        }

        /// <summary>Of a built-in type or a registered one; else null.</summary>
        public string GetActionTypeName(uint type)
        {
            using (Lease self = Read())
                return Utf8.Read(Native.ActionTypeName(Native.WorldActionRegistry(self.Pointer), type));
        }

        /// <summary>A bot's action list, to read or to change.</summary>
        public ActionListView GetBotActions(UnitId bot) => new ActionListView(this, bot);

        /// <summary>What a bot knows, to read between steps.</summary>
        public MindView GetBotMind(UnitId bot) => new MindView(this, bot);

        /// <summary>As of the last step. The drawer may read the world, but not change it.</summary>
        public void Draw(Drawer drawer)
        {
            using (Lease self = Change())
            using (var drawing = new Drawing(drawer))
            {
                RawDrawer raw = drawing.Raw;
                self.Success(Native.WorldDraw(self.Pointer, &raw));
            }
        }

        /// <summary>Kept as bytes, because a refusal that is expected must make no garbage.</summary>
        internal void NoteRefusal(byte* message)
        {
            int length = Utf8.LengthOf(message, refusal.Length);
            new ReadOnlySpan<byte>(message, length).CopyTo(refusal);
            refusalLength = length;
        }

        internal override void ForgetRefusal() => refusalLength = 0;

        internal override void Destroy(IntPtr pointer)
        {
            Native.WorldDestroy(pointer);
            Workers?.End();
        }
    }
}
