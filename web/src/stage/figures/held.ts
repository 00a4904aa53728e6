// The weapon at the bottom of a first-person view.

import type { Vector3 } from "three";
import { hasFlag, NONE, UnitFlag, type UnitState } from "../../model/picture.ts";
import { paintMuzzleFlash } from "../effects/shots.ts";
import type { Studio } from "../studio.ts";
import { BLACK, Model, TEAM_DARK } from "./model.ts";
import { Pose } from "./pose.ts";
import { kickOf } from "./soldier.ts";
import { lookOf, MUZZLE_M } from "./weapons.ts";

/** It is small and near, which looks the same as large and far, and never reaches into a wall. */
const SCALE = 0.25;

const HANDS = new Model()
    .box(BLACK, [0.075, 0.085, 0.1], [0.005, -0.04, 0.02])
    .limb(TEAM_DARK, 0.08, [0.01, -0.05, 0.06], [0.12, -0.2, 0.4])
    .box(BLACK, [0.09, 0.06, 0.1], [-0.01, 0, -0.34])
    .limb(TEAM_DARK, 0.07, [-0.02, -0.02, -0.32], [-0.24, -0.36, 0.02]);

/** Returns where its muzzle is. */
export function drawHeldWeapon(studio: Studio, unit: UnitState, colour: number): Vector3 | null {
    if (unit.weapon === NONE || hasFlag(unit, UnitFlag.dead | UnitFlag.downed)) {
        return null;
    }

    const { picture, level, view, solids } = studio;
    const speed = Math.hypot(unit.velocity?.x ?? 0, unit.velocity?.z ?? 0);
    const sway = hasFlag(unit, UnitFlag.airborne)
        ? 0
        : 0.01 * Math.min(speed / level.body.runSpeed, 1);
    const kick = kickOf(studio, unit);
    const isReloading = hasFlag(unit, UnitFlag.reloading);

    const hand = new Pose(view.lens.matrixWorld)
        .scaled(SCALE)
        .moved(0.28 * Math.min(view.lens.aspect, 1), -0.33, kick - 0.6)
        .moved(sway * Math.sin(6 * picture.time), sway * Math.cos(12 * picture.time), 0)
        .yawed(isReloading ? 0.5 : 0.04)
        .pitched(isReloading ? -0.3 : 0.03 + kick);

    const look = lookOf(unit.weapon);
    solids.add(look.model, hand, { colour: look.colour });
    solids.add(HANDS, hand, { colour });

    const muzzle = hand.point(0, 0.06, -MUZZLE_M - 0.05);
    paintMuzzleFlash(studio, unit, muzzle, 0.15 * SCALE);
    return muzzle;
}
