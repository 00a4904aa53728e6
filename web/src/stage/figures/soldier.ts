// A soldier: its parts, and how they are posed.

import { EventKind, hasFlag, NONE, Stance, UnitFlag, type UnitState } from "../../model/picture.ts";
import { paintMuzzleFlash } from "../effects/shots.ts";
import { clamp, easeOut, ramp, scatter, wrapped, yawOf } from "../maths.ts";
import type { Studio } from "../studio.ts";
import { BLACK, type Finish, Model, STEEL, TEAM, TEAM_DARK } from "./model.ts";
import { Pose } from "./pose.ts";
import type { Coat } from "./solids.ts";
import { lookOf, MUZZLE_M } from "./weapons.ts";

const MODEL_HEIGHT_M = 1.8;
const THIGH_M = 0.43;
const SHIN_M = 0.47;
const FALL_S = 0.5;
const KICK_S = 0.18;

const SUIT: Finish = { colour: 0x39404d };
const VISOR: Finish = { colour: 0xd9f6ff, glows: true };

const TORSO = new Model()
    .box(SUIT, [0.34, 0.26, 0.23], [0, 0.06, 0], [0.9, 0.9, 0])
    .box(TEAM, [0.34, 0.4, 0.25], [0, 0.38, 0], [1.35, 1.25, -0.01])
    .box(BLACK, [0.26, 0.12, 0.06], [0, 0.25, -0.15])
    .box(STEEL, [0.3, 0.34, 0.15], [0, 0.38, 0.2], [0.85, 0.8, 0]);

const HEAD = new Model()
    .box(BLACK, [0.19, 0.12, 0.21], [0, 0.06, -0.01], [1.2, 1.1, 0])
    .box(TEAM, [0.28, 0.19, 0.3], [0, 0.2, 0.01], [0.72, 0.72, 0.01])
    .box(VISOR, [0.22, 0.06, 0.08], [0, 0.14, -0.125]);

const ARMS = new Model()
    .mirrored((model, side) =>
        model.box(TEAM, [0.17, 0.16, 0.22], [0.3 * side, 0.02, 0], [0.7, 0.8, 0]),
    )
    .limb(SUIT, 0.11, [0.3, -0.02, 0], [0.3, -0.24, -0.06])
    .limb(TEAM_DARK, 0.11, [0.31, -0.24, -0.02], [0.14, -0.15, -0.3])
    .limb(SUIT, 0.11, [-0.3, -0.02, 0], [-0.2, -0.19, -0.26])
    .limb(TEAM_DARK, 0.11, [-0.22, -0.19, -0.23], [0.11, -0.12, -0.54]);

const THIGH = new Model().box(
    TEAM_DARK,
    [0.14, THIGH_M, 0.16],
    [0, -THIGH_M / 2, 0],
    [1.25, 1.3, 0],
);

const SHIN = new Model()
    .box(SUIT, [0.12, 0.4, 0.13], [0, -0.17, 0], [1.25, 1.35, -0.01])
    .box(BLACK, [0.14, 0.11, 0.28], [0, 0.055 - SHIN_M, -0.05], [0.9, 0.6, 0.05]);

interface Gait {
    /** Of the legs, against the way that it faces. */
    heading: number;
    /** From 0 at rest to 1 at a run. */
    effort: number;
    phase: number;
}

function gaitOf({ picture, level }: Studio, unit: UnitState): Gait {
    const velocity = unit.velocity ?? { x: 0, y: 0, z: 0 };
    const pace = Math.hypot(velocity.x, velocity.z) / Math.max(level.body.runSpeed, 1);
    if (pace < 0.03 || hasFlag(unit, UnitFlag.dead | UnitFlag.downed)) {
        return { heading: 0, effort: 0, phase: 0 };
    }

    const course = wrapped(yawOf(velocity) - unit.yaw);
    const isBacking = Math.abs(course) > 0.6 * Math.PI;
    const cadence = 7 + 0.6 * level.body.runSpeed;
    return {
        heading: clamp(isBacking ? wrapped(course + Math.PI) : course, -1, 1) * ramp(pace, 0, 0.3),
        effort: Math.sqrt(Math.min(pace, 1)),
        phase: hasFlag(unit, UnitFlag.airborne)
            ? 0.7
            : (isBacking ? -cadence : cadence) * picture.time + unit.id,
    };
}

