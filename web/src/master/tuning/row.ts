// One tunable: its name, unit and help, its sliders, and its reset.

import { button, element } from "../../ui/dom";
import type { Desk } from "../desk";
import { capitalised } from "../fields";
import type { Range, Tunable } from "../reports";
import { Throttle } from "../throttle";
import { Dial } from "./dial";

export class Row {
    readonly element: HTMLElement;

    private readonly throttle: Throttle;
    private readonly dials: Dial[] = [];
    private readonly tick = element("input");
    private readonly reset: HTMLButtonElement;

    /** `key` is the whole key, and `title` what is left of it within its group. */
    constructor(
        private readonly desk: Desk,
        private readonly tunable: Tunable,
        readonly key: string,
        title: string,
    ) {
        this.throttle = new Throttle(desk, () => this.refresh());
        this.reset = button("Reset", () => this.throttle.send({ type: "reset_tunables", key }));
        this.reset.ariaLabel = `Reset ${key}`;

        const name = element("b", "", capitalised(title.replaceAll(".", " ").replace(/_deg$/, "")));
        name.title = key;
        const head = element(
            "div",
            "head",
            name,
            element("span", "faint", tunable.unit),
            this.reset,
        );

        if (tunable.kind === "switch") {
            head.append(this.makeTick());
        } else {
            this.dials = this.makeDials();
        }

        const controls = this.dials.map((dial) => dial.element);
        this.element = element("div", "tunable", head, ...controls);
        this.element.append(element("p", "faint", tunable.help));
    }

    get isChanged(): boolean {
        return this.desk.tuning?.changed.includes(this.key) ?? false;
    }

    /** As a line of a tuning file. */
    get yaml(): string {
        const [low, high] = this.value;
        const number = this.tunable.kind === "range" ? `[${low}, ${high}]` : low;
        return `${this.key}: ${this.tunable.kind === "switch" ? low !== 0 : number}\n`;
    }

    matches(words: readonly string[]): boolean {
        const text = `${this.key} ${this.tunable.help}`.toLowerCase();
        return words.every((word) => text.includes(word));
    }

    refresh(): void {
        this.element.classList.toggle("changed", this.isChanged);
        this.reset.hidden = !this.isChanged;

        if (!this.throttle.isBusy) {
            const [low, high] = this.value;
            this.tick.checked = low !== 0;
            this.dials[0]?.show(low);
            this.dials[1]?.show(high);
        }
    }

    private get value(): Range {
        return this.desk.tuning?.values[this.key] ?? [0, 0];
    }

    private send(value: number | boolean | Range): void {
        this.throttle.send({ type: "set_tunable", key: this.key, value });
    }

    private makeTick(): HTMLElement {
        this.tick.type = "checkbox";
        this.tick.ariaLabel = this.key;
        this.tick.addEventListener("change", () => this.send(this.tick.checked));
        return this.tick;
    }

    private makeDials(): Dial[] {
        const { allowed, kind } = this.tunable;
        const [low, high] = this.value;
        if (kind !== "range") {
            return [new Dial(this.key, allowed, low, kind === "whole", (to) => this.send(to))];
        }

        // Both have one scale, and either end pushes the other along.
        const middle = (low + high) / 2;
        const from: Dial = new Dial(`${this.key} from`, allowed, middle, false, (value) => {
            to.show(Math.max(value, to.value));
            this.send([value, to.value]);
        });
        const to: Dial = new Dial(`${this.key} to`, allowed, middle, false, (value) => {
            from.show(Math.min(value, from.value));
            this.send([from.value, value]);
        });
        return [from, to];
    }
}
