import { Vector3 } from "three";
import type { Vec3 } from "../model/picture.ts";

export const TURN = 2 * Math.PI;
export const DEGREE = Math.PI / 180;
export const UP: Readonly<Vector3> = new Vector3(0, 1, 0);

export function vector(point: Vec3): Vector3 {
    return new Vector3(point.x, point.y, point.z);
}

export function raised(point: Vec3, height: number): Vector3 {
    return new Vector3(point.x, point.y + height, point.z);
}

export function distance(from: Vec3, to: Vec3): number {
    return Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
}

export function direction(yaw: number, pitch: number): Vector3 {
    const flat = Math.cos(pitch);
    return new Vector3(-Math.sin(yaw) * flat, Math.sin(pitch), -Math.cos(yaw) * flat);
}

export function yawOf(way: Vec3): number {
    return Math.atan2(-way.x, -way.z);
}

export function pitchOf(way: Vec3): number {
    return Math.atan2(way.y, Math.hypot(way.x, way.z));
}

/** The same angle, within half a turn of 0. */
export function wrapped(angle: number): number {
    return angle - TURN * Math.round(angle / TURN);
}

export function clamp(value: number, least: number, most: number): number {
    return Math.min(Math.max(value, least), most);
}

/** 0 at `from` and 1 at `to`, whichever is the greater, and level beyond them. */
export function ramp(value: number, from: number, to: number): number {
    return clamp((value - from) / (to - from), 0, 1);
}

/** From 0 to 1, fast at first. */
export function easeOut(share: number): number {
    return 1 - (1 - clamp(share, 0, 1)) ** 3;
}

/** From 0 to 1, and always the same for the same arguments, so that a replay scrubs. */
export function scatter(seed: number, index: number): number {
    const wave = Math.sin(seed * 12.9898 + index * 78.233) * 43758.5453;
    return wave - Math.floor(wave);
}

/** A unit vector, chosen as by `scatter`. */
export function scatteredWay(seed: number, index: number): Vector3 {
    return direction(TURN * scatter(seed, index), Math.asin(2 * scatter(seed + 1, index) - 1));
}

/** The corners of the triangles that fill a convex polygon. */
export function fan(points: readonly Vec3[]): [Vec3, Vec3, Vec3][] {
    const [hub] = points;
    return points.slice(2).map((point, index) => [hub ?? point, points[index + 1] ?? point, point]);
}

export function closed(points: readonly Vec3[]): Vec3[] {
    return [...points, ...points.slice(0, 1)];
}

/** Each point with the next. */
export function segments(points: readonly Vec3[]): [Vec3, Vec3][] {
    return points.slice(1).map((point, index) => [points[index] ?? point, point]);
}
