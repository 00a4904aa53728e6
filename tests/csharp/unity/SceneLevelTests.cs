using System;
using Skirmish;
using Skirmish.Unity;
using Unity.AI.Navigation;
using UnityEngine;
using UnityEngine.AI;

static class SceneLevelTests
{
    /// <summary>Squares of 10 m, by their lowest corners. As in Unity, triangles share no vertices.</summary>
    internal static NavMeshTriangulation Squares(params Vector3[] corners)
    {
        int[] xs = { 0, 0, 10, 0, 10, 10 };
        int[] zs = { 0, 10, 10, 0, 10, 0 };
        var mesh = new NavMeshTriangulation
        {
            vertices = new Vector3[corners.Length * 6],
            indices = new int[corners.Length * 6],
            areas = new int[corners.Length * 2],
        };
        for (int i = 0; i < mesh.indices.Length; i++)
        {
            mesh.vertices[i] = corners[i / 6] + new Vector3(xs[i % 6], 0, zs[i % 6]);
            mesh.indices[i] = i;
            mesh.areas[i / 3] = i / 6;
        }
        return mesh;
    }

    /// <summary>Two squares, with a gap from z = 10 to z = 13.</summary>
    static LevelBuilder Islands(float height)
    {
        var builder = new LevelBuilder();
        builder.AddNavMesh(
            Squares(Vector3.zero, new Vector3(0, height, 13)), area => area == 1 ? Area.Water : Area.Ground);
        return builder;
    }

    static NavMeshLinkData Across(float height) => new NavMeshLinkData
    {
        startPosition = new Vector3(5, 0, 9.8f),
        endPosition = new Vector3(5, height, 13.5f),
        bidirectional = true,
    };

    static Status Search(Level level, Vector3 from, Vector3 to)
    {
        var query = new PathQuery { From = from.ToSkirmish(), To = to.ToSkirmish() };
        using (var finder = new PathFinder(level))
            return finder.Find(query, new PathCorner[8], out PathInfo path);
    }

    public static void TrianglesJoinAndKeepTheirAreas()
    {
        Level level = Islands(0).Build();
        Check.Equal(Status.Ok, Search(level, new Vector3(1, 0, 9), new Vector3(9, 0, 1)));
        Check.Equal(Status.Partial, Search(level, new Vector3(1, 0, 1), new Vector3(1, 0, 20)));
        Check.That(level.Locate(new Vector3(5, 0, 20).ToSkirmish(), 1, Sk.None, out Place place), "it is on the mesh");
        Check.Equal(Area.Water, level.GetPolygon(place.Polygon).Area);
        Check.Throws<ArgumentException>(() => new LevelBuilder().AddNavMesh(default), "Bake it");
    }

    public static void AWayThatTheBodyCannotJumpIsLeftOut()
    {
        LevelBuilder builder = Islands(-4);
        Check.Equal(1, builder.AddLink(Across(-4)));
        Level level = builder.Build();
        Check.Equal(LinkKind.Drop, level.GetLink(0).Kind);
        Check.Equal(Status.Ok, Search(level, new Vector3(1, 0, 1), new Vector3(1, -4, 20)));
        Check.Equal(Status.Partial, Search(level, new Vector3(1, -4, 20), new Vector3(1, 0, 1)));

        Check.Equal(2, builder.AddLink(Across(-4), LinkKind.Teleport));
        Check.Equal(Status.Ok, Search(builder.Build(), new Vector3(1, -4, 20), new Vector3(1, 0, 1)));
    }

    public static void LinkComponentsGiveTheirEndsInTheWorld()
    {
        var turned = new NavMeshLink { startPoint = Vector3.right * 2, endPoint = Vector3.right * -2,
            bidirectional = false, costModifier = 3 };
        turned.transform.position = new Vector3(5, 0, 11.5f);
        turned.transform.rotation = Quaternion.Euler(0, 90, 0);
        var near = new Transform { position = new Vector3(2, 0, 9) };
        var far = new Transform { position = new Vector3(2, 0, 14) };

        LevelBuilder builder = Islands(0);
        Check.Equal(1, builder.AddLink(turned));
        Check.Equal(2, builder.AddLink(new OffMeshLink { startTransform = near, endTransform = far }));
        Check.Equal(2, builder.AddLink(new NavMeshLink { startTransform = far, endTransform = near }));
        Check.Equal(0,
            builder.AddLink(
                new OffMeshLink { startTransform = near, endTransform = far, activated = false }));
        Check.Equal(0, builder.AddLink(new NavMeshLink { startTransform = far, endTransform = near, enabled = false }));

        Level level = builder.Build();
        HandednessTests.Near(new Vector3(5, 0, 9.5f), level.GetLink(0).Start.ToUnity());
        HandednessTests.Near(new Vector3(5, 0, 13.5f), level.GetLink(0).End.ToUnity());
        Check.Near(12, level.GetLink(0).Cost);
        HandednessTests.Near(near.position, level.GetLink(1).Start.ToUnity());
        HandednessTests.Near(far.position, level.GetLink(3).Start.ToUnity());
    }

