// The tool that switches drones' autonomy: for one, for the selection, or within a radius.

import type { Vec3 } from "../../model/picture";
import { counted } from "../../panels/words";
import { button, element } from "../../ui/dom";
import { actions, labelled, slider, toggle } from "../fields";
import { MarkColour, type Marks } from "../marks";
import { toPoint } from "../reports";
import { AutonomyFields } from "./settings";
import { type Bench, Card, groundOf, type Tap, type Tool } from "./tool";

export class AutonomyTool implements Tool {
    readonly element: HTMLElement;

    private isOn = true;
    private centre: Vec3 | null = null;
    private readonly radius = slider("Radius", [5, 1000], 100, "m");
    private readonly fields: AutonomyFields;
    private readonly settings: HTMLElement;
    private readonly switches = element("div", "segments");
    private readonly switchCard = new Card(this.switches);
    private readonly forSelection = button("Apply to the selection", () => {
        void this.apply({ units: this.selectedDrones });
    });

    constructor(private readonly bench: Bench) {
        this.fields = new AutonomyFields(bench.span);
        this.settings = element("div", "fields", ...this.fields.elements);
        this.switches.role = "group";
        this.element = element(
            "div",
            "fields",
            labelled("Autonomy", this.switches),
            this.radius.element,
            this.settings,
            actions(this.forSelection),
        );
    }

    get hint(): string {
        const verb = this.isOn ? "enable" : "disable";
        return `Click a drone to ${verb} it, or the ground for every drone within the radius.`;
    }

    refresh(): void {
        this.switchCard.show(this.isOn, () => [this.makeSwitch(true), this.makeSwitch(false)]);
        this.settings.hidden = !this.isOn;
        this.forSelection.disabled = this.selectedDrones.length === 0;
    }

    tap(tap: Tap): void {
        if (this.bench.desk.member(tap.unit)?.vehicle === "drone") {
            this.centre = null;
            void this.apply({ units: [tap.unit] });
            return;
        }

        this.centre = groundOf(this.bench, tap);
        if (this.centre !== null) {
            void this.apply({ at: toPoint(this.centre), radius: this.radius.value });
        }
    }

    draw(marks: Marks): void {
        if (this.centre !== null) {
            marks.circle(this.centre, this.radius.value, MarkColour.order);
        }
    }

    private get selectedDrones(): number[] {
        return this.bench.selection.filter((id) => this.bench.desk.member(id)?.vehicle === "drone");
    }

    private makeSwitch(isOn: boolean): HTMLElement {
        return toggle(isOn ? "Enable" : "Disable", isOn === this.isOn, () => {
            this.isOn = isOn;
            this.refresh();
        });
    }

    private async apply(drones: Record<string, unknown>): Promise<void> {
        const { desk } = this.bench;
        const on = this.isOn;
        const reply = await desk.send({
            type: "set_autonomy",
            on,
            ...drones,
            ...this.fields.values,
        });
        if (reply !== null) {
            const count = counted(Number(reply.count), "drone");
            desk.toasts.show(`Autonomy ${on ? "enabled" : "disabled"} for ${count}.`);
        }
    }
}
