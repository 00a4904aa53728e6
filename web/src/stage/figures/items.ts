// Pickups, flags and projectiles.

import {
    type Flag,
    FlagState,
    findUnit,
    type Pickup,
    type Projectile,
} from "../../model/picture.ts";
import { blend, teamColour } from "../colours.ts";
import { pitchOf, raised, scatteredWay, vector, yawOf } from "../maths.ts";
import type { Studio } from "../studio.ts";
import { BLACK, LAMP, Model, PALE, STEEL, TEAM, TEAM_DARK } from "./model.ts";
import { Pose } from "./pose.ts";
import { lookOf } from "./weapons.ts";

const CLOTH_STRIPS = 5;
const STRIP_M = 0.24;
const TRAIL_PUFFS = 12;
const TRAIL_S = 0.3;

const CROSS = new Model()
    .box(LAMP, [0.56, 0.18, 0.18], [0, 0, 0])
    .box(LAMP, [0.18, 0.56, 0.18], [0, 0, 0]);
const GEM = new Model().ball(LAMP, 0.24, [0, 0, 0]).ball(TEAM, 0.3, [0, 0, 0]);

const SHIELD = new Model()
    .box(TEAM, [0.5, 0.3, 0.14], [0, 0.14, 0], [0.9, 1, 0])
    .box(TEAM, [0.1, 0.3, 0.1], [0, -0.16, 0], [5, 1.4, 0])
    .box(PALE, [0.08, 0.4, 0.17], [0, 0.04, 0]);

const CRATE = new Model()
    .box(STEEL, [0.4, 0.26, 0.26], [0, -0.2, 0])
    .box(LAMP, [0.2, 0.28, 0.28], [0, -0.2, 0]);

const CANISTER = new Model()
    .tube(TEAM, "y", 0.12, 0.3, [0, -0.1, 0])
    .tube(BLACK, "y", 0.06, 0.1, [0, 0.1, 0]);

const POLE = new Model().tube(PALE, "y", 0.035, 2.6, [0, 1.3, 0]).ball(LAMP, 0.09, [0, 2.65, 0]);
const STRIP = new Model().box(LAMP, [0.02, 0.8, STRIP_M], [0, 0, STRIP_M / 2]);
const STAND = new Model()
    .tube(STEEL, "y", 0.9, 0.1, [0, 0.05, 0], 0.9)
    .tube(TEAM_DARK, "y", 0.6, 0.14, [0, 0.07, 0]);

const GRENADE = new Model().ball(BLACK, 0.12, [0, 0, 0]).tube(LAMP, "y", 0.125, 0.04, [0, 0, 0]);
const ROCKET = new Model()
    .tube(PALE, "z", 0.08, 0.45, [0, 0, 0])
    .tube(TEAM, "z", 0.08, 0.2, [0, 0, -0.32], 0.1);

interface Token {
    model: Model;
    colour: number;
}

const TOKENS = new Map<string, Token>([
    ["health", { model: CROSS, colour: 0x52e07a }],
    ["armour", { model: SHIELD, colour: 0xffc233 }],
    ["armor", { model: SHIELD, colour: 0xffc233 }],
    ["gadget", { model: CANISTER, colour: 0xa9c47a }],
]);

function tokenOf(kind: string, name: string): Token {
    if (kind === "weapon" || kind === "ammo") {
        const { model, colour } = lookOf(name);
        return { model: kind === "ammo" ? CRATE : model, colour };
    }
    return TOKENS.get(kind) ?? { model: GEM, colour: 0x59d7ff };
}

export function drawPickup(
    { picture, view, solids, effects }: Studio,
    { label, position, active }: Pickup,
): void {
    if (!view.sees(position, 1.5) || view.pixelAt(position) > 0.4) {
        return;
    }

    const [kind = "", name = ""] = label.split(":");
    const { model, colour } = tokenOf(kind, name);
    const foot = raised(position, 0.03);
    effects.decal(foot, 0.55, { stamp: "ring", colour, opacity: active ? 0.55 : 0.2, pull: 0.1 });
    if (!active) {
        return;
    }

    const phase = 1.6 * picture.time + position.x + position.z;
    const hovering = Pose.at(raised(position, 0.7 + 0.06 * Math.sin(1.5 * phase))).yawed(phase);
    solids.add(
        model,
        kind === "weapon" ? hovering.scaled(1.5).pitched(0.3).moved(0, 0, 0.2) : hovering,
        { colour },
    );
    effects.decal(foot, 1.1, { stamp: "glow", colour, opacity: 0.5, shine: 0.6, pull: 0.1 });
}

