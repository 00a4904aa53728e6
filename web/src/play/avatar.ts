// One's own player: where it looks, and its steps ahead of the server.

import {
    EventKind,
    type MatchEvent,
    NONE,
    type Picture,
    Stance,
    type Vec3,
} from "../model/picture";
import { clamp, pitchOf, vector, wrapped, yawOf } from "../stage/maths";
import type { AimResult } from "../wasm/aim";
import { type Act, Button, type Input, type Prediction, type Predictor } from "../wasm/predictor";
import { Choices } from "./choices";
import type { Hands, Turn } from "./controls/hands";

const STEEPEST_PITCH = 1.55;
const MOST_INPUTS_AT_ONCE = 32;
const LEAST_CORRECTION = 0.01;

/** The share of the way to its killer that a dead player's view turns in a second. */
const DYING_TURN_RATE = 5;

/** How often, and how far in metres, the server's word has moved the player. */
export interface Corrections {
    answers: number;
    count: number;
    total: number;
    worst: number;
}

export interface Steps {
    /** For the server. */
    inputs: Uint8Array;
    /** What the player did in them, to show at once. */
    events: MatchEvent[];
}

export class Avatar {
    readonly choices = new Choices();
    readonly corrections: Corrections = { answers: 0, count: 0, total: 0, worst: 0 };
    yaw = 0;
    pitch = 0;
    state: Prediction;

    /** The share of the next step that has gone by. */
    private overdue = 0;

    constructor(
        readonly id: number,
        private readonly predictor: Predictor,
    ) {
        this.state = predictor.get();
    }

    /** Between the last two steps, so that it glides at any frame rate. */
    get eye(): Vec3 {
        return vector(this.state.eyeBefore).lerp(this.state.eye, this.overdue);
    }

    correct(bytes: Uint8Array): void {
        this.predictor.correct(bytes);
        this.read();

        const { correction } = this.state;
        this.corrections.answers += 1;
        if (correction >= LEAST_CORRECTION) {
            this.corrections.count += 1;
            this.corrections.total += correction;
            this.corrections.worst = Math.max(this.corrections.worst, correction);
        }
    }

    turn({ yaw, pitch }: Turn): void {
        this.yaw = wrapped(this.yaw + yaw);
        this.pitch = clamp(this.pitch + pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
    }

    turnTowards(point: Vec3, seconds: number): void {
        const way = vector(point).sub(this.state.position);
        const share = 1 - Math.exp(-DYING_TURN_RATE * seconds);

        this.turn({
            yaw: share * wrapped(yawOf(way) - this.yaw),
            pitch: share * (pitchOf(way) - this.pitch),
        });
    }

    /** Plays the steps that fall due in `seconds`, while the others are shown at `seenTime`. */
    play(seconds: number, seenTime: number, hands: Hands, aim: AimResult): Steps {
        const due = this.overdue + (seconds * this.state.pace) / this.predictor.stepSeconds;
        const inputs: number[] = [];
        const events: MatchEvent[] = [];
        this.overdue = due % 1;

        for (let left = Math.min(Math.floor(due), MOST_INPUTS_AT_ONCE); left > 0; left--) {
            const bytes = this.predictor.step(this.makeInput(hands, aim), seenTime);
            if (bytes === null) {
                this.overdue = 1;
                break;
            }

            inputs.push(...bytes);
            events.push(...this.predictor.takeActs().map((act) => this.eventOf(act, seenTime)));
            this.read();
        }
        return { inputs: Uint8Array.from(inputs), events };
    }

    /** Puts the player, its shells and the movers where they are predicted to be. */
    paintInto(picture: Picture): Picture {
        const { position, velocity, weapon, stance, flags } = this.state;
        const own = { position, velocity, weapon, stance, flags, yaw: this.yaw, pitch: this.pitch };

        return {
            ...picture,
            units: picture.units.map((unit) => (unit.id === this.id ? { ...unit, ...own } : unit)),
            projectiles: [
                ...picture.projectiles.filter((shell) => shell.owner !== this.id),
                ...this.predictor.projectiles(this.id),
            ],
            movers: this.predictor.movers(),
        };
    }

    private read(): void {
        const before = this.state;
        this.state = this.predictor.get();
        this.choices.follow(before, this.state);

        const yaw = this.predictor.takeTurn();
        if (yaw !== null) {
            this.yaw = yaw;
            this.pitch = 0;
        }
    }

    private makeInput(hands: Hands, aim: AimResult): Input {
        let buttons = aim.fires ? Button.fire : 0;
        for (const hold of ["fire", "jump", "crouch", "reload", "gadget"] as const) {
            buttons |= hands.take(hold) ? Button[hold] : 0;
        }

        const { choices } = this;
        if (buttons & (Button.jump | Button.crouch)) {
            choices.stance = Stance.stand;
        }
        if (choices.stance === Stance.crouch) {
            buttons |= Button.crouch;
        }

        const fires = (buttons & Button.fire) !== 0;
        return {
            buttons,
            forward: hands.forward,
            right: hands.right,
            yaw: this.yaw + (fires ? aim.shotYaw : 0),
            pitch: this.pitch + (fires ? aim.shotPitch : 0),
            weapon: choices.weapon,
            gadget: choices.gadget,
            stance: buttons & Button.crouch ? Stance.crouch : choices.stance,
        };
    }

    private eventOf({ isShot, weapon, position, end }: Act, time: number): MatchEvent {
        const kind = isShot ? EventKind.shot : EventKind.gadget;
        const cause = this.predictor.items[weapon]?.name ?? "";
        return { kind, time, id: this.id, other: NONE, position, end, amount: 0, cause };
    }
}
