/** What the server and a page say to each other. docs/server.md describes it. */

export const PROTOCOL_VERSION = 1;

/** Records that travel only between server and page. The others are a recording's. */
export const OWN_STATE_TAG = 100;
export const INPUT_TAG = 101;

/** For a weapon, a round or a unit: none. */
export const NONE = 0xffffffff;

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

/** The game master's has further members, which docs/game-master.md lists. */
export interface Welcome extends Message {
  type: "welcome";
  /** The player's own id in the records, name and team. Null for the game master. */
  id: number | null;
  name: string | null;
  team: number | null;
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

/** One step's worth of what a player does, as in `sk_input`. */
export interface Input {
  /** From 1, and higher in each. */
  number: number;
  /** The match time, in seconds, at which the page is showing everyone else. */
  seenS: number;
  buttons: number;
  forward: number;
  right: number;
  yaw: number;
  pitch: number;
  weapon: number;
  gadget: number;
  stance: number;
  round: number;
}

/** Comes with every frame that a player gets. */
export interface OwnState {
  /** The number of the last input that the server has applied, or 0. */
  lastInput: number;
  /** For the arena's prediction to read. */
  bytes: Uint8Array;
}

/** Why a connection ended: a word for programs, and a sentence for people. */
export interface Farewell {
  cause: string;
  text: string;
}
