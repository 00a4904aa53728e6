// The picture between two frames.
import assert from "node:assert/strict";
import test from "node:test";
import { importWeb, unitAt } from "./modules.mjs";

const { emptyPicture, interpolate, UnitFlag } = await importWeb(
    "model/picture.ts",
    "model/interpolate.ts",
);

/** Halfway between frames that are an eighth of a second apart. */
function halfway(before, after) {
    const from = { ...emptyPicture(), time: 1, ...before };
    return interpolate(from, { ...emptyPicture(), time: 1.125, ...after }, 1.0625);
}

function unitHalfway(before, after) {
    return halfway({ units: [before] }, { units: [after] }).units[0];
}

test("a unit moves evenly, and has the velocity of that", () => {
    const unit = unitHalfway(unitAt(0, 0, 0), unitAt(1, 0, -0.5));
    assert.deepEqual(unit.position, { x: 0.5, y: 0, z: -0.25 });
    assert.deepEqual(unit.velocity, { x: 8, y: 0, z: -4 });
});

test("a hull and its turret turn the short way round", () => {
    const unit = unitHalfway(
        unitAt(0, 0, 0, { yaw: 3, turretYaw: -3 }),
        unitAt(0, 0, 0, { yaw: -3, turretYaw: 3 }),
    );
    assert.ok(Math.abs(unit.yaw - Math.PI) < 1e-6);
    assert.ok(Math.abs(unit.turretYaw + Math.PI) < 1e-6);
});

test("nobody slides through a teleporter, or from a corpse to a spawn", () => {
    assert.equal(unitHalfway(unitAt(0, 0, 0), unitAt(20, 0, 0)).position.x, 0);
    assert.equal(
        unitHalfway(unitAt(0, 0, 0, { flags: UnitFlag.dead }), unitAt(1, 0, 0)).position.x,
        0,
    );
});

test("a drone may go further between frames than a soldier", () => {
    const members = new Map([[0, { vehicle: "drone" }]]);
    const picture = halfway(
        { members, units: [unitAt(0, 0, 0)] },
        { members, units: [unitAt(10, 0, 0)] },
    );
    assert.equal(picture.units[0].position.x, 5);
});

test("whoever leaves stays until the later frame, and whoever joins waits for it", () => {
    const picture = halfway({ units: [unitAt(0, 0, 0)] }, { units: [unitAt(1, 0, 0, { id: 1 })] });
    assert.deepEqual(picture.units, [unitAt(0, 0, 0)]);
});

test("projectiles fly on, and doors slide", () => {
    const rocket = { position: { x: 0, y: 1, z: 0 }, velocity: { x: 32, y: 0, z: 0 } };
    const picture = halfway(
        { projectiles: [rocket], movers: [{ x: 0, y: 1, z: 0 }] },
        { movers: [{ x: 0, y: 2, z: 0 }] },
    );
    assert.equal(picture.projectiles[0].position.x, 2);
    assert.equal(picture.movers[0].y, 1.5);
});
