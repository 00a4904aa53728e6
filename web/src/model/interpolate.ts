// The picture at an instant between two frames.

import {
    type Flag,
    hasFlag,
    type Picture,
    type Projectile,
    UnitFlag,
    type UnitState,
    type Vec3,
} from "./picture";

// Whatever goes further than these allow between two frames was put there, and did not travel.
const FASTEST_SOLDIER = 40;
const FASTEST_VEHICLE = 120;
const SLACK_M = 1;

function mix(from: number, to: number, share: number): number {
    return from + (to - from) * share;
}

/** Turns the short way round. */
function mixAngle(from: number, to: number, share: number): number {
    return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;
}

function mixPoint(from: Vec3, to: Vec3, share: number): Vec3 {
    return {
        x: mix(from.x, to.x, share),
        y: mix(from.y, to.y, share),
        z: mix(from.z, to.z, share),
    };
}

function travels(from: Vec3, to: Vec3, topSpeed: number, span: number): boolean {
    return Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) <= SLACK_M + topSpeed * span;
}

function mixUnit(from: UnitState, to: UnitState, share: number, span: number): UnitState {
    const unit: UnitState = {
        ...from,
        position: mixPoint(from.position, to.position, share),
        yaw: mixAngle(from.yaw, to.yaw, share),
        pitch: mix(from.pitch, to.pitch, share),
        velocity: {
            x: (to.position.x - from.position.x) / span,
            y: (to.position.y - from.position.y) / span,
            z: (to.position.z - from.position.z) / span,
        },
    };

    if (from.roll !== undefined && to.roll !== undefined) {
        unit.roll = mixAngle(from.roll, to.roll, share);
    }
    if (from.turretYaw !== undefined && to.turretYaw !== undefined) {
        unit.turretYaw = mixAngle(from.turretYaw, to.turretYaw, share);
    }
    return unit;
}

function mixUnits(from: Picture, to: Picture, share: number): UnitState[] {
    const span = to.time - from.time;
    const later = new Map(to.units.map((unit) => [unit.id, unit]));

    return from.units.map((unit) => {
        const next = later.get(unit.id);
        if (next === undefined || (hasFlag(unit, UnitFlag.dead) && !hasFlag(next, UnitFlag.dead))) {
            return unit;
        }

        const topSpeed = from.members.get(unit.id)?.vehicle ? FASTEST_VEHICLE : FASTEST_SOLDIER;
        return travels(unit.position, next.position, topSpeed, span)
            ? mixUnit(unit, next, share, span)
            : unit;
    });
}

/** Projectiles have no names by which to pair them, so each flies on by itself. */
function fly(projectile: Projectile, seconds: number): Projectile {
    const { position, velocity } = projectile;
    return {
        ...projectile,
        position: {
            x: position.x + velocity.x * seconds,
            y: position.y + velocity.y * seconds,
            z: position.z + velocity.z * seconds,
        },
    };
}

function mixFlag(flag: Flag, to: Picture, share: number, span: number): Flag {
    const next = to.flags.find((other) => other.team === flag.team);
    return next?.state === flag.state &&
        travels(flag.position, next.position, FASTEST_SOLDIER, span)
        ? { ...flag, position: mixPoint(flag.position, next.position, share) }
        : flag;
}

/**
 * The picture at `time`, which is kept between the two frames' times. What cannot be blended, such
 * as health, a respawn or a teleport, stays as in `from` until `to` is reached.
 */
export function interpolate(from: Picture, to: Picture, time: number): Picture {
    const span = to.time - from.time;
    if (span <= 0 || time >= to.time) {
        return to;
    }

    const elapsed = Math.max(time - from.time, 0);
    const share = elapsed / span;
    return {
        ...from,
        time: from.time + elapsed,
        units: mixUnits(from, to, share),
        projectiles: from.projectiles.map((projectile) => fly(projectile, elapsed)),
        flags: from.flags.map((flag) => mixFlag(flag, to, share, span)),
        movers: from.movers.map((offset, index) =>
            mixPoint(offset, to.movers[index] ?? offset, share),
        ),
    };
}
