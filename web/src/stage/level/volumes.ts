// Lava, slime and water as surfaces; pads, teleporters and ladders as paint.

import { Box3, DoubleSide, Mesh, type Texture, Vector3 } from "three";
import { type Level, type Volume, VolumeKind } from "../../wasm/level.ts";
import type { Brush, Ink } from "../brush.ts";
import { channels } from "../colours.ts";
import { raised, scatter, vector } from "../maths.ts";
import { type Atmosphere, Order } from "../shading.ts";
import { Vertices } from "../vertices.ts";

/** Hazards are told apart by their damage a second. A deadlier one is a pit, and is not drawn. */
const MOST_SLIME_DAMAGE = 40;
const MOST_LAVA_DAMAGE = 2000;

const RUNG_M = 0.35;
const PAD_COLOUR = 0x4dffc3;
const TELEPORT_COLOUR = 0xb98aff;

interface Liquid {
    dark: number;
    bright: number;
    opacity: number;
}

const LAVA: Liquid = { dark: 0x8f1503, bright: 0xffb52e, opacity: 1 };
const SLIME: Liquid = { dark: 0x27500f, bright: 0x8fd12f, opacity: 0.85 };
const WATER: Liquid = { dark: 0x15507a, bright: 0x4fa6cf, opacity: 0.55 };

function liquidOf({ kind, damage }: Volume): Liquid | null {
    if (kind === VolumeKind.hazard && damage <= MOST_LAVA_DAMAGE) {
        return damage <= MOST_SLIME_DAMAGE ? SLIME : LAVA;
    }
    return kind === VolumeKind.water ? WATER : null;
}

function boxOf(volume: Volume): Box3 {
    return new Box3(vector(volume.min), vector(volume.max));
}

export function lavaOf(volumes: readonly Volume[]): Box3[] {
    return volumes.filter((volume) => liquidOf(volume) === LAVA).map(boxOf);
}

export function liquids(volumes: readonly Volume[], noise: Texture, atmosphere: Atmosphere): Mesh {
    const vertices = new Vertices<"position" | "darkest" | "brightest">();
    const hazards = volumes.filter((volume) => volume.kind === VolumeKind.hazard).map(boxOf);

    for (const volume of volumes) {
        const liquid = liquidOf(volume);
        // Lava can be swum in, and is then water too.
        if (
            liquid === null ||
            (liquid === WATER && hazards.some((box) => box.equals(boxOf(volume))))
        ) {
            continue;
        }

        const { min, max } = volume;
        for (const [x, z] of [
            [min.x, min.z],
            [min.x, max.z],
            [max.x, max.z],
            [min.x, min.z],
            [max.x, max.z],
            [max.x, min.z],
        ] as const) {
            vertices.add({
                position: [x, max.y - 0.01, z],
                darkest: [...channels(liquid.dark), liquid.opacity],
                brightest: channels(liquid.bright),
            });
        }
    }

    const material = atmosphere.material({
        transparent: true,
        side: DoubleSide,
        forceSinglePass: true,
        depthWrite: false,
        uniforms: { noise: { value: noise } },
        shared: "varying vec3 place, bright; varying vec4 dark;",
        vertexShader: `
            attribute vec4 darkest;
            attribute vec3 brightest;
            void main() {
                place = position;
                dark = darkest;
                bright = brightest;
                gl_Position = projected(position, 0.0);
            }`,
        fragmentShader: `
            uniform sampler2D noise;
            void main() {
                float one = texture2D(noise, place.xz / 14.0 + time * vec2(0.010, 0.004)).r;
                float other = texture2D(noise, place.xz / 9.0 - time * vec2(0.005, 0.012)).g;
                float vein = smoothstep(0.3, 0.0, abs(one - other));
                vec3 colour = mix(dark.rgb, bright, vec3(vein, vein * vein * vein, vein * vein * vein));
                gl_FragColor = vec4(fogged(colour, place), dark.a);
            }`,
    });

    const mesh = new Mesh(vertices.geometry(), material);
    mesh.renderOrder = Order.liquids;
    return mesh;
}

/** A pad, a teleporter or a ladder. */
export interface Device {
    kind: number;
    /** The middle of its foot. */
    base: Vector3;
    size: Vector3;
}

export function devicesOf(level: Level, volumes: readonly Volume[]): Device[] {
    return volumes
        .filter(({ kind }) => kind !== VolumeKind.hazard && kind !== VolumeKind.water)
        .map((volume) => {
            const box = boxOf(volume);
            const { x, z } = box.getCenter(new Vector3());
            const floor = level.groundAt(x, z, box.max.y - 0.01)?.y ?? box.min.y;
            const base = new Vector3(x, Math.max(floor, box.min.y), z);
            return { kind: volume.kind, base, size: box.getSize(new Vector3()) };
        });
}

function paintPad(brush: Brush, { base, size }: Device, time: number): void {
    const radius = Math.min(Math.max(size.x, size.z) / 2, 1.5);
    const ink: Ink = { stamp: "ring", colour: PAD_COLOUR, shine: 0.4, pull: 0.1 };
    brush.decal(raised(base, 0.03), 1.8 * radius, { ...ink, stamp: "glow" });
    brush.decal(raised(base, 0.03), radius, ink);

    for (let ring = 0; ring < 3; ring++) {
        const rise = (0.7 * time + ring / 3) % 1;
        brush.decal(raised(base, 1.4 * rise), radius * (1 - 0.4 * rise), {
            ...ink,
            opacity: 0.8 * (1 - rise),
        });
    }
}

function paintTeleporter(brush: Brush, { base, size }: Device, time: number): void {
    const radius = Math.min(Math.max(size.x, size.z) / 2, 1.2);
    const height = Math.min(size.y, 3);
    const ink: Ink = { stamp: "glow", colour: TELEPORT_COLOUR, shine: 0.4, pull: 0.3 };
    brush.decal(raised(base, 0.03), radius, { ...ink, stamp: "ring" });
    brush.sprite(raised(base, height / 2), 0.8 * height, ink);

    for (let mote = 0; mote < 14; mote++) {
        const rise = (0.4 * time + scatter(mote, 0)) % 1;
        const angle = 2 * time + mote;
        const place = raised(base, height * rise).add({
            x: 0.8 * radius * Math.cos(angle),
            y: 0,
            z: 0.8 * radius * Math.sin(angle),
        });
        brush.sprite(place, 0.16, { ...ink, colour: 0xffffff, opacity: Math.sin(Math.PI * rise) });
    }
}

function paintLadder(brush: Brush, { base, size }: Device): void {
    const half = size.x > size.z ? new Vector3(0.3, 0, 0) : new Vector3(0, 0, 0.3);
    const left = base.clone().sub(half);
    const right = base.clone().add(half);
    const ink: Ink = { stamp: "line", colour: 0xd9a441 };

    brush.stroke(left, raised(left, size.y), 0.04, ink);
    brush.stroke(right, raised(right, size.y), 0.04, ink);
    for (let height = RUNG_M; height < size.y; height += RUNG_M) {
        brush.stroke(raised(left, height), raised(right, height), 0.03, ink);
    }
}

export function paintDevice(brush: Brush, device: Device, time: number): void {
    if (device.kind === VolumeKind.pad) {
        paintPad(brush, device, time);
    } else if (device.kind === VolumeKind.teleport) {
        paintTeleporter(brush, device, time);
    } else if (device.kind === VolumeKind.ladder) {
        paintLadder(brush, device);
    }
}
