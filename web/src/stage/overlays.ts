// The library's debug drawings, by layer.

import { Group, LineSegments, Mesh, type Object3D, type ShaderMaterial } from "three";
import { Layer, type Shape } from "../model/minds.ts";
import { hasFlag, UnitFlag, type UnitState, type Vec3 } from "../model/picture.ts";
import type { Level } from "../wasm/level.ts";
import { type Ink, TRANSLUCENT } from "./brush.ts";
import { channels } from "./colours.ts";
import { buildOf } from "./figures/units.ts";
import type { Label } from "./labels.ts";
import { direction, raised, vector } from "./maths.ts";
import { type Atmosphere, Order } from "./shading.ts";
import type { Studio } from "./studio.ts";
import { Vertices } from "./vertices.ts";

const ARC_PIECES = 20;
const CONE_PIECES = 8;

/** A cone shows where a unit looks. At their whole range, a few would cover the level. */
const LONGEST_CONE_M = 7;
const LONGEST_CONE_PIXELS = 60;

/** The corners of the triangles that fill a convex polygon. */
function fan(points: readonly Vec3[]): [Vec3, Vec3, Vec3][] {
    const [hub] = points;
    return points.slice(2).map((point, index) => [hub ?? point, points[index + 1] ?? point, point]);
}

function closed(points: readonly Vec3[]): Vec3[] {
    return [...points, ...points.slice(0, 1)];
}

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
function anchorOf({ level, picture }: Studio, shape: Shape, first: Vec3, unit: UnitState): Vec3 {
    const { eyeHeight } = buildOf(level, unit, picture.members.get(unit.id));
    const isAtFeet = shape.layer === Layer.paths || shape.kind === "circle";
    return raised(
        unit.position,
        isAtFeet && first.y - unit.position.y < eyeHeight ? 0.1 : eyeHeight,
    );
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

    const first = unit ? anchorOf(studio, shape, drawnAt, unit) : drawnAt;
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
            overlays.sprite(first, 0, { ...ink, stamp: "dot", pixels: 5 });
            break;
        case "text": {
            const place = view.sees(first, 0) ? view.project(first) : null;
            return place && { x: place.x, y: place.y - 6, text: shape.text, colour: shape.colour };
        }
    }
    return null;
}

export class Overlays {
    readonly object = new Group();
    /** Bits of `Layer`. */
    layers = 0;
    shapes: readonly Shape[] = [];

    private readonly levelLayers = new Map<number, Object3D>();
    private readonly material: ShaderMaterial;

    constructor(
        private readonly level: Level,
        atmosphere: Atmosphere,
    ) {
        this.material = atmosphere.material({
            ...TRANSLUCENT,
            shared: "varying vec4 tint;",
            vertexShader: `
                attribute vec4 colour;
                void main() {
                    tint = vec4(colour.rgb, 1.0) * colour.a;
                    gl_Position = projected(position, 0.3 + 0.015 * distance(position, cameraPosition));
                }`,
            fragmentShader: "void main() { gl_FragColor = tint; }",
        });
    }

    /** Returns the drawings' texts. While a unit is selected, what is about the others is faint. */
    paint(studio: Studio, selected: number | null): Label[] {
        this.showLevelLayer(Layer.mesh);
        this.showLevelLayer(Layer.links);

        const units = new Map(studio.picture.units.map((unit) => [unit.id, unit]));
        const labels: Label[] = [];
        for (const shape of this.shapes) {
            const unit = shape.attached && shape.id !== null ? units.get(shape.id) : undefined;
            if ((shape.layer & this.layers) === 0 || (unit && hasFlag(unit, UnitFlag.dead))) {
                continue;
            }

            const isAside = selected !== null && shape.id !== null && shape.id !== selected;
            const label = paintShape(studio, shape, unit, isAside ? 0.45 : 0.95);
            if (label !== null) {
                labels.splice(shape.id === selected ? 0 : labels.length, 0, label);
            }
        }
        return labels;
    }

    /** A level's layers are large and never change, so each is built once, when first wanted. */
    private showLevelLayer(layer: number): void {
        const isOn = (this.layers & layer) !== 0;
        if (isOn && !this.levelLayers.has(layer)) {
            this.levelLayers.set(layer, this.build(this.level.shapes(layer)));
        }

        const built = this.levelLayers.get(layer);
        if (built !== undefined) {
            built.visible = isOn;
        }
    }

    private build(shapes: readonly Shape[]): Object3D {
        const lines = new Vertices<"position" | "colour">();
        const fills = new Vertices<"position" | "colour">();

        for (const { kind, points, colour } of shapes) {
            const isPolygon = kind === "polygon";
            const path = isPolygon ? closed(points) : points;
            for (const { x, y, z } of path.flatMap((point, index) =>
                index > 0 ? [path[index - 1] ?? point, point] : [],
            )) {
                lines.add({
                    position: [x, y, z],
                    colour: [...channels(colour), isPolygon ? 0.45 : 0.9],
                });
            }
            for (const { x, y, z } of isPolygon ? fan(points).flat() : []) {
                fills.add({ position: [x, y, z], colour: [...channels(colour), 0.2] });
            }
        }

        const parts = [
            new Mesh(fills.geometry(), this.material),
            new LineSegments(lines.geometry(), this.material),
        ];
        for (const part of parts) {
            part.renderOrder = Order.liquids;
        }

        const built = new Group().add(...parts);
        this.object.add(built);
        return built;
    }
}
