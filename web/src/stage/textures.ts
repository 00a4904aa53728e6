import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping } from "three";
import { scatter } from "./maths.ts";

const NOISE_SIZE = 128;

/** From four bytes a texel. */
export function smoothTexture(bytes: Uint8Array, width: number, height: number): DataTexture {
    const texture = new DataTexture(bytes, width, height);
    texture.magFilter = LinearFilter;
    texture.minFilter = LinearFilter;
    texture.needsUpdate = true;
    return texture;
}

export function withMipmaps(texture: DataTexture): DataTexture {
    texture.generateMipmaps = true;
    texture.minFilter = LinearMipmapNearestFilter;
    return texture;
}

function swell(x: number, y: number, cells: number, seed: number): number {
    const column = Math.floor(x * cells);
    const row = Math.floor(y * cells);
    const ease = (share: number): number => share * share * (3 - 2 * share);
    const corner = (right: number, up: number): number =>
        scatter(seed + ((column + right) % cells), cells + ((row + up) % cells));

    const across = ease(x * cells - column);
    const below = corner(0, 0) + (corner(1, 0) - corner(0, 0)) * across;
    const above = corner(0, 1) + (corner(1, 1) - corner(0, 1)) * across;
    return below + (above - below) * ease(y * cells - row);
}

/** From 0 to 1, over a unit square that tiles. */
export function clouds(x: number, y: number, seed: number): number {
    return 0.5 * swell(x, y, 5, seed) + 0.3 * swell(x, y, 13, seed) + 0.2 * swell(x, y, 41, seed);
}

/** Two kinds of cloud, in red and green. */
export function noiseTexture(): DataTexture {
    const bytes = new Uint8Array(4 * NOISE_SIZE * NOISE_SIZE);
    for (let texel = 0; texel < NOISE_SIZE * NOISE_SIZE; texel++) {
        const x = (texel % NOISE_SIZE) / NOISE_SIZE;
        const y = Math.floor(texel / NOISE_SIZE) / NOISE_SIZE;
        bytes.set([255 * clouds(x, y, 0), 255 * clouds(x, y, 100), 0, 255], 4 * texel);
    }

    const texture = withMipmaps(smoothTexture(bytes, NOISE_SIZE, NOISE_SIZE));
    texture.wrapS = RepeatWrapping;
    texture.wrapT = RepeatWrapping;
    return texture;
}