/** From 0 on its feet to 1 on its back. */
function fallOf({ recent }: Studio, unit: UnitState): number {
    if (!hasFlag(unit, UnitFlag.dead | UnitFlag.downed)) {
        return 0;
    }

    const killed = recent.since(EventKind.kill, unit.id);
    const downed = recent.since(EventKind.downed, unit.id);
    const gotUp = Math.min(
        recent.since(EventKind.spawn, unit.id),
        recent.since(EventKind.revived, unit.id),
    );
    return easeOut((downed < gotUp ? downed : killed) / FALL_S);
}

function drawLegs({ solids }: Studio, hips: Pose, gait: Gait, bend: number, coat: Coat): void {
    for (const side of [-1, 1]) {
        const swing = side * Math.sin(gait.phase) * gait.effort;
        const lift = Math.max(side * Math.cos(gait.phase), 0) * gait.effort;
        const thigh = hips
            .yawed(gait.heading)
            .moved(0.1 * side, 0, 0)
            .rolled(0.06 * side)
            .pitched(bend + 0.75 * swing + 0.3 * lift + 0.12 * side * (gait.effort - 1));
        const shin = thigh
            .moved(0, -THIGH_M, 0)
            .pitched(-2 * bend - 1.2 * lift - 0.25 * gait.effort);

        solids.add(THIGH, thigh, coat);
        solids.add(SHIN, shin, coat);
    }
}

/** How far back a unit's weapon is from its last shot. */
export function kickOf({ recent }: Studio, unit: UnitState): number {
    return lookOf(unit.weapon).kick * ramp(recent.since(EventKind.shot, unit.id), KICK_S, 0) ** 2;
}

function drawArms(studio: Studio, unit: UnitState, shoulders: Pose, coat: Coat): void {
    studio.solids.add(ARMS, shoulders, coat);
    if (unit.weapon === NONE || hasFlag(unit, UnitFlag.dead | UnitFlag.downed)) {
        return;
    }

    const { model, colour } = lookOf(unit.weapon);
    const hand = shoulders.moved(0.13, -0.13, kickOf(studio, unit) - 0.3).scaled(1.15);
    studio.solids.add(model, hand, { ...coat, colour });
    paintMuzzleFlash(studio, unit, hand.point(0, 0.06, -MUZZLE_M - 0.1), 0.45);
}

export function drawSoldier(studio: Studio, unit: UnitState, height: number, coat: Coat): void {
    const gait = gaitOf(studio, unit);
    const fall = fallOf(studio, unit);
    const isProne = unit.stance === Stance.prone;
    const isCrouched = unit.stance === Stance.crouch && fall === 0;
    if (isProne || isCrouched) {
        gait.effort *= 0.35;
    }

    const bend = isCrouched ? 1.2 : 0.15;
    const standing =
        (THIGH_M + SHIN_M) * Math.cos(bend) - 0.07 * gait.effort * Math.abs(Math.sin(gait.phase));
    const hipHeight = isProne ? 0.15 : standing + (0.2 - standing) * fall;
    const tilt = isProne ? -Math.PI / 2 : (fall * Math.PI) / 2;
    const lean = isProne ? 0.25 : isCrouched ? -0.4 : -0.2 * gait.effort;

    const hips = Pose.at(unit.position)
        .yawed(unit.yaw + fall * (scatter(unit.id, 0) - 0.5))
        .scaled(height / MODEL_HEIGHT_M)
        .moved(0, hipHeight, isProne ? 0.4 : 0)
        .pitched(tilt);
    const chest = hips.pitched(lean);

    // What turns a part of the chest to where the unit looks.
    const aim = (1 - fall) * (unit.pitch - lean - (isProne ? tilt : 0));
    const lowering = hasFlag(unit, UnitFlag.reloading) ? 0.6 : 0;

    studio.solids.add(TORSO, chest, coat);
    studio.solids.add(
        HEAD,
        chest.moved(0, 0.59, 0).pitched(aim - 0.4 * unit.pitch * (1 - fall)),
        coat,
    );
    drawLegs(studio, hips, isProne ? { ...gait, heading: 0 } : gait, bend, coat);
    drawArms(studio, unit, chest.moved(0, 0.5, 0).pitched(aim - lowering - fall), coat);
}
