// What each overlay is called, and what its colours mean. The library chooses them, in src/draw/,
// and tests/stage/test_legend.mjs holds the two together.

import { Layer } from "../model/minds.ts";

const WHITE = 0xf2f2f2;
const GREY = 0x8c96a0;
const RED = 0xff4d4d;
const ORANGE = 0xff9933;
const YELLOW = 0xffe14d;
const GREEN = 0x5cdb6e;
const TEAL = 0x33c4b3;
const BLUE = 0x4d9fff;
const VIOLET = 0xb980ff;
const PINK = 0xff7ac8;

export interface Overlay {
    readonly group: "level" | "bots" | "squads";
    readonly layer: number;
    readonly name: string;
    /** From a meaning to its colour. */
    readonly keys: Readonly<Record<string, number>>;
}

/** As the stage paints them. */
export const HEAT_KEYS = { few: 0x4d1a9e, more: 0xf22e40, most: 0xffed73 };

export const OVERLAYS: readonly Overlay[] = [
    {
        group: "level",
        layer: Layer.mesh,
        name: "Navigation mesh",
        keys: {
            ground: TEAL,
            water: BLUE,
            door: YELLOW,
            ledge: ORANGE,
            other: VIOLET,
            "cut off": GREY,
        },
    },
    {
        group: "level",
        layer: Layer.links,
        name: "Links",
        keys: {
            walk: WHITE,
            drop: ORANGE,
            jump: YELLOW,
            pad: PINK,
            teleport: VIOLET,
            ladder: GREEN,
            lift: TEAL,
            swim: BLUE,
        },
    },
    {
        group: "level",
        layer: Layer.waypoints,
        name: "Waypoints",
        keys: {
            "in use": YELLOW,
            generated: BLUE,
            route: VIOLET,
            unused: GREY,
            "off the mesh": RED,
        },
    },
    {
        group: "bots",
        layer: Layer.viewCones,
        name: "View cones",
        keys: { looking: WHITE, "has a target": ORANGE },
    },
    { group: "bots", layer: Layer.paths, name: "Paths", keys: { "to its goal": GREEN } },
    {
        group: "bots",
        layer: Layer.contacts,
        name: "Sight and memory",
        keys: { target: RED, "in sight": YELLOW, seen: GREY, heard: BLUE, "hit it": VIOLET },
    },
    {
        group: "squads",
        layer: Layer.cover,
        name: "Cover",
        keys: { shelters: GREEN, exposed: ORANGE },
    },
    {
        group: "squads",
        layer: Layer.lobs,
        name: "Lob arcs and danger radii",
        keys: { planned: YELLOW, "in flight": ORANGE, danger: RED },
    },
    {
        group: "squads",
        layer: Layer.detail,
        name: "Detail tiers",
        keys: { full: GREEN, reduced: YELLOW, asleep: GREY },
    },
    {
        group: "squads",
        layer: Layer.droneScores,
        name: "Drone scores",
        keys: { best: YELLOW, others: GREY },
    },
    {
        group: "squads",
        layer: Layer.swarm,
        name: "Swarm marks",
        keys: { marked: PINK, "over its quota": RED },
    },
];
