// Ground vehicles by kind. A kind that is not known is drawn as an armoured car.

import { hasFlag, UnitFlag, type UnitState } from "../../model/picture.ts";
import { paintBurning } from "../effects/blasts.ts";
import { paintMuzzleFlash } from "../effects/shots.ts";
import { clamp } from "../maths.ts";
import type { Studio } from "../studio.ts";
import { BLACK, type Finish, Model, STEEL, TEAM, TEAM_DARK } from "./model.ts";
import { Pose } from "./pose.ts";
import type { Coat } from "./solids.ts";

const HULL: Finish = { colour: 0x858a84, tint: 0.72 };
const GLASS: Finish = { colour: 0x9cc4dc };
const CANVAS: Finish = { colour: 0xb3a988 };
const HEADLAMP: Finish = { colour: 0xfff3c4, glows: true };

interface Gun {
    turret: Model;
    barrel: Model;
    /** Of the turret's foot on the hull: up, and back. */
    seat: [number, number];
    length: number;
}

export interface Chassis {
    length: number;
    width: number;
    height: number;
    hull: Model;
    gun?: Gun;
}

function tracked(length: number, width: number): Model {
    return new Model().mirrored((model, side) => {
        const x = side * (width / 2 - 0.33);
        model.box(BLACK, [0.6, 0.9, 0.78 * length], [x, 0.45, 0], [1, 1.26, 0]);
        for (let wheel = -2.5; wheel < 3; wheel++) {
            model.tube(STEEL, "x", 0.34, 0.66, [x, 0.42, 0.135 * length * wheel]);
        }
    });
}

function wheeled(width: number, radius: number, axles: readonly number[]): Model {
    return new Model().mirrored((model, side) => {
        for (const z of axles) {
            model.tube(BLACK, "x", radius, 0.4, [side * (width / 2 - 0.16), radius, z]);
            model.tube(STEEL, "x", radius / 2, 0.44, [side * (width / 2 - 0.16), radius, z]);
        }
    });
}

function withHeadlamps(hull: Model, x: number, y: number, z: number): Model {
    return hull.mirrored((model, side) => model.box(HEADLAMP, [0.25, 0.14, 0.2], [side * x, y, z]));
}

function gun(size: number, length: number, bore: number, seat: [number, number]): Gun {
    const turret = new Model()
        .box(TEAM, [size, 0.7, 1.25 * size], [0, 0.35, 0], [0.72, 0.72, 0.06 * size])
        .tube(STEEL, "y", 0.14 * size, 0.12, [0.14 * size, 0.74, 0.15 * size]);
    const barrel = new Model()
        .tube(STEEL, "z", bore, length, [0, 0, -length / 2])
        .tube(BLACK, "z", 1.5 * bore, 0.1 * length, [0, 0, -0.96 * length]);
    return { turret, barrel, seat, length };
}

const tank = tracked(7, 3.6)
    .box(STEEL, [2.4, 0.6, 5.8], [0, 0.65, 0], [1, 1.18, 0])
    .box(HULL, [3.6, 0.7, 7], [0, 1.25, 0], [0.9, 0.8, 0.55])
    .box(BLACK, [2, 0.08, 1.2], [0, 1.62, 2.5]);

const infantryCarrier = tracked(6.7, 3.1)
    .box(STEEL, [1.9, 0.6, 5.6], [0, 0.65, 0], [1, 1.18, 0])
    .box(HULL, [3.1, 0.95, 6.7], [0, 1.37, 0], [0.85, 0.7, 0.9])
    .box(TEAM_DARK, [1.8, 0.08, 1.3], [0, 1.88, 2.3]);

const wheeledCarrier = wheeled(2.9, 0.58, [-2.5, -1.1, 1, 2.4])
    .box(TEAM_DARK, [2.1, 0.7, 6.4], [0, 0.85, 0], [1.36, 1.18, 0])
    .box(HULL, [2.86, 0.65, 7.55], [0, 1.52, 0], [0.7, 0.74, 0.6]);

const armouredCar = wheeled(2.4, 0.55, [-1.7, 1.6])
    .box(HULL, [2.2, 0.75, 5.4], [0, 0.92, 0], [1, 0.95, 0.1])
    .box(GLASS, [2.1, 0.42, 3.4], [0, 1.5, 0.7], [0.88, 0.86, 0.15])
    .box(HULL, [2.2, 0.5, 2.4], [0, 1.52, 1.35], [0.88, 0.95, 0])
    .box(TEAM, [1.95, 0.1, 3.1], [0, 1.76, 0.85]);

