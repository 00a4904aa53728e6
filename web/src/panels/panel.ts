// What the panels have in common. Each describes itself afresh, and only differences are applied.

import type { Inspection } from "../model/minds.ts";
import type { Member, Picture } from "../model/picture.ts";
import { cssColour, memberColour } from "../stage/colours.ts";
import { type Child, element } from "../ui/dom.ts";
import { nameOf } from "./words.ts";
import "./panels.css";

/** One moment of a match, and whom the viewer has chosen. */
export interface View {
    readonly picture: Picture;
    readonly inspection: Inspection;
    readonly selected: number | null;
}

export type OnSelect = (id: number) => void;

export abstract class Panel {
    readonly element: HTMLElement;

    constructor(onSelect: OnSelect) {
        this.element = element("div", "sheet");
        onDataClick(this.element, "unit", onSelect);
    }

    /** A few times a second is enough. */
    show(view: View): void {
        patch(this.element, this.describe(view));
    }

    protected abstract describe(view: View): Node[];
}

/** Reports clicks on whatever inside `parent` has a number in the attribute data-`key`. */
export function onDataClick(parent: Element, key: string, report: (value: number) => void): void {
    parent.addEventListener("click", ({ target }) => {
        const source = target instanceof Element ? target.closest(`[data-${key}]`) : null;
        if (source !== null) {
            report(Number(source.getAttribute(`data-${key}`)));
        }
    });
}

function patchElement(shown: Element, wanted: Element): void {
    for (const name of shown.getAttributeNames()) {
        if (!wanted.hasAttribute(name)) {
            shown.removeAttribute(name);
        }
    }
    for (const { name, value } of wanted.attributes) {
        // A page's security policy may forbid the attribute, but never the property.
        if (name === "style" && shown instanceof HTMLElement) {
            shown.style.cssText = value;
        } else {
            shown.setAttribute(name, value);
        }
    }
    patch(shown, [...wanted.childNodes]);
}

/** Keeps the nodes that it can, so that focus and a click in progress outlast an update. */
export function patch(parent: Element, wanted: readonly Node[]): void {
    const shown = [...parent.childNodes];

    for (const [index, node] of wanted.entries()) {
        const old = shown[index];
        if (old === undefined) {
            parent.append(node);
        } else if (old instanceof Element && node instanceof Element) {
            if (old.tagName !== node.tagName) {
                old.replaceWith(node);
            } else if (!old.isEqualNode(node)) {
                patchElement(old, node);
            }
        } else if (!old.isEqualNode(node)) {
            old.replaceWith(node);
        }
    }
    for (const surplus of shown.slice(wanted.length)) {
        surplus.remove();
    }
}

export function section(title: string, ...children: Child[]): HTMLElement {
    const made = element("section", "", element("h3", "", title), ...children);
    made.setAttribute("aria-label", title);
    return made;
}

export function note(text: string): HTMLElement {
    return element("p", "faint", text);
}

export function table(className: string, headings: string[], rows: HTMLElement[]): HTMLElement {
    const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
    return element("table", className, element("thead", "", head), element("tbody", "", ...rows));
}

export function row(className: string, ...cells: Child[]): HTMLElement {
    return element("tr", className, ...cells.map((cell) => element("td", "", cell)));
}

export function swatch(colour: number): HTMLElement {
    const made = element("i", "swatch");
    made.style.background = cssColour(colour);
    return made;
}

/** `share` is from 0 to 1. */
export function meter(share: number): HTMLElement {
    const fill = element("i");
    fill.style.width = `${Math.round(Math.min(Math.max(share, 0), 1) * 100)}%`;
    return element("span", "meter", fill);
}

/** A name that selects its unit when it is clicked. */
export function unitLink(members: ReadonlyMap<number, Member>, id: number | null): Child {
    const member = id === null ? undefined : members.get(id);
    if (member === undefined) {
        return "someone who has left";
    }

    const name = element("bdi", "", nameOf(member));
    const link = element("button", "link", swatch(memberColour(member)), name);
    link.type = "button";
    link.dataset.unit = String(member.id);
    return link;
}
