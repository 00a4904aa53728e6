// A wide level: smooth fields, and whatever stands on them with its shadow.

import {
    type Box3,
    Group,
    Mesh,
    NotEqualStencilFunc,
    ReplaceStencilOp,
    type ShaderMaterial,
    type Texture,
    Vector3,
} from "three";
import { type Level, Mask } from "../../wasm/level.ts";
import { TRANSLUCENT } from "../brush.ts";
import { blend, channels } from "../colours.ts";
import { direction, scatter, TURN } from "../maths.ts";
import { type Atmosphere, Order, SUN } from "../shading.ts";
import { Vertices } from "../vertices.ts";
import type { Face } from "./faces.ts";
import { HEAT_GLSL, type Heat } from "./heat.ts";
import { Land } from "./land.ts";

const LEAST_ROOF_AREA = 30;

/** The plain is a frame, between these multiples of the level's size. */
const PLAIN_START = 0.9;
const PLAIN_END = 20;

const FRAGMENT_GLSL = `
    uniform sampler2D noise;

    vec3 fields(vec2 spot, float height) {
        vec2 broad = texture2D(noise, spot / 900.0).rg;
        
        // Each grain fades before it can be seen to repeat.
        float range = distance(place, cameraPosition);
        float farness = smoothstep(150.0, 900.0, range);
        vec2 middling = mix(texture2D(noise, spot / 70.0).rg, vec2(0.5), farness);
        float fine = mix(texture2D(noise, spot / 5.0).r, 0.5, smoothstep(20.0, 140.0, range));

        vec2 plot = mat2(0.96, 0.28, -0.28, 0.96) * spot / vec2(130.0, 85.0);
        plot.x += 0.37 * floor(plot.y);
        float crop = fract(dot(floor(plot), vec2(0.618, 0.377)) + 0.29 * floor(plot.x) * floor(plot.y));

        float dryness = 1.1 * broad.r + 0.35 * crop + 0.35 * middling.g + 0.004 * height - 0.5;
        vec3 grass = mix(vec3(0.29, 0.40, 0.27), vec3(0.56, 0.55, 0.37), clamp(dryness, 0.0, 1.0));
        return grass * (0.8 + 0.16 * middling.r + 0.24 * fine);
    }

    void main() {
        vec3 colour = paint.a > 0.5 ? fields(place.xz, place.y) : paint.rgb;
        gl_FragColor = vec4(fogged(heated(colour * light, place, paint.a), place), 1.0);
    }
`;

function colourOf(face: Face): number {
    const shade = scatter(Math.round(face.bounds.max.y * 8), 0);
    if (face.mask === Mask.sight) {
        return blend(0x2c5a38, 0x4f7a3a, shade);
    }
    if (face.normal.y > 0.9 && face.area >= LEAST_ROOF_AREA) {
        return blend(0x96604a, 0x7d675c, shade);
    }

    const isUpright = Math.abs(face.normal.y) < 0.01;
    return isUpright ? 0xd2c8b4 : 0x99958c;
}

/** Faces, flattened onto the land. The stencil keeps two shadows from being darker than one. */
function shadows(faces: readonly Face[], land: Land, atmosphere: Atmosphere): Mesh {
    const vertices = new Vertices<"position">();
    for (const face of faces.filter(({ normal }) => normal.dot(SUN) > 0)) {
        for (const corner of face.corners) {
            vertices.add({ position: land.shadowOf(corner).toArray() });
        }
    }

    const material = atmosphere.material({
        ...TRANSLUCENT,
        stencilWrite: true,
        stencilRef: 1,
        stencilFunc: NotEqualStencilFunc,
        stencilZPass: ReplaceStencilOp,
        shared: "varying vec3 colour;",
        vertexShader: `
            void main() {
                colour = fogged(vec3(0.02, 0.06, 0.14), position);
                gl_Position = projected(position + vec3(0.0, 0.02, 0.0), 0.002 * distance(position, cameraPosition));
            }`,
        fragmentShader: "void main() { gl_FragColor = vec4(colour, 1.0) * 0.36; }",
    });

    const mesh = new Mesh(vertices.geometry(), material);
    mesh.renderOrder = Order.edges;
    return mesh;
}

export class Outdoors {
    readonly whole = new Group();
    readonly cut = this.whole;
    readonly movers = new Map<number, Mesh>();

    private readonly land: Land;
    readonly material: ShaderMaterial;

    constructor(
        level: Level,
        faces: readonly Face[],
        field: Box3,
        noise: Texture,
        atmosphere: Atmosphere,
        heat: Heat,
    ) {
        this.land = new Land(level, faces);
        this.material = atmosphere.material({
            uniforms: { ...heat.uniforms, noise: { value: noise } },
            shared: "varying vec3 place, light; varying vec4 paint;",
            vertexShader: `
                attribute vec4 colour;
                void main() {
                    place = (modelMatrix * vec4(position, 1.0)).xyz;
                    paint = colour;
                    light = 0.85 * skylight(normal) + 1.15 * sunlight(normal);
                    gl_Position = projected(place, 0.0);
                }`,
            fragmentShader: HEAT_GLSL + FRAGMENT_GLSL,
        });

        const fixed = faces.filter((face) => face.mover === null);
        const standing = fixed.filter((face) => !this.land.has(face));
        this.whole.add(
            this.mesh(fixed),
            shadows(standing, this.land, atmosphere),
            this.plain(field),
        );

        for (const mover of new Set(faces.flatMap((face) => face.mover ?? []))) {
            this.movers.set(mover, this.mesh(faces.filter((face) => face.mover === mover)));
        }
    }

    /** Duller land beyond the level, so that the world does not end at its edge. */
    private plain(field: Box3): Mesh {
        const vertices = new Vertices<"position" | "normal" | "colour">();
        const centre = field.getCenter(new Vector3()).setY(field.min.y - 2);
        const size = field.getSize(new Vector3()).setY(0);
        const corner = (side: number, reach: number): number[] =>
            direction(TURN * (side / 4 + 0.125), 0)
                .multiply(size)
                .multiplyScalar(reach * Math.SQRT1_2)
                .add(centre)
                .toArray();

        for (let side = 0; side < 4; side++) {
            const inner = corner(side, PLAIN_START);
            const outer = corner(side + 1, PLAIN_END);
            for (const position of [
                inner,
                corner(side, PLAIN_END),
                outer,
                inner,
                outer,
                corner(side + 1, PLAIN_START),
            ]) {
                vertices.add({ position, normal: [0, 0.7, 0], colour: [0, 0, 0, 1] });
            }
        }

        const mesh = new Mesh(vertices.geometry(), this.material);
        mesh.renderOrder = Order.plain;
        return mesh;
    }

    private mesh(faces: readonly Face[]): Mesh {
        const vertices = new Vertices<"position" | "normal" | "colour">();
        for (const face of faces) {
            const colour = [...channels(colourOf(face)), this.land.has(face) ? 1 : 0];
            for (const corner of face.corners) {
                const normal = this.land.has(face) ? this.land.normalAt(corner) : face.normal;
                vertices.add({ position: corner.toArray(), normal: normal.toArray(), colour });
            }
        }
        return new Mesh(vertices.geometry(), this.material);
    }
}
