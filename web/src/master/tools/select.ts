// The tool that selects units and gives them orders.

import { findUnit, hasFlag, type Member, NONE, UnitFlag, type Vec3 } from "../../model/picture";
import type { Message } from "../../net/messages";
import { note, swatch } from "../../panels/panel";
import { counted, nameOf } from "../../panels/words";
import { memberColour } from "../../stage/colours";
import { button, checkbox, element } from "../../ui/dom";
import { actions, capitalised, toggle } from "../fields";
import { MarkColour, type Marks } from "../marks";
import { type Squad, toPoint, toVec3 } from "../reports";
import { type Bench, Card, groundOf, type Tap, type Tool } from "./tool";

const HINTS = {
    hold: "It holds where it is. Click the ground to have it hold there.",
    move: "Click the ground for each point to move through.",
    patrol: "Click the ground for each point of the round.",
    attack: "Click the ground for each point to attack through.",
    drive: "Click the ground for each point. It drives in straight lines.",
    loop: "Click the ground for each point of the loop. It drives in straight lines.",
    hunt_at: "Click the ground to send them hunting there.",
    attack_unit: "Click the unit to attack.",
} as const;

type Order = keyof typeof HINTS;

/** Each click adds a point to the order, and gives it again, so there is nothing to confirm. */
interface Draft {
    readonly order: Order;
    points: readonly Vec3[];
}

export class SelectTool implements Tool {
    readonly element = element("div", "fields");

    private readonly card = new Card(this.element);
    private draft: Draft | null = null;
    private draftFor: readonly number[] = [];
    private addsDrones = false;
    private isShiftDown = false;

    constructor(private readonly bench: Bench) {
        bench.stage.canvas.addEventListener("pointerdown", (event) => {
            this.isShiftDown = event.shiftKey;
        });
    }

    get hint(): string {
        return this.draft !== null
            ? HINTS[this.draft.order]
            : "Click a unit to see why it acts, and to give it orders.";
    }

    refresh(): void {
        const { desk, selection } = this.bench;
        if (selection !== this.draftFor) {
            this.draftFor = selection;
            this.draft = null;
        }

        const { leader, squad } = this;
        const autonomous = selection.filter((id) => desk.forces.autonomous.includes(id)).length;
        const subject = [selection, leader?.name, squad, autonomous, this.isWreck];
        this.card.show([subject, this.draft?.order], () => this.describe(autonomous));
    }

    tap(tap: Tap): void {
        const { draft } = this;
        if (draft === null) {
            this.choose(tap.unit);
        } else if (draft.order === "attack_unit") {
            void this.attack(tap.unit);
        } else {
            void this.addPoint(draft, groundOf(this.bench, tap));
        }
    }

    cancel(): boolean {
        const hadDraft = this.draft !== null;
        this.draft = null;
        return hadDraft;
    }

    draw(marks: Marks): void {
        const { squad } = this;
        const picture = this.bench.desk.timeline.newest;
        const points = squad?.points.map(toVec3) ?? this.draft?.points ?? [];
        const from = findUnit(picture, this.leader?.id ?? null)?.position;
        const loops = squad?.order === "patrol" || this.draft?.order === "loop";

        const start = loops ? points.slice(-1) : from !== undefined ? [from] : [];
        marks.line([...start, ...points], MarkColour.order, true);
        for (const [index, point] of points.entries()) {
            marks.pin(point, MarkColour.order, String(index + 1));
        }

        for (const id of squad?.units ?? this.bench.selection) {
            const unit = findUnit(picture, id);
            if (unit !== undefined && id !== this.leader?.id) {
                marks.pin(unit.position, MarkColour.chosen);
            }
        }
    }

    private get leader(): Member | undefined {
        return this.bench.desk.member(this.bench.selection[0] ?? null);
    }

    private get isWreck(): boolean {
        const unit = findUnit(this.bench.desk.timeline.newest, this.leader?.id ?? null);
        return this.leader?.vehicle !== "" && unit !== undefined && hasFlag(unit, UnitFlag.dead);
    }

    private get squad(): Squad | undefined {
        const id = this.bench.selection[0] ?? NONE;
        return this.bench.desk.forces.squads.find((squad) => squad.units.includes(id));
    }

    private choose(id: number | null): void {
        const { desk, selection } = this.bench;
        const adds = (this.addsDrones || this.isShiftDown) && this.leader?.vehicle === "drone";

        if (id === null || !adds || desk.member(id)?.vehicle !== "drone") {
            this.bench.select(id === null ? [] : [id]);
        } else if (selection.includes(id)) {
            this.bench.select(selection.filter((other) => other !== id));
        } else {
            this.bench.select([...selection, id]);
        }
    }

