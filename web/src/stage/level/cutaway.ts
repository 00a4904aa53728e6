// A small level as seen from above: its walls are lowered, and its roofs are off.

import { Vector2, Vector3 } from "three";
import type { Level } from "../../wasm/level.ts";
import type { Face } from "./faces.ts";

const THICKEST_WALL_M = 6;
const SKIN_M = 0.02;

/** Whether a face is the top of something solid that reaches down to `height`. */
function capsWall(level: Level, face: Face, height: number): boolean {
    const size = face.extent.getSize(new Vector2());
    if (face.normal.y < 0.7 || Math.min(size.x, size.y) > THICKEST_WALL_M) {
        return false;
    }

    // Solids are hollow, so a ray from inside meets nothing before their undersides.
    const inside = face.bounds.getCenter(new Vector3());
    inside.y -= SKIN_M;
    return level.castRay(inside, { x: inside.x, y: height - SKIN_M, z: inside.z }) === 1;
}

/** The part of a triangle that is no higher than `height`, as the corners of triangles. */
function partBelow(triangle: readonly Vector3[], height: number): Vector3[] {
    const kept = triangle.flatMap((from, index) => {
        const to = triangle[(index + 1) % 3] ?? from;
        const points = from.y <= height ? [from] : [];
        if (from.y <= height !== to.y <= height) {
            points.push(from.clone().lerp(to, (height - from.y) / (to.y - from.y)));
        }
        return points;
    });

    const [first, second, third, fourth] = kept;
    if (!first || !second || !third) {
        return [];
    }
    return fourth ? [first, second, third, first, third, fourth] : kept;
}

/** What is left of a face, as the corners of triangles. */
export function cutAway(level: Level, face: Face, height: number): Vector3[] {
    if (face.bounds.max.y <= height) {
        return face.corners;
    }
    if (face.bounds.min.y > height) {
        return capsWall(level, face, height)
            ? face.corners.map((top) => top.clone().setY(height))
            : [];
    }

    const corners: Vector3[] = [];
    for (let first = 0; first < face.corners.length; first += 3) {
        corners.push(...partBelow(face.corners.slice(first, first + 3), height));
    }
    return corners;
}
