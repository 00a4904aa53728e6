// Tells the library's aim assist who is playing, and what is in front of them.

import { EventKind, findUnit, type MatchEvent, type Picture } from "../model/picture";
import type { Aim, AimPlayer } from "../wasm/aim";
import type { Item } from "../wasm/predictor";
import type { Device } from "./controls/hands";
import type { Settings } from "./settings";

/** Deaths that everyone is taken to start with, so that one lucky kill makes nobody a veteran. */
const PRESUMED_DEATHS = 5;

export function describePlayer(
    settings: Settings,
    device: Device,
    picture: Picture,
    ownId: number,
): AimPlayer {
    const helps = device !== "mouse" || settings.helpsMouse;
    const own = findUnit(picture, ownId);

    return {
        isTouch: device !== "gamepad",
        assist: helps && settings.assist,
        autoFire: helps && settings.autoFire,
        killRate: (own?.kills ?? 0) / ((own?.deaths ?? 0) + PRESUMED_DEATHS),
    };
}

export function addUnits(aim: Aim, picture: Picture, ownId: number): void {
    const ownTeam = picture.members.get(ownId)?.team ?? 0;

    for (const unit of picture.units) {
        const member = picture.members.get(unit.id);
        if (member !== undefined && unit.id !== ownId) {
            aim.addUnit(unit, member.vehicle, ownTeam !== 0 && member.team === ownTeam);
        }
    }
}

export function addSmoke(
    aim: Aim,
    time: number,
    events: readonly MatchEvent[],
    items: readonly Item[],
): void {
    for (const event of events) {
        if (event.kind !== EventKind.smoke || event.time > time) {
            continue;
        }

        const lasts = items.find((item) => item.name === event.cause)?.smokeSeconds ?? 0;
        if (time < event.time + lasts) {
            aim.addSmoke(event.position, event.amount);
        }
    }
}
