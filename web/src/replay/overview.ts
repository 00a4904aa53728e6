// What `skirmish view` found in the whole recording (app/replay/summary.c).

import type { MatchEvent, Vec3 } from "../model/picture.ts";
import type { Step } from "../panels/chart.ts";

export interface TeamHistory {
    readonly id: number;
    readonly scores: readonly Step[];
}

export interface MemberHistory extends TeamHistory {
    readonly name: string;
    readonly team: number;
    /** Empty for no bot. */
    readonly levels: readonly Step[];
    /** When it was last in the match. */
    readonly until: number;
}

export interface Overview {
    /** The time of the last frame that can be played. */
    readonly end: number;
    /** Why the recording is not whole. */
    readonly problem: string | null;
    readonly members: ReadonlyMap<number, MemberHistory>;
    readonly teams: readonly TeamHistory[];
    /** In order of time, without shots, hits and the other kinds that are over at once. */
    readonly events: readonly MatchEvent[];
}

/** What is not finite is null. */
type Place = [number | null, number | null, number | null];

type EventRow = [
    kind: number,
    time: number,
    id: number,
    other: number,
    position: Place,
    end: Place,
    amount: number | null,
    cause: string,
];

interface Written extends Omit<Overview, "members" | "events"> {
    readonly members: MemberHistory[];
    readonly events: EventRow[];
}

function toPoint([x, y, z]: Place): Vec3 {
    return { x: x ?? 0, y: y ?? 0, z: z ?? 0 };
}

function toEvent([kind, time, id, other, position, end, amount, cause]: EventRow): MatchEvent {
    const places = { position: toPoint(position), end: toPoint(end) };
    return { kind, time, id, other, ...places, amount: amount ?? 0, cause };
}

export function readOverview(): Overview {
    const written: Written = JSON.parse(document.getElementById("overview")?.textContent ?? "");
    return {
        ...written,
        members: new Map(written.members.map((member) => [member.id, member])),
        events: written.events
            .map(toEvent)
            .filter((event) => event.time <= written.end)
            .sort((a, b) => a.time - b.time),
    };
}
