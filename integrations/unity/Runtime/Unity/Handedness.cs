using UnityEngine;

namespace Skirmish.Unity
{
    /// <summary>
    /// Between Unity's left-handed space and Skirmish's right-handed one. Z changes sign, so up,
    /// right and forward keep their meanings. Unity's angles are degrees that grow to the right and
    /// downwards; Skirmish's are radians that grow to the left and upwards.
    /// </summary>
    public static class Handedness
    {
        /// <summary>For positions, directions and velocities alike.</summary>
        public static Vec3 ToSkirmish(this Vector3 v) => new Vec3(v.x, v.y, -v.z);

        /// <summary>For positions, directions and velocities alike.</summary>
        public static Vector3 ToUnity(this Vec3 v) => new Vector3(v.X, v.Y, -v.Z);

        /// <summary>A yaw from an Euler angle's y, or a pitch from its x.</summary>
        public static float AngleToSkirmish(float degrees)
        {
            // Unity gives a look slightly upwards as 350 degrees.
            return (float)-System.Math.IEEERemainder(degrees, 360) * Mathf.Deg2Rad;
        }

        /// <summary>An Euler angle's y from a yaw, or its x from a pitch.</summary>
        public static float AngleToUnity(float radians) => -radians * Mathf.Rad2Deg;

        public static Quaternion Rotation(float yaw, float pitch = 0, float roll = 0) =>
            Quaternion.Euler(AngleToUnity(pitch), AngleToUnity(yaw), roll * Mathf.Rad2Deg);

        /// <summary>The corners of a box, whose near and far sides change places.</summary>
        public static void ToSkirmish(this Bounds box, out Vec3 min, out Vec3 max)
        {
            min = new Vector3(box.min.x, box.min.y, box.max.z).ToSkirmish();
            max = new Vector3(box.max.x, box.max.y, box.min.z).ToSkirmish();
        }

        /// <summary>The same state, standing at a place and looking a way.</summary>
        public static UnitState WithPose(this UnitState state, Vector3 feet, Quaternion view)
        {
            Vector3 angles = view.eulerAngles;
            state.Position = feet.ToSkirmish();
            state.Yaw = AngleToSkirmish(angles.y);
            state.Pitch = AngleToSkirmish(angles.x);
            return state;
        }

        /// <summary>Where the bot looks.</summary>
        public static Quaternion ViewRotation(this BotInput input) => Rotation(input.Yaw, input.Pitch);

        /// <summary>Where the bot faces, standing upright.</summary>
        public static Quaternion BodyRotation(this BotInput input) => Rotation(input.Yaw);

        /// <summary>Where the bot moves: flat, in shares of running speed.</summary>
        public static Vector3 MoveDirection(this BotInput input) => input.Direction.ToUnity();

        public static Quaternion Rotation(this DroneState drone) =>
            Rotation(drone.Yaw, drone.Pitch, drone.Roll);

        /// <summary>A box, turned about its centre by an Euler angle's y.</summary>
        public static Hitbox ToHitbox(this Bounds box, float degrees = 0)
        {
            var halfSize = new Vec3(box.extents.x, box.extents.y, box.extents.z);
            return new Hitbox(box.center.ToSkirmish(), halfSize, AngleToSkirmish(degrees));
        }

        /// <summary>The same frame, seen from a camera.</summary>
        /// <param name="frame">What to start from.</param>
        /// <param name="eye">The camera's position.</param>
        /// <param name="angles">Its Euler angles, before this frame's look input.</param>
        /// <param name="look">What the player's hand would add to those in this frame.</param>
        public static AimFrame WithCamera(this AimFrame frame, Vector3 eye, Vector3 angles, Vector3 look)
        {
            frame.Eye = eye.ToSkirmish();
            frame.Yaw = AngleToSkirmish(angles.y);
            frame.Pitch = AngleToSkirmish(angles.x);
            frame.LookYaw = AngleToSkirmish(look.y);
            frame.LookPitch = AngleToSkirmish(look.x);
            return frame;
        }

        /// <summary>What to add to the camera's Euler angles, with the look input.</summary>
        public static Vector3 EulerCorrection(this AimResult result) =>
            new Vector3(AngleToUnity(result.Pitch), AngleToUnity(result.Yaw), 0);
    }
}
