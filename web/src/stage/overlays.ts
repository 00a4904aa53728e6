// The library's debug drawings of a world.

import { Layer, type Shape } from "../model/minds.ts";
import { hasFlag, UnitFlag, type UnitState, type Vec3 } from "../model/picture.ts";
import type { Ink } from "./brush.ts";
import { buildOf } from "./figures/units.ts";
import type { Label } from "./labels.ts";
import { closed, direction, fan, raised, vector } from "./maths.ts";
import type { Studio } from "./studio.ts";

const ARC_PIECES = 20;
const CONE_PIECES = 8;

/** A cone shows where a unit looks. At their whole range, a few would cover the level. */
const LONGEST_CONE_M = 7;
const LONGEST_CONE_PIXELS = 60;

function paintCone(
    { view, overlays }: Studio,
    shape: Shape,
    apex: Vec3,
    yaw: number,
    ink: Ink,
): void {
    const range = Math.min(
        shape.extent,
        Math.max(LONGEST_CONE_M, LONGEST_CONE_PIXELS * view.pixelAt(apex)),
    );
    const rim = Array.from({ length: CONE_PIECES + 1 }, (_, piece) =>
        direction(yaw + shape.angle * (piece / CONE_PIECES - 0.5), 0)
            .multiplyScalar(range)
            .add(apex),
    );

    overlays.path(closed([apex, ...rim]), { ...ink, opacity: 0.5 * (ink.opacity ?? 1) });
    for (const corners of fan([apex, ...rim])) {
        overlays.triangle(...corners, { ...ink, opacity: 0.12 * (ink.opacity ?? 1) });
    }
}

function arcOf(from: Vec3, to: Vec3, rise: number): Vec3[] {
    return Array.from({ length: ARC_PIECES + 1 }, (_, piece) => {
        const share = piece / ARC_PIECES;
        return raised(vector(from).lerp(to, share), 4 * rise * share * (1 - share));
    });
}

/** Drawings come less often than frames, so what is attached to a unit is put where it now is. */
function anchorOf({ level, picture }: Studio, shape: Shape, unit: UnitState): Vec3 {
    const { height, eyeHeight } = buildOf(level, unit, picture.members.get(unit.id));
    if (shape.kind === "text") {
        return raised(unit.position, height + 0.5);
    }
    return raised(unit.position, shape.layer & (Layer.viewCones | Layer.contacts) ? eyeHeight : 0);
}

function paintShape(
    studio: Studio,
    shape: Shape,
    unit: UnitState | undefined,
    opacity: number,
): Label | null {
    const { view, overlays } = studio;
    const [drawnAt, ...rest] = shape.points;
    if (drawnAt === undefined) {
        return null;
    }

    const first = unit ? anchorOf(studio, shape, unit) : drawnAt;
    const pull = 0.3 + 12 * view.pixelAt(first);
    const ink: Ink = { stamp: "line", colour: shape.colour, opacity, pixels: 1.3, pull };

    switch (shape.kind) {
        case "line":
            overlays.path([first, ...rest], ink);
            break;
        case "polygon":
            overlays.path(closed([first, ...rest]), ink);
            for (const corners of fan([first, ...rest])) {
                overlays.triangle(...corners, { ...ink, opacity: 0.2 * opacity });
            }
            break;
        case "circle":
            overlays.circle(first, shape.extent, ink);
            break;
        case "cone":
            paintCone(studio, shape, first, unit?.yaw ?? shape.yaw, ink);
            break;
        case "arc":
            overlays.path(arcOf(first, rest[0] ?? first, shape.extent), ink);
            break;
        case "point":
            overlays.sprite(first, 0, { ...ink, stamp: "dot", pixels: 3.8 });
            break;
        case "text": {
            const place = view.sees(first, 0) ? view.project(first) : null;
            return place && { x: place.x, y: place.y - 6, text: shape.text, colour: shape.colour };
        }
    }
    return null;
}

/** Sight lines are many, so only the selected unit's are strong. */
function opacityOf({ id, layer }: Shape, selected: number | null): number {
    if (id === null || id === selected) {
        return 0.95;
    }
    return (selected === null ? 0.9 : 0.5) * (layer === Layer.contacts ? 0.4 : 1);
}

/** Paints the shapes whose layers are among the bits of `layers`, and returns their texts. */
export function paintShapes(
    studio: Studio,
    shapes: readonly Shape[],
    layers: number,
    selected: number | null,
): Label[] {
    const units = new Map(studio.picture.units.map((unit) => [unit.id, unit]));
    const labels: Label[] = [];

    for (const shape of shapes) {
        const unit = shape.attached && shape.id !== null ? units.get(shape.id) : undefined;
        if ((shape.layer & layers) === 0 || (unit && hasFlag(unit, UnitFlag.dead))) {
            continue;
        }

        const label = paintShape(studio, shape, unit, opacityOf(shape, selected));
        if (label !== null) {
            labels.splice(shape.id === selected ? 0 : labels.length, 0, label);
        }
    }
    return labels;
}
