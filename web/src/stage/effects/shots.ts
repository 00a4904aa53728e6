// Muzzle flashes, tracers and beams.

import type { Vector3 } from "three";
import { EventKind, type MatchEvent, type UnitState, type Vec3 } from "../../model/picture.ts";
import type { Ink } from "../brush.ts";
import { blend } from "../colours.ts";
import { lookOf } from "../figures/weapons.ts";
import { ramp, scatter, scatteredWay, UP, vector } from "../maths.ts";
import type { Studio } from "../studio.ts";

/** No shot shows for longer. */
export const SHOT_S = 1.2;

const FLASH_S = 0.07;
const BULLET_SPEED = 450;
const LEAST_FLIGHT_S = 0.1;
const IMPACT_S = 0.3;
const RAIL_S = 0.8;
const BOLT_S = 0.07;
const PELLETS = 6;

export function paintMuzzleFlash(
    { recent, effects }: Studio,
    unit: UnitState,
    muzzle: Vec3,
    radius: number,
): void {
    const age = recent.since(EventKind.shot, unit.id);
    const look = lookOf(unit.weapon);
    if (age < FLASH_S && look.kick > 0) {
        const ink: Ink = {
            stamp: "glow",
            colour: look.colour,
            shine: 0.5,
            opacity: 1 - (0.5 * age) / FLASH_S,
        };
        const angle = 6 * scatter(Math.round(100 * (recent.time - age)), unit.id);
        effects.sprite(muzzle, 2 * radius, ink);
        effects.sprite(muzzle, radius, { ...ink, stamp: "star", colour: 0xfff6d8 }, angle);
    }
}

function paintBullet(
    { effects }: Studio,
    from: Vector3,
    to: Vector3,
    age: number,
    colour: number,
): void {
    const length = from.distanceTo(to);
    const flight = Math.max(length / BULLET_SPEED, LEAST_FLIGHT_S);
    const streak = Math.min(0.6, 45 / length);
    const progress = 0.5 * streak + age / flight;

    if (progress - streak < 1) {
        const head = from.clone().lerp(to, Math.min(progress, 1));
        const tail = from.clone().lerp(to, Math.max(progress - streak, 0));
        effects.stroke(tail, head, 0, { stamp: "streak", colour, shine: 0.3, pixels: 2.4 });
        effects.stroke(tail, head, 0, {
            stamp: "streak",
            colour: 0xffffff,
            shine: 0.5,
            pixels: 0.9,
        });
    }

    const settled = (age - flight * (1 - 0.5 * streak)) / IMPACT_S;
    if (settled > 0 && settled < 1) {
        effects.sprite(
            to,
            0.15 + 0.35 * settled,
            { stamp: "puff", colour: 0xd8d0c0, opacity: 0.6 * (1 - settled), pull: 0.4 },
            length,
        );
        effects.sprite(
            to,
            0.25,
            { stamp: "star", colour, shine: 0.5, opacity: ramp(settled, 0.35, 0), pull: 0.4 },
            length,
        );
    }
}

function paintRail(
    { effects }: Studio,
    from: Vector3,
    to: Vector3,
    age: number,
    colour: number,
): void {
    const left = ramp(age, RAIL_S, 0);
    const ink: Ink = { stamp: "beam", colour, shine: 0.35, opacity: left };
    effects.stroke(from, to, 0, { ...ink, pixels: 4 + 4 * (1 - left) });
    effects.stroke(from, to, 0, { ...ink, colour: 0xffffff, opacity: left ** 2, pixels: 1.8 });
    effects.sprite(to, 0.9, { ...ink, stamp: "glow", pull: 0.6 });
}

function paintBolt(
    { effects }: Studio,
    from: Vector3,
    to: Vector3,
    seed: number,
    colour: number,
): void {
    const joints = Math.ceil(from.distanceTo(to) / 1.2);
    const points = Array.from({ length: joints + 1 }, (_, joint) =>
        from
            .clone()
            .lerp(to, joint / joints)
            .addScaledVector(scatteredWay(seed, joint), joint % joints === 0 ? 0 : 0.16),
    );

    const ink: Ink = { stamp: "beam", colour: blend(colour, 0x3d7bff, 0.5), shine: 0.4, pixels: 5 };
    effects.path(points, ink);
    effects.path(points, { ...ink, colour: 0xffffff, pixels: 1.6 });
    effects.sprite(to, 0.7, { ...ink, stamp: "glow", pull: 0.5 });
}

/** Shots start at the eye, but are to be seen leaving a gun. */
function nearMuzzle({ position, end }: MatchEvent): Vector3 {
    const ahead = vector(end).sub(position).clampLength(0, 1);
    const right = ahead.clone().cross(UP);
    return ahead.add(position).addScaledVector(right, 0.14).addScaledVector(UP, -0.22);
}

export function paintShot(
    studio: Studio,
    shot: MatchEvent,
    age: number,
    muzzle: Vector3 | null,
): void {
    const { trace, colour } = lookOf(shot.cause);
    const from = (trace === "rail" ? null : muzzle) ?? nearMuzzle(shot);
    const to = vector(shot.end);
    const seed = shot.time + shot.id;

    if (trace === "bullet") {
        paintBullet(studio, from, to, age, colour);
    } else if (trace === "pellets") {
        for (let pellet = 0; pellet < PELLETS; pellet++) {
            const end = scatteredWay(seed, pellet)
                .multiplyScalar(0.06 * from.distanceTo(to))
                .add(to);
            paintBullet(studio, from, end, age, colour);
        }
    } else if (trace === "rail" && age < RAIL_S) {
        paintRail(studio, from, to, age, colour);
    } else if (trace === "bolt" && age < BOLT_S) {
        paintBolt(studio, from, to, seed, colour);
    }
}
