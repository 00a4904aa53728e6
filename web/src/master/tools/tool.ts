// What the palette needs of a tool, and what a tool is given.

import type { Vec3 } from "../../model/picture";
import type { Stage } from "../../stage/stage";
import type { Desk } from "../desk";
import type { Marks } from "../marks";

/** A click or a touch that was no drag, in client pixels. */
export interface Tap {
    readonly x: number;
    readonly y: number;
    readonly unit: number | null;
    readonly ground: Vec3 | null;
}

export interface Bench {
    readonly desk: Desk;
    readonly stage: Stage;
    /** From corner to corner of the level, in metres. */
    readonly span: number;
    /** The selected units. The first is the one that the panels show. */
    readonly selection: readonly number[];
    select(ids: readonly number[]): void;
}

export interface Tool {
    /** Its card. */
    readonly element: HTMLElement;
    /** What a click would do now. */
    readonly hint: string;

    tap(tap: Tap): void;
    /** Brings the card up to date. It is called often. */
    refresh?(): void;
    draw?(marks: Marks): void;
    /** Ends what is half done, and says whether there was any such thing. */
    cancel?(): boolean;
}

/** Where a tap met the ground. If it did not, it says so and gives null. */
export function groundOf(bench: Bench, tap: Tap): Vec3 | null {
    if (tap.ground === null) {
        bench.desk.toasts.show("There is no ground there.", true);
    }
    return tap.ground;
}

/** A card that is built again only when what it shows has changed, so that clicks are not lost. */
export class Card {
    private shown = "";

    constructor(private readonly element: HTMLElement) {}

    show(subject: unknown, build: () => Node[]): void {
        const key = JSON.stringify(subject);
        if (key !== this.shown) {
            this.shown = key;
            this.element.replaceChildren(...build());
        }
    }
}
