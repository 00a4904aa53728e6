// Every unit of a picture: as a figure when near, as a marker when far, and as both between.

import type { Vector3 } from "three";
import {
    EventKind,
    hasFlag,
    type Member,
    Stance,
    UnitFlag,
    type UnitState,
    type Vec3,
} from "../../model/picture.ts";
import type { Level } from "../../wasm/level.ts";
import { memberColour } from "../colours.ts";
import { clamp, direction, raised, ramp } from "../maths.ts";
import type { Stamp } from "../stamps.ts";
import type { Studio } from "../studio.ts";
import { DRONE_SPAN_M, drawDrone } from "./drone.ts";
import { drawSoldier } from "./soldier.ts";
import type { Coat } from "./solids.ts";
import { chassisOf, drawVehicle } from "./vehicles.ts";

const LEAST_FIGURE_PIXELS = 3;
const MARKER_BELOW_PIXELS = 17;

/** Seen from above, a figure is drawn up to this much larger than life, to reach this size. */
const MOST_ENLARGEMENT = 1.7;
const WANTED_PIXELS = 44;

const HIT_FLASH_S = 0.15;
const SHADOW_REACH_M = 30;

/** As the arena has them, in shares of the standing height. */
const STANCE_HEIGHTS: Record<number, number> = { [Stance.crouch]: 0.65, [Stance.prone]: 0.25 };

const MARKERS: Record<Build["kind"], [Stamp, number]> = {
    soldier: ["arrow", 7],
    vehicle: ["hull", 11],
    drone: ["diamond", 7],
};

/** A unit's kind and size, in its present stance. */
export interface Build {
    kind: "soldier" | "vehicle" | "drone";
    height: number;
    eyeHeight: number;
    /** Its greatest measure. */
    size: number;
}

/** A unit that is in the picture to be seen. */
export interface Figure extends Build {
    unit: UnitState;
    member: Member;
    centre: Vector3;
    colour: number;
}

export function buildOf(level: Level, unit: UnitState, member: Member | undefined): Build {
    if (member?.vehicle === "drone") {
        return { kind: "drone", height: 0, eyeHeight: 0, size: DRONE_SPAN_M };
    }
    if (member?.vehicle) {
        const { height, length } = chassisOf(member.vehicle);
        return { kind: "vehicle", height, eyeHeight: height + 0.5, size: length };
    }

    const { height, eyeHeight } = member?.height ? member : level.body;
    const isDown = hasFlag(unit, UnitFlag.dead | UnitFlag.downed);
    const share = STANCE_HEIGHTS[isDown ? Stance.prone : unit.stance] ?? 1;
    return { kind: "soldier", height: share * height, eyeHeight: share * eyeHeight, size: height };
}

/** Leaves out riders, spent drones, and soldiers who are long dead or have yet to spawn. */
export function figuresOf({ picture, level, recent, view }: Studio, isOverview: boolean): Figure[] {
    return picture.units.flatMap((unit) => {
        const member = picture.members.get(unit.id);
        if (member === undefined || unit.ridesIn !== undefined) {
            return [];
        }

        const build = buildOf(level, unit, member);
        const isCorpse =
            build.kind === "soldier" && recent.since(EventKind.kill, unit.id) < Infinity;
        if (hasFlag(unit, UnitFlag.dead) && !isCorpse && build.kind !== "vehicle") {
            return [];
        }

        if (isOverview && build.kind !== "vehicle") {
            const wanted = (WANTED_PIXELS * view.pixelAt(unit.position)) / build.size;
            const enlargement = clamp(wanted, 1, MOST_ENLARGEMENT);
            build.size *= enlargement;
            build.height *= enlargement;
        }

        const centre = raised(unit.position, build.height / 2);
        return [{ ...build, unit, member, centre, colour: memberColour(member) }];
    });
}

export function isInSight({ level, view }: Studio, { unit, height }: Figure): boolean {
    return level.castRay(view.position, raised(unit.position, height)) === 1;
}

function paintShadow(
    { level, effects }: Studio,
    over: Vec3,
    radius: number,
    yaw = 0,
    halfLength: number = radius,
): void {
    const ground = level.groundAt(over.x, over.z, over.y + 0.3);
    if (ground !== null) {
        const opacity = 0.42 * ramp(over.y - ground.y, SHADOW_REACH_M, 0);
        const ink = { stamp: "blob", colour: 0x05080f, opacity, pull: 0.25 * radius } as const;
        effects.decal(raised(ground, 0.02), radius, ink, yaw, halfLength);
    }
}

function coatOf({ recent }: Studio, { unit, colour }: Figure): Coat {
    if (hasFlag(unit, UnitFlag.dead)) {
        return { colour, flash: -0.62 * ramp(recent.since(EventKind.kill, unit.id), 0, 1) };
    }

    const flash = 0.2 * ramp(recent.since(EventKind.hit, unit.id), HIT_FLASH_S, 0);
    return { colour, flash, hasSilhouette: true };
}

export function drawFigure(studio: Studio, figure: Figure): void {
    const { unit, kind, centre, size } = figure;
    const reach = kind === "vehicle" ? 3 * size : size; // a wreck's smoke rises far
    if (
        !studio.view.sees(centre, reach) ||
        size < LEAST_FIGURE_PIXELS * studio.view.pixelAt(centre)
    ) {
        return;
    }

    const coat = coatOf(studio, figure);
    if (kind === "vehicle") {
        const chassis = chassisOf(figure.member.vehicle);
        paintShadow(studio, unit.position, 1.15 * chassis.width, unit.yaw, 0.9 * size);
        drawVehicle(studio, unit, chassis, coat);
    } else if (kind === "drone") {
        paintShadow(studio, unit.position, 0.6 * size);
        drawDrone(studio, unit, size, coat);
    } else {
        paintShadow(studio, unit.position, 0.42 * size);
        drawSoldier(studio, unit, size, coat);
    }
}

/** Stands in for a figure that is too small to make out, and points where it faces. */
export function paintMarker(
    { view, markers }: Studio,
    { unit, kind, centre, size, colour }: Figure,
): void {
    const pixels = size / view.pixelAt(centre);
    const opacity = ramp(pixels, MARKER_BELOW_PIXELS, 0.8 * MARKER_BELOW_PIXELS);
    if (opacity === 0) {
        return;
    }

    if (hasFlag(unit, UnitFlag.dead | UnitFlag.downed)) {
        markers.sprite(centre, 0, { stamp: "cross", colour, opacity: 0.7 * opacity, pixels: 5 });
        return;
    }

    const facing = direction(unit.yaw, 0);
    const angle = Math.atan2(-facing.dot(view.right), facing.dot(view.up) + facing.dot(view.ahead));
    const [stamp, radius] = MARKERS[kind];
    markers.sprite(
        centre,
        0,
        { stamp, colour, opacity, pixels: radius },
        kind === "drone" ? 0 : angle,
    );
}

export function paintSelection(
    { view, markers, overlays }: Studio,
    { unit, kind, centre, size }: Figure,
): void {
    const ink = { stamp: "ring", colour: 0xffffff } as const;
    if (kind === "drone" || size / view.pixelAt(centre) < MARKER_BELOW_PIXELS) {
        markers.sprite(centre, size, {
            ...ink,
            pixels: 16,
            opacity: ramp(size / view.pixelAt(centre), 90, 40),
        });
    } else {
        overlays.circle(raised(unit.position, 0.04), (kind === "vehicle" ? 0.62 : 0.42) * size, {
            ...ink,
            stamp: "line",
            pixels: 1.8,
            pull: 0.2,
        });
    }
}
