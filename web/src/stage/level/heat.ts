// Where units have died, as a texture that the level's floors wear. Its four channels are four
// heights, so that one storey's deaths do not show on another.

import { type Box3, type IUniform, Vector3 } from "three";
import { countEventsUntil, EventKind, type MatchEvent, type Vec3 } from "../../model/picture.ts";
import { clamp } from "../maths.ts";
import { smoothTexture } from "../textures.ts";

const SIZE = 384;
const STOREYS = 4;
const LEAST_RADIUS_M = 4.5;
const LEAST_RADIUS_TEXELS = 7;

/** One death alone is not the hottest place. */
const LEAST_PEAK = 2.5;

/** It is left out unless SHOWS_HEAT is defined: software renderers pay for a branch not taken. */
export const HEAT_GLSL = `
    uniform sampler2D heat;
    uniform vec3 heatCorner;
    uniform vec3 heatSize;

    vec3 heated(vec3 colour, vec3 place, float flatness) {
    #ifndef SHOWS_HEAT
        return colour;
    #else
        vec3 share = (place - heatCorner) / heatSize;
        float storey = 3.0 * clamp(share.y, 0.0, 1.0);
        vec4 nearness = max(1.0 - abs(storey - vec4(0.0, 1.0, 2.0, 3.0)), 0.0);
        float value = dot(texture2D(heat, share.xz), nearness);

        vec3 tint = mix(vec3(0.30, 0.10, 0.62), vec3(0.95, 0.18, 0.25), smoothstep(0.1, 0.5, value));
        tint = mix(tint, vec3(1.0, 0.93, 0.45), smoothstep(0.5, 1.0, value));
        vec3 dimmed = mix(colour, vec3(dot(colour, vec3(0.33))), 0.6) * 0.75;
        return mix(dimmed, tint, smoothstep(0.0, 0.22, value) * 0.9 * smoothstep(0.3, 0.7, flatness));
    #endif
    }
`;

export class Heat {
    readonly uniforms: Record<string, IUniform>;

    private readonly bytes = new Uint8Array(STOREYS * SIZE * SIZE);
    private readonly texture = smoothTexture(this.bytes, SIZE, SIZE);
    private readonly size: Vector3;
    private deathCount = 0;
    private lastDeath: MatchEvent | undefined;

    constructor(private readonly bounds: Box3) {
        this.size = bounds.getSize(new Vector3()).max(new Vector3(1, 1, 1));
        this.uniforms = {
            heat: { value: this.texture },
            heatCorner: { value: bounds.min },
            heatSize: { value: this.size },
        };
    }

    update(events: readonly MatchEvent[], time: number): void {
        const deaths = events
            .slice(0, countEventsUntil(events, time))
            .filter((event) => event.kind === EventKind.kill);

        if (deaths.length !== this.deathCount || deaths.at(-1) !== this.lastDeath) {
            this.deathCount = deaths.length;
            this.lastDeath = deaths.at(-1);
            this.fill(deaths);
        }
    }

    private fill(deaths: readonly MatchEvent[]): void {
        const sums = new Float32Array(this.bytes.length);
        let peak = LEAST_PEAK;
        for (const death of deaths) {
            peak = Math.max(peak, this.spread(sums, death.position));
        }

        for (let at = 0; at < sums.length; at++) {
            this.bytes[at] = 255 * ((sums[at] ?? 0) / peak) ** 0.8;
        }
        this.texture.needsUpdate = true;
    }

    /** Adds one death, and returns the greatest sum that it touched. */
    private spread(sums: Float32Array, place: Vec3): number {
        const share = new Vector3().subVectors(place, this.bounds.min).divide(this.size);
        const storey = (STOREYS - 1) * clamp(share.y, 0, 1);
        const storeys = new Set([Math.floor(storey), Math.ceil(storey)]);
        const reach = (metres: number): number =>
            clamp((SIZE * LEAST_RADIUS_M) / metres, LEAST_RADIUS_TEXELS, SIZE / 8);
        const [x, xReach] = [share.x * SIZE - 0.5, reach(this.size.x)];
        const [z, zReach] = [share.z * SIZE - 0.5, reach(this.size.z)];

        let peak = 0;
        for (
            let row = Math.max(Math.ceil(z - zReach), 0);
            row < Math.min(z + zReach, SIZE);
            row++
        ) {
            for (
                let column = Math.max(Math.ceil(x - xReach), 0);
                column < Math.min(x + xReach, SIZE);
                column++
            ) {
                const nearness = 1 - ((column - x) / xReach) ** 2 - ((row - z) / zReach) ** 2;
                for (const channel of storeys) {
                    const at = STOREYS * (row * SIZE + column) + channel;
                    const sum = (sums[at] ?? 0) + Math.max(nearness, 0) ** 3;
                    sums[at] = sum;
                    peak = Math.max(peak, sum);
                }
            }
        }
        return peak;
    }
}