export function drawFlag(
    { picture, solids, effects }: Studio,
    flag: Flag,
    isOwnView: boolean,
): void {
    const colour = teamColour(flag.team);
    const coat = { colour, hasSilhouette: true };
    solids.add(STAND, Pose.at(flag.home), { colour });
    effects.decal(raised(flag.home, 0.03), 2.6, { stamp: "glow", colour, shine: 0.4, pull: 0.1 });

    const carrier = flag.state === FlagState.carried ? findUnit(picture, flag.carrier) : undefined;
    if (carrier !== undefined && isOwnView) {
        return;
    }

    const pole = carrier
        ? Pose.at(carrier.position)
              .yawed(carrier.yaw)
              .moved(0, 0.7, 0.25)
              .pitched(0.2)
              .yawed(-0.9)
              .scaled(0.8)
        : Pose.at(flag.position)
              .yawed(1.2)
              .rolled(flag.state === FlagState.dropped ? 0.5 : 0);
    solids.add(POLE, pole, coat);

    let hem = pole.moved(0, 2.15, 0);
    for (let strip = 0; strip < CLOTH_STRIPS; strip++) {
        const wave = Math.sin(5 * picture.time - 1.3 * strip);
        hem = hem.yawed(0.4 * wave);
        solids.add(STRIP, hem, { ...coat, flash: -0.12 * (1 + wave) });
        hem = hem.moved(0, 0, STRIP_M);
    }
}

function paintTrail({ picture, effects }: Studio, { position, velocity, owner }: Projectile): void {
    const spacing = TRAIL_S / TRAIL_PUFFS;
    const newest = Math.floor(picture.time / spacing);

    // The trail starts no further back than the one who fired.
    const shooter = findUnit(picture, owner)?.position;
    const flown = shooter
        ? vector(position).distanceTo(shooter) / vector(velocity).length()
        : TRAIL_S;

    for (let puff = newest; puff > newest - TRAIL_PUFFS; puff--) {
        const age = picture.time - puff * spacing;
        if (age < flown - spacing) {
            const share = age / TRAIL_S;
            const place = vector(position)
                .addScaledVector(vector(velocity), -age)
                .addScaledVector(scatteredWay(puff, 0), 0.15 * share);
            const colour = blend(0xffb066, 0xd5d5d5, Math.min(4 * share, 1));
            effects.sprite(
                place,
                0.35 + 0.5 * share,
                { stamp: "puff", colour, opacity: 0.7 * (1 - share) },
                puff,
            );
        }
    }
}

export function drawProjectile(studio: Studio, projectile: Projectile): void {
    const { position, velocity } = projectile;
    const { colour, shot } = lookOf(projectile.weapon);
    const pose = Pose.at(position).yawed(yawOf(velocity)).pitched(pitchOf(velocity));
    const glow = { stamp: "glow", colour, shine: 0.4, pixels: 4 } as const;
    const tail = vector(position).addScaledVector(vector(velocity), -0.04);

    if (shot === "orb") {
        studio.effects.stroke(tail, position, 0.12, { ...glow, stamp: "streak", pixels: 1.5 });
        studio.effects.sprite(position, 0.6, glow);
        studio.effects.sprite(position, 0.25, { ...glow, colour: 0xffffff, pixels: 2 });
    } else if (shot === "rocket") {
        studio.solids.add(ROCKET, pose, { colour });
        paintTrail(studio, projectile);
        studio.effects.sprite(pose.point(0, 0, 0.4), 0.9, { ...glow, colour: 0xffc257, pixels: 6 });
    } else {
        studio.solids.add(GRENADE, pose, { colour });
        studio.effects.stroke(tail, position, 0.06, {
            ...glow,
            stamp: "streak",
            opacity: 0.5,
            pixels: 1,
        });
        studio.effects.sprite(position, 0.3, { ...glow, opacity: 0.7 });
    }
}
