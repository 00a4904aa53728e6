// Explosions, smoke and fire.

import type { MatchEvent, Vec3 } from "../../model/picture.ts";
import { blend } from "../colours.ts";
import { easeOut, raised, ramp, scatter, scatteredWay } from "../maths.ts";
import type { Studio } from "../studio.ts";

const FIREBALL_S = 0.6;
const SOOT_S = 2.4;
const SCORCH_S = 20;

/** A blast hurts further out than it burns. */
const FIREBALL_SHARE = 0.6;
const LARGEST_FIREBALL_M = 4.5;

/** How long the arena's smokes hide what is behind them. */
const SMOKE_S = 8;
const SMOKE_SCREEN_S = 45;

function fireColour(share: number): number {
    return share < 0.35
        ? blend(0xfff0b0, 0xff9424, ramp(share, 0, 0.35))
        : blend(0xff9424, 0x8a2410, ramp(share, 0.35, 1));
}

function paintScorch({ level, effects }: Studio, centre: Vec3, radius: number, age: number): void {
    const ground = level.groundAt(centre.x, centre.z, centre.y + 0.2);
    if (ground !== null && centre.y - ground.y < radius) {
        const spot = raised(ground, 0.03);
        const opacity = 0.4 * ramp(age, SCORCH_S, 0);
        effects.decal(
            spot,
            0.6 * radius,
            { stamp: "puff", colour: 0x0c0a08, opacity, pull: 0.2 },
            centre.x,
        );

        if (age < FIREBALL_S) {
            const ink = {
                colour: 0xff8a2b,
                shine: 0.7,
                opacity: 0.7 * ramp(age, FIREBALL_S, 0),
                pull: 0.3,
            };
            effects.decal(spot, 2.6 * radius, { ...ink, stamp: "glow" });
            effects.decal(spot, 1.9 * radius * easeOut(age / FIREBALL_S), {
                ...ink,
                stamp: "ring",
                opacity: 0.5 * ink.opacity ** 2,
            });
        }
    }
}

function paintFireball(
    { effects }: Studio,
    centre: Vec3,
    radius: number,
    age: number,
    seed: number,
): void {
    const share = age / FIREBALL_S;
    const swell = 0.35 + 0.65 * easeOut(1.6 * share);

    for (let spark = 0; spark < 10; spark++) {
        const way = scatteredWay(seed + 2, spark).multiplyScalar(
            radius * (1.2 + scatter(seed, spark)),
        );
        way.y = Math.abs(way.y);
        const at = (when: number): Vec3 =>
            raised(centre, -radius * when * when * 0.5).addScaledVector(way, easeOut(when));
        effects.stroke(at(0.7 * share), at(share), 0.04, {
            stamp: "streak",
            colour: 0xffd98a,
            shine: 0.5,
            opacity: 1 - share,
            pixels: 1,
        });
    }

    for (let flame = 0; flame < 8; flame++) {
        const place = raised(centre, radius * (0.2 + 0.4 * share)).addScaledVector(
            scatteredWay(seed, flame),
            0.8 * radius * swell * (1 - flame / 9),
        );
        const colour = fireColour(Math.min(0.8 * share + 0.7 * (1 - flame / 7) - 0.1, 1));
        effects.sprite(
            place,
            (0.95 - 0.05 * flame) * radius * swell,
            { stamp: "puff", colour, shine: 0.12, opacity: ramp(share, 1, 0.5), pull: radius },
            flame + seed,
        );
    }

    const flash = 0.8 * ramp(share, 0.4, 0);
    effects.sprite(centre, 2 * radius, {
        stamp: "glow",
        colour: 0xffc978,
        shine: 0.7,
        opacity: flash,
        pull: radius,
        pixels: 14,
    });
}

export function paintExplosion(
    studio: Studio,
    { position, time }: MatchEvent,
    blastRadius: number,
    age: number,
): void {
    const radius = Math.min(FIREBALL_SHARE * Math.max(blastRadius, 1.5), LARGEST_FIREBALL_M);
    const seed = time + position.x;
    if (age > SCORCH_S || !studio.view.sees(position, 3 * radius)) {
        return;
    }
    paintScorch(studio, position, radius, age);

    if (age < SOOT_S) {
        const share = age / SOOT_S;
        const opacity = 0.5 * ramp(age, 0.1, 0.4) * (1 - share) ** 1.5;
        for (let puff = 0; puff < 5; puff++) {
            const place = raised(position, radius * (0.3 + share)).addScaledVector(
                scatteredWay(seed + 1, puff),
                0.6 * radius * easeOut(2 * share),
            );
            const ink = {
                stamp: "puff",
                colour: blend(0x2e2a28, 0x77736f, share),
                opacity,
                pull: radius / 2,
            } as const;
            studio.effects.sprite(place, radius * (0.6 + 0.4 * share), ink, puff + 0.4 * age);
        }
    }
    if (age < FIREBALL_S) {
        paintFireball(studio, position, radius, age, seed);
    }
}

export function paintSmoke(
    { effects }: Studio,
    { position, amount, time, cause }: MatchEvent,
    age: number,
): void {
    const lasts = cause === "smoke_screen" ? SMOKE_SCREEN_S : SMOKE_S;
    const opacity = 0.8 * ramp(age, 0, 0.3) * ramp(age, lasts, lasts - 1.5);
    const radius = amount * (0.3 + 0.7 * easeOut(age));

    for (let puff = 0; puff < 9 && opacity > 0; puff++) {
        const way = scatteredWay(time, puff);
        way.y = 0.08 * puff - 0.1;
        const place = way.multiplyScalar(0.6 * radius).add(position);
        const colour = blend(0xaeb4bc, 0xf2f4f6, puff / 8);
        effects.sprite(
            place,
            0.8 * radius,
            { stamp: "puff", colour, opacity, pull: 0.4 * radius },
            0.5 * Math.sin(puff + 0.3 * age),
        );
    }
}

/** A column of smoke, with flames at its foot if `isAblaze`. */
export function paintBurning(
    { picture, effects }: Studio,
    foot: Vec3,
    seed: number,
    isAblaze: boolean,
): void {
    const puffs = 10;
    for (let puff = 0; puff < puffs; puff++) {
        const share = (0.2 * picture.time + puff / puffs) % 1;
        const place = raised(foot, 13 * share)
            .add({ x: 4 * share * share, y: 0, z: 0 })
            .addScaledVector(scatteredWay(seed, puff), share);
        const opacity = (isAblaze ? 0.75 : 0.35) * ramp(share, 0, 0.1) * (1 - share);
        effects.sprite(
            place,
            1.3 + 2.6 * share,
            { stamp: "puff", colour: blend(0x1d1b1a, 0x6d6a68, share), opacity },
            puff + share,
        );
    }

    for (let flame = 0; flame < 5 && isAblaze; flame++) {
        const share = (1.3 * picture.time + flame / 5) % 1;
        const place = raised(foot, 2.2 * share).addScaledVector(scatteredWay(seed, flame), 0.5);
        const ink = {
            stamp: "puff",
            colour: fireColour(share),
            shine: 0.4,
            opacity: Math.sin(Math.PI * share),
            pull: 1,
        } as const;
        effects.sprite(place, 1.3 - 0.7 * share, ink, flame);
    }
}
