// How the arena's weapons look. A gun's origin is at its grip, and it points along -Z.

import { BLACK, type Finish, LAMP, Model, PALE, STEEL, TEAM } from "./model.ts";

export const MUZZLE_M = 0.68;

const WOOD: Finish = { colour: 0x7d5433 };
const OLIVE: Finish = { colour: 0x59643f };

export interface Look {
    /** Of its lamps, its shots and its pickups. */
    colour: number;
    /** What a shot leaves along its axis. */
    trace: "none" | "bullet" | "pellets" | "rail" | "bolt";
    /** What flies from it. */
    shot: "grenade" | "rocket" | "orb";
    /** How far it jumps back, in metres. */
    kick: number;
    model: Model;
}

function grip(): Model {
    return new Model().box(BLACK, [0.045, 0.13, 0.06], [0, -0.04, 0.02], [1, 1, -0.03]);
}

function carbine(furniture: Finish): Model {
    return grip()
        .box(STEEL, [0.07, 0.09, 0.36], [0, 0.06, -0.08], [0.7, 1, 0])
        .box(furniture, [0.075, 0.075, 0.22], [0, 0.055, -0.37], [0.7, 0.95, 0])
        .box(furniture, [0.05, 0.1, 0.2], [0, 0.03, 0.2])
        .box(BLACK, [0.04, 0.16, 0.08], [0, -0.05, -0.17], [1, 1, 0.03])
        .box(BLACK, [0.025, 0.02, 0.24], [0, 0.113, -0.1])
        .box(BLACK, [0.012, 0.05, 0.02], [0, 0.11, -0.45])
        .box(LAMP, [0.074, 0.012, 0.14], [0, 0.06, -0.1])
        .tube(BLACK, "z", 0.016, 0.2, [0, 0.06, -0.56])
        .tube(STEEL, "z", 0.024, 0.06, [0, 0.06, -0.65]);
}

function launcher(body: Finish, radius: number): Model {
    return grip()
        .tube(body, "z", radius, 0.8, [0, 0.09, -0.2])
        .tube(BLACK, "z", 1.1 * radius, 0.12, [0, 0.09, -0.62], 1.25)
        .tube(LAMP, "z", 1.08 * radius, 0.03, [0, 0.09, -0.48])
        .tube(TEAM, "z", 1.1 * radius, 0.1, [0, 0.09, -0.2])
        .box(BLACK, [0.03, 0.05, 0.1], [-0.03, 0.1 + radius, -0.33]);
}

function projector(coils: number, radius: number): Model {
    const model = grip()
        .box(PALE, [0.1, 0.11, 0.34], [0, 0.06, -0.04], [0.6, 0.85, 0])
        .box(LAMP, [0.025, 0.012, 0.2], [0, 0.118, -0.04])
        .tube(BLACK, "z", 0.6 * radius, 0.48, [0, 0.06, -0.44]);
    for (let coil = 0; coil < coils; coil++) {
        model.tube(LAMP, "z", radius, 0.03, [0, 0.06, -0.26 - (0.38 * coil) / coils]);
    }
    return model.tube(STEEL, "z", radius, 0.07, [0, 0.06, -0.65], 0.7);
}

function look(colour: number, model: Model, rest: Partial<Look> = {}): Look {
    return { colour, model, trace: "none", shot: "grenade", kick: 0.03, ...rest };
}

const blade = grip()
    .box(STEEL, [0.03, 0.12, 0.03], [0, 0.05, -0.04])
    .box(PALE, [0.012, 0.06, 0.4], [0, 0.05, -0.25], [0.3, 0.8, 0.04]);

const shotgun = grip()
    .box(WOOD, [0.07, 0.1, 0.36], [0, 0.04, 0.06], [0.7, 1, 0])
    .box(WOOD, [0.09, 0.05, 0.2], [0, 0.02, -0.36])
    .box(LAMP, [0.08, 0.09, 0.02], [0, 0.05, -0.13])
    .mirrored((model, side) => model.tube(STEEL, "z", 0.025, 0.54, [0.025 * side, 0.07, -0.4]));

const drum = launcher(OLIVE, 0.04).tube(STEEL, "z", 0.085, 0.17, [0, 0.04, -0.2]);
const underBarrel = carbine(OLIVE).tube(BLACK, "z", 0.033, 0.24, [0, -0.01, -0.4]);
const rifle = carbine(OLIVE);

const PLAIN = look(0xffd98a, rifle, { trace: "bullet" });

/** In the order of the arena's numbers. */
const LOOKS = new Map<string, Look>([
    ["melee", look(0xd8dde4, blade, { kick: -0.25 })],
    ["machinegun", look(0xffd24d, carbine(BLACK), { trace: "bullet" })],
    ["shotgun", look(0xff9a3d, shotgun, { trace: "pellets", kick: 0.12 })],
    ["grenade", look(0x6fd651, drum, { kick: 0.08 })],
    ["rocket", look(0xff5a36, launcher(STEEL, 0.062), { shot: "rocket", kick: 0.1 })],
    ["lightning", look(0xa9d8ff, projector(2, 0.05), { trace: "bolt", kick: 0.008 })],
    ["rail", look(0x4dffa6, projector(5, 0.036), { trace: "rail", kick: 0.12 })],
    ["plasma", look(0xc27dff, projector(3, 0.06), { shot: "orb" })],
    ["rifle", PLAIN],
    ["under_barrel", look(0xffd98a, underBarrel, { kick: 0.08 })],
    ["shoulder_launcher", look(0xffa05a, launcher(OLIVE, 0.055), { shot: "rocket", kick: 0.1 })],
    ["mounted_gun", PLAIN],
    ["autocannon", look(0xffa05a, rifle, { trace: "bullet" })],
    ["cannon", look(0xffc070, rifle, { trace: "bullet", shot: "orb" })],
]);

const BY_NUMBER = [...LOOKS.values()];
const THROWN = look(0x9fb56a, new Model().ball(OLIVE, 0.07, [0, 0.05, 0]));

/** By a weapon's name or number. Whatever else there is counts as thrown. */
export function lookOf(weapon: string | number): Look {
    return (typeof weapon === "number" ? BY_NUMBER[weapon] : LOOKS.get(weapon)) ?? THROWN;
}
