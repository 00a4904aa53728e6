// A chart of values that change in steps over the match's time.

import { cssColour } from "../stage/colours.ts";
import { element, svgElement } from "../ui/dom.ts";
import { note, patch, section, swatch } from "./panel.ts";
import { clockText } from "./words.ts";

/** The value holds from that time until the next step. */
export type Step = readonly [time: number, value: number];

export interface Series {
    readonly name: string;
    readonly colour: number;
    readonly steps: readonly Step[];
    /** When it ends. */
    readonly until: number;
    readonly isSelected?: boolean;
}

// In the units of the drawing, which is scaled to the panel's width.
const WIDTH = 330;
const HEIGHT = 150;
const PLOT = { left: 30, right: 324, top: 8, bottom: 130 };
const MOST_GRID_LINES = 5;

export function valueAt(series: Series, time: number): number | undefined {
    let value: number | undefined;
    for (const step of series.steps) {
        if (step[0] > time) {
            break;
        }
        value = step[1];
    }
    return time <= series.until ? value : undefined;
}

/** Round whole values that span the series and 1, which is the lowest level: at least two. */
function gridValues(series: readonly Series[]): number[] {
    const values = series.flatMap(({ steps }) => steps.map(([, value]) => value));
    const low = values.reduce((a, b) => Math.min(a, b), 1);
    const high = values.reduce((a, b) => Math.max(a, b), low + 1);

    const least = Math.max((high - low) / MOST_GRID_LINES, 1);
    const power = 10 ** Math.floor(Math.log10(least));
    const gap = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const first = Math.floor(low / gap);
    return Array.from({ length: Math.ceil(high / gap) - first + 1 }, (_, n) => (first + n) * gap);
}

export class Chart {
    readonly element: HTMLElement;
    private readonly drawing = svgElement("svg", {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
    });
    private readonly cursor = svgElement("line", {
        class: "cursor",
        y1: PLOT.top,
        y2: PLOT.bottom,
    });
    private readonly legend = element("div", "legend");
    private series: readonly Series[] = [];
    private start = 0;
    private span = 1;

    /** `onSeek` is given the time under a click. */
    constructor(title: string, onSeek?: (time: number) => void) {
        this.element = section(title, this.drawing, this.legend);
        this.element.className = "chart";
        this.drawing.setAttribute("aria-label", `${title} over time`);

        this.drawing.addEventListener("click", (event) => {
            const box = this.drawing.getBoundingClientRect();
            const x = ((event.clientX - box.left) / box.width) * WIDTH;
            onSeek?.(this.start + ((x - PLOT.left) / (PLOT.right - PLOT.left)) * this.span);
        });
    }

    show(series: readonly Series[], start: number, end: number): void {
        this.series = series;
        this.start = start;
        this.span = end > start ? end - start : 1;

        const grid = gridValues(series);
        const [low = 0, high = 1] = [grid[0], grid.at(-1)];
        const yOf = (value: number): number =>
            PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);

        this.drawing.style.display = series.length > 0 ? "" : "none";
        this.drawing.replaceChildren(
            ...grid.flatMap((value) => this.gridLine(value, yOf(value))),
            ...this.timeLabels(),
            ...series.map((one) => this.line(one, yOf)),
            this.cursor,
        );
    }

    /** Moves the cursor, and gives the values there in the legend. */
    showTime(time: number): void {
        this.cursor.setAttribute("transform", `translate(${this.xOf(time)})`);

        const entries = this.series.map((series) => {
            const value = valueAt(series, time);
            const text = value === undefined ? "–" : String(Math.round(value * 10) / 10);
            const name = element("bdi", "", series.name);
            return element("span", "", swatch(series.colour), name, element("b", "", text));
        });
        patch(this.legend, entries.length > 0 ? entries : [note("This match has none.")]);
    }

    private xOf(time: number): number {
        return PLOT.left + ((time - this.start) / this.span) * (PLOT.right - PLOT.left);
    }

    private gridLine(value: number, y: number): SVGElement[] {
        return [
            svgElement("line", { x1: PLOT.left, x2: PLOT.right, y1: y, y2: y }),
            svgElement("text", { x: PLOT.left - 5, y: y + 3, "text-anchor": "end" }, String(value)),
        ];
    }

    private timeLabels(): SVGElement[] {
        return ["start", "middle", "end"].map((anchor, halves) => {
            const time = this.start + (this.span * halves) / 2;
            const place = { x: this.xOf(time), y: HEIGHT - 5, "text-anchor": anchor };
            return svgElement("text", place, clockText(time));
        });
    }

    private line(series: Series, yOf: (value: number) => number): SVGElement {
        const moves = series.steps.map(([time, value], index) => {
            const [x, y] = [this.xOf(time).toFixed(1), yOf(value).toFixed(1)];
            return index === 0 ? `M${x} ${y}` : `H${x}V${y}`;
        });
        return svgElement("path", {
            d: moves.length > 0 ? `${moves.join("")}H${this.xOf(series.until).toFixed(1)}` : "",
            stroke: cssColour(series.colour),
            class: series.isSelected ? "chosen" : "",
        });
    }
}
