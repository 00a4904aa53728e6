// Who and what has which colour, as 0xRRGGBB. Pages use the same ones in their text and charts.

import type { Member } from "../model/picture";

/** The first two are those of teams 1 and 2. */
const PALETTE = [
    0xf0483e, 0x3d8bff, 0x3fcf6a, 0xffc533, 0xb36bff, 0x22d3d8, 0xff8a2b, 0xff6fb5, 0xb5e03a,
    0xeeeeee, 0x8f9bff, 0xb9774a, 0x159a86, 0xc2266e, 0xffe9a3, 0x9fe0ff,
];

const NO_TEAM = 0xb8c0cc;

export function teamColour(team: number): number {
    return PALETTE[(team - 1) % PALETTE.length] ?? NO_TEAM;
}

/** Its team's colour, or one of its own if it has no team. */
export function memberColour(member: Pick<Member, "id" | "team">): number {
    return teamColour(member.team !== 0 ? member.team : member.id + 1);
}

export function cssColour(colour: number): string {
    return `#${colour.toString(16).padStart(6, "0")}`;
}

export function channels(colour: number): [number, number, number] {
    return [(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255];
}

export function blend(from: number, to: number, share: number): number {
    let colour = 0;
    for (const shift of [16, 8, 0]) {
        const start = (from >> shift) & 255;
        colour |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
    }
    return colour;
}
