// A level, read and queried by the core. web/wasm/level.c is the other side.

import type { Shape } from "../model/minds.ts";
import type { Vec3 } from "../model/picture.ts";
import type { Wasm } from "./module.ts";

type Lister = (level: number, out: number, option: number) => number;

interface Glue {
    web_level_load(bytes: number, size: number): number;
    web_level_failure(): number;
    web_level_destroy(level: number): void;
    web_level_summary: Lister;
    web_level_triangles: Lister;
    web_level_volumes: Lister;
    web_level_points: Lister;
    web_level_footing: Lister;
    web_level_shapes: Lister;
    web_level_cast(
        level: number,
        ...ends: [number, number, number, number, number, number]
    ): number;
}

/** As SK_MASK_*. */
export const Mask = { sight: 1, shot: 2, move: 4 } as const;

/** As SK_VOLUME_*. */
export const VolumeKind = { hazard: 0, pad: 1, teleport: 2, water: 3, ladder: 4 } as const;

export interface Body {
    radius: number;
    height: number;
    eyeHeight: number;
    runSpeed: number;
}

export interface Triangle {
    corners: [Vec3, Vec3, Vec3];
    mask: number;
    mover: number | null;
}

export interface Volume {
    kind: number;
    min: Vec3;
    max: Vec3;
    damage: number;
}

class Listing {
    private at = 0;

    constructor(private readonly floats: Float32Array) {}

    number(): number {
        return this.floats[this.at++] ?? 0;
    }

    point(): Vec3 {
        return { x: this.number(), y: this.number(), z: this.number() };
    }

    each<Item>(read: (listing: Listing) => Item): Item[] {
        const items: Item[] = [];
        while (this.at < this.floats.length) {
            items.push(read(this));
        }
        return items;
    }
}

function readTriangle(list: Listing): Triangle {
    const corners: Triangle["corners"] = [list.point(), list.point(), list.point()];
    const mask = list.number();
    const mover = list.number();
    return { corners, mask, mover: mover < 0 ? null : mover };
}

function readShape(list: Listing, layer: number): Shape {
    return {
        kind: list.number() === 1 ? "polygon" : "line",
        colour: list.number(),
        points: Array.from({ length: list.number() }, () => list.point()),
        layer,
        id: null,
        attached: false,
        extent: 0,
        yaw: 0,
        pitch: 0,
        angle: 0,
        text: "",
    };
}

export class Level {
    /** The `sk_level *`. */
    readonly pointer: number;
    readonly min: Vec3;
    readonly max: Vec3;
    readonly body: Body;
    private readonly glue: Glue;

    /** Throws if the bytes are no level. */
    constructor(
        private readonly wasm: Wasm,
        bytes: Uint8Array,
    ) {
        this.glue = wasm.functions<Glue>();
        this.pointer = wasm.withBytes(bytes, this.glue.web_level_load);
        if (this.pointer === 0) {
            throw new Error(
                `The level cannot be read: ${wasm.text(this.glue.web_level_failure())}`,
            );
        }

        const summary = this.list(this.glue.web_level_summary);
        this.min = summary.point();
        this.max = summary.point();
        this.body = {
            radius: summary.number(),
            height: summary.number(),
            eyeHeight: summary.number(),
            runSpeed: summary.number(),
        };
    }

    dispose(): void {
        this.glue.web_level_destroy(this.pointer);
    }

    triangles(): Triangle[] {
        return this.list(this.glue.web_level_triangles).each(readTriangle);
    }

    volumes(): Volume[] {
        return this.list(this.glue.web_level_volumes).each((list) => ({
            kind: list.number(),
            min: list.point(),
            max: list.point(),
            damage: list.number(),
        }));
    }

    /** Where its spawns, pickups and flags are. */
    places(): Vec3[] {
        return this.list(this.glue.web_level_points).each((list) => list.point());
    }

    /** The corners of the main region of its navigation mesh. */
    footing(): Vec3[] {
        return this.list(this.glue.web_level_footing).each((list) => list.point());
    }

    /** What `sk_level_draw` gives for one layer, as lines and polygons. */
    shapes(layer: number): Shape[] {
        return this.list(this.glue.web_level_shapes, layer).each((list) => readShape(list, layer));
    }

    /** The share of the way at which a shot would be stopped, or 1. Movers are left out. */
    castRay(from: Vec3, to: Vec3): number {
        return this.glue.web_level_cast(this.pointer, from.x, from.y, from.z, to.x, to.y, to.z);
    }

    /** The first surface under a point, or with no `y` the highest. */
    groundAt(x: number, z: number, y: number = this.max.y + 1): Vec3 | null {
        const bottom = Math.min(this.min.y, y) - 1;
        const share = this.castRay({ x, y, z }, { x, y: bottom, z });
        return share < 1 ? { x, y: y + (bottom - y) * share, z } : null;
    }

    private list(lister: Lister, option = 0): Listing {
        const count = lister(this.pointer, 0, option);
        const address = this.wasm.allocate(count * Float32Array.BYTES_PER_ELEMENT);
        lister(this.pointer, address, option);

        const floats = this.wasm.floats(address, count).slice();
        this.wasm.free(address);
        return new Listing(floats);
    }
}
