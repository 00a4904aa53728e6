// The swarm board: which drones have marked which target.

import type { Mind } from "../model/minds.ts";
import { element } from "../ui/dom.ts";
import { note, Panel, row, section, table, unitLink, type View } from "./panel.ts";
import { teamName } from "./words.ts";

function groupBy<Key>(minds: readonly Mind[], keyOf: (mind: Mind) => Key): Map<Key, Mind[]> {
    const groups = new Map<Key, Mind[]>();
    for (const mind of minds) {
        const group = groups.get(keyOf(mind)) ?? [];
        group.push(mind);
        groups.set(keyOf(mind), group);
    }
    return groups;
}

function describeTarget({ picture }: View, target: number | null, drones: Mind[]): HTMLElement {
    const links = drones.map((drone) => unitLink(picture.members, drone.id));
    const names = element("div", "chips", ...links);
    if (target === null) {
        return row("", element("span", "faint", "No target yet"), names, "");
    }

    const score = drones.flatMap((drone) => drone.scores).find(({ id }) => id === target);
    const quota = score !== undefined ? `\u00a0of\u00a0${score.quota}` : "";
    return row("", unitLink(picture.members, target), names, `${drones.length}${quota}`);
}

export class SwarmBoard extends Panel {
    protected describe(view: View): Node[] {
        const { members } = view.picture;
        const drones = [...view.inspection.minds.values()].filter(
            (mind) => members.get(mind.id)?.vehicle === "drone",
        );
        if (drones.length === 0) {
            return [note("No autonomous drone is in the air at this moment.")];
        }

        const teams = groupBy(drones, (drone) => members.get(drone.id)?.team ?? 0);
        const boards = [...teams].map(([team, swarm]) => {
            const rows = [...groupBy(swarm, (drone) => drone.target)]
                .sort(([a], [b]) => (a ?? Infinity) - (b ?? Infinity))
                .map(([target, marking]) => describeTarget(view, target, marking));
            return section(teamName(team), table("swarm", ["Target", "Drones", "Marks"], rows));
        });
        return [...boards, note("A target that has its quota of marks scores worse for the rest.")];
    }
}
