// The arena's prediction of one's own player. <arena/prediction.h> says what each part means.

import type { Projectile, Vec3 } from "../model/picture";
import type { Level } from "./level";
import type { Wasm } from "./module";
import { Numbers } from "./numbers";

const INPUT_BYTES = 28;

/** As SK_BUTTON_*. */
export const Button = { fire: 1, jump: 2, crouch: 4, reload: 8, gadget: 32 } as const;

export interface Input {
    buttons: number;
    forward: number;
    right: number;
    yaw: number;
    pitch: number;
    weapon: number;
    gadget: number;
    stance: number;
}

/** A weapon or a gadget. */
export interface Item {
    number: number;
    name: string;
    isGadget: boolean;
    magazine: number;
    reloadSeconds: number;
    smokeSeconds: number;
}

export interface Holding {
    item: Item;
    carried: boolean;
    /** A weapon that has something to fire. */
    usable: boolean;
    loaded: number;
    reserve: number;
}

export interface Prediction {
    alive: boolean;
    flags: number;
    stance: number;
    health: number;
    armour: number;
    boostSeconds: number;
    respawnSeconds: number;
    position: Vec3;
    velocity: Vec3;
    eyeBefore: Vec3;
    eye: Vec3;
    correction: number;
    pace: number;
    weapon: number;
    bestWeapon: number;
    busySeconds: number;
    /** By the item's number. */
    holdings: Holding[];
}

/** A shot, or the use of a gadget. */
export interface Act {
    isShot: boolean;
    weapon: number;
    position: Vec3;
    end: Vec3;
}

interface Glue {
    web_predictor_create(level: number, stepSeconds: number): number;
    web_predictor_destroy(predictor: number): void;
    web_predictor_correct(predictor: number, bytes: number, size: number): number;
    web_predictor_step(predictor: number, ...inputAndSeenTime: number[]): number;
    web_predictor_next_event(predictor: number): number;
    web_predictor_take_turn(predictor: number): number;
    web_predictor_get(predictor: number): number;
    web_predictor_projectile(predictor: number, index: number): number;
    web_predictor_mover(predictor: number, level: number, index: number): number;
    web_item(item: number): number;
}

export class Predictor {
    readonly pointer: number;
    readonly items: readonly Item[];
    private readonly glue: Glue;

    constructor(
        private readonly wasm: Wasm,
        private readonly level: Level,
        readonly stepSeconds: number,
    ) {
        this.glue = wasm.functions<Glue>();
        this.pointer = this.glue.web_predictor_create(level.pointer, stepSeconds);
        if (this.pointer === 0) {
            throw new Error("There is not enough memory to play on this level.");
        }

        this.items = Numbers.list(wasm, this.glue.web_item).map((answer, number) => ({
            number,
            name: wasm.text(answer.number()),
            isGadget: answer.flag(),
            magazine: answer.number(),
            reloadSeconds: answer.number(),
            smokeSeconds: answer.number(),
        }));
    }

    dispose(): void {
        this.glue.web_predictor_destroy(this.pointer);
    }

    correct(state: Uint8Array): void {
        const isSound = this.wasm.withBytes(state, (address, size) =>
            this.glue.web_predictor_correct(this.pointer, address, size),
        );
        if (!isSound) {
            throw new Error("The server sent a state that makes no sense. Reload the page.");
        }
    }

    /** Returns the bytes to send, or null while it must wait for the server. */
    step(input: Input, seenTime: number): Uint8Array | null {
        const address = this.glue.web_predictor_step(
            this.pointer,
            input.buttons,
            input.forward,
            input.right,
            input.yaw,
            input.pitch,
            input.weapon,
            input.gadget,
            input.stance,
            seenTime,
        );
        return address === 0 ? null : this.wasm.bytes(address, INPUT_BYTES).slice();
    }

    takeActs(): Act[] {
        const answers = Numbers.list(this.wasm, () =>
            this.glue.web_predictor_next_event(this.pointer),
        );
        return answers.map((answer) => ({
            isShot: answer.flag(),
            weapon: answer.number(),
            position: answer.vector(),
            end: answer.vector(),
        }));
    }

    /** The yaw that a spawn or a teleporter has given, once. */
    takeTurn(): number | null {
        const address = this.glue.web_predictor_take_turn(this.pointer);
        return address === 0 ? null : new Numbers(this.wasm, address).number();
    }

    get(): Prediction {
        const answer = new Numbers(this.wasm, this.glue.web_predictor_get(this.pointer));
        return {
            alive: answer.flag(),
            flags: answer.number(),
            stance: answer.number(),
            health: answer.number(),
            armour: answer.number(),
            boostSeconds: answer.number(),
            respawnSeconds: answer.number(),
            position: answer.vector(),
            velocity: answer.vector(),
            eyeBefore: answer.vector(),
            eye: answer.vector(),
            correction: answer.number(),
            pace: answer.number(),
            weapon: answer.number(),
            bestWeapon: answer.number(),
            busySeconds: answer.number(),
            holdings: this.items.map((item) => ({
                item,
                carried: answer.flag(),
                usable: answer.flag(),
                loaded: answer.number(),
                reserve: answer.number(),
            })),
        };
    }

    projectiles(owner: number): Projectile[] {
        const answers = Numbers.list(this.wasm, (index) =>
            this.glue.web_predictor_projectile(this.pointer, index),
        );
        return answers.map((answer) => ({
            owner,
            weapon: answer.number(),
            position: answer.vector(),
            velocity: answer.vector(),
        }));
    }

    movers(): Vec3[] {
        const answers = Numbers.list(this.wasm, (index) =>
            this.glue.web_predictor_mover(this.pointer, this.level.pointer, index),
        );
        return answers.map((answer) => answer.vector());
    }
}
