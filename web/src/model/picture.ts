// What is to be seen of a match at one instant, whether it comes from a recording or a server.
// Metres, seconds and radians. Y is up. Yaw 0 looks along -Z and grows to the left.

export interface Vec3 {
    x: number;
    y: number;
    z: number;
}

/** SK_NONE: no unit, no weapon. */
export const NONE = 0xffffffff;

/** The bits of `UnitState.flags`, as SK_UNIT_*. */
export const UnitFlag = {
    dead: 1,
    airborne: 2,
    swimming: 4,
    climbing: 8,
    reloading: 16,
    faint: 32,
    downed: 64,
    untargetable: 128,
    immobile: 256,
    disarmed: 512,
    piloted: 1024,
} as const;

/** As SK_STANCE_*. */
export const Stance = { stand: 0, crouch: 1, prone: 2 } as const;

/** As SK_RECORDED_*, whose comments say what each field of the event then means. */
export const EventKind = {
    spawn: 0,
    shot: 1,
    hit: 2,
    kill: 3,
    pickup: 4,
    explosion: 5,
    stuck: 6,
    gadget: 7,
    smoke: 8,
    flagTaken: 9,
    flagDropped: 10,
    flagReturned: 11,
    capture: 12,
    lob: 13,
    downed: 14,
    revived: 15,
    disabled: 16,
    droneEnd: 17,
    level: 18,
} as const;

/** As arena_flag_state. */
export const FlagState = { home: 0, carried: 1, dropped: 2 } as const;

export interface Member {
    id: number;
    name: string;
    /** 0 fights everyone. */
    team: number;
    /** 0 for no bot, and for everyone in what a player is sent. */
    botLevel: number;
    group: number;
    /** "tank", "drone" and so on; empty for a soldier. */
    vehicle: string;
    /** This and the rest are as in sk_unit_def. A vehicle is twice its radius wide. */
    radius: number;
    height: number;
    eyeHeight: number;
    length: number;
    maxHealth: number;
}

export interface UnitState {
    id: number;
    flags: number;
    /** In hand, or NONE. */
    weapon: number;
    /** Of the feet; of a drone's middle. */
    position: Vec3;
    /** A vehicle's is its hull's. */
    yaw: number;
    /** A vehicle's is its gun's. */
    pitch: number;
    health: number;
    armour: number;
    stance: number;
    score: number;
    kills: number;
    deaths: number;
    /** A drone's; positive with the left side down. */
    roll?: number;
    /** Where a vehicle's gun points. Without it, along the hull. */
    turretYaw?: number;
    /** Standing. Without it, that of the level's body or of the kind of vehicle. */
    height?: number;
    /** The vehicle that it rides in. A rider is not drawn. */
    ridesIn?: number;
    /** `interpolate` works this out. Legs swing by it. */
    velocity?: Vec3;
}

export interface Projectile {
    owner: number;
    weapon: number;
    position: Vec3;
    velocity: Vec3;
}

export interface Pickup {
    /** Such as "health" or "weapon:rocket". */
    label: string;
    position: Vec3;
    active: boolean;
}

export interface Flag {
    team: number;
    state: number;
    /** Or NONE. */
    carrier: number;
    position: Vec3;
    home: Vec3;
}

export interface MatchEvent {
    kind: number;
    time: number;
    id: number;
    /** Or NONE. */
    other: number;
    position: Vec3;
    end: Vec3;
    amount: number;
    cause: string;
}

/** One frame. Frames may share whatever has not changed between them. */
export interface Picture {
    time: number;
    members: ReadonlyMap<number, Member>;
    weaponNames: ReadonlyMap<number, string>;
    /** Empty in deathmatch. */
    teamScores: ReadonlyMap<number, number>;
    units: readonly UnitState[];
    projectiles: readonly Projectile[];
    pickups: readonly Pickup[];
    flags: readonly Flag[];
    /** How far each of the level's movers is from its place of rest. Those left out are at rest. */
    movers: readonly Vec3[];
}

export function emptyPicture(): Picture {
    return {
        time: 0,
        members: new Map(),
        weaponNames: new Map(),
        teamScores: new Map(),
        units: [],
        projectiles: [],
        pickups: [],
        flags: [],
        movers: [],
    };
}

export function hasFlag(unit: UnitState, flag: number): boolean {
    return (unit.flags & flag) !== 0;
}

export function findUnit(picture: Picture, id: number | null): UnitState | undefined {
    return picture.units.find((unit) => unit.id === id);
}

/** How many of `events`, which are in order of time, have happened by `time`. */
export function countEventsUntil(events: readonly MatchEvent[], time: number): number {
    let low = 0;
    let high = events.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((events[middle]?.time ?? Infinity) <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
