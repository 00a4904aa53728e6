import { countEventsUntil, type MatchEvent } from "../model/picture.ts";

/** No effect outlasts this. A page must keep at least this much of its events. */
export const LONGEST_EFFECT_S = 45;

const KIND_SLOTS = 256;

function keyOf(kind: number, id: number): number {
    return id * KIND_SLOTS + kind;
}

/** The events that may still show at one instant. */
export class Recent {
    readonly events: readonly MatchEvent[];
    private readonly latest = new Map<number, MatchEvent>();

    constructor(
        all: readonly MatchEvent[],
        readonly time: number,
    ) {
        this.events = all.slice(
            countEventsUntil(all, time - LONGEST_EFFECT_S),
            countEventsUntil(all, time),
        );
        for (const event of this.events) {
            this.latest.set(keyOf(event.kind, event.id), event);
        }
    }

    /** Seconds since a unit's last event of a kind, or Infinity. */
    since(kind: number, id: number): number {
        return this.time - (this.latest.get(keyOf(kind, id))?.time ?? -Infinity);
    }
}
