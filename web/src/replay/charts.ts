// Score and skill levels over the whole match.

import { Chart, type Series, type Step } from "../panels/chart.ts";
import { nameOf, teamName } from "../panels/words.ts";
import { memberColour, teamColour } from "../stage/colours.ts";
import { element } from "../ui/dom.ts";
import type { MemberHistory, Overview } from "./overview.ts";
import type { Playback } from "./playback.ts";

/** More lines than this cannot be told apart. */
const MOST_LINES = 10;
const SELECTED_COLOUR = 0xffffff;

function memberSeries(member: MemberHistory, steps: readonly Step[], end: number): Series {
    return {
        name: nameOf(member),
        colour: memberColour(member),
        steps: steps.filter(([time]) => time <= end),
        until: Math.min(member.until, end),
    };
}

function finalScore(member: MemberHistory): number {
    return member.scores.at(-1)?.[1] ?? 0;
}

/** The teams', or without teams the leaders', apart from the selected one. */
function scoreSeries({ teams, members, end }: Overview, selected: number | null): Series[] {
    if (teams.length > 0) {
        return teams.map(({ id, scores }) => ({
            name: teamName(id),
            colour: teamColour(id),
            steps: scores.filter(([time]) => time <= end),
            until: end,
        }));
    }

    return [...members.values()]
        .sort((a, b) => finalScore(b) - finalScore(a))
        .slice(0, MOST_LINES)
        .filter((member) => member.id !== selected)
        .map((member) => memberSeries(member, member.scores, end));
}

/** Of those bots that are in the match at each time. */
function meanLevel(bots: readonly MemberHistory[], end: number): Step[] {
    const changes = bots.flatMap(({ id, levels, until }) => {
        const stay = levels.filter(([time]) => time <= until);
        return [...stay, [until, 0] as const].map(([time, level]) => ({ id, time, level }));
    });

    const present = new Map<number, number>();
    const means = new Map<number, number>();
    let sum = 0;
    for (const { id, time, level } of changes.sort((a, b) => a.time - b.time)) {
        sum += level - (present.get(id) ?? 0);
        if (level > 0) {
            present.set(id, level);
        } else {
            present.delete(id);
        }
        if (present.size > 0 && (time < end || (time === end && level > 0))) {
            means.set(time, sum / present.size);
        }
    }
    return [...means];
}

function levelSeries({ members, end }: Overview, selected: number | null): Series[] {
    const bots = [...members.values()].filter((member) => member.levels.length > 0);
    const teams = [...new Set(bots.map((bot) => bot.team))].sort((a, b) => a - b);
    if (teams.length === 1 && teams[0] === 0 && bots.length <= MOST_LINES) {
        return bots
            .filter((bot) => bot.id !== selected)
            .map((bot) => memberSeries(bot, bot.levels, end));
    }

    return teams.map((team) => {
        const own = bots.filter((bot) => bot.team === team);
        const name = `${team !== 0 ? teamName(team) : "Bots"}, mean`;
        return { name, colour: teamColour(team), steps: meanLevel(own, end), until: end };
    });
}

export class Charts {
    readonly element: HTMLElement;
    private readonly score: Chart;
    private readonly skill: Chart;
    private drawnFor: number | null | undefined;

    constructor(
        private readonly overview: Overview,
        private readonly playback: Playback,
    ) {
        this.score = new Chart("Score", (time) => playback.seek(time));
        this.skill = new Chart("Skill level", (time) => playback.seek(time));
        this.element = element("div", "sheet", this.score.element, this.skill.element);
    }

    show(selected: number | null): void {
        if (selected !== this.drawnFor) {
            const member = selected === null ? undefined : this.overview.members.get(selected);
            this.draw(this.score, scoreSeries(this.overview, selected), member, "scores");
            this.draw(this.skill, levelSeries(this.overview, selected), member, "levels");
            this.drawnFor = selected;
        }
        this.score.showTime(this.playback.time);
        this.skill.showTime(this.playback.time);
    }

    private draw(
        chart: Chart,
        series: Series[],
        selected: MemberHistory | undefined,
        value: "scores" | "levels",
    ): void {
        const { start, end } = this.playback;
        if (selected !== undefined && selected[value].length > 0) {
            const own = memberSeries(selected, selected[value], end);
            series.push({ ...own, colour: SELECTED_COLOUR, isSelected: true });
        }
        chart.show(series, start, end);
    }
}
