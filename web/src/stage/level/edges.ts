// Thin lines along outer corners, which set a ledge off from the floor below it.

import { LineSegments, Vector3 } from "three";
import type { Level } from "../../wasm/level.ts";
import { TRANSLUCENT } from "../brush.ts";
import { type Atmosphere, Order } from "../shading.ts";
import { Vertices } from "../vertices.ts";
import type { Face } from "./faces.ts";

const PIECE_M = 1;
const BEYOND_M = 0.05;
const LEAST_AREA = 0.2;

/** Whether the surface falls away past a point on the side of a face. */
function isBrink(level: Level, face: Face, point: Vector3, outwards: Vector3): boolean {
    const over = point.clone().addScaledVector(face.normal, BEYOND_M);
    const before = over.clone().addScaledVector(outwards, -BEYOND_M);
    const beyond = over.clone().addScaledVector(outwards, BEYOND_M);
    const under = beyond.clone().addScaledVector(face.normal, -2 * BEYOND_M);
    return level.castRay(before, beyond) === 1 && level.castRay(beyond, under) === 1;
}

export interface Edge {
    from: Vector3;
    to: Vector3;
    face: Face;
}

export function findEdges(level: Level, faces: readonly Face[]): Edge[] {
    const edges: Edge[] = [];

    for (const face of faces.filter(({ area, normal }) => area > LEAST_AREA && normal.y > -0.5)) {
        for (const [from, to] of face.outline()) {
            const outwards = to.clone().sub(from).cross(face.normal).normalize();
            const pieces = Math.ceil(from.distanceTo(to) / PIECE_M);
            const at = (piece: number): Vector3 =>
                new Vector3().lerpVectors(from, to, piece / pieces);

            let growing: Edge | null = null;
            for (let piece = 0; piece < pieces; piece++) {
                if (!isBrink(level, face, at(piece + 0.5), outwards)) {
                    growing = null;
                } else if (growing !== null) {
                    growing.to = at(piece + 1);
                } else {
                    growing = { from: at(piece), to: at(piece + 1), face };
                    edges.push(growing);
                }
            }
        }
    }
    return edges;
}

/** Those of the edges that are no higher than `ceiling`. */
export function edgeLines(
    atmosphere: Atmosphere,
    edges: readonly Edge[],
    ceiling: number,
): LineSegments {
    const vertices = new Vertices<"position" | "normal">();
    for (const { from, to, face } of edges) {
        const { normal } = face;
        const [low, high] = from.y < to.y ? [from, to] : [to, from];
        if (low.y < ceiling) {
            const share = high.y > ceiling ? (ceiling - low.y) / (high.y - low.y) : 1;
            vertices.add({ position: low.toArray(), normal: normal.toArray() });
            vertices.add({
                position: low.clone().lerp(high, share).toArray(),
                normal: normal.toArray(),
            });
        }
    }

    const material = atmosphere.material({
        ...TRANSLUCENT,
        shared: "varying float strength;",
        vertexShader: `
            void main() {
                vec3 toEye = cameraPosition - position;
                strength = step(0.0, dot(normal, toEye)) * (0.12 + 0.3 * max(normal.y, 0.0));
                gl_Position = projected(position, 0.004 * length(toEye));
            }`,
        fragmentShader: `
            void main() {
                gl_FragColor = vec4(1.0, 0.97, 0.9, 1.0) * strength;
            }`,
    });

    const lines = new LineSegments(vertices.geometry(), material);
    lines.renderOrder = Order.edges;
    return lines;
}
