/** What the inspector and the game master know beyond the picture: minds and drawings. */
import type { Vec3 } from "./picture";

/** The layers of `<skirmish/draw.h>`, as bits. The first two are a level's, and in no record. */
export const Layer = {
    mesh: 1,
    links: 2,
    waypoints: 4,
    viewCones: 8,
    paths: 16,
    contacts: 32,
    cover: 64,
    lobs: 128,
    detail: 256,
    droneScores: 512,
    swarm: 1024,
} as const;

/** The names of lane bits 0 and up. */
export const LANE_NAMES = ["move", "aim", "weapon", "choice", "stance"] as const;

/** Each of these lists is in the order of the library's constants. */
export const SHAPE_KINDS = ["line", "polygon", "circle", "cone", "arc", "point", "text"] as const;
export const ACTION_STATUSES = ["waiting", "running", "blocked", "suspended"] as const;
export const CONTACT_SOURCES = ["heard", "felt", "seen", "in sight"] as const;
export const DETAIL_TIERS = ["full", "reduced", "asleep"] as const;
export const DECISION_KINDS = [
    "started",
    "suspended",
    "resumed",
    "finished",
    "lapsed",
    "removed",
    "noted",
] as const;

export interface Shape {
    readonly kind: (typeof SHAPE_KINDS)[number];
    /** One of `Layer`. */
    readonly layer: number;
    /** 0xRRGGBB. */
    readonly colour: number;
    /** The member whose knowledge or intent it shows. */
    readonly id: number | null;
    /**
     * The first point is on that member, and a cone turns with its view. Drawings come less often
     * than frames, so carry those along with the figure.
     */
    readonly attached: boolean;
    /** A line's or a polygon's; an arc's two ends; and otherwise the one centre, apex or place. */
    readonly points: readonly Vec3[];
    /** A flat circle's radius, a cone's range, or how far an arc's middle is above its chord. */
    readonly extent: number;
    /** These three are a cone's. The angle is from side to side. */
    readonly yaw: number;
    readonly pitch: number;
    readonly angle: number;
    readonly text: string;
}

export interface Action {
    readonly name: string;
    /** A bit for each of `LANE_NAMES`. Bits 16 and up are a game's own. */
    readonly lanes: number;
    readonly status: (typeof ACTION_STATUSES)[number];
    /** Whether it keeps its lanes from the actions below it. */
    readonly blocking: boolean;
    readonly priority: number;
    /** The index of the action that holds it. */
    readonly parent: number | null;
    /** The index of the action that has taken one of its lanes. */
    readonly blocker: number | null;
}

/** An enemy, as a bot believes it to be. */
export interface Contact {
    readonly id: number | null;
    readonly source: (typeof CONTACT_SOURCES)[number];
    readonly position: Vec3;
    /** In seconds, as of the mind's `time`. */
    readonly age: number;
    /** Fades from 1 to 0. */
    readonly confidence: number;
}

/** What a target is worth to a drone, in metres of flying. The lowest total wins. */
export interface DroneScore {
    readonly id: number;
    readonly total: number;
    readonly distance: number;
    readonly trackedBonus: number;
    readonly armourBonus: number;
    readonly crowdBonus: number;
    readonly emptyPenalty: number;
    readonly knockedOutPenalty: number;
    readonly quotaPenalty: number;
    /** By other drones of its side. */
    readonly marks: number;
    readonly quota: number;
}

/** A bot's or an autonomous drone's. */
export interface Mind {
    readonly id: number;
    /** When it was read, in seconds. */
    readonly time: number;
    /** Of skill, from 1; 0 for a drone. */
    readonly level: number;
    /** The action that moves it, or "". */
    readonly activity: string;
    /** For a drone, this is its mark on the swarm board. */
    readonly target: number | null;
    /** What its squad is doing; "" when it acts alone. */
    readonly squadActivity: string;
    readonly tier: (typeof DETAIL_TIERS)[number];
    /** The corners that are left. */
    readonly path: readonly Vec3[];
    /** In order of priority, each followed by those that it holds. */
    readonly actions: readonly Action[];
    readonly contacts: readonly Contact[];
    /** A drone's best few and its target's, best first. */
    readonly scores: readonly DroneScore[];
}

export interface Decision {
    readonly id: number;
    /** In seconds. */
    readonly time: number;
    readonly kind: (typeof DECISION_KINDS)[number];
    readonly action: string;
    /** When it was suspended, the lanes that it lost; otherwise its own. */
    readonly lanes: number;
    /** When it was suspended, the action that took them; otherwise "". */
    readonly blocker: string;
    /** Or "". */
    readonly why: string;
}

/** As of one frame. What has not changed since the frame before is the same object. */
export interface Inspection {
    /** By member. */
    readonly minds: ReadonlyMap<number, Mind>;
    /** By member: the most recent, oldest first. */
    readonly decisions: ReadonlyMap<number, readonly Decision[]>;
    readonly shapes: readonly Shape[];
}
