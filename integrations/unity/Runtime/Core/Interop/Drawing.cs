using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Skirmish.Interop
{
    /// <summary>Leads the library's calls to a <see cref="Drawer"/>, for one drawing.</summary>
    unsafe struct Drawing : IDisposable
    {
        const int LongestText = 256;

        // The fields keep the delegates from being collected.
        static readonly DrawerLineCallback line = Line;
        static readonly DrawerPolygonCallback polygon = Polygon;
        static readonly DrawerCircleCallback circle = Circle;
        static readonly DrawerConeCallback cone = Cone;
        static readonly DrawerArcCallback arc = Arc;
        static readonly DrawerPointCallback point = Point;
        static readonly DrawerTextCallback text = Text;

        readonly Drawer drawer;

        public readonly RawDrawer Raw;

        public Drawing(Drawer drawer)
        {
            this.drawer = Require.Given(drawer, nameof(drawer));
            Raw = new RawDrawer
            {
                Layers = drawer.Layers,
                Unit = drawer.Unit,
                LinePointer = PointerTo(line, drawer.Line),
                PolygonPointer = PointerTo(polygon, drawer.Polygon),
                CirclePointer = PointerTo(circle, drawer.Circle),
                ConePointer = PointerTo(cone, drawer.Cone),
                ArcPointer = PointerTo(arc, drawer.Arc),
                PointPointer = PointerTo(point, drawer.Point),
                TextPointer = PointerTo(text, drawer.Text),
                UserPointer = Anchor.To(drawer),
            };
        }

        public void Dispose()
        {
            Anchor.Free(Raw.UserPointer);
            drawer.Fault.Rethrow();
        }

        static IntPtr PointerTo<T>(T callback, Delegate wanted) =>
            wanted == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(callback);

        static Drawer Of(void* user) => Anchor.Find<Drawer>((IntPtr)user);

        [MonoPInvokeCallback(typeof(DrawerLineCallback))]
        static void Line(Ink* ink, Vec3* points, uint count, void* user)
        {
            try { Of(user).Line(*ink, new ReadOnlySpan<Vec3>(points, (int)count)); }
            catch (Exception exception) { Of(user).Fault.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(DrawerPolygonCallback))]
        static void Polygon(Ink* ink, Vec3* corners, uint count, void* user)
        {
            try { Of(user).Polygon(*ink, new ReadOnlySpan<Vec3>(corners, (int)count)); }
            catch (Exception exception) { Of(user).Fault.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(DrawerCircleCallback))]
        static void Circle(Ink* ink, Vec3 centre, float radius, void* user)
        {
            try { Of(user).Circle(*ink, centre, radius); }
            catch (Exception exception) { Of(user).Fault.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(DrawerConeCallback))]
        static void Cone(Ink* ink, Cone* view, void* user)
        {
            try { Of(user).Cone(*ink, *view); }
            catch (Exception exception) { Of(user).Fault.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(DrawerArcCallback))]
        static void Arc(Ink* ink, Vec3 from, Vec3 to, float rise, void* user)
        {
            try { Of(user).Arc(*ink, from, to, rise); }
            catch (Exception exception) { Of(user).Fault.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(DrawerPointCallback))]
        static void Point(Ink* ink, Vec3 position, void* user)
        {
            try { Of(user).Point(*ink, position); }
            catch (Exception exception) { Of(user).Fault.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(DrawerTextCallback))]
        static void Text(Ink* ink, Vec3 position, byte* bytes, void* user)
        {
            char* letters = stackalloc char[LongestText];
            try
            {
                int size = Utf8.LengthOf(bytes, LongestText);
                int count = Encoding.UTF8.GetChars(bytes, size, letters, LongestText);
                Of(user).Text(*ink, position, new ReadOnlySpan<char>(letters, count));
            }
            catch (Exception exception)
            {
                Of(user).Fault.Keep(exception);
            }
        }
    }
}