const truck = wheeled(2.5, 0.55, [-2.6, 1.2, 2.5])
    .box(STEEL, [1.6, 0.4, 7.2], [0, 0.8, 0])
    .box(HULL, [2.3, 0.9, 2.1], [0, 1.35, -2.7])
    .box(GLASS, [2.2, 0.6, 1.7], [0, 2.1, -2.55], [0.95, 0.85, 0.12])
    .box(TEAM, [2.2, 0.12, 1.6], [0, 2.45, -2.45])
    .box(HULL, [2.5, 0.7, 5.2], [0, 1.45, 1.1])
    .box(CANVAS, [2.46, 1.1, 5.1], [0, 2.35, 1.1], [0.8, 1, 0]);

const pickup = wheeled(1.9, 0.42, [-1.6, 1.5])
    .box(HULL, [1.8, 0.6, 5.2], [0, 0.75, 0], [0.97, 0.97, 0.05])
    .box(GLASS, [1.7, 0.5, 1.9], [0, 1.3, -0.5], [0.88, 0.65, 0.2])
    .box(TEAM, [1.55, 0.08, 1.3], [0, 1.58, -0.3])
    .box(BLACK, [1.5, 0.04, 1.9], [0, 1.06, 1.5])
    .tube(STEEL, "y", 0.08, 0.5, [0, 1.25, 1.4]);

function chassis(length: number, width: number, height: number, hull: Model): Chassis {
    return {
        length,
        width,
        height,
        hull: withHeadlamps(hull, 0.3 * width, 0.43 * height, 0.08 - length / 2),
    };
}

const CAR: Chassis = { ...chassis(5.5, 2.4, 2.3, armouredCar), gun: gun(1, 1.6, 0.05, [1.7, 0.8]) };

const KINDS = new Map<string, Chassis>([
    ["tank", { ...chassis(7, 3.6, 2.4, tank), gun: gun(2.7, 5.4, 0.11, [1.6, 0]) }],
    [
        "infantry_carrier",
        { ...chassis(6.7, 3.1, 2.5, infantryCarrier), gun: gun(1.7, 3.2, 0.06, [1.8, 0.1]) },
    ],
    [
        "wheeled_carrier",
        { ...chassis(7.6, 2.9, 2.4, wheeledCarrier), gun: gun(1.3, 2, 0.05, [1.75, -0.6]) },
    ],
    ["truck", chassis(7.5, 2.5, 2.9, truck)],
    ["pickup", { ...chassis(5.2, 1.9, 1.8, pickup), gun: gun(0.45, 1.4, 0.04, [1.4, 1.4]) }],
]);

export function chassisOf(kind: string): Chassis {
    return KINDS.get(kind) ?? CAR;
}

/** Leans with the ground under it. */
function seated({ level }: Studio, unit: UnitState, { length, width }: Chassis): Pose {
    const upright = Pose.at(unit.position).yawed(unit.yaw);
    const rise = (x: number, z: number): number => {
        const over = upright.point(x, 1, z);
        return clamp((level.groundAt(over.x, over.z, over.y)?.y ?? 0) - unit.position.y, -1, 1);
    };

    return upright
        .pitched(Math.atan2(rise(0, -length / 2) - rise(0, length / 2), length))
        .rolled(Math.atan2(rise(width / 2, 0) - rise(-width / 2, 0), width));
}

export function drawVehicle(studio: Studio, unit: UnitState, kind: Chassis, coat: Coat): void {
    const hull = seated(studio, unit, kind);
    const isWreck = hasFlag(unit, UnitFlag.dead);
    studio.solids.add(kind.hull, hull, coat);

    if (kind.gun !== undefined) {
        const turret = hull
            .moved(0, ...kind.gun.seat)
            .yawed((unit.turretYaw ?? unit.yaw) - unit.yaw);
        const droops = isWreck || hasFlag(unit, UnitFlag.disarmed);
        const barrel = turret.moved(0, 0.38, 0).pitched(droops ? -0.12 : unit.pitch);
        studio.solids.add(kind.gun.turret, turret, coat);
        studio.solids.add(kind.gun.barrel, barrel, coat);
        paintMuzzleFlash(
            studio,
            unit,
            barrel.point(0, 0, -kind.gun.length - 0.3),
            0.4 * kind.gun.length,
        );
    }

    if (isWreck || hasFlag(unit, UnitFlag.immobile)) {
        paintBurning(studio, hull.point(0, 0.75 * kind.height, 1), unit.id, isWreck);
    }
}
