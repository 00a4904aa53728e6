// The recording in the page. Its chunks stay packed, but for the few that were played last.

import { decompress } from "fzstd";
import { Decoder, type Frame } from "../model/decoder.ts";
import { interpolate } from "../model/interpolate.ts";
import type { MatchEvent, Picture } from "../model/picture.ts";
import { Tag } from "../model/records.ts";
import type { Overview } from "./overview.ts";

const CHUNKS_KEPT = 4;

/** How far back the stage is given shots and explosions, in seconds. */
const BRIEF_EVENTS_S = 1;

export interface Moment {
    /** The last one that has begun. */
    readonly frame: Frame;
    readonly picture: Picture;
    readonly events: readonly MatchEvent[];
}

function unpack(holder: Element | null | undefined): Uint8Array {
    const letters = atob(holder?.textContent ?? "");
    const packed = new Uint8Array(letters.length);
    for (let index = 0; index < letters.length; index++) {
        packed[index] = letters.charCodeAt(index);
    }
    return decompress(packed);
}

export function readLevelBytes(): Uint8Array {
    let level: Uint8Array = new Uint8Array();
    new Decoder().read(unpack(document.querySelector("script.level")), (tag, fields) => {
        if (tag === Tag.level) {
            level = fields;
        }
    });
    return level;
}

/** The index of the last of `times` that is no later than `time`, or else 0. */
function indexAt(times: readonly number[], time: number): number {
    const later = times.findIndex((other) => other > time);
    return Math.max((later < 0 ? times.length : later) - 1, 0);
}

export class Recording {
    private readonly holders = [...document.querySelectorAll<HTMLElement>("script.chunk")];
    private readonly starts = this.holders.map((holder) => Number(holder.dataset.startUs) / 1e6);
    /** The least recently used comes first. */
    private readonly unpacked = new Map<number, readonly Frame[]>();
    private readonly lastingKinds: ReadonlySet<number>;
    private gathered = { first: -1, last: -1, events: [] as MatchEvent[] };

    constructor(private readonly overview: Overview) {
        this.lastingKinds = new Set(overview.events.map((event) => event.kind));
    }

    get start(): number {
        return this.starts[0] ?? 0;
    }

    get end(): number {
        return this.overview.end;
    }

    momentAt(time: number): Moment {
        const frame = this.frameAt(time);
        const next = time > frame.picture.time ? this.frameAfter(time) : frame;
        return {
            frame,
            picture: interpolate(frame.picture, next.picture, time),
            events: this.eventsAround(time),
        };
    }

    /** The time of the nearest frame in that direction, or the same time at either end. */
    stepFrom(time: number, direction: 1 | -1): number {
        const halfMicrosecond = 5e-7;
        const frame = direction > 0 ? this.frameAfter(time) : this.frameAt(time - halfMicrosecond);
        return frame.picture.time;
    }

    private frameAt(time: number): Frame {
        const frames = this.framesOf(indexAt(this.starts, time));
        const times = frames.map((frame) => frame.picture.time);
        const frame = frames[indexAt(times, time)];
        if (frame === undefined) {
            throw new Error("A part of this file is damaged. Make it again with `skirmish view`.");
        }
        return frame;
    }

    private frameAfter(time: number): Frame {
        const chunk = indexAt(this.starts, time);
        const later = this.framesOf(chunk).find((frame) => frame.picture.time > time);
        return later ?? this.frameAt(this.starts[chunk + 1] ?? time);
    }

    /** The lasting events of the whole match, and the brief ones of the chunks at this time. */
    private eventsAround(time: number): readonly MatchEvent[] {
        const last = indexAt(this.starts, time);
        const first = Math.max(indexAt(this.starts, time - BRIEF_EVENTS_S), last - 1);

        if (this.gathered.first !== first || this.gathered.last !== last) {
            const brief = [...new Set([first, last])]
                .flatMap((chunk) => this.framesOf(chunk))
                .flatMap((frame) => frame.events)
                .filter((event) => !this.lastingKinds.has(event.kind));
            const events = this.overview.events.concat(brief).sort((a, b) => a.time - b.time);
            this.gathered = { first, last, events };
        }
        return this.gathered.events;
    }

    private framesOf(chunk: number): readonly Frame[] {
        const frames = this.unpacked.get(chunk) ?? new Decoder().read(unpack(this.holders[chunk]));
        this.unpacked.delete(chunk);
        this.unpacked.set(chunk, frames);

        const [oldest] = this.unpacked.keys();
        if (this.unpacked.size > CHUNKS_KEPT && oldest !== undefined) {
            this.unpacked.delete(oldest);
        }
        return frames;
    }
}
