using System;
using Skirmish.Interop;

namespace Skirmish
{
    /// <summary>The span lasts for the call.</summary>
    public delegate void DrawPoints(Ink ink, ReadOnlySpan<Vec3> points);

    /// <summary>The span lasts for the call.</summary>
    public delegate void DrawText(Ink ink, Vec3 position, ReadOnlySpan<char> text);

    /// <summary>
    /// Shows what bots know and intend, through <see cref="World.Draw"/> and
    /// <see cref="Level.Draw"/>. <see cref="Line"/> is enough: it also draws the shapes that have
    /// no callback of their own.
    /// </summary>
    public sealed class Drawer
    {
        internal Fault Fault;

        public DrawLayers Layers { get; set; } = DrawLayers.All;

        /// <summary>Leaves out what is about any other unit. None leaves out nothing.</summary>
        public UnitId Unit { get; set; }

        /// <summary>Through 2 points or more.</summary>
        public DrawPoints Line { get; set; }

        /// <summary>Convex, and counter-clockwise from above.</summary>
        public DrawPoints Polygon { get; set; }

        /// <summary>Lying flat, with a centre and a radius.</summary>
        public Action<Ink, Vec3, float> Circle { get; set; }

        public Action<Ink, Cone> Cone { get; set; }

        /// <summary>A parabola between two points, and how far its middle rises.</summary>
        public Action<Ink, Vec3, Vec3, float> Arc { get; set; }

        public Action<Ink, Vec3> Point { get; set; }

        public DrawText Text { get; set; }
    }
}