    private async attack(target: number | null): Promise<void> {
        const { desk, selection } = this.bench;
        const quarry = desk.member(target);
        if (quarry === undefined) {
            desk.toasts.show("There is no unit there.", true);
        } else if (await desk.send({ type: "order_drones", units: selection, attack: target })) {
            desk.toasts.show(`Attacking ${nameOf(quarry)}.`);
            this.draft = null;
        }
    }

    private async addPoint(draft: Draft, point: Vec3 | null): Promise<void> {
        if (point === null) {
            return;
        }

        const hasOnePoint = draft.order === "hold" || draft.order === "hunt_at";
        draft.points = hasOnePoint ? [point] : [...draft.points, point];
        if ((await this.bench.desk.send(this.commandFor(draft))) === null) {
            draft.points = draft.points.filter((other) => other !== point);
        }
    }

    private commandFor({ order, points: places }: Draft): Message {
        const { selection } = this.bench;
        const points = places.map(toPoint);

        if (order === "hunt_at") {
            return { type: "order_drones", units: selection, hunt_at: points[0] };
        }
        if (order === "drive" || order === "loop") {
            return { type: "order_vehicle", unit: selection[0], points, loop: order === "loop" };
        }
        return { type: "order_squad", squad: this.squad?.squad, order, points };
    }

    private orderButton(order: Order): HTMLElement {
        return toggle(capitalised(order), this.draft?.order === order, () => {
            this.draft = this.draft?.order === order ? null : { order, points: [] };
            if (this.draft?.order === "hold") {
                void this.bench.desk.send(this.commandFor(this.draft));
            }
            this.refresh();
        });
    }

    private commandButton(label: string, command: Message, className = ""): HTMLElement {
        return button(
            label,
            () => {
                this.draft = null;
                void this.bench.desk.send(command);
            },
            className,
        );
    }

    private removeButton(units: readonly number[]): HTMLElement {
        return this.commandButton("Remove", { type: "remove", units }, "danger");
    }

    private describe(autonomous: number): Node[] {
        const { leader, squad } = this;
        if (leader === undefined) {
            return [];
        }

        const { length } = this.bench.selection;
        const name = squad?.name ?? (length > 1 ? counted(length, "drone") : nameOf(leader));
        const title = element("h3", "", swatch(memberColour(leader)), element("bdi", "", name));
        const done = button("Done", () => this.cancel(), "primary");
        done.hidden = this.draft === null;

        if (this.isWreck) {
            return [title, note("Destroyed."), actions(this.removeButton([leader.id]))];
        }
        if (squad !== undefined) {
            return [title, ...this.describeSquad(squad, done)];
        }
        if (leader.vehicle === "drone") {
            return [title, ...this.describeDrones(autonomous, done)];
        }
        if (leader.vehicle !== "") {
            return [title, ...this.describeVehicle(leader.id, done)];
        }

        const isHuman = this.bench.desk.forces.humans.includes(leader.id);
        return [title, note(isHuman ? "A human player." : "In no squad, so it takes no orders.")];
    }

    private describeSquad(squad: Squad, done: HTMLElement): Node[] {
        const orders = (["hold", "move", "patrol", "attack"] as const).map((order) =>
            this.orderButton(order),
        );
        return [
            note(`${counted(squad.units.length, "soldier")}, ordered to ${squad.order}.`),
            element("div", "segments", ...orders),
            actions(done, this.removeButton(squad.units)),
        ];
    }

    private describeVehicle(unit: number, done: HTMLElement): Node[] {
        const stop = this.commandButton("Stop", { type: "order_vehicle", unit, points: [] });
        return [
            element("div", "segments", this.orderButton("drive"), this.orderButton("loop"), stop),
            actions(done, this.removeButton([unit])),
        ];
    }

    private describeDrones(autonomous: number, done: HTMLElement): Node[] {
        const units = this.bench.selection;
        const on = autonomous < units.length;
        const state =
            autonomous === 0 ? "Hovering, without autonomy." : `${autonomous} autonomous.`;
        const several = checkbox("Select several", this.addsDrones, (isOn) => {
            this.addsDrones = isOn;
        });

        return [
            note(on ? state : "Autonomous."),
            element(
                "div",
                "segments",
                this.orderButton("hunt_at"),
                this.orderButton("attack_unit"),
            ),
            actions(
                this.commandButton("Fly it", { type: "take_drone", unit: units[0] }),
                this.commandButton(`Autonomy ${on ? "on" : "off"}`, {
                    type: "set_autonomy",
                    on,
                    units,
                }),
            ),
            several,
            actions(done, this.removeButton(units)),
        ];
    }
}
