// The tool that records how a human moves, for idle bots to walk.

import { findUnit, type Vec3 } from "../../model/picture";
import type { Message } from "../../net/messages";
import { note } from "../../panels/panel";
import { clockText, nameOf } from "../../panels/words";
import { vector } from "../../stage/maths";
import { button, type Child, element } from "../../ui/dom";
import { actions } from "../fields";
import { MarkColour, type Marks } from "../marks";
import { type Route, toVec3 } from "../reports";
import { SaveButton } from "./saving";
import { type Bench, Card, type Tap, type Tool } from "./tool";

const TRAIL_STEP_M = 1;
const LONGEST_TRAIL = 2000;

function entry(text: string, control: Child): HTMLElement {
    return element("div", "entry", element("bdi", "", text), control);
}

export class RouteTool implements Tool {
    readonly element: HTMLElement;
    readonly hint = "Record how a human player moves. Idle bots then walk the same way.";

    private readonly list = element("div", "fields");
    private readonly card = new Card(this.list);
    private readonly saver: SaveButton;
    private trail: Vec3[] = [];

    constructor(private readonly bench: Bench) {
        this.saver = new SaveButton(bench.desk);
        this.element = element("div", "fields", this.list, this.saver.element);
    }

    refresh(): void {
        const { forces, routes } = this.bench.desk;
        const humans = forces.humans.map((id) => this.nameOf(id));
        const listed = routes.map(({ route, file, seconds }) => [route, file, seconds]);

        this.card.show([humans, forces.humans, forces.recording, listed], () => [
            ...this.describeRecorder(),
            ...routes.map((route) => this.describeRoute(route)),
        ]);
        this.saver.refresh();
    }

    tap(tap: Tap): void {
        this.bench.select(tap.unit === null ? [] : [tap.unit]);
    }

    draw(marks: Marks): void {
        for (const { route, points } of this.bench.desk.routes) {
            marks.line(points.map(toVec3), MarkColour.way);
            if (points[0] !== undefined) {
                marks.pin(toVec3(points[0]), MarkColour.way, String(route + 1));
            }
        }

        this.followWalker();
        marks.line(this.trail, MarkColour.order);
    }

    private followWalker(): void {
        const { forces, timeline } = this.bench.desk;
        const at = findUnit(timeline.newest, forces.recording)?.position;
        const last = this.trail.at(-1);

        if (at === undefined) {
            this.trail = [];
        } else if (last === undefined || vector(at).distanceTo(last) > TRAIL_STEP_M) {
            this.trail = [...this.trail.slice(-LONGEST_TRAIL), at];
        }
    }

    private nameOf(id: number): string {
        return nameOf(this.bench.desk.member(id) ?? { id, name: "" });
    }

    private commandButton(label: string, command: Message, className = ""): HTMLElement {
        return button(label, () => void this.bench.desk.send(command), className);
    }

    private describeRecorder(): Node[] {
        const { humans, recording } = this.bench.desk.forces;
        if (recording !== null) {
            return [
                element("p", "recording", "Recording ", element("bdi", "", this.nameOf(recording))),
                actions(
                    this.commandButton("Finish", { type: "finish_route" }, "primary"),
                    this.commandButton("Discard", { type: "finish_route", keep: false }, "danger"),
                ),
            ];
        }
        if (humans.length > 0) {
            return humans.map((unit) =>
                entry(
                    this.nameOf(unit),
                    this.commandButton("Record", { type: "record_route", unit }),
                ),
            );
        }

        const link = element("a", "", "Join the match");
        link.href = "/";
        link.target = "_blank";
        const words = note("No human is playing. ");
        words.append(link, " in another window, and then record yourself.");
        return [words];
    }

    private describeRoute({ route, file, seconds }: Route): HTMLElement {
        const remover = this.commandButton("Delete", { type: "delete_route", route }, "danger");
        return entry(`${route + 1}. ${file ?? "New route"}, ${clockText(seconds)}`, remover);
    }
}
