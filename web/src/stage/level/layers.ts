// The library's debug drawings of a level. They are large and never change, so each layer is built
// once, when it is first wanted.

import { Group, LineSegments, Mesh, type Object3D, type ShaderMaterial } from "three";
import { Layer, type Shape } from "../../model/minds.ts";
import type { Vec3 } from "../../model/picture.ts";
import type { Level } from "../../wasm/level.ts";
import { TRANSLUCENT } from "../brush.ts";
import { blend, channels } from "../colours.ts";
import { closed, fan, segments, vector } from "../maths.ts";
import { type Atmosphere, Order } from "../shading.ts";
import { Vertices } from "../vertices.ts";

type Drawing = Vertices<"position" | "colour" | "course">;

/** A vertex with a `course` is moved aside from it, which makes a ribbon of a line. */
const VERTEX_GLSL = `
    attribute vec4 colour;
    attribute vec3 course;
    void main() {
        vec3 sight = position - cameraPosition;
        vec3 aside = cross(sight, course);
        aside *= 0.0025 * length(sight) / projectionMatrix[1][1] / max(length(aside), 0.0001);

        tint = vec4(colour.rgb, 1.0) * colour.a;
        gl_Position = projected(position + aside, 0.3 + 0.015 * length(sight));
    }`;

function put(
    drawing: Drawing,
    { x, y, z }: Vec3,
    colour: number,
    opacity: number,
    course: number[] = [0, 0, 0],
): void {
    drawing.add({ position: [x, y, z], colour: [...channels(colour), opacity], course });
}

function putRibbon(drawing: Drawing, from: Vec3, to: Vec3, colour: number): void {
    const left = vector(to).sub(from).normalize().toArray();
    const right = vector(from).sub(to).normalize().toArray();
    for (const [point, course] of [
        [from, left],
        [from, right],
        [to, right],
        [from, left],
        [to, right],
        [to, left],
    ] as const) {
        put(drawing, point, colour, 0.85, course);
    }
}

export class LevelLayers {
    readonly object = new Group();

    private readonly built = new Map<number, Object3D>();
    private readonly material: ShaderMaterial;

    constructor(
        private readonly level: Level,
        atmosphere: Atmosphere,
    ) {
        this.material = atmosphere.material({
            ...TRANSLUCENT,
            shared: "varying vec4 tint;",
            vertexShader: VERTEX_GLSL,
            fragmentShader: "void main() { gl_FragColor = tint; }",
        });
    }

    /** Takes bits of `Layer`. */
    show(layers: number): void {
        for (const layer of [Layer.mesh, Layer.links]) {
            if ((layers & layer) !== 0 && !this.built.has(layer)) {
                this.built.set(layer, this.build(this.level.shapes(layer)));
            }
        }
        for (const [layer, object] of this.built) {
            object.visible = (layers & layer) !== 0;
        }
    }

    private build(shapes: readonly Shape[]): Object3D {
        const outlines: Drawing = new Vertices();
        const fills: Drawing = new Vertices();

        for (const { kind, points, colour } of shapes) {
            if (kind === "polygon") {
                for (const point of segments(closed(points)).flat()) {
                    put(outlines, point, blend(colour, 0xffffff, 0.45), 0.6);
                }
                for (const point of fan(points).flat()) {
                    put(fills, point, colour, 0.24);
                }
            } else {
                for (const [from, to] of segments(points)) {
                    putRibbon(fills, from, to, colour);
                }
            }
        }

        const parts = [
            new Mesh(fills.geometry(), this.material),
            new LineSegments(outlines.geometry(), this.material),
        ];
        for (const part of parts) {
            part.renderOrder = Order.overlays;
        }

        const layer = new Group().add(...parts);
        this.object.add(layer);
        return layer;
    }
}
