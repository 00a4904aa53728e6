// Numbers and records, put into plain words.

import { type Decision, LANE_NAMES } from "../model/minds.ts";
import { hasFlag, type Member, Stance, UnitFlag, type UnitState } from "../model/picture.ts";

const LANE_BITS = 32;
const TEAM_NAMES = ["No team", "Red", "Blue"];

const CONDITIONS: readonly (readonly [number, string])[] = [
    [UnitFlag.immobile, "immobile"],
    [UnitFlag.disarmed, "disarmed"],
    [UnitFlag.piloted, "piloted"],
    [UnitFlag.reloading, "reloading"],
    [UnitFlag.swimming, "swimming"],
    [UnitFlag.climbing, "climbing"],
];

/** The library's names, such as "circle_spot", as prose. */
export function spaced(name: string): string {
    return name.replaceAll("_", " ");
}

export function nameOf(member: Pick<Member, "id" | "name">): string {
    return member.name !== "" ? member.name : `Unit ${member.id}`;
}

export function teamName(team: number): string {
    return TEAM_NAMES[team] ?? `Team ${team}`;
}

/** As 3:07, or 1:03:07, with as many decimals as asked for. */
export function clockText(seconds: number, decimals = 0): string {
    const steps = 10 ** decimals;
    const total = Math.floor(Math.max(seconds, 0) * steps + 1e-6) / steps;
    const minutes = Math.floor(total / 60);
    const rest = (total % 60).toFixed(decimals).padStart(decimals > 0 ? decimals + 3 : 2, "0");

    return minutes < 60
        ? `${minutes}:${rest}`
        : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${rest}`;
}

export function metres(distance: number): string {
    return `${Math.round(distance)}\u00a0m`;
}

export function counted(count: number, noun: string): string {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The numbers of the bits that are set. */
export function lanesIn(lanes: number): number[] {
    return Array.from({ length: LANE_BITS }, (_, lane) => lane).filter((lane) =>
        usesLane(lanes, lane),
    );
}

export function usesLane(lanes: number, lane: number): boolean {
    return ((lanes >>> lane) & 1) === 1;
}

export function laneName(lane: number): string {
    return LANE_NAMES[lane] ?? `lane ${lane}`;
}

/** Such as "prone, reloading"; empty when there is nothing to say. */
export function conditionOf(unit: UnitState): string {
    if (hasFlag(unit, UnitFlag.dead)) {
        return "dead";
    }
    if (hasFlag(unit, UnitFlag.downed)) {
        return "downed";
    }

    const words = CONDITIONS.filter(([flag]) => hasFlag(unit, flag)).map(([, word]) => word);
    if (unit.stance !== Stance.stand) {
        words.unshift(unit.stance === Stance.prone ? "prone" : "crouching");
    }
    return words.join(", ");
}

/** What follows the action's name, as in "fetch started – for health". */
export function decisionText(decision: Decision): string {
    const change = {
        started: "started",
        suspended: decision.blocker !== "" ? `gave way to ${spaced(decision.blocker)}` : "paused",
        resumed: "resumed",
        finished: "finished",
        lapsed: "is no longer called for",
        removed: "was stopped",
        noted: "",
    }[decision.kind];

    return `${change !== "" ? ` ${change}` : ""}${decision.why !== "" ? ` – ${decision.why}` : ""}`;
}
