// What the cameras see of a level, and what a click on it finds.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { scratch, skirmish } from "../support/command.mjs";
import { importWeb, unitAt } from "./modules.mjs";

const web = await importWeb(
    "model/picture.ts",
    "stage/camera.ts",
    "stage/level/scenery.ts",
    "stage/shading.ts",
    "stage/view.ts",
    "wasm/level.ts",
    "wasm/module.ts",
);
const wasm = await web.Wasm.load();

// A hall under a roof, with a wall across its south end and an unseen shelf in its east. There is a
// stray block far away, as in many maps.
const HALL = `
name: hall
map:
  boxes:
    - {min: [-20, -1, -20], max: [20, 0, 20]}
    - {min: [-20, 8, -20], max: [20, 9, 20]}
    - {min: [-20, 0, 19], max: [20, 8, 20]}
    - {min: [8, 0.5, -4], max: [16, 1, 4], stops: [move]}
    - {min: [900, 0, 0], max: [901, 1, 1]}
  spawns:
    - {at: [-10, 0, 0]}
    - {at: [0, 0, -10]}
`;

writeFileSync(join(scratch, "hall.yaml"), HALL);
skirmish("bake", "hall.yaml", "-o", "hall.level");
const level = new web.Level(wasm, readFileSync(join(scratch, "hall.level")));
const scenery = new web.Scenery(level, new web.Atmosphere());

function setUp(mode, width = 800, height = 600) {
    const view = Object.assign(new web.View(), { width, height });
    const camera = new web.Camera(level, scenery.field, scenery.isOutdoors, view);
    camera.mode = mode;

    const show = (...units) => {
        const picture = { ...web.emptyPicture(), units };
        const { isOverview, focus } = camera.update(picture, 0, 0.02);
        scenery.update(picture, null, isOverview, focus);
    };
    show();
    return { view, camera, show };
}

function assertNear(actual, expected, slack) {
    for (const axis of Object.keys(expected)) {
        assert.ok(Math.abs(actual[axis] - expected[axis]) < slack, JSON.stringify(actual));
    }
}

test("bytes that are no level are refused with the cause", () => {
    assert.throws(() => new web.Level(wasm, new Uint8Array(64)), /level cannot be read: \w+/);
});

test("what nobody can reach does not make a hall open country", () => {
    assert.equal(scenery.isOutdoors, false);
    assert.ok(scenery.field.max.x < 30);
});

for (const mode of ["orbit", "top-down"]) {
    test(`${mode}: a click passes the roof and what is unseen, and finds the floor`, () => {
        const { view } = setUp(mode);
        for (const spot of [
            { x: -5, y: 0, z: 3 },
            { x: 12, y: 0, z: 0 },
        ]) {
            const caster = view.rayThrough(view.project(spot));
            assertNear(scenery.pick(caster), spot, 0.01);
        }
    });

    test(`${mode}: framed points are on the screen, whichever way up it is`, () => {
        const points = [
            { x: -150, y: 0, z: 10 },
            { x: 200, y: 0, z: -90 },
            { x: 190, y: 0, z: 120 },
        ];
        for (const [width, height] of [
            [844, 390],
            [390, 844],
        ]) {
            const { view, camera, show } = setUp(mode, width, height);
            camera.frame(points);
            show();
            for (const { x, y } of points.map((point) => view.project(point))) {
                assert.ok(x > 0 && x < width && y > 0 && y < height, `${x}, ${y}`);
            }
        }
    });

    test(`${mode}: zooming keeps what is under the pointer`, () => {
        const { view, camera, show } = setUp(mode);
        const spot = { x: 7, y: 0, z: -6 };
        const pointer = view.project(spot);
        const before = view.pixelAt(spot);

        camera.zoom(0.5, pointer);
        show();
        assertNear(view.project(spot), pointer, 0.5);
        assert.ok(Math.abs(view.pixelAt(spot) / before - 0.5) < 0.01);
    });
}

test("a following camera keeps to the unit's side of a wall", () => {
    const { view, show } = setUp("follow");
    show(unitAt(0, 0, 0));
    assert.ok(view.position.z > 3);

    show(unitAt(0, 0, 17.5));
    assert.ok(view.position.z > 17.5 && view.position.z < 19);
});

test("the first-person camera is at the eye, which sinks with the stance", () => {
    const { view, show } = setUp("first-person");
    show(unitAt(1, 0, 2, { yaw: Math.PI / 2 }));
    assertNear(view.position, { x: 1, y: level.body.eyeHeight, z: 2 }, 0.001);
    assertNear(view.ahead, { x: -1, y: 0, z: 0 }, 0.001);

    show(unitAt(1, 0, 2, { stance: web.Stance.prone }));
    assert.ok(view.position.y < 0.5);
});

test("free flight starts where the last camera was", () => {
    const { view, camera, show } = setUp("orbit");
    const before = { ...view.position };
    camera.mode = "free";
    show();
    assertNear(view.position, before, 0.001);
});
