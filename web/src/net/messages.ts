/** What the server and a page say to each other. docs/reference/server.md describes it. */

export const PROTOCOL_VERSION = 1;

/** The one record that a recording does not have. */
export const OWN_STATE_TAG = 100;

/** The tuning's `assist.` keys, in full, and their values. */
export type AssistTuning = Record<string, number>;

export interface PlayerHello {
    role: "player";
    /** Without one, the server gives a name as it does to bots. */
    name?: string;
    /** Without one, the server chooses. */
    team?: number;
}

export interface MasterHello {
    role: "master";
    token: string;
}

export type Hello = PlayerHello | MasterHello;

/** A JSON message. Its other members depend on its type. */
export interface Message {
    type: string;
    [member: string]: unknown;
}

/** The game master's has further members, which docs/reference/game-master.md lists. */
export interface Welcome extends Message {
    type: "welcome";
    /** The player's own id in the records, name and team. Null for the game master. */
    id: number | null;
    name: string | null;
    team: number | null;
    /** The player's number in the arena, for prediction. */
    player: number | null;
    assist: AssistTuning;
    title: string;
    mode: "dm" | "tdm" | "ctf";
    /** Steps a second. A player sends one input for each. */
    tickRate: number;
    /** Frames a second. */
    frameRate: number;
}

/** The answer to a command that worked. */
export interface Reply extends Message {
    type: "reply";
}

/** The notice that a player gets when the tuning of aim assist has changed. */
export interface AssistNotice extends Message {
    type: "assist";
    assist: AssistTuning;
}

/** Why a connection ended: a word for programs, and a sentence for people. */
export interface Farewell {
    cause: string;
    text: string;
}
