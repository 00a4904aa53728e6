// The land of a wide level, without what stands on it.

import { Triangle, Vector3 } from "three";
import type { Level } from "../../wasm/level.ts";
import { SUN } from "../shading.ts";
import type { Face } from "./faces.ts";

const LARGEST_ROOF_AREA = 250;
const CELLS_A_SIDE = 64;

/** Gentle hills show only if their slopes are shaded as steeper than they are. */
const RELIEF = 2.5;

function isGround(level: Level, face: Face): boolean {
    if (face.normal.y < 0.5 || face.mover !== null) {
        return false;
    }
    const { x, z } = face.bounds.getCenter(new Vector3());
    return face.area > LARGEST_ROOF_AREA || level.groundAt(x, z, face.bounds.min.y - 0.01) === null;
}

export class Land {
    private readonly cells = new Map<string, Triangle[]>();
    private readonly normals = new Map<string, Vector3>();
    private readonly faces: ReadonlySet<Face>;
    private readonly cellSize: number;

    constructor(level: Level, faces: readonly Face[]) {
        this.faces = new Set(faces.filter((face) => isGround(level, face)));
        this.cellSize =
            Math.max(level.max.x - level.min.x, level.max.z - level.min.z) / CELLS_A_SIDE;

        for (const { corners, bounds, normal } of this.faces) {
            const triangles: Triangle[] = [];
            for (let first = 0; first < corners.length; first += 3) {
                triangles.push(
                    new Triangle().setFromPointsAndIndices(corners, first, first + 1, first + 2),
                );
            }
            for (
                let x = Math.floor(bounds.min.x / this.cellSize);
                x < bounds.max.x / this.cellSize;
                x++
            ) {
                for (
                    let z = Math.floor(bounds.min.z / this.cellSize);
                    z < bounds.max.z / this.cellSize;
                    z++
                ) {
                    const key = `${x} ${z}`;
                    this.cells.set(key, (this.cells.get(key) ?? []).concat(triangles));
                }
            }
            for (const corner of corners) {
                const key = corner.toArray().join();
                this.normals.set(key, (this.normals.get(key) ?? new Vector3()).add(normal));
            }
        }
    }

    has(face: Face): boolean {
        return this.faces.has(face);
    }

    normalAt(corner: Vector3): Vector3 {
        const { x, y, z } = this.normals.get(corner.toArray().join()) ?? SUN;
        return new Vector3(RELIEF * x, y, RELIEF * z).normalize();
    }

    heightAt({ x, z }: Vector3): number | undefined {
        const spot = new Vector3(x, 0, z);
        const key = `${Math.floor(x / this.cellSize)} ${Math.floor(z / this.cellSize)}`;

        for (const { a, b, c } of this.cells.get(key) ?? []) {
            const flat = new Triangle(a.clone().setY(0), b.clone().setY(0), c.clone().setY(0));
            const weights = flat.getBarycoord(spot, new Vector3());
            if (weights !== null && Math.min(...weights) > -0.001) {
                return weights.dot({ x: a.y, y: b.y, z: c.y });
            }
        }
        return undefined;
    }

    /** Where the shadow of a point falls. */
    shadowOf(point: Vector3): Vector3 {
        const height = Math.max(point.y - (this.heightAt(point) ?? point.y), 0);
        const spot = point.clone().addScaledVector(SUN, -height / SUN.y);
        return spot.setY(this.heightAt(spot) ?? spot.y);
    }
}
