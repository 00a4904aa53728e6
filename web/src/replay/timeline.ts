// The slider that scrubs, under a strip of the match's events.

import { clockText } from "../panels/words.ts";
import { cssColour } from "../stage/colours.ts";
import { element } from "../ui/dom.ts";
import type { Mark } from "./marks.ts";
import type { Playback } from "./playback.ts";

/** How near a pointer must be to a mark, in CSS pixels. */
const REACH = 6;
const MARK_WIDTH = 2;
const MINOR_HEIGHT = 0.4;

export class Timeline {
    readonly element: HTMLElement;
    private readonly strip = element("canvas");
    private readonly slider = element("input");
    private readonly tip = element("div", "tip panel");
    private isHeld = false;

    constructor(
        private readonly playback: Playback,
        private readonly marks: readonly Mark[],
        onJump: (mark: Mark) => void,
    ) {
        this.element = element("div", "timeline", this.strip, this.slider, this.tip);
        this.setUpSlider();

        this.tip.hidden = true;
        this.strip.setAttribute("aria-hidden", "true"); // the Events tab has the same in words
        this.strip.addEventListener("pointermove", (event) => this.showTip(event.offsetX));
        this.strip.addEventListener("pointerleave", () => {
            this.tip.hidden = true;
        });
        this.strip.addEventListener("click", (event) => {
            const mark = this.markNear(event.offsetX);
            if (mark !== undefined) {
                onJump(mark);
            } else {
                playback.seek(this.timeOf(event.offsetX));
            }
        });
        new ResizeObserver(() => this.drawMarks()).observe(this.strip);
    }

    /** Whether the viewer has hold of the slider, so that time must not run on under it. */
    get isScrubbing(): boolean {
        return this.isHeld;
    }

    show(): void {
        const { time } = this.playback;
        this.slider.valueAsNumber = time;
        this.slider.setAttribute("aria-valuetext", clockText(time));
        this.slider.style.setProperty("--played", `${this.shareOf(time) * 100}%`);
    }

    private setUpSlider(): void {
        const { slider, playback } = this;
        slider.type = "range";
        slider.min = String(playback.start);
        slider.max = String(playback.end);
        slider.step = "any";
        slider.setAttribute("aria-label", "Time");

        slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
        for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
            window.addEventListener(name, (event) => {
                this.isHeld = name === "pointerdown" && event.target === slider;
            });
        }
    }

    private shareOf(time: number): number {
        const { start, end } = this.playback;
        return end > start ? (time - start) / (end - start) : 0;
    }

    private timeOf(x: number): number {
        const { start, end } = this.playback;
        return start + (x / this.strip.clientWidth) * (end - start);
    }

    private markNear(x: number): Mark | undefined {
        const width = this.strip.clientWidth;
        let nearest: Mark | undefined;
        let least = REACH;

        for (const mark of this.marks) {
            // Where they crowd, a major mark is the one that shows, so it wins a near tie.
            const gap = Math.abs(this.shareOf(mark.time) * width - x) + (mark.isMajor ? 0 : 1);
            if (gap < least) {
                nearest = mark;
                least = gap;
            }
        }
        return nearest;
    }

    private showTip(x: number): void {
        const mark = this.markNear(x);
        const time = clockText(mark?.time ?? this.timeOf(x));
        const percent = (x / this.strip.clientWidth) * 100;

        this.tip.textContent = mark !== undefined ? `${time} · ${mark.text}` : time;
        this.tip.style.left = `${percent}%`;
        this.tip.style.translate = `${-percent}%`;
        this.tip.hidden = false;
    }

    private drawMarks(): void {
        const { strip } = this;
        strip.width = strip.clientWidth * devicePixelRatio;
        strip.height = strip.clientHeight * devicePixelRatio;
        const pen = strip.getContext("2d");
        if (pen === null) {
            return;
        }

        const width = MARK_WIDTH * devicePixelRatio;
        for (const mark of this.marks) {
            const height = strip.height * (mark.isMajor ? 1 : MINOR_HEIGHT);
            const x = Math.round(this.shareOf(mark.time) * (strip.width - width));
            pen.fillStyle = cssColour(mark.colour);
            pen.fillRect(x, strip.height - height, width, height);
        }
    }
}
