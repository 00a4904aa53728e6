// The library's aim assist and auto-fire. <skirmish/aim.h> says what each part means.

import type { UnitState, Vec3 } from "../model/picture";
import type { Level } from "./level";
import type { Wasm } from "./module";
import { Numbers } from "./numbers";
import type { Predictor } from "./predictor";

export interface AimPlayer {
    isTouch: boolean;
    assist: boolean;
    autoFire: boolean;
    killRate: number;
}

export interface AimFrame {
    seconds: number;
    eye: Vec3;
    yaw: number;
    pitch: number;
    /** From left to right. */
    fieldOfView: number;
    lookYaw: number;
    lookPitch: number;
}

/** In screen widths from the crosshair, to the right and upwards. */
export interface Zone {
    left: number;
    bottom: number;
    right: number;
    top: number;
}

export interface AimResult {
    fires: boolean;
    inRange: boolean;
    hasZones: boolean;
    yaw: number;
    pitch: number;
    hold: number;
    fireProgress: number;
    inner: Zone;
    outer: Zone;
    sensitivity: number;
    shotYaw: number;
    shotPitch: number;
}

interface Glue {
    web_aim_create(level: number, predictor: number): number;
    web_aim_destroy(aim: number): void;
    web_aim_tune(aim: number, key: number, value: number): number;
    web_aim_set_player(aim: number, ...player: number[]): void;
    web_aim_set_weapon(aim: number, weapon: number): void;
    web_aim_reset(aim: number): void;
    web_aim_add_unit(aim: number, ...unit: number[]): void;
    web_aim_add_smoke(aim: number, x: number, y: number, z: number, radius: number): void;
    web_aim_update(aim: number, ...frame: number[]): number;
    web_chassis_find(name: number): number;
}

function readZone(answer: Numbers): Zone {
    return {
        left: answer.number(),
        bottom: answer.number(),
        right: answer.number(),
        top: answer.number(),
    };
}

export class Aim {
    private readonly glue: Glue;
    private readonly pointer: number;
    private readonly chassisByName = new Map<string, number>();
    private weapon: number | null = null;

    constructor(
        private readonly wasm: Wasm,
        level: Level,
        predictor: Predictor,
    ) {
        this.glue = wasm.functions<Glue>();
        this.pointer = this.glue.web_aim_create(level.pointer, predictor.pointer);
        if (this.pointer === 0) {
            throw new Error("There is not enough memory for aim assist.");
        }
    }

    dispose(): void {
        this.glue.web_aim_destroy(this.pointer);
    }

    tune(values: Record<string, number>): void {
        for (const [key, value] of Object.entries(values)) {
            if (!this.withText(key, (text) => this.glue.web_aim_tune(this.pointer, text, value))) {
                console.warn(`Aim assist refused the value ${value} for ${key}.`);
            }
        }
    }

    setPlayer({ isTouch, assist, autoFire, killRate }: AimPlayer): void {
        this.glue.web_aim_set_player(this.pointer, +isTouch, +assist, +autoFire, killRate);
    }

    setWeapon(weapon: number): void {
        if (weapon !== this.weapon) {
            this.weapon = weapon;
            this.glue.web_aim_set_weapon(this.pointer, weapon);
        }
    }

    reset(): void {
        this.glue.web_aim_reset(this.pointer);
    }

    /** Units and smoke count for the next update alone. */
    addUnit(unit: UnitState, vehicle: string, isFriend: boolean): void {
        const { x, y, z } = unit.position;
        const body = [this.chassisOf(vehicle), unit.stance, x, y, z, unit.yaw];
        this.glue.web_aim_add_unit(this.pointer, unit.id, +isFriend, unit.flags, ...body);
    }

    addSmoke({ x, y, z }: Vec3, radius: number): void {
        this.glue.web_aim_add_smoke(this.pointer, x, y, z, radius);
    }

    update(frame: AimFrame): AimResult {
        const { x, y, z } = frame.eye;
        const view = [frame.yaw, frame.pitch, frame.fieldOfView, frame.lookYaw, frame.lookPitch];
        const address = this.glue.web_aim_update(this.pointer, frame.seconds, x, y, z, ...view);
        const answer = new Numbers(this.wasm, address);

        return {
            fires: answer.flag(),
            inRange: answer.flag(),
            hasZones: answer.flag(),
            yaw: answer.number(),
            pitch: answer.number(),
            hold: answer.number(),
            fireProgress: answer.number(),
            inner: readZone(answer),
            outer: readZone(answer),
            sensitivity: answer.number(),
            shotYaw: answer.number(),
            shotPitch: answer.number(),
        };
    }

    private chassisOf(vehicle: string): number {
        const chassis =
            this.chassisByName.get(vehicle) ?? this.withText(vehicle, this.glue.web_chassis_find);
        this.chassisByName.set(vehicle, chassis);
        return chassis;
    }

    private withText(text: string, use: (address: number) => number): number {
        return this.wasm.withBytes(new TextEncoder().encode(`${text}\0`), use);
    }
}
