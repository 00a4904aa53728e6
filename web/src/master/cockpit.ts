// Flying a drone from its own view. The server moves it; only the looking happens here.

import { findUnit, type Picture, type UnitState } from "../model/picture";
import { nameOf } from "../panels/words";
import { clamp, DEGREE, wrapped } from "../stage/maths";
import type { Stage } from "../stage/stage";
import { button, element, setText } from "../ui/dom";
import type { Level } from "../wasm/level";
import type { Desk } from "./desk";
import { actions } from "./fields";
import { Sticks } from "./sticks";

const SEND_INTERVAL_MS = 50;
const STEEPEST_PITCH = 1.5;

export class Cockpit {
    readonly element = element("div", "cockpit");

    private drone: number | null = null;
    private yaw = 0;
    private pitch = 0;
    private timer = 0;
    private readonly readings = element("div", "panel readings");
    private readonly sticks: Sticks;

    constructor(
        private readonly desk: Desk,
        private readonly stage: Stage,
        private readonly level: Level,
    ) {
        const surface = element("div", "surface", element("i", "reticle"));
        this.sticks = new Sticks(surface, (left, up) => {
            this.yaw = wrapped(this.yaw + left);
            this.pitch = clamp(this.pitch + up, -STEEPEST_PITCH, STEEPEST_PITCH);
        });

        const controls = actions(
            this.sticks.holdButton("Up", "Space"),
            this.sticks.holdButton("Down", "KeyC"),
            button("Burst", () => this.burst(), "danger"),
            button("Let go", () => this.release(), "primary"),
        );
        const keys = "Click to look · WASD flies · Space, C: up, down · F bursts · Esc lets go";
        const help = element(
            "p",
            "panel help",
            element("span", "for-mouse", keys),
            element("span", "for-touch", "The left thumb flies, and the right looks."),
        );

        this.element.append(surface, this.readings, help, controls);
        this.element.hidden = true;
        addEventListener("keydown", (event) => this.onKey(event));
    }

    get isFlying(): boolean {
        return this.drone !== null;
    }

    /** Takes or leaves the seat as the server says, and aims the stage's camera. */
    draw(picture: Picture): void {
        const unit = findUnit(picture, this.desk.forces.piloted);
        if ((unit?.id ?? null) !== this.drone) {
            this.sit(unit);
        }

        if (unit !== undefined) {
            const { position, id } = unit;
            this.stage.camera.eye = { position, yaw: this.yaw, pitch: this.pitch, unit: id };
            this.showReadings(unit);
        }
    }

    private sit(unit: UnitState | undefined): void {
        clearInterval(this.timer);
        this.drone = unit?.id ?? null;
        this.element.hidden = unit === undefined;
        this.sticks.setActive(unit !== undefined);

        if (unit !== undefined) {
            this.yaw = unit.yaw;
            this.pitch = clamp(unit.pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
            this.timer = setInterval(() => this.sendControls(), SEND_INTERVAL_MS);
            return;
        }

        const last = this.stage.camera.eye?.position;
        this.stage.camera.eye = null;
        if (last !== undefined) {
            this.stage.camera.lookAt(last);
        }
    }

    private showReadings(unit: UnitState): void {
        const { position, velocity } = unit;
        const ground = this.level.groundAt(position.x, position.z, position.y);
        const speed = velocity === undefined ? 0 : Math.hypot(velocity.x, velocity.y, velocity.z);

        const name = nameOf(this.desk.member(unit.id) ?? { id: unit.id, name: "" });
        const height = ground === null ? "" : ` · ${(position.y - ground.y).toFixed(0)} m up`;
        setText(this.readings, `${name} · ${speed.toFixed(0)} m/s${height}`);
    }

    private get controls(): Record<string, unknown> {
        return { ...this.sticks.controls, yaw: this.yaw / DEGREE, pitch: this.pitch / DEGREE };
    }

    private sendControls(): void {
        // The drone may have met its end while this was on its way, which is no news.
        this.desk.connection.command({ type: "fly_drone", ...this.controls }).catch(() => null);
    }

    private burst(): void {
        void this.desk.send({ type: "fly_drone", ...this.controls, burst: true });
    }

    private release(): void {
        void this.desk.send({ type: "release_drone" });
    }

    private onKey({ code, repeat, ctrlKey, metaKey }: KeyboardEvent): void {
        if (!this.isFlying || repeat || ctrlKey || metaKey) {
            return;
        }
        if (code === "KeyF") {
            this.burst();
        } else if (code === "Escape") {
            this.release();
        }
    }
}
