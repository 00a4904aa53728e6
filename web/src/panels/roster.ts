// Everyone in the match, by team.

import type { Member, UnitState } from "../model/picture.ts";
import { note, Panel, row, section, table, unitLink, type View } from "./panel.ts";
import { conditionOf, spaced, teamName } from "./words.ts";

const HEADINGS = ["Name", "Doing", "Level", "Score"];

function describeUnit(view: View, member: Member, unit: UnitState): HTMLElement {
    const condition = conditionOf(unit);
    const isOut = condition === "dead" || condition === "downed";
    const activity = view.inspection.minds.get(unit.id)?.activity ?? member.vehicle;

    return row(
        unit.id === view.selected ? "chosen" : isOut ? "out" : "",
        unitLink(view.picture.members, unit.id),
        isOut ? condition : spaced(activity),
        member.botLevel > 0 ? String(member.botLevel) : "",
        String(unit.score ?? 0),
    );
}

export class Roster extends Panel {
    protected describe(view: View): Node[] {
        const teams = new Map<number, HTMLElement[]>();
        for (const unit of view.picture.units) {
            const member = view.picture.members.get(unit.id);
            if (member !== undefined) {
                const rows = teams.get(member.team) ?? [];
                rows.push(describeUnit(view, member, unit));
                teams.set(member.team, rows);
            }
        }

        if (teams.size === 0) {
            return [note("Nobody is in the match.")];
        }
        return [...teams]
            .sort(([a], [b]) => a - b)
            .map(([team, rows]) => {
                const title = team === 0 && teams.size === 1 ? "Everyone" : teamName(team);
                return section(`${title} (${rows.length})`, table("roster", HEADINGS, rows));
            });
    }
}
