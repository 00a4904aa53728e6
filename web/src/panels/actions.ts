// A mind's action list: by lane, and whole.

import { type Action, LANE_NAMES } from "../model/minds.ts";
import { element } from "../ui/dom.ts";
import { row, table } from "./panel.ts";
import { laneName, lanesIn, spaced, usesLane } from "./words.ts";

const EVERY_LANE = 0xffffffff;
const NAMED_LANES = 2 ** LANE_NAMES.length - 1;

/** An action on every lane adds none of its own. */
function lanesInUse(actions: readonly Action[]): number[] {
    const particular = actions.filter((action) => action.lanes !== EVERY_LANE);
    const lanes = particular.reduce((all, action) => all | action.lanes, 0);
    return lanesIn(lanes !== 0 ? lanes : NAMED_LANES);
}

function blockerName(action: Action, actions: readonly Action[]): string {
    const blocker = action.blocker === null ? undefined : actions[action.blocker];
    return blocker === undefined ? "another action" : spaced(blocker.name);
}

function isHeldUp(action: Action): boolean {
    return action.status === "blocked" || action.status === "suspended";
}

/** Whether this is the lane that it lacks. A holder blocks on behalf of what it holds. */
function isHeldUpIn(lane: number, action: Action, actions: readonly Action[]): boolean {
    const blocker = action.blocker === null ? undefined : actions[action.blocker];
    const lacking = action.lanes & (blocker?.lanes ?? EVERY_LANE) || action.lanes;
    return isHeldUp(action) && usesLane(lacking, lane);
}

/** One line for each action that keeps others out of the lane. */
function describeBlocks(lane: number, actions: readonly Action[]): HTMLElement[] {
    const byBlocker = new Map<string, string[]>();
    for (const action of actions.filter((other) => isHeldUpIn(lane, other, actions))) {
        const blocker = blockerName(action, actions);
        const name = spaced(action.name) + (action.status === "suspended" ? " (paused)" : "");
        byBlocker.set(blocker, [...(byBlocker.get(blocker) ?? []), name]);
    }

    return [...byBlocker].map(([blocker, names]) =>
        element("div", "faint", `${blocker} blocks ${names.join(", ")}`),
    );
}

export function describeLanes(actions: readonly Action[]): HTMLElement {
    const entries = lanesInUse(actions).flatMap((lane) => {
        const chips = actions
            .filter((action) => action.status === "running" && usesLane(action.lanes, lane))
            .map((action) =>
                element("span", action.blocking ? "chip holds" : "chip", spaced(action.name)),
            );

        const running = chips.length > 0 ? chips : [element("span", "faint", "free")];
        const content = [element("div", "chips", ...running), ...describeBlocks(lane, actions)];
        return [element("dt", "", laneName(lane)), element("dd", "", ...content)];
    });
    return element("dl", "facts", ...entries);
}

function statusText(action: Action, actions: readonly Action[]): string {
    switch (action.status) {
        case "running":
            return action.blocking ? "runs, and blocks" : "runs";
        case "blocked":
            return `blocked by ${blockerName(action, actions)}`;
        case "suspended":
            return `paused by ${blockerName(action, actions)}`;
        case "waiting":
            return "waits";
    }
}

export function describeActionList(actions: readonly Action[]): HTMLElement {
    const rows = actions.map((action) =>
        row(
            action.status,
            element("span", action.parent !== null ? "held" : "", spaced(action.name)),
            action.lanes === EVERY_LANE ? "all" : lanesIn(action.lanes).map(laneName).join(", "),
            statusText(action, actions),
            action.priority.toFixed(0),
        ),
    );
    return table("actions", ["Action", "Lanes", "State", "Priority"], rows);
}
