// A slider with a box for the exact number.

import { clamp } from "../../stage/maths";
import { element } from "../../ui/dom";
import type { Range } from "../reports";

const NOTCHES = 500;
const DIGITS = 3;

/** A limit that is this many times further off than the usual value gets a curved scale. */
const LOPSIDED = 5;
const CURVE_FROM_ZERO = 2;

/** The power of the scale that puts the usual value in the middle, if a straight one would not do. */
function curveFor([low, high]: Range, usual: number): number {
    const share = (usual - low) / (high - low);
    if (share <= 0) {
        return high - low > LOPSIDED ? CURVE_FROM_ZERO : 1;
    }
    return share < 1 / LOPSIDED ? Math.log(share) / Math.log(0.5) : 1;
}

export class Dial {
    readonly element: HTMLElement;
    value: number;

    private readonly track = element("input");
    private readonly box = element("input");
    private readonly curve: number;

    constructor(
        label: string,
        private readonly allowed: Range,
        usual: number,
        private readonly isWhole: boolean,
        private readonly onChange: (value: number) => void,
    ) {
        this.value = usual;
        this.curve = curveFor(allowed, usual);
        this.element = element("div", "dial", this.track, this.box);

        this.track.type = "range";
        this.track.max = String(NOTCHES);
        this.track.ariaLabel = label;
        this.track.addEventListener("input", () => this.change(this.valueAtNotch()));

        this.box.type = "number";
        this.box.step = isWhole ? "1" : "any";
        this.box.ariaLabel = label;
        this.box.title = `${allowed[0]} to ${allowed[1]}`;
        this.box.addEventListener("change", () => this.readBox());
        this.put(usual);
    }

    /** Leaves the controls alone while the value is the same, so that typing is not disturbed. */
    show(value: number): void {
        if (value !== this.value) {
            this.put(value);
        }
    }

    private put(value: number): void {
        const [low, high] = this.allowed;
        const share = clamp((value - low) / (high - low), 0, 1);
        this.track.valueAsNumber = Math.round(NOTCHES * share ** (1 / this.curve));
        this.write(value);
    }

    private write(value: number): void {
        this.value = value;
        this.box.value = String(value);
        this.track.ariaValueText = String(value);
    }

    private valueAtNotch(): number {
        const [low, high] = this.allowed;
        const exact = low + (high - low) * (this.track.valueAsNumber / NOTCHES) ** this.curve;
        const round = this.isWhole ? Math.round(exact) : Number(exact.toPrecision(DIGITS));
        return clamp(Number(round.toFixed(4)), low, high);
    }

    private change(value: number): void {
        if (value !== this.value) {
            this.write(value);
            this.onChange(value);
        }
    }

    /** A number that is not allowed goes to the server too, which says why. */
    private readBox(): void {
        const typed = this.box.valueAsNumber;
        if (Number.isFinite(typed)) {
            this.change(typed);
        }
        this.put(this.value);
    }
}
