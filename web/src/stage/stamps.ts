// The small pictures from which effects and markers are made, all in one texture.

import type { DataTexture } from "three";
import { ramp } from "./maths.ts";
import { clouds, smoothTexture, withMipmaps } from "./textures.ts";

const TILE = 64;

/** Takes x and y from -1 to 1. Gives the brightness and the opacity there. */
type Design = (x: number, y: number, radius: number) => [number, number];

/** A filled shape with a dark rim. `outside` is the distance beyond its edge. */
function badge(outside: number): [number, number] {
    return [ramp(outside, -0.06, -0.14), ramp(outside, 0.03, -0.03)];
}

function puff(x: number, y: number, radius: number): [number, number] {
    const billow = clouds(0.25 * x + 0.5, 0.25 * y + 0.5, 7);
    const opacity = ramp(radius + 0.6 * billow, 1.12, 0.62) * ramp(radius, 0.95, 0.8);
    return [0.72 + 0.14 * y + 0.25 * billow, opacity];
}

function star(x: number, y: number, radius: number): [number, number] {
    const reach = 0.45 + 0.5 * Math.abs(Math.cos(2.5 * Math.atan2(y, x))) ** 6;
    return [1, ramp(radius, reach, 0.15)];
}

const DESIGNS = {
    solid: () => [1, 1],
    line: (_x, y) => [1, ramp(Math.abs(y), 0.9, 0.45)],
    beam: (_x, y) => [1, ramp(Math.abs(y), 0.95, 0) ** 1.5],
    streak: (x, y) => [1, ramp(Math.abs(y), 0.95, 0.1) * ramp(x, -0.8, 0.5) * ramp(x, 0.8, 0.7)],
    glow: (_x, _y, radius) => [1, ramp(radius, 0.95, 0) ** 2],
    blob: (_x, _y, radius) => [1, ramp(radius, 0.95, 0.35)],
    ring: (_x, _y, radius) => [1, ramp(Math.abs(radius - 0.84), 0.1, 0.05)],
    puff,
    star,
    dot: (_x, _y, radius) => badge(radius - 0.8),
    arrow: (x, y) =>
        badge(Math.max(0.9 * Math.abs(x) + 0.42 * y - 0.38, -y - 0.5 - 0.35 * Math.abs(x))),
    hull: (x, y) => badge(Math.max(Math.abs(x) - 0.55, -y - 0.85, 0.7 * (Math.abs(x) + y) - 0.65)),
    diamond: (x, y) => badge(0.7 * (Math.abs(x) + Math.abs(y)) - 0.62),
    cross: (x, y, radius) => [
        1,
        ramp(Math.abs(Math.abs(x) - Math.abs(y)), 0.3, 0.2) * ramp(radius, 0.9, 0.8),
    ],
} satisfies Record<string, Design>;

export type Stamp = keyof typeof DESIGNS;

const STAMPS = Object.keys(DESIGNS) as Stamp[];
const COLUMNS = 16;

/** Streaks and lines are read well inside their tiles, so that a neighbour never bleeds in. */
const MARGINS: Partial<Record<Stamp, number>> = { solid: 0.5, line: 0.5, beam: 0.5, streak: 0.1 };

/** The left and right of each stamp in the texture. */
export const STAMP_SPANS = Object.fromEntries(
    STAMPS.map((stamp, index) => {
        const margin = MARGINS[stamp] ?? 0;
        return [stamp, [(index + margin) / COLUMNS, (index + 1 - margin) / COLUMNS]];
    }),
) as Record<Stamp, [number, number]>;

export function stampTexture(): DataTexture {
    const bytes = new Uint8Array(4 * COLUMNS * TILE * TILE);

    STAMPS.forEach((stamp, index) => {
        const design: Design = DESIGNS[stamp];
        for (let row = 0; row < TILE; row++) {
            for (let column = 0; column < TILE; column++) {
                const x = (2 * column + 1) / TILE - 1;
                const y = (2 * row + 1) / TILE - 1;
                const [brightness, opacity] = design(x, y, Math.hypot(x, y));

                const at = 4 * ((row * COLUMNS + index) * TILE + column);
                bytes.fill(255 * Math.min(brightness, 1) * opacity, at, at + 3);
                bytes[at + 3] = 255 * opacity;
            }
        }
    });
    return withMipmaps(smoothTexture(bytes, COLUMNS * TILE, TILE));
}
