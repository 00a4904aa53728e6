// A small level as seen from above: its walls are lowered, and its roofs are off.

import { Vector2, Vector3 } from "three";
import type { Level } from "../../wasm/level.ts";
import { raised } from "../maths.ts";
import type { Face } from "./faces.ts";

const THICKEST_WALL_M = 6;
const HIGHEST_OUTER_WALL_M = 10;
const LEAST_ROOF_AREA = 3;
const NEAREST_EYES = 64;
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

/** Whether a face is over the play, and cannot be seen from it. */
function isRoof(level: Level, face: Face, eyes: readonly Vector3[]): boolean {
    const { min, max } = face.bounds;
    const isUnder = ({ x, y, z }: Vector3): boolean =>
        y < min.y && x > min.x && x < max.x && z > min.z && z < max.z;
    if (face.normal.y < 0.5 || face.area < LEAST_ROOF_AREA || !eyes.some(isUnder)) {
        return false;
    }

    const middle = face.corners
        .reduce((sum, corner) => sum.add(corner), new Vector3())
        .divideScalar(face.corners.length);
    const spots = [
        middle,
        ...face.corners.slice(0, 3).map((corner) => corner.clone().lerp(middle, 0.4)),
    ];
    return !eyes
        .filter((eye) => eye.y > middle.y)
        .sort((first, second) => first.distanceToSquared(middle) - second.distanceToSquared(middle))
        .slice(0, NEAREST_EYES)
        .some((eye) => spots.some((spot) => level.castRay(eye, raised(spot, 5 * SKIN_M)) === 1));
}

/** Whether a face is high, and has its back to all of the play. */
function isHighOutside(face: Face, eyes: readonly Vector3[], height: number): boolean {
    const { min, max } = face.bounds;
    const offset = face.normal.dot(face.corners[0] ?? min);
    return (
        Math.min(max.y, height) - min.y > HIGHEST_OUTER_WALL_M &&
        eyes.every((eye) => face.normal.dot(eye) < offset)
    );
}

/** Leaves out the roofs and outer walls that would hide the play even when cut at `height`. */
export function withoutShell(level: Level, faces: readonly Face[], height: number): Face[] {
    const eyes = level.footing().map((foot) => raised(foot, level.body.eyeHeight));
    const isShell = (face: Face): boolean =>
        isRoof(level, face, eyes) || isHighOutside(face, eyes, height);
    return faces.filter(
        (face) => eyes.length === 0 || face.bounds.min.y > height || !isShell(face),
    );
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
