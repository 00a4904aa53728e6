// Every effect is a function of its event and its age alone, so pausing and scrubbing are right.

import type { Vector3 } from "three";
import { EventKind, type MatchEvent } from "../../model/picture.ts";
import { memberColour } from "../colours.ts";
import { easeOut, raised, scatteredWay } from "../maths.ts";
import type { Studio } from "../studio.ts";
import { paintExplosion, paintSmoke } from "./blasts.ts";
import { paintShot, SHOT_S } from "./shots.ts";

const RIPPLE_S = 0.7;
const SPARKS_S = 0.35;
const DRONE_STRIKE_M = 4;
const DRONE_LOSS_M = 1.5;

/** The unit through whose eyes the picture is seen. */
export interface Viewer {
    id: number;
    muzzle: Vector3 | null;
}

function colourOf({ picture }: Studio, event: MatchEvent): number {
    const member = picture.members.get(event.id);
    return member ? memberColour(member) : 0xffffff;
}

function paintRipple(studio: Studio, event: MatchEvent, age: number, radius: number): void {
    const share = age / RIPPLE_S;
    const ink = {
        stamp: "ring",
        colour: colourOf(studio, event),
        shine: 0.4,
        opacity: 1 - share,
        pull: 0.2,
    } as const;
    studio.effects.decal(raised(event.position, 0.05), radius * easeOut(share), ink);
    studio.effects.decal(raised(event.position, 2 * easeOut(share)), 0.6, ink);
}

function paintSparks(
    studio: Studio,
    event: MatchEvent,
    age: number,
    count: number,
    reach: number,
): void {
    const share = age / SPARKS_S;
    const isDrone = studio.picture.members.get(event.id)?.vehicle === "drone";
    const centre = raised(event.position, isDrone ? 0 : 1.1);
    const ink = {
        stamp: "streak",
        colour: colourOf(studio, event),
        shine: 0.3,
        opacity: 1 - share,
    } as const;

    for (let spark = 0; spark < count; spark++) {
        const way = scatteredWay(event.time + event.id, spark).multiplyScalar(
            reach * easeOut(0.2 + share),
        );
        studio.effects.stroke(
            centre.clone().addScaledVector(way, 0.5),
            way.add(centre),
            0.035,
            ink,
        );
    }
}

/** What happens on a body would fill the view of its own eyes. */
function paintOnBody(studio: Studio, event: MatchEvent, age: number): void {
    const { kind } = event;
    if (age < SPARKS_S && kind === EventKind.hit) {
        paintSparks(studio, event, age, 4, 0.8);
    } else if (age < SPARKS_S && kind === EventKind.kill) {
        paintSparks(studio, event, age, 14, 1.8);
    } else if (kind === EventKind.spawn || kind === EventKind.revived) {
        paintRipple(studio, event, age, 1.5);
    } else if (kind === EventKind.capture || kind === EventKind.flagTaken) {
        paintRipple(studio, event, age, 5);
    }
}

/** A machine goes up in flames, whether or not that hurts anyone. 0 for no blast. */
function blastRadiusOf(
    { picture, recent }: Studio,
    { kind, id, amount, cause }: MatchEvent,
): number {
    if (kind === EventKind.droneEnd && recent.since(EventKind.explosion, id) === Infinity) {
        return cause === "hit" ? DRONE_STRIKE_M : DRONE_LOSS_M;
    }
    if (kind === EventKind.kill) {
        const member = picture.members.get(id);
        return member?.vehicle && member.vehicle !== "drone" ? member.length : 0;
    }
    return kind === EventKind.explosion ? amount : 0;
}

export function paintEffects(studio: Studio, viewer: Viewer | null): void {
    for (const event of studio.recent.events) {
        const age = studio.picture.time - event.time;
        const isOwn = event.id === viewer?.id;

        const blastRadius = blastRadiusOf(studio, event);

        if (blastRadius > 0) {
            paintExplosion(studio, event, blastRadius, age);
        } else if (event.kind === EventKind.smoke) {
            paintSmoke(studio, event, age);
        } else if (event.kind === EventKind.shot && age < SHOT_S) {
            paintShot(studio, event, age, isOwn ? viewer.muzzle : null);
        } else if (age < RIPPLE_S && !isOwn) {
            paintOnBody(studio, event, age);
        }
    }
}
