// The score at the top of the screen, and the whole scoreboard.

import { FlagState, type Picture, type UnitState } from "../../model/picture";
import { teamName } from "../../panels/words";
import { element } from "../../ui/dom";
import { icon } from "./icons";
import { type HudView, nameTag, tint } from "./view";

const MOST_ROWS = 10; // in each table, beside one's own
const REFRESH_MS = 200;

const MODE_NAMES = { dm: "Deathmatch", tdm: "Team deathmatch", ctf: "Capture the flag" };

const FLAG_WORDS: Record<number, string> = {
    [FlagState.home]: "home",
    [FlagState.carried]: "taken",
    [FlagState.dropped]: "dropped",
};

/** Soldiers, the best first. */
function ranking(picture: Picture): UnitState[] {
    return picture.units
        .filter((unit) => picture.members.get(unit.id)?.vehicle === "")
        .sort((a, b) => (b.score ?? 0) - (a.score ?? 0) || a.id - b.id);
}

function teamsOf({ picture, welcome }: HudView): number[] {
    const teams = new Set([...picture.members.values()].map((member) => member.team));
    return welcome.mode === "dm" ? [] : [...teams.add(1).add(2)].sort((a, b) => a - b);
}

function teamScore(picture: Picture, team: number): string {
    return String(picture.teamScores?.get(team) ?? 0);
}

function teamTile({ picture, welcome }: HudView, team: number): HTMLElement {
    const tile = element("span", "tile", element("b", "", teamScore(picture, team)));
    const flag = picture.flags.find((each) => each.team === team);
    const state = FLAG_WORDS[flag?.state ?? -1];

    tile.classList.toggle("own", team === welcome.team);
    tile.append(element("small", "", team === welcome.team ? "Your team" : teamName(team)));
    if (state !== undefined) {
        tile.append(element("span", `flag ${state}`, icon("flag"), state));
    }
    return tint(tile, team);
}

function soloTiles({ picture, avatar }: HudView): HTMLElement[] {
    const ranked = ranking(picture);
    const own = ranked.find((unit) => unit.id === avatar.id);
    const rival = ranked.find((unit) => unit !== own);
    const place = ranked.findIndex((unit) => unit.score === own?.score);

    const tile = (className: string, unit: UnitState | undefined, words: string): HTMLElement =>
        element(
            "span",
            className,
            element("b", "", String(unit?.score ?? 0)),
            element("small", "", words),
        );
    return [
        tile("tile own", own, `You, ${place + 1} of ${ranked.length}`),
        tile("tile", rival, place === 0 ? "Next best" : "Leader"),
    ];
}

function row(cell: "th" | "td", ...contents: (Node | string)[]): HTMLElement {
    return element("tr", "", ...contents.map((content) => element(cell, "", content)));
}

function table({ picture, avatar }: HudView, units: UnitState[], title: string): HTMLElement {
    const made = element("table", "", row("th", "", title, "Score", "Kills", "Deaths"));

    for (const [place, unit] of units.entries()) {
        if (place < MOST_ROWS || unit.id === avatar.id) {
            const figures = [unit.score, unit.kills, unit.deaths].map((each) => String(each ?? 0));
            const line = row("td", String(place + 1), nameTag(picture, unit.id), ...figures);
            line.classList.toggle("own", unit.id === avatar.id);
            made.append(line);
        }
    }

    const unlisted = units.length - (made.childElementCount - 1);
    if (unlisted > 0) {
        made.append(row("td", "", element("span", "faint", `and ${unlisted} more`), "", "", ""));
    }
    return made;
}

function tables(view: HudView): HTMLElement[] {
    const { picture } = view;
    const ranked = ranking(picture);
    const teams = teamsOf(view);
    if (teams.length === 0) {
        return [table(view, ranked, "Player")];
    }

    return teams.map((team) => {
        const units = ranked.filter((unit) => picture.members.get(unit.id)?.team === team);
        return tint(table(view, units, `${teamName(team)} · ${teamScore(picture, team)}`), team);
    });
}

export class Scores {
    readonly summary = element("div", "score");
    readonly board = element("div", "panel scoreboard");

    private isPinned = false;
    private refreshedMs = Number.NEGATIVE_INFINITY;

    constructor() {
        this.summary.role = "button";
        this.summary.ariaLabel = "Scoreboard";
        this.board.hidden = true;

        for (const part of [this.summary, this.board]) {
            part.addEventListener("pointerdown", () => {
                this.isPinned = !this.isPinned;
            });
        }
    }

    show(view: HudView): void {
        const isOpen = view.showsScores || this.isPinned;
        if (isOpen !== this.board.hidden && performance.now() < this.refreshedMs + REFRESH_MS) {
            return;
        }
        this.refreshedMs = performance.now();

        const teams = teamsOf(view).filter((team) => team !== 0);
        this.summary.replaceChildren(
            ...(teams.length > 0 ? teams.map((team) => teamTile(view, team)) : soloTiles(view)),
        );

        this.board.hidden = !isOpen;
        if (isOpen) {
            const { title, mode } = view.welcome;
            this.board.replaceChildren(
                element("h2", "", title, element("span", "faint", MODE_NAMES[mode])),
                element("div", "tables", ...tables(view)),
            );
        }
    }
}
