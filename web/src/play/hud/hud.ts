// Everything that is drawn over the match.

import { EventKind, type MatchEvent, type Picture } from "../../model/picture";
import { DEGREE } from "../../stage/maths";
import { button, element, setText } from "../../ui/dom";
import type { Command } from "../controls/hands";
import { Crosshair } from "./crosshair";
import { Arms, Vitals } from "./gear";
import { icon } from "./icons";
import { News } from "./news";
import { Scores } from "./scores";
import { flash, type HudView } from "./view";

const WORRYING_SILENCE_SECONDS = 1;

function describeLink({ avatar, aim, roundTripMs }: HudView): string {
    const { answers, count, total, worst } = avatar.corrections;
    const { x, y, z } = avatar.state.position;
    const mean = total / Math.max(count, 1);

    return [
        `h ${aim.hold.toFixed(2)}, delay ${Math.round(roundTripMs)} ms`,
        `corrected ${count} of ${answers}: mean ${mean.toFixed(2)} m, worst ${worst.toFixed(2)} m`,
        `at ${[x, y, z].map((metres) => metres.toFixed(1)).join(" ")}, ` +
            `yaw ${Math.round(avatar.yaw / DEGREE)}`,
    ].join("\n");
}

export class Hud {
    readonly element = element("div", "hud");

    private readonly crosshair = new Crosshair();
    private readonly vitals = new Vitals();
    private readonly arms: Arms;
    private readonly scores = new Scores();
    private readonly news = new News();
    private readonly pain = element("div");
    private readonly link = element("pre", "link");
    private readonly silence = element("p", "hint silence", "Waiting for the server…");

    constructor(command: (command: Command) => void) {
        const menu = button(icon("menu"), () => command("menu"), "menu-button");
        menu.ariaLabel = "Settings";

        this.arms = new Arms(command);
        this.element.hidden = true;
        this.element.append(
            this.pain,
            this.news.death,
            this.crosshair.element,
            this.vitals.element,
            this.arms.element,
            this.news.feed,
            this.news.calls,
            this.link,
            element("p", "hint capture", "Click to aim with the mouse"),
            this.silence,
            this.scores.summary,
            this.scores.board,
            menu,
        );
    }

    note(event: MatchEvent, picture: Picture, ownId: number): void {
        this.crosshair.note(event, picture, ownId);
        this.news.note(event, picture, ownId);
        if (event.kind === EventKind.hit && event.id === ownId) {
            flash(this.pain, element("div", "pain"), 1);
        }
    }

    show(view: HudView): void {
        this.element.hidden = false;
        for (const part of [this.crosshair, this.vitals, this.arms, this.scores, this.news]) {
            part.show(view);
        }

        document.body.classList.toggle("dead", !view.avatar.state.alive);
        document.body.dataset.stance = String(view.avatar.state.stance);
        this.silence.hidden = view.silentSeconds < WORRYING_SILENCE_SECONDS;
        this.link.hidden = !view.showsZones;
        if (view.showsZones) {
            setText(this.link, describeLink(view));
        }
    }

    clear(): void {
        this.element.hidden = true;
    }
}
