using System;

namespace Skirmish
{
    public sealed partial class LevelBuilder
    {
        /// <summary>
        /// Adds a one-way link that is only known by its ends, as an engine's are: a drop if the
        /// body can fall there, and else a jump. False, with nothing added, if it can do neither.
        /// </summary>
        /// <param name="start">Where it leaves the ground.</param>
        /// <param name="end">Where it lands.</param>
        /// <param name="cost">In metres of running; 0 is the distance between the ends.</param>
        public bool TryAddLeap(Vec3 start, Vec3 end, float cost = 0)
        {
            var link = new Link { Start = start, End = end, Cost = cost };
            float fall = start.Y - end.Y;
            if (fall > Body.MaxDrop)
                return false;

            float speed = SpeedToLand(end - start, 0);
            link.Kind = LinkKind.Drop;
            if (fall <= Body.StepHeight || speed > Body.RunSpeed)
            {
                speed = SpeedToLand(end - start, Body.JumpSpeed);
                link.Kind = LinkKind.Jump;
            }
            if (speed > Body.RunSpeed)
                return false;

            link.Speed = speed;
            AddLink(link);
            return true;
        }

        /// <summary>The flat speed at which a body comes down at an offset; infinity for none.</summary>
        float SpeedToLand(Vec3 offset, float upwards)
        {
            double squared = upwards * upwards - 2 * Body.Gravity * offset.Y;
            if (squared <= 0)
                return float.PositiveInfinity;
            double flight = (upwards + Math.Sqrt(squared)) / Body.Gravity;
            return (float)(new Vec3(offset.X, 0, offset.Z).Length / flight);
        }
    }
}
