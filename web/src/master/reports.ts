// What the server tells a game master in JSON. docs/reference/game-master.md describes it.

import type { Vec3 } from "../model/picture";

export type Point = readonly [number, number, number];
export type Range = readonly [number, number];

export interface Squad {
    readonly squad: number;
    readonly name: string;
    readonly units: readonly number[];
    readonly order: string;
    readonly points: readonly Point[];
}

export interface Forces {
    readonly squads: readonly Squad[];
    readonly humans: readonly number[];
    readonly autonomous: readonly number[];
    readonly piloted: number | null;
    readonly recording: number | null;
    readonly placed: number;
    readonly mostPlaced: number;
    readonly hasUnsavedWays: boolean;
}

export interface Waypoint {
    readonly waypoint: number;
    readonly at: Point;
    readonly weight: number;
}

export interface Route {
    readonly route: number;
    readonly file: string | null;
    readonly seconds: number;
    readonly points: readonly Point[];
}

/** A row of the library's table. */
export interface Tunable {
    readonly key: string;
    readonly kind: "number" | "whole" | "switch" | "chance" | "range";
    readonly perLevel: boolean;
    readonly allowed: Range;
    readonly unit: string;
    readonly help: string;
}

export interface Tuning {
    readonly levels: number;
    readonly values: Readonly<Record<string, Range>>;
    /** The keys that sliders have moved. */
    readonly changed: readonly string[];
    readonly file: string | null;
    readonly fault: string | null;
}

/** A notice is about the whole of its subject, and replaces the one before. */
export type Notice =
    | ({ type: "forces" } & Forces)
    | ({ type: "tuning" } & Tuning)
    | { type: "waypoints"; waypoints: readonly Waypoint[] }
    | { type: "routes"; routes: readonly Route[] }
    | { type: "news"; text: string; isFault: boolean };

export const NO_FORCES: Forces = {
    squads: [],
    humans: [],
    autonomous: [],
    piloted: null,
    recording: null,
    placed: 0,
    mostPlaced: 0,
    hasUnsavedWays: false,
};

export function toPoint({ x, y, z }: Vec3): Point {
    return [x, y, z];
}

export function toVec3([x, y, z]: Point): Vec3 {
    return { x, y, z };
}
