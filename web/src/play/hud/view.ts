// What the parts of the display are told, and the words that they share.

import type { Picture } from "../../model/picture";
import type { Welcome } from "../../net/messages";
import { spaced } from "../../panels/words";
import { cssColour, memberColour, teamColour } from "../../stage/colours";
import { element } from "../../ui/dom";
import type { AimResult } from "../../wasm/aim";
import type { Avatar } from "../avatar";

export interface HudView {
    avatar: Avatar;
    aim: AimResult;
    /** The newest, for scores. */
    picture: Picture;
    welcome: Welcome;
    roundTripMs: number;
    /** Since the server last sent anything. */
    silentSeconds: number;
    showsScores: boolean;
    showsZones: boolean;
}

export function tint<Tinted extends HTMLElement>(node: Tinted, team: number): Tinted {
    node.style.setProperty("--team", cssColour(teamColour(team)));
    return node;
}

/** A member's name in its colour. */
export function nameTag(picture: Picture, id: number): HTMLElement {
    const member = picture.members.get(id);
    const tag = element("bdi", "name", member?.name ?? "Someone");
    if (member !== undefined) {
        tag.style.setProperty("--team", cssColour(memberColour(member)));
    }
    return tag;
}

/** "hand_grenade" and "weapon:rocket" as people would write them. */
export function inWords(label: string): string {
    const [kind = "", name] = spaced(label).split(":");
    return kind === "ammo" ? `${name} ammo` : (name ?? kind);
}

/** Adds a node that fades by its style sheet's animation, and then goes. The oldest make room. */
export function flash(parent: HTMLElement, node: HTMLElement, most: number): void {
    node.addEventListener("animationend", () => node.remove());
    parent.append(node);
    while (parent.childElementCount > most) {
        parent.firstElementChild?.remove();
    }
}
