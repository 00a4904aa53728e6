// The middle of the screen: the crosshair, marks for hits given and taken, and the aim's zones.

import { EventKind, findUnit, type MatchEvent, type Picture, type Vec3 } from "../../model/picture";
import { vector, yawOf } from "../../stage/maths";
import { element, setText } from "../../ui/dom";
import type { Zone } from "../../wasm/aim";
import { flash, type HudView } from "./view";

const MOST_WOUNDS = 4;

function fourMarks(className: string): HTMLElement {
    return element("div", className, ...[0, 1, 2, 3].map(() => element("i")));
}

function placeZone(box: HTMLElement, { left, bottom, right, top }: Zone): void {
    box.style.left = `${100 * left}vw`;
    box.style.top = `${-100 * top}vw`;
    box.style.width = `${100 * (right - left)}vw`;
    box.style.height = `${100 * (top - bottom)}vw`;
}

export class Crosshair {
    private readonly marks = fourMarks("crosshair");
    private readonly hits = element("div");
    private readonly wounds = element("div");
    private readonly hold = element("span", "hold");
    private readonly inner = element("div", "zone inner");
    private readonly outer = element("div", "zone outer", this.hold);
    private readonly sources = new WeakMap<Element, Vec3>();

    readonly element = element(
        "div",
        "middle",
        this.outer,
        this.inner,
        this.wounds,
        this.marks,
        this.hits,
    );

    note(event: MatchEvent, picture: Picture, ownId: number): void {
        const isKill = event.kind === EventKind.kill;
        if ((!isKill && event.kind !== EventKind.hit) || event.id === event.other) {
            return;
        }

        const attacker = findUnit(picture, event.other);
        if (event.other === ownId) {
            flash(this.hits, fourMarks(isKill ? "hit-mark deadly" : "hit-mark"), 1);
        } else if (event.id === ownId && attacker !== undefined) {
            const wound = element("div", "wound");
            this.sources.set(wound, attacker.position);
            flash(this.wounds, wound, MOST_WOUNDS);
        }
    }

    show({ avatar, aim, showsZones }: HudView): void {
        this.marks.hidden = !avatar.state.alive;
        this.marks.classList.toggle("in-range", aim.inRange);
        this.marks.style.setProperty("--closed", aim.fireProgress.toFixed(2));

        for (const wound of this.wounds.querySelectorAll("div")) {
            const source = this.sources.get(wound) ?? avatar.eye;
            wound.style.rotate = `${avatar.yaw - yawOf(vector(source).sub(avatar.eye))}rad`;
        }

        this.inner.hidden = !(showsZones && aim.hasZones);
        this.outer.hidden = this.inner.hidden;
        if (!this.inner.hidden) {
            placeZone(this.inner, aim.inner);
            placeZone(this.outer, aim.outer);
            this.outer.style.setProperty("--hold", aim.hold.toFixed(2));
            setText(this.hold, `h ${aim.hold.toFixed(2)}`);
        }
    }
}
