// The level's triangles, gathered into the flat faces from which they were cut.

import { Box2, Box3, Triangle as Corners, Vector2, Vector3 } from "three";
import type { Vec3 } from "../../model/picture.ts";
import { Mask, type Triangle } from "../../wasm/level.ts";
import { vector } from "../maths.ts";

const COPLANAR = 0.9999;
const LEAST_AREA = 1e-5;

/** The most triangles in a face, which keeps the search for shared corners short. */
const LARGEST_FACE = 32;

export class Face {
    /** Three for each triangle. */
    readonly corners: Vector3[] = [];
    readonly bounds = new Box3();
    /** Of the corners, as `flatten` gives them. */
    readonly extent = new Box2();
    area = 0;

    private readonly across: Vector3;
    private readonly along: Vector3;

    constructor(
        readonly normal: Vector3,
        private readonly origin: Vector3,
        readonly mask: number,
        readonly mover: number | null,
    ) {
        const isLevel = Math.abs(normal.y) > 0.99;
        this.across = new Vector3(0, isLevel ? 0 : 1, isLevel ? -1 : 0).cross(normal).normalize();
        this.along = normal.clone().cross(this.across);
    }

    /** In metres along the face. On a wall, y is up. */
    flatten(point: Vec3): Vector2 {
        return new Vector2(this.across.dot(point), this.along.dot(point));
    }

    /** The reverse of `flatten`, some way in front of the face. */
    place(x: number, y: number, clearance: number): Vector3 {
        return this.normal
            .clone()
            .multiplyScalar(this.normal.dot(this.origin) + clearance)
            .addScaledVector(this.across, x)
            .addScaledVector(this.along, y);
    }

    /** From the face's own axes, with z as the normal, to the world's. */
    turn(way: Vec3): Vector3 {
        return this.normal
            .clone()
            .multiplyScalar(way.z)
            .addScaledVector(this.across, way.x)
            .addScaledVector(this.along, way.y);
    }

    /** The sides that no two of its triangles share, counter-clockwise. */
    outline(): [Vector3, Vector3][] {
        const sides = this.corners.map((from, index): [Vector3, Vector3] => [
            from,
            this.corners[index % 3 === 2 ? index - 2 : index + 1] ?? from,
        ]);
        return sides.filter(
            ([from, to]) => !sides.some(([start, end]) => start.equals(to) && end.equals(from)),
        );
    }

    continuesInto(triangle: Triangle, normal: Vector3): boolean {
        const isShared = (point: Vec3): boolean => this.corners.some((own) => own.equals(point));
        return (
            this.corners.length < 3 * LARGEST_FACE &&
            triangle.mask === this.mask &&
            triangle.mover === this.mover &&
            normal.dot(this.normal) > COPLANAR &&
            triangle.corners.filter(isShared).length >= 2
        );
    }

    add({ a, b, c }: Corners, area: number): void {
        for (const corner of [a, b, c]) {
            this.corners.push(corner);
            this.bounds.expandByPoint(corner);
            this.extent.expandByPoint(this.flatten(corner));
        }
        this.area += area;
    }
}

/** What stops neither sight nor shots, such as a clip brush, is left out. */
export function gatherFaces(triangles: readonly Triangle[]): Face[] {
    const faces: Face[] = [];

    for (const triangle of triangles) {
        const [a, b, c] = triangle.corners;
        const corners = new Corners(vector(a), vector(b), vector(c));
        const area = corners.getArea();
        if ((triangle.mask & (Mask.sight | Mask.shot)) === 0 || area < LEAST_AREA) {
            continue;
        }

        const normal = corners.getNormal(new Vector3());
        let face = faces.at(-1);
        if (!face?.continuesInto(triangle, normal)) {
            face = new Face(normal, corners.a, triangle.mask, triangle.mover);
            faces.push(face);
        }
        face.add(corners, area);
    }
    return faces;
}
