// The fields of each kind of record, in the order of <skirmish/records.h>.

import type { Fields } from "./fields";
import {
    ACTION_STATUSES,
    type Action,
    CONTACT_SOURCES,
    type Contact,
    DECISION_KINDS,
    DETAIL_TIERS,
    type Decision,
    type DroneScore,
    type Mind,
    SHAPE_KINDS,
    type Shape,
} from "./minds";
import type { Flag, MatchEvent, Member, Pickup, Projectile, UnitState } from "./picture";

/** As SK_TAG_*. */
export const Tag = {
    level: 1,
    keyframe: 2,
    frame: 3,
    member: 4,
    state: 5,
    event: 6,
    end: 7,
    match: 8,
    weapon: 9,
    team: 10,
    projectile: 11,
    pickup: 12,
    flag: 13,
    mover: 14,
    inspection: 15,
    mind: 16,
    action: 17,
    contact: 18,
    score: 19,
    decision: 20,
    shape: 21,
} as const;

const INK_ATTACHED = 1;

/** A mind whose lists are still being filled from the records that follow it. */
export interface OpenMind extends Mind {
    readonly actions: Action[];
    readonly contacts: Contact[];
    readonly scores: DroneScore[];
}

export function readMember(fields: Fields): Member {
    return {
        id: fields.whole(),
        team: fields.whole(),
        botLevel: fields.whole(),
        name: fields.text(),
        group: fields.whole(),
        vehicle: fields.text(),
        radius: fields.real(),
        height: fields.real(),
        eyeHeight: fields.real(),
        length: fields.real(),
        maxHealth: fields.real(),
    };
}

export function readState(fields: Fields, members: ReadonlyMap<number, Member>): UnitState {
    const id = fields.whole();
    return {
        id,
        flags: fields.whole(),
        weapon: fields.whole(),
        position: fields.point(),
        yaw: fields.real(),
        pitch: fields.real(),
        health: fields.real(),
        armour: fields.real(),
        stance: fields.whole(),
        roll: fields.real(),
        turretYaw: fields.real(),
        ridesIn: fields.wholeOrNull() ?? undefined,
        score: fields.signed(),
        kills: fields.whole(),
        deaths: fields.whole(),
        height: members.get(id)?.height || undefined,
    };
}

export function readEvent(fields: Fields): MatchEvent {
    return {
        kind: fields.whole(),
        time: fields.time(),
        id: fields.whole(),
        other: fields.whole(),
        position: fields.point(),
        end: fields.point(),
        amount: fields.real(),
        cause: fields.text(),
    };
}

export function readProjectile(fields: Fields): Projectile {
    return {
        owner: fields.whole(),
        weapon: fields.whole(),
        position: fields.point(),
        velocity: fields.point(),
    };
}

export function readPickup(fields: Fields): Pickup {
    fields.whole(); // its number
    return { active: fields.whole() !== 0, position: fields.point(), label: fields.text() };
}

export function readFlag(fields: Fields): Flag {
    return {
        team: fields.whole(),
        state: fields.whole(),
        carrier: fields.whole(),
        position: fields.point(),
        home: fields.point(),
    };
}

export function readMind(fields: Fields, time: number): OpenMind {
    return {
        time,
        id: fields.whole(),
        level: fields.whole(),
        target: fields.wholeOrNull(),
        tier: DETAIL_TIERS[fields.whole()] ?? "full",
        activity: fields.text(),
        squadActivity: fields.text(),
        path: fields.points(),
        actions: [],
        contacts: [],
        scores: [],
    };
}

export function readAction(fields: Fields): Action {
    return {
        lanes: fields.whole(),
        status: ACTION_STATUSES[fields.whole()] ?? "waiting",
        blocking: fields.whole() !== 0,
        parent: fields.wholeOrNull(),
        blocker: fields.wholeOrNull(),
        priority: fields.real(),
        name: fields.text(),
    };
}

export function readContact(fields: Fields): Contact {
    return {
        id: fields.wholeOrNull(),
        source: CONTACT_SOURCES[fields.whole()] ?? "heard",
        position: fields.point(),
        age: fields.real(),
        confidence: fields.real(),
    };
}

export function readScore(fields: Fields): DroneScore {
    return {
        id: fields.whole(),
        total: fields.real(),
        distance: fields.real(),
        trackedBonus: fields.real(),
        armourBonus: fields.real(),
        crowdBonus: fields.real(),
        emptyPenalty: fields.real(),
        knockedOutPenalty: fields.real(),
        quotaPenalty: fields.real(),
        marks: fields.whole(),
        quota: fields.whole(),
    };
}

export function readDecision(fields: Fields): Decision {
    return {
        id: fields.whole(),
        time: fields.time(),
        kind: DECISION_KINDS[fields.whole()] ?? "noted",
        lanes: fields.whole(),
        action: fields.text(),
        blocker: fields.text(),
        why: fields.text(),
    };
}

/** Null for a kind from a later version. */
export function readShape(fields: Fields): Shape | null {
    const kind = SHAPE_KINDS[fields.whole()];
    if (kind === undefined) {
        return null;
    }

    return {
        kind,
        layer: fields.whole(),
        colour: fields.whole(),
        attached: (fields.whole() & INK_ATTACHED) !== 0,
        id: fields.wholeOrNull(),
        points: fields.points(),
        extent: fields.real(),
        yaw: fields.real(),
        pitch: fields.real(),
        angle: fields.real(),
        text: fields.text(),
    };
}
