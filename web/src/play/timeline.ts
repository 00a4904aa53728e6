// The match as it arrives. It is shown a little late, so that there are two frames to blend.

import { interpolate } from "../model/interpolate";
import { countEventsUntil, emptyPicture, type MatchEvent, type Picture } from "../model/picture";
import { clamp } from "../stage/maths";

const FRAMES_BEHIND = 2;

/** The clock follows the quickest of the frames of this many seconds. */
const CLOCK_WINDOW = 1;
/** It runs up to this much fast or slow to get there, and jumps if it is further off than this. */
const CLOCK_SLEW = 0.05;
const CLOCK_JUMP = 0.25;

/** As long as any smoke lasts. */
const EVENT_SECONDS = 60;

interface Arrival {
    picture: Picture;
    /** The match's time less the page's, when it came. */
    lead: number;
}

/** Times are in seconds. Those named `now` are by the page's clock, and the rest by the match's. */
export class Timeline {
    /** In order of time. */
    readonly events: MatchEvent[] = [];
    newest = emptyPicture();

    private arrivals: Arrival[] = [];
    private lead = Number.NEGATIVE_INFINITY;
    private lastNow = 0;

    constructor(private readonly frameRate: number) {}

    addPicture(picture: Picture, now: number): void {
        this.newest = picture;
        this.arrivals = this.arrivals.filter(
            (arrival) => arrival.picture.time > picture.time - CLOCK_WINDOW,
        );
        this.arrivals.push({ picture, lead: picture.time - now });
        this.events.splice(0, countEventsUntil(this.events, picture.time - EVENT_SECONDS));
    }

    addEvent(event: MatchEvent): void {
        this.events.splice(countEventsUntil(this.events, event.time), 0, event);
    }

    pictureAt(now: number): Picture {
        if (this.arrivals.length === 0) {
            return this.newest;
        }

        this.steerClock(now);
        const time = now + this.lead - FRAMES_BEHIND / this.frameRate;
        const next = this.arrivals.findIndex((arrival) => arrival.picture.time > time);
        const to = this.arrivals[next]?.picture ?? this.newest;
        return interpolate(this.arrivals[next - 1]?.picture ?? to, to, time);
    }

    private steerClock(now: number): void {
        const wanted = Math.max(...this.arrivals.map((arrival) => arrival.lead));
        const error = wanted - this.lead;
        const most = CLOCK_SLEW * (now - this.lastNow);

        this.lastNow = now;
        this.lead = Math.abs(error) > CLOCK_JUMP ? wanted : this.lead + clamp(error, -most, most);
    }
}
