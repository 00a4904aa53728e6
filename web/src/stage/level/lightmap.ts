// Soft light for a small level, worked out once by casting rays, so that drawing it costs one
// look-up. Red is how open a spot is, green is sunshine, and blue is the glow of lava.

import { Box3, type DataTexture, Vector2, Vector3 } from "three";
import type { Vec3 } from "../../model/picture.ts";
import type { Level } from "../../wasm/level.ts";
import { clamp, ramp, TURN } from "../maths.ts";
import { SUN } from "../shading.ts";
import { smoothTexture } from "../textures.ts";
import type { Face } from "./faces.ts";

const WIDTH = 1024;
const TALLEST = 1024;
const TEXEL_BUDGET = 150_000;
const FINEST_TEXEL_M = 0.2;
const LONGEST_SIDE_M = 100; // a longer face gets coarser texels
const CLEARANCE_M = 0.04;
const NOOK_M = 2.2;
const SUN_REACH_M = 40;
const GLOW_REACH_M = 6;

/** Low over the face, all round. */
const PROBES = [0, 1, 2, 3].map((index) => {
    const angle = TURN * (index / 4 + 0.125);
    return new Vector3(Math.cos(angle), Math.sin(angle), 0.55).setLength(NOOK_M);
});

interface Patch {
    left: number;
    bottom: number;
    columns: number;
    rows: number;
}

/** Faces that find no room read the first row, which is evenly lit. */
const UNLIT = new Vector2(0.5 / WIDTH, 0);

export class Lightmap {
    readonly texture: DataTexture;

    private readonly patches = new Map<Face, Patch>();
    private readonly height: number;
    private readonly bytes: Uint8Array;

    constructor(
        private readonly level: Level,
        faces: readonly Face[],
        private readonly lava: readonly Box3[],
        /** Nothing above this height casts a shadow. */
        private readonly ceiling: number,
    ) {
        this.height = this.pack(faces);
        this.bytes = new Uint8Array(4 * WIDTH * this.height);
        this.bytes.set([255, 255, 0, 255]);

        for (const [face, patch] of this.patches) {
            this.light(face, patch);
            this.soften(patch);
        }
        this.texture = smoothTexture(this.bytes, WIDTH, this.height);
    }

    /** Where a point of a face is in the texture. */
    locate(face: Face, point: Vec3): Vector2 {
        const patch = this.patches.get(face);
        if (patch === undefined) {
            return UNLIT;
        }

        const { x, y } = face.extent.getParameter(face.flatten(point), new Vector2());
        return new Vector2(
            (patch.left + 0.5 + clamp(x, 0, 1) * (patch.columns - 1)) / WIDTH,
            (patch.bottom + 0.5 + clamp(y, 0, 1) * (patch.rows - 1)) / this.height,
        );
    }

    /** Lays the faces out on shelves, and returns the height of them all. */
    private pack(faces: readonly Face[]): number {
        const sizes = faces.map((face) => ({ face, size: face.extent.getSize(new Vector2()) }));
        for (const { size } of sizes) {
            size.clampScalar(0, LONGEST_SIDE_M);
        }

        const area = sizes.reduce((sum, { size }) => sum + size.x * size.y, 0);
        const texel = Math.max(Math.sqrt(area / TEXEL_BUDGET), FINEST_TEXEL_M);
        const texels = (metres: number): number => Math.min(Math.ceil(metres / texel) + 1, WIDTH);
        sizes.sort((first, second) => second.size.y - first.size.y);

        let left = 0;
        let bottom = 1;
        let top = 1;
        for (const { face, size } of sizes) {
            const columns = texels(size.x);
            const rows = texels(size.y);
            if (left + columns > WIDTH) {
                left = 0;
                bottom = top;
            }
            if (bottom + rows <= TALLEST) {
                this.patches.set(face, { left, bottom, columns, rows });
                left += columns;
                top = Math.max(top, bottom + rows);
            }
        }
        return top;
    }

    private light(face: Face, { left, bottom, columns, rows }: Patch): void {
        const { min, max } = face.extent;
        const probes = PROBES.map((probe) => face.turn(probe));
        const facesSun = face.normal.dot(SUN) > 0;
        const lava = this.lava.filter((pool) =>
            new Box3().copy(pool).expandByScalar(GLOW_REACH_M).intersectsBox(face.bounds),
        );

        // Samples keep just inside the face, and so out of the walls that it meets.
        const inset = (low: number, high: number, share: number): number =>
            low + (high - low) * share + Math.min(CLEARANCE_M, (high - low) / 2) * (1 - 2 * share);

        for (let row = 0; row < rows; row++) {
            for (let column = 0; column < columns; column++) {
                const x = inset(min.x, max.x, column / (columns - 1));
                const spot = face.place(x, inset(min.y, max.y, row / (rows - 1)), CLEARANCE_M);
                const nearest = Math.min(...lava.map((pool) => pool.distanceToPoint(spot)));

                const at = 4 * ((bottom + row) * WIDTH + left + column);
                this.bytes[at] = 255 * this.openness(spot, probes);
                this.bytes[at + 1] = facesSun && this.isSunny(spot) ? 255 : 0;
                this.bytes[at + 2] = 255 * ramp(nearest, GLOW_REACH_M, 0) ** 2;
            }
        }
    }

    private openness(spot: Vector3, probes: readonly Vector3[]): number {
        const end = new Vector3();
        let sum = 0;
        for (const probe of probes) {
            sum += 1 - (1 - this.level.castRay(spot, end.addVectors(spot, probe))) ** 2;
        }
        return sum / probes.length;
    }

    private isSunny(spot: Vector3): boolean {
        const reach = Math.min((this.ceiling - spot.y) / SUN.y, SUN_REACH_M);
        return (
            reach <= 0 || this.level.castRay(spot, spot.clone().addScaledVector(SUN, reach)) === 1
        );
    }

    /** Blurs the steps out of the shadows. */
    private soften({ left, bottom, columns, rows }: Patch): void {
        const corner = 4 * (bottom * WIDTH + left);
        for (const channel of [0, 1]) {
            for (let row = 0; row < rows; row++) {
                this.blurLine(corner + channel + 4 * WIDTH * row, 4, columns);
            }
            for (let column = 0; column < columns; column++) {
                this.blurLine(corner + channel + 4 * column, 4 * WIDTH, rows);
            }
        }
    }

    private blurLine(first: number, stride: number, count: number): void {
        let before = this.bytes[first] ?? 0;
        for (let index = 1; index < count - 1; index++) {
            const at = first + index * stride;
            const own = this.bytes[at] ?? 0;
            this.bytes[at] = (before + 2 * own + (this.bytes[at + stride] ?? 0)) / 4;
            before = own;
        }
    }
}
