// The events that are worth a mark on the timeline, in words.

import { countEventsUntil, EventKind, type MatchEvent, NONE } from "../model/picture.ts";
import { note, onDataClick, patch, swatch } from "../panels/panel.ts";
import { clockText, nameOf, spaced, teamName } from "../panels/words.ts";
import { memberColour, teamColour } from "../stage/colours.ts";
import { element } from "../ui/dom.ts";
import type { Overview } from "./overview.ts";

const LISTED_AHEAD = 5;
const LISTED_BEHIND = 60;

export interface Mark extends MatchEvent {
    readonly text: string;
    /** Whom it is chiefly about: the killer, say. */
    readonly actor: number | null;
    readonly colour: number;
    /** Kills, captures and the ends of vehicles and drones. */
    readonly isMajor: boolean;
}

const BY_OTHER: readonly number[] = [
    EventKind.kill,
    EventKind.downed,
    EventKind.revived,
    EventKind.disabled,
];

const MAJOR: readonly number[] = [
    EventKind.kill,
    EventKind.capture,
    EventKind.disabled,
    EventKind.droneEnd,
];

function droneEndText(drone: string, target: string | null, outcome: string): string {
    const texts = new Map([
        ["hit", `hit ${target ?? "a target"}`],
        ["miss", `missed ${target ?? "its target"}`],
        ["crash", "crashed"],
        ["shot down", "was shot down"],
    ]);
    return `${drone} ${texts.get(outcome) ?? outcome}`;
}

/** Null for a kind that has no mark. */
function textOf(event: MatchEvent, who: string, other: string | null): string | null {
    const cause = spaced(event.cause);
    const detail = cause !== "" ? ` (${cause})` : "";
    const by = other !== null ? ` by ${other}` : "";
    const flag = `${teamName(event.other)}’s flag`;

    switch (event.kind) {
        case EventKind.kill:
            return other !== null && event.other !== event.id
                ? `${other} killed ${who}${detail}`
                : `${who} died${detail}`;
        case EventKind.downed:
            return `${who} was downed${by}`;
        case EventKind.revived:
            return `${who} was revived${by}`;
        case EventKind.disabled:
            return `${who} was ${cause || "disabled"}${by}`;
        case EventKind.droneEnd:
            return droneEndText(who, other, cause);
        case EventKind.flagTaken:
            return `${who} took ${flag}`;
        case EventKind.flagDropped:
            return `${who} dropped ${flag}`;
        case EventKind.flagReturned:
            return event.id !== NONE ? `${who} returned ${flag}` : `${flag} went home`;
        case EventKind.capture:
            return `${who} captured ${flag}`;
        case EventKind.lob:
            return `${who} lobbed a round${detail}`;
        case EventKind.stuck:
            return `${who} was stuck for ${event.amount.toFixed(1)} s`;
        case EventKind.level:
            return `${who} went to level ${event.amount}${detail}`;
        default:
            return null;
    }
}

export function findMarks({ events, members }: Overview): Mark[] {
    return events.flatMap((event) => {
        const subject = members.get(event.id);
        const other = members.get(event.other);
        const who = subject !== undefined ? nameOf(subject) : "Someone";
        const text = textOf(event, who, other !== undefined ? nameOf(other) : null);
        if (text === null) {
            return [];
        }

        const actor = BY_OTHER.includes(event.kind) ? (other ?? subject) : subject;
        const colour = actor !== undefined ? memberColour(actor) : teamColour(0);
        const isMajor = MAJOR.includes(event.kind);
        return { ...event, text, actor: actor?.id ?? null, colour, isMajor };
    });
}

/** The marks about the present moment, the latest first. */
export class MarkList {
    readonly element = element("div", "sheet marks");

    constructor(
        private readonly marks: readonly Mark[],
        onJump: (mark: Mark | undefined) => void,
    ) {
        onDataClick(this.element, "mark", (index) => onJump(marks[index]));
    }

    show(time: number): void {
        const past = countEventsUntil(this.marks, time);
        const first = Math.max(past - LISTED_BEHIND, 0);

        const entries = this.marks.slice(first, past + LISTED_AHEAD).map((mark, offset) => {
            const entry = element(
                "button",
                first + offset < past ? "link" : "link faint",
                element("time", "faint", clockText(mark.time, 1)),
                swatch(mark.colour),
                element("span", "", mark.text),
            );
            entry.dataset.mark = String(first + offset);
            return entry;
        });
        patch(this.element, entries.length > 0 ? entries.reverse() : [note("Nothing happens.")]);
    }
}
