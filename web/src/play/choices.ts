// The weapon, gadget and stance that the player wants. The arena decides what comes of it.

import { NONE, Stance } from "../model/picture";
import type { Holding, Prediction } from "../wasm/predictor";
import type { Command } from "./controls/hands";

function hasGadget({ item, reserve }: Holding): boolean {
    return item.isGadget && reserve > 0;
}

/** The number after `current` among those that `fits` allows, round the end; or else `current`. */
function cycle(
    holdings: readonly Holding[],
    current: number,
    fits: (holding: Holding) => boolean,
): number {
    const at = holdings.findIndex(({ item }) => item.number === current);
    const others = [...holdings.slice(at + 1), ...holdings.slice(0, at + 1)];
    return others.find(fits)?.item.number ?? current;
}

export class Choices {
    weapon = NONE;
    gadget = NONE;
    stance: number = Stance.stand;

    obey(command: Command, { holdings }: Prediction): void {
        const isUsable = (holding: Holding): boolean => holding.usable;

        if (command === "next-weapon") {
            this.weapon = cycle(holdings, this.weapon, isUsable);
        } else if (command === "previous-weapon") {
            this.weapon = cycle([...holdings].reverse(), this.weapon, isUsable);
        } else if (command === "next-gadget") {
            this.gadget = cycle(holdings, this.gadget, hasGadget);
        } else if (command === "toggle-crouch" || command === "toggle-prone") {
            const stance = command === "toggle-crouch" ? Stance.crouch : Stance.prone;
            this.stance = this.stance === stance ? Stance.stand : stance;
        } else if (typeof command === "number") {
            this.choose(holdings[command]);
        }
    }

    /** Takes up a better weapon when it is found, and lets go of whatever has run out. */
    follow(before: Prediction, now: Prediction): void {
        if (!now.alive) {
            this.weapon = NONE;
            this.stance = Stance.stand;
            return;
        }

        const isFound = !before.holdings[now.bestWeapon]?.carried;
        if (isFound || !now.holdings[this.weapon]?.usable) {
            this.weapon = now.bestWeapon;
        }
        if (!now.holdings[this.gadget]?.reserve) {
            this.gadget = cycle(now.holdings, NONE, hasGadget);
        }
    }

    private choose(holding: Holding | undefined): void {
        if (holding?.usable) {
            this.weapon = holding.item.number;
        } else if (holding !== undefined && hasGadget(holding)) {
            this.gadget = holding.item.number;
        }
    }
}
