// A small level: panelled walls and floors under baked light, whole or cut away.

import { type Box3, Group, Mesh, type ShaderMaterial, Vector3 } from "three";
import { type Level, Mask } from "../../wasm/level.ts";
import { blend, channels } from "../colours.ts";
import { ramp } from "../maths.ts";
import type { Atmosphere } from "../shading.ts";
import { Vertices } from "../vertices.ts";
import { cutAway, withoutShell } from "./cutaway.ts";
import { edgeLines, findEdges } from "./edges.ts";
import type { Face } from "./faces.ts";
import { HEAT_GLSL, type Heat } from "./heat.ts";
import { Lightmap } from "./lightmap.ts";

/** What is further than this from the play is plainly lit, and is left out of an overview. */
const SURROUNDINGS_M = 12;

const LOW_FLOOR = 0x4d6673;
const MIDDLE_FLOOR = 0x7b8694;
const HIGH_FLOOR = 0xb9a583;
const WALL = 0xc6c4c0;
const CEILING = 0x9aa0ab;
const WALL_TOP = 0x262d3a;
const LEAVES = 0x3f6b3a;
const MOVER = 0xd9a441;

const FRAGMENT_GLSL = `
    uniform sampler2D lightmap;

    void main() {
        vec3 light = texture2D(lightmap, panel.zw).rgb;
        vec3 lit = sky * (0.3 + 0.7 * light.r) + sun * light.g + vec3(1.0, 0.36, 0.05) * light.b * 0.8;

        // Seams between panels, and a slight difference from each to the next. Both fade with distance.
        vec2 blur = fwidth(panel.xy) + 0.0001;
        vec2 seams = smoothstep(blur + 0.008, vec2(0.004), 0.5 - abs(fract(panel.xy) - 0.5));
        float detail = paint.a * clamp(1.0 - 4.0 * max(blur.x, blur.y), 0.0, 1.0);
        float own = fract(dot(floor(panel.xy), vec2(0.618, 0.377)) + 0.29 * floor(panel.x) * floor(panel.y));
        float pattern = 1.0 + detail * (0.07 * (own - 0.5) - 0.17 * max(seams.x, seams.y));

        vec3 colour = heated(paint.rgb * lit * pattern, place.xyz, place.w * paint.a);
        gl_FragColor = vec4(fogged(colour, place.xyz), 1.0);
    }
`;

export class Indoors {
    readonly whole = new Group();
    readonly cut = new Group();
    readonly movers = new Map<number, Mesh>();

    private readonly lightmap: Lightmap;
    readonly material: ShaderMaterial;

    constructor(
        level: Level,
        faces: readonly Face[],
        /** Where the play is. Walls are cut off at its top. */
        private readonly field: Box3,
        lava: readonly Box3[],
        atmosphere: Atmosphere,
        heat: Heat,
    ) {
        const fixed = faces.filter((face) => face.mover === null);
        const ceiling = field.max.y;
        const surroundings = field.clone().expandByScalar(SURROUNDINGS_M);
        const near = fixed.filter((face) => face.bounds.intersectsBox(surroundings));
        this.lightmap = new Lightmap(level, near, lava, ceiling);
        this.material = atmosphere.material({
            uniforms: { ...heat.uniforms, lightmap: { value: this.lightmap.texture } },
            shared: "varying vec4 place, panel, paint; varying vec3 sky, sun;",
            vertexShader: `
                attribute vec4 surface, colour;
                void main() {
                    place = vec4((modelMatrix * vec4(position, 1.0)).xyz, normal.y);
                    panel = surface;
                    paint = colour;
                    sky = skylight(normal);
                    sun = sunlight(normal);
                    gl_Position = projected(place.xyz, 0.0);
                }`,
            fragmentShader: HEAT_GLSL + FRAGMENT_GLSL,
        });

        const edges = findEdges(level, near);
        this.whole.add(
            this.mesh(fixed, (face) => face.corners),
            edgeLines(atmosphere, edges, Infinity),
        );

        const kept = new Set(withoutShell(level, near, ceiling));
        this.cut.add(
            this.mesh([...kept], (face) => cutAway(level, face, ceiling)),
            edgeLines(
                atmosphere,
                edges.filter(({ face }) => kept.has(face)),
                ceiling,
            ),
        );

        for (const mover of new Set(faces.flatMap((face) => face.mover ?? []))) {
            const own = faces.filter((face) => face.mover === mover);
            this.movers.set(
                mover,
                this.mesh(own, (face) => face.corners),
            );
        }
    }

    private mesh(faces: readonly Face[], cornersOf: (face: Face) => Vector3[]): Mesh {
        const vertices = new Vertices<"position" | "normal" | "surface" | "colour">();

        for (const face of faces) {
            const isWall = Math.abs(face.normal.y) < 0.5;
            for (const corner of cornersOf(face)) {
                const isLowered = corner.y < face.bounds.min.y - 0.001;
                const { x, y } = face.flatten(corner);
                vertices.add({
                    position: corner.toArray(),
                    normal: face.normal.toArray(),
                    surface: [
                        x / (isWall ? 3 : 2),
                        y / (isWall ? 1.5 : 2),
                        ...this.lightmap.locate(face, corner),
                    ],
                    colour: isLowered
                        ? [...channels(WALL_TOP), 0]
                        : [...channels(this.colourOf(face, corner)), 1],
                });
            }
        }
        return new Mesh(vertices.geometry(), this.material);
    }

    private colourOf(face: Face, corner: Vector3): number {
        if (face.mover !== null) {
            return MOVER;
        }
        if (face.mask === Mask.sight) {
            return LEAVES;
        }
        if (face.normal.y < 0.5) {
            return face.normal.y < -0.5 ? CEILING : WALL;
        }

        const height = this.field.getParameter(corner, new Vector3()).y;
        const lower = blend(LOW_FLOOR, MIDDLE_FLOOR, ramp(height, 0, 0.35));
        return blend(lower, HIGH_FLOOR, ramp(height, 0.35, 0.85));
    }
}
