// What has just happened, in words: the kill feed, calls across the screen, and one's own death.

import { EventKind, type MatchEvent, NONE, type Picture, UnitFlag } from "../../model/picture";
import { teamName } from "../../panels/words";
import { type Child, element, setText } from "../../ui/dom";
import { flash, type HudView, inWords, nameTag } from "./view";

const MOST_KILLS = 5;
const MOST_CALLS = 2;
const WHEN_DOWNED = "A friend who stays close will revive you. Hold jump to give up.";

const FLAG_DEEDS: Record<number, string> = {
    [EventKind.flagTaken]: "took",
    [EventKind.flagDropped]: "dropped",
    [EventKind.flagReturned]: "returned",
    [EventKind.capture]: "captured",
};

function hasKiller({ id, other }: MatchEvent): boolean {
    return other !== NONE && other !== id;
}

function flagWords(event: MatchEvent, picture: Picture, deed: string): Child[] {
    const flag = `${teamName(event.other).toLowerCase()} flag`;
    return event.id === NONE
        ? [`The ${flag} is back home`]
        : [nameTag(picture, event.id), ` ${deed} the ${flag}`];
}

export class News {
    readonly feed = element("div", "feed");
    readonly calls = element("div", "calls");

    private readonly verdict = element("h2");
    private readonly outlook = element("p");
    readonly death = element("div", "death", this.verdict, this.outlook);

    note(event: MatchEvent, picture: Picture, ownId: number): void {
        const deed = FLAG_DEEDS[event.kind];

        if (event.kind === EventKind.kill) {
            this.noteKill(event, picture, ownId);
        } else if (event.kind === EventKind.downed && event.id === ownId) {
            this.verdict.replaceChildren("You are down");
        } else if (event.kind === EventKind.pickup && event.id === ownId) {
            this.call("pickup", `+ ${inWords(event.cause)}`);
        } else if (deed !== undefined) {
            this.call("", ...flagWords(event, picture, deed));
        }
    }

    show({ avatar }: HudView): void {
        const { alive, flags, respawnSeconds } = avatar.state;
        const wait = respawnSeconds > 0 ? `Back in ${Math.ceil(respawnSeconds)}` : "";

        this.death.hidden = alive && (flags & UnitFlag.downed) === 0;
        setText(this.outlook, alive ? WHEN_DOWNED : wait);
    }

    private call(className: string, ...words: Child[]): void {
        flash(this.calls, element("p", className, ...words), MOST_CALLS);
    }

    private noteKill(event: MatchEvent, picture: Picture, ownId: number): void {
        const cause = (): HTMLElement => element("span", "cause", inWords(event.cause));
        const killer = (): Child[] => (hasKiller(event) ? [nameTag(picture, event.other)] : []);

        const line = element("p", "", ...killer(), cause(), nameTag(picture, event.id));
        line.classList.toggle("own", event.id === ownId || event.other === ownId);
        flash(this.feed, line, MOST_KILLS);

        if (event.id === ownId) {
            const words = hasKiller(event) ? "Killed by " : "You died";
            this.verdict.replaceChildren(words, ...killer(), cause());
        } else if (event.other === ownId) {
            this.call("kill", "You killed ", nameTag(picture, event.id));
        }
    }
}
