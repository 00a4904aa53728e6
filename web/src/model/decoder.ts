// From records to frames, for a recording's chunks and a server's messages alike.

import { Fields } from "./fields";
import type { Decision, Inspection, Mind, Shape } from "./minds";
import type {
    Flag,
    MatchEvent,
    Member,
    Pickup,
    Picture,
    Projectile,
    UnitState,
    Vec3,
} from "./picture";
import {
    type OpenMind,
    readAction,
    readContact,
    readDecision,
    readEvent,
    readFlag,
    readMember,
    readMind,
    readPickup,
    readProjectile,
    readScore,
    readShape,
    readState,
    Tag,
} from "./records";

const DECISIONS_KEPT = 40;
const MOST_MOVERS = 65536;
const AT_REST: Vec3 = { x: 0, y: 0, z: 0 };

export interface Frame {
    readonly isKeyframe: boolean;
    readonly match: { readonly name: string; readonly mode: string };
    readonly picture: Picture;
    /** What has happened since the frame before. */
    readonly events: readonly MatchEvent[];
    /** Empty in what a player is sent. */
    readonly inspection: Inspection;
}

/** Gets the level, the end, and every record that the decoder does not know. */
export type OtherRecord = (tag: number, fields: Uint8Array) => void;

/** A map that frames share, and that is copied when one of them changes it. */
class Shared<Value> {
    private items = new Map<number, Value>();
    private isLent = false;

    get current(): ReadonlyMap<number, Value> {
        return this.items;
    }

    set(key: number, value: Value): void {
        if (this.isLent) {
            this.items = new Map(this.items);
            this.isLent = false;
        }
        this.items.set(key, value);
    }

    lend(): ReadonlyMap<number, Value> {
        this.isLent = true;
        return this.items;
    }
}

/** What holds from frame to frame, until a keyframe. */
class Standing {
    match = { name: "", mode: "" };
    readonly members = new Shared<Member>();
    readonly weaponNames = new Shared<string>();
    readonly decisions = new Shared<readonly Decision[]>();
    minds = new Shared<Mind>();
    shapes: Shape[] = [];
}

/** The frame that is being read. */
class Draft {
    readonly units: UnitState[] = [];
    readonly projectiles: Projectile[] = [];
    readonly pickups: Pickup[] = [];
    readonly flags: Flag[] = [];
    readonly movers: Vec3[] = [];
    readonly teamScores = new Map<number, number>();
    readonly events: MatchEvent[] = [];
    mind: OpenMind | null = null;
    ownsShapes = false;

    constructor(
        readonly time: number,
        readonly isKeyframe: boolean,
    ) {}
}

/** It can start at any keyframe. */
export class Decoder {
    private standing = new Standing();

    /** `bytes` holds whole frames. Throws an Error that says where and how they are damaged. */
    read(bytes: Uint8Array, other?: OtherRecord): Frame[] {
        const fields = new Fields(bytes);
        const frames: Frame[] = [];
        let draft: Draft | null = null;

        while (fields.next()) {
            const { tag } = fields;
            if (tag === Tag.keyframe || tag === Tag.frame) {
                if (draft !== null) {
                    frames.push(this.finish(draft));
                }
                draft = new Draft(fields.time(), tag === Tag.keyframe);
                if (draft.isKeyframe) {
                    this.standing = new Standing();
                }
            } else if (tag < Tag.member || tag === Tag.end || tag > Tag.shape) {
                other?.(tag, fields.rest());
            } else if (draft === null) {
                throw fields.damage("a record comes before its frame");
            } else if (tag < Tag.inspection) {
                this.readSight(fields, draft);
            } else {
                this.readInsight(fields, draft);
            }
        }

        if (draft !== null) {
            frames.push(this.finish(draft));
        }
        return frames;
    }

    /** What anyone could see. */
    private readSight(fields: Fields, draft: Draft): void {
        const { standing } = this;
        switch (fields.tag) {
            case Tag.state:
                draft.units.push(readState(fields, standing.members.current));
                break;
            case Tag.member: {
                const member = readMember(fields);
                standing.members.set(member.id, member);
                break;
            }
            case Tag.event:
                draft.events.push(readEvent(fields));
                break;
            case Tag.match:
                standing.match = { name: fields.text(), mode: fields.text() };
                break;
            case Tag.weapon:
                standing.weaponNames.set(fields.whole(), fields.text());
                break;
            case Tag.team:
                draft.teamScores.set(fields.whole(), fields.signed());
                break;
            case Tag.projectile:
                draft.projectiles.push(readProjectile(fields));
                break;
            case Tag.pickup:
                draft.pickups.push(readPickup(fields));
                break;
            case Tag.flag:
                draft.flags.push(readFlag(fields));
                break;
            case Tag.mover:
                readMover(fields, draft.movers);
                break;
        }
    }

    /** What only an inspector is told. */
    private readInsight(fields: Fields, draft: Draft): void {
        const { standing } = this;
        switch (fields.tag) {
            case Tag.inspection:
                standing.minds = new Shared();
                standing.shapes = [];
                draft.ownsShapes = true;
                break;
            case Tag.mind:
                draft.mind = readMind(fields, draft.time);
                standing.minds.set(draft.mind.id, draft.mind);
                break;
            case Tag.action:
                openMind(fields, draft).actions.push(readAction(fields));
                break;
            case Tag.contact:
                openMind(fields, draft).contacts.push(readContact(fields));
                break;
            case Tag.score:
                openMind(fields, draft).scores.push(readScore(fields));
                break;
            case Tag.decision:
                this.addDecision(readDecision(fields));
                break;
            case Tag.shape:
                this.addShape(readShape(fields), draft);
                break;
        }
    }

    private addDecision(decision: Decision): void {
        const { decisions } = this.standing;
        const kept = decisions.current.get(decision.id)?.slice(1 - DECISIONS_KEPT) ?? [];
        kept.push(decision);
        decisions.set(decision.id, kept);
    }

    private addShape(shape: Shape | null, draft: Draft): void {
        if (!draft.ownsShapes) {
            this.standing.shapes = [...this.standing.shapes];
            draft.ownsShapes = true;
        }
        if (shape !== null) {
            this.standing.shapes.push(shape);
        }
    }

    private finish(draft: Draft): Frame {
        const { standing } = this;
        return {
            isKeyframe: draft.isKeyframe,
            match: standing.match,
            picture: {
                time: draft.time,
                members: standing.members.lend(),
                weaponNames: standing.weaponNames.lend(),
                teamScores: draft.teamScores,
                units: draft.units,
                projectiles: draft.projectiles,
                pickups: draft.pickups,
                flags: draft.flags,
                movers: draft.movers,
            },
            events: draft.events,
            inspection: {
                minds: standing.minds.lend(),
                decisions: standing.decisions.lend(),
                shapes: standing.shapes,
            },
        };
    }
}

function openMind(fields: Fields, draft: Draft): OpenMind {
    if (draft.mind === null) {
        throw fields.damage("a part of a mind comes before the mind");
    }
    return draft.mind;
}

function readMover(fields: Fields, movers: Vec3[]): void {
    const index = fields.whole();
    if (index >= MOST_MOVERS) {
        throw fields.damage("a mover's number is out of range");
    }

    while (movers.length < index) {
        movers.push(AT_REST);
    }
    movers[index] = fields.point();
}
