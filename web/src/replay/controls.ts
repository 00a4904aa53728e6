// The bar at the bottom: play, step, the clock, the timeline and the speed.

import { clockText } from "../panels/words.ts";
import { button, element, setText } from "../ui/dom.ts";
import { type Playback, SPEEDS } from "./playback.ts";
import type { Timeline } from "./timeline.ts";

function name(control: HTMLElement, label: string, key: string): void {
    control.setAttribute("aria-label", label);
    control.title = `${label} (${key})`;
}

export class Controls {
    readonly element: HTMLElement;
    private readonly play: HTMLButtonElement;
    private readonly clock = element("b");
    private readonly speed = element("select");

    constructor(
        private readonly playback: Playback,
        private readonly timeline: Timeline,
    ) {
        const back = button("", () => playback.step(-1), "icon back");
        const forward = button("", () => playback.step(1), "icon forward");
        this.play = button("", () => playback.toggle());
        name(back, "Step back", ",");
        name(forward, "Step forward", ".");

        this.speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
        this.speed.addEventListener("change", () => {
            playback.speed = Number(this.speed.value);
        });
        name(this.speed, "Speed", "− and +");

        this.clock.setAttribute("role", "timer");
        const length = element("span", "faint", ` / ${clockText(playback.end)}`);
        this.element = element(
            "footer",
            "controls",
            element("div", "segments", back, this.play, forward),
            element("span", "clock", this.clock, length),
            timeline.element,
            this.speed,
        );
    }

    show(): void {
        const { isPlaying, speed, time } = this.playback;
        const look = `icon primary ${isPlaying ? "pause" : "play"}`;
        if (this.play.className !== look) {
            this.play.className = look;
            name(this.play, isPlaying ? "Pause" : "Play", "Space");
        }
        if (this.speed.value !== String(speed)) {
            this.speed.value = String(speed);
        }

        setText(this.clock, clockText(time, 2));
        this.timeline.show();
    }
}