    public static void ABotCrossesTheLinksUnderGravity()
    {
        foreach (float height in new[] { 1f, 0, -4 })
        {
            LevelBuilder builder = Islands(height);
            builder.AddLink(Across(height));

            // Bots keep out of places that they could not leave.
            var wayBack = new NavMeshLinkData { startPosition = new Vector3(9, height, 22),
                endPosition = Vector3.zero };
            builder.AddLink(wayBack, LinkKind.Teleport);

            using (var world = new World(builder.Build()))
            {
                UnitId bot = world.CreateUnit();
                world.CreateBot(bot);
                var goal = new Vector3(5, height, 20);
                world.CreateObjective(new ObjectiveDef { Position = goal.ToSkirmish() });
                HandednessTests.Near(goal, Travel(world, bot, builder.Body, height), 1.5f);
            }
        }
    }

    static Vector3 Travel(World world, UnitId bot, Body body, float farHeight)
    {
        const float dt = 0.02f;
        var feet = new Vector3(5, 0, 2);
        var velocity = Vector3.zero;
        var input = new BotInput();
        bool isGrounded = true;
        for (int tick = 0; tick < 250; tick++)
        {
            var state = new UnitState { Velocity = velocity.ToSkirmish(), Flags = isGrounded ? 0 : UnitFlags.Airborne };
            world.SetUnitState(bot, state.WithPose(feet, input.ViewRotation()));
            world.Step(dt);
            input = world.GetBotInput(bot);

            if (isGrounded)
                velocity = input.MoveDirection() * body.RunSpeed
                    + Vector3.up * ((input.Buttons & Buttons.Jump) != 0 ? body.JumpSpeed : 0);
            else
                velocity += input.MoveDirection() * (body.AirAcceleration * dt);
            velocity.y -= body.Gravity * dt;
            feet += velocity * dt;

            // A navigation mesh stops a body's radius short of the floor's edge.
            float floor = feet.z < 10 + body.Radius ? 0 : feet.z > 13 - body.Radius ? farHeight : -100;
            isGrounded = velocity.y <= 0 && feet.y <= floor && feet.y > floor - body.StepHeight;
            if (isGrounded)
                feet.y = floor;
        }
        return feet;
    }

    public static void MeshesKeepTheirOutsideEvenWhenMirrored()
    {
        // Clockwise from above, which in Unity faces up.
        var mesh = new Mesh { vertices = new[] { Vector3.zero, Vector3.forward, Vector3.right },
            triangles = new[] { 0, 1, 2 } };
        foreach (float scale in new[] { 2f, -2f })
        {
            var builder = new LevelBuilder();
            builder.AddMesh(mesh,
                Matrix4x4.TRS(Vector3.forward * 5, Quaternion.Euler(0, 0, 0), new Vector3(scale, 1, 1)));
            Triangle face = builder.Build().GetTriangle(0);
            Check.Equal(new Vec3(0, 0, -5), face.GetCorner(0));
            Vec3 normal = Vec3.Cross(face.GetCorner(1) - face.GetCorner(0), face.GetCorner(2) - face.GetCorner(0));
            Check.Near(new Vec3(0, 1, 0), normal.Normalized);
        }
    }

    public static void ABoxKeepsItsPlace()
    {
        var builder = new LevelBuilder();
        builder.AddBox(new Bounds(new Vector3(1, 2, 10), new Vector3(2, 4, 6)));
        Check.Equal(new Vec3(0, 0, -13), builder.Build().GetInfo().Min);
        Check.Equal(new Vec3(2, 4, -7), builder.Build().GetInfo().Max);
    }
}
