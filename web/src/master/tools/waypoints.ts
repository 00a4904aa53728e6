// The tool that places, moves, weights and deletes waypoints.

import { note } from "../../panels/panel";
import { counted } from "../../panels/words";
import { button, element, setText } from "../../ui/dom";
import { actions, labelled, toggle } from "../fields";
import { MarkColour, type Marks } from "../marks";
import { toPoint, toVec3, type Waypoint } from "../reports";
import { Throttle } from "../throttle";
import { Dial } from "../tuning/dial";
import { SaveButton } from "./saving";
import { type Bench, groundOf, type Tap, type Tool } from "./tool";

const REACH_PIXELS = 18;
const USUAL_WEIGHT = 1;
const HEAVIEST = 100;

export class WaypointTool implements Tool {
    readonly element: HTMLElement;

    private chosen: number | null = null;
    private isMoving = false;
    private readonly throttle: Throttle;
    private readonly saver: SaveButton;
    private readonly summary = note("");
    private readonly weight: Dial;
    private readonly editor: HTMLElement;
    private readonly mover = toggle("Move", false, () => {
        this.isMoving = !this.isMoving;
    });

    constructor(private readonly bench: Bench) {
        this.throttle = new Throttle(bench.desk);
        this.saver = new SaveButton(bench.desk);
        this.weight = new Dial("Weight", [0, HEAVIEST], USUAL_WEIGHT, false, (weight) =>
            this.throttle.send({ type: "change_waypoint", waypoint: this.chosen, weight }),
        );

        const remover = button("Delete", () => this.deleteChosen(), "danger");
        this.editor = element(
            "div",
            "fields",
            labelled("Weight", this.weight.element),
            actions(this.mover, remover),
        );
        this.element = element("div", "fields", this.summary, this.editor, this.saver.element);
    }

    get hint(): string {
        return this.isMoving
            ? "Click the ground where the waypoint should be."
            : "Click the ground to add a waypoint, or click one to change it.";
    }

    refresh(): void {
        const { waypoints } = this.bench.desk;
        const chosen = waypoints.find(({ waypoint }) => waypoint === this.chosen);
        setText(
            this.summary,
            waypoints.length > 0
                ? `${counted(waypoints.length, "waypoint")}. Idle bots visit them by weight.`
                : "None is placed, so idle bots use the level's generated ones.",
        );

        this.editor.hidden = chosen === undefined;
        this.mover.ariaPressed = String(this.isMoving);
        if (chosen !== undefined && !this.throttle.isBusy) {
            this.weight.show(chosen.weight);
        }
        this.saver.refresh();
    }

    async tap(tap: Tap): Promise<void> {
        const { desk } = this.bench;
        const hit = this.isMoving ? undefined : desk.waypoints.find((way) => this.isAt(way, tap));
        if (hit !== undefined) {
            this.chosen = hit.waypoint;
            return;
        }

        const ground = groundOf(this.bench, tap);
        if (ground === null) {
            return;
        }

        const at = toPoint(ground);
        if (this.isMoving) {
            const reply = await desk.send({ type: "change_waypoint", waypoint: this.chosen, at });
            this.isMoving = reply === null;
        } else {
            const reply = await desk.send({ type: "add_waypoint", at });
            this.chosen = reply !== null ? Number(reply.waypoint) : this.chosen;
        }
    }

    cancel(): boolean {
        const hadChoice = this.chosen !== null;
        this.chosen = null;
        this.isMoving = false;
        return hadChoice;
    }

    draw(marks: Marks): void {
        for (const { waypoint, at, weight } of this.bench.desk.waypoints) {
            const colour = waypoint === this.chosen ? MarkColour.chosen : MarkColour.way;
            marks.pin(toVec3(at), colour, `×${weight}`);
        }
    }

    private isAt(waypoint: Waypoint, tap: Tap): boolean {
        const at = this.bench.stage.project(toVec3(waypoint.at));
        return at !== null && Math.hypot(at.x - tap.x, at.y - tap.y) < REACH_PIXELS;
    }

    private deleteChosen(): void {
        void this.bench.desk.send({ type: "delete_waypoint", waypoint: this.chosen });
        this.cancel();
    }
}
