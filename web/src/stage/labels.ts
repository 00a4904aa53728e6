// Text over the picture. It is made of elements, so that it is sharp and is never markup.

import "./stage.css";
import { cssColour } from "./colours.ts";
import type { ScreenPoint } from "./view.ts";

const MOST_LABELS = 48;

// Near enough to keep labels apart, without the cost of measuring them.
const LETTER_PIXELS = 6.4;
const LINE_PIXELS = 16;
const WIDEST_PIXELS = 220;

export interface Label extends ScreenPoint {
    text: string;
    colour: number;
    /** From 0 to 1, for a bar under the text. */
    health?: number;
    isSelected?: boolean;
}

function halfWidth(label: Label): number {
    return Math.min(LETTER_PIXELS * label.text.length, WIDEST_PIXELS) / 2 + 3;
}

function overlap(first: Label, second: Label): boolean {
    return (
        Math.abs(first.y - second.y) < LINE_PIXELS &&
        Math.abs(first.x - second.x) < halfWidth(first) + halfWidth(second)
    );
}

export class Labels {
    readonly element = document.createElement("div");
    private readonly spans: HTMLElement[] = [];

    constructor() {
        this.element.className = "stage-labels";
    }

    /** Each stands on its point. One that would cover an earlier one is left out. */
    show(labels: readonly Label[]): void {
        const kept: Label[] = [];
        for (const label of labels) {
            if (kept.length < MOST_LABELS && !kept.some((other) => overlap(label, other))) {
                kept.push(label);
            }
        }

        while (this.spans.length < kept.length) {
            this.spans.push(this.element.appendChild(document.createElement("span")));
        }
        this.spans.forEach((span, index) => {
            const label = kept[index];
            span.hidden = label === undefined;
            if (label !== undefined) {
                this.write(span, label);
            }
        });
    }

    private write(span: HTMLElement, label: Label): void {
        if (span.textContent !== label.text) {
            span.textContent = label.text;
        }
        span.classList.toggle("selected", label.isSelected === true);
        span.style.transform = `translate(${Math.round(label.x)}px, ${Math.round(label.y)}px) translate(-50%, -100%)`;
        span.style.setProperty("--colour", cssColour(label.colour));
        span.style.setProperty("--health", `${Math.round(26 * (label.health ?? 0))}px`);
    }
}
