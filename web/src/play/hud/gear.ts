// Health, armour, ammunition, and what the player carries.

import { UnitFlag } from "../../model/picture";
import { button, element, setText } from "../../ui/dom";
import type { Holding } from "../../wasm/predictor";
import type { Command } from "../controls/hands";
import { icon } from "./icons";
import { type HudView, inWords } from "./view";

const FULL_POINTS = 100;
const LOW_HEALTH = 30;
const LOW_MAGAZINE_SHARE = 0.25;
const NUMBER_KEYS = 9;

class Gauge {
    readonly element: HTMLElement;
    private readonly figure = element("b");

    constructor(name: "health" | "armour") {
        this.element = element(
            "div",
            `gauge ${name}`,
            icon(name),
            this.figure,
            element("i", "bar"),
        );
    }

    show(points: number, isLow: boolean): void {
        setText(this.figure, String(Math.ceil(points)));
        this.element.style.setProperty("--share", Math.min(points / FULL_POINTS, 1).toFixed(2));
        this.element.classList.toggle("low", isLow);
    }
}

export class Vitals {
    private readonly health = new Gauge("health");
    private readonly armour = new Gauge("armour");
    private readonly boost = element("div", "boost");
    readonly element = element(
        "div",
        "vitals",
        this.boost,
        this.armour.element,
        this.health.element,
    );

    show({ avatar }: HudView): void {
        const { alive, health, armour, boostSeconds } = avatar.state;
        this.element.hidden = !alive;
        this.health.show(health, health <= LOW_HEALTH);
        this.armour.show(armour, false);
        this.boost.hidden = boostSeconds <= 0;
        setText(this.boost, `Damage boost ${Math.ceil(boostSeconds)} s`);
    }
}

export class Arms {
    private readonly weapons = element("div", "chips weapons");
    private readonly gadgets = element("div", "chips gadgets");
    private readonly name = element("span", "weapon-name");
    private readonly loaded = element("b");
    private readonly reserve = element("span", "reserve");
    private readonly ammo = element(
        "div",
        "ammo",
        this.name,
        this.loaded,
        this.reserve,
        element("i", "bar"),
    );
    readonly element = element("div", "arms", this.gadgets, this.weapons, this.ammo);

    private readonly chips = new Map<number, HTMLElement>();

    constructor(private readonly command: (command: Command) => void) {}

    show({ avatar: { state, choices } }: HudView): void {
        this.element.hidden = !state.alive;

        for (const holding of state.holdings) {
            const { number, isGadget } = holding.item;
            const chip = this.chips.get(number) ?? this.addChip(holding);

            chip.hidden = isGadget ? holding.reserve === 0 : !holding.carried;
            chip.classList.toggle("chosen", number === choices.weapon || number === choices.gadget);
            chip.classList.toggle("spent", !isGadget && !holding.usable);
            if (isGadget && chip.firstChild !== null) {
                setText(chip.firstChild, `${holding.reserve}×`);
            }
        }

        const inHand = state.holdings[state.weapon];
        this.ammo.hidden = inHand === undefined;
        if (inHand !== undefined) {
            const isReloading = (state.flags & UnitFlag.reloading) !== 0;
            this.showAmmo(inHand, isReloading ? state.busySeconds : null);
        }
    }

    private addChip({ item }: Holding): HTMLElement {
        const key = item.number < NUMBER_KEYS ? String(item.number + 1) : "";
        const chip = button(element("kbd", "", key), () => this.command(item.number), "chip");
        chip.append(element("span", "", inWords(item.name)));
        chip.tabIndex = -1;

        (item.isGadget ? this.gadgets : this.weapons).append(chip);
        this.chips.set(item.number, chip);
        return chip;
    }

    private showAmmo({ item, usable, loaded, reserve }: Holding, reloadLeft: number | null): void {
        const hasMagazine = item.magazine > 0;
        const needsNone = usable && loaded + reserve === 0;
        const fullness = hasMagazine ? loaded / item.magazine : +usable;
        const share = reloadLeft === null ? fullness : 1 - reloadLeft / item.reloadSeconds;

        setText(this.name, reloadLeft === null ? inWords(item.name) : "reloading");
        setText(this.loaded, needsNone ? "∞" : String(hasMagazine ? loaded : reserve));
        setText(this.reserve, hasMagazine ? `/ ${reserve}` : "");
        this.ammo.style.setProperty("--share", share.toFixed(2));
        this.ammo.classList.toggle("low", fullness <= LOW_MAGAZINE_SHARE);
    }
}
