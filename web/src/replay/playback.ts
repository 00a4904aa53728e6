// Where in the recording the viewer is, and how that moves.

import type { Recording } from "./recording.ts";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** After a longer wait, as in a hidden tab, the replay goes on from where it was. */
const LONGEST_ADVANCE_S = 0.5;

export class Playback {
    time: number;
    speed = 1;
    isPlaying = false;

    constructor(private readonly recording: Recording) {
        this.time = recording.start;
    }

    get start(): number {
        return this.recording.start;
    }

    get end(): number {
        return this.recording.end;
    }

    /** `seconds` are the viewer's. */
    advance(seconds: number): void {
        if (this.isPlaying) {
            this.seek(this.time + Math.min(seconds, LONGEST_ADVANCE_S) * this.speed);
            this.isPlaying = this.time < this.end;
        }
    }

    seek(time: number): void {
        this.time = Math.min(Math.max(time, this.start), this.end);
    }

    /** At the end, it starts again. */
    toggle(): void {
        this.isPlaying = !this.isPlaying;
        if (this.isPlaying && this.time >= this.end) {
            this.time = this.start;
        }
    }

    step(direction: 1 | -1): void {
        this.isPlaying = false;
        this.seek(this.recording.stepFrom(this.time, direction));
    }

    changeSpeed(direction: 1 | -1): void {
        this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed;
    }
}
