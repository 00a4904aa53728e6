/** A page's connection to the server that served it.
 *
 *     const level = await fetchLevel();
 *     const connection = await Connection.open({ role: "player", name }, listener);
 *     connection.sendInputs(packedInputs);
 */

import {
    type Farewell,
    type Hello,
    type Message,
    OWN_STATE_TAG,
    PROTOCOL_VERSION,
    type Reply,
    type Welcome,
} from "./messages";

const PING_INTERVAL_MS = 1000;
const ROUND_TRIP_SMOOTHING = 0.25;
const RECORD_HEADER_BYTES = 8;
const LOST: Farewell = { cause: "lost", text: "The connection to the server was lost." };

/** Nothing is called until `Connection.open` has resolved. */
export interface Listener {
    /**
     * One frame and the events since the last, as a recording's records. The first is a keyframe.
     * `own` is what a player predicts from.
     */
    records(records: Uint8Array, own: Uint8Array | null): void;
    /** A JSON message that answers no command. */
    notice?(message: Message): void;
    closed(farewell: Farewell): void;
}

interface Waiter<Value> {
    resolve(value: Value): void;
    reject(error: Error): void;
}

/** The bytes of the match's level file. */
export async function fetchLevel(): Promise<Uint8Array> {
    const response = await fetch("/level");
    if (!response.ok) {
        throw new Error(`The server did not send the level (${response.status}).`);
    }
    return new Uint8Array(await response.arrayBuffer());
}

/** The game master's token, from the address that the server printed, or "". */
export function tokenOfPage(): string {
    return new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
}

/** Parts a binary message into the player's own state, which leads it, and a recording's records. */
function splitMessage(buffer: ArrayBuffer): { own: Uint8Array | null; records: Uint8Array } {
    const view = new DataView(buffer);
    if (view.getUint32(0, true) !== OWN_STATE_TAG) {
        return { own: null, records: new Uint8Array(buffer) };
    }

    const size = view.getUint32(4, true);
    return {
        own: new Uint8Array(buffer, RECORD_HEADER_BYTES, size),
        records: new Uint8Array(buffer, RECORD_HEADER_BYTES + size),
    };
}

export class Connection {
    /** Smoothed, and 0 until it has been measured. */
    roundTripMs = 0;

    private readonly requests = new Map<number, Waiter<Reply>>();
    private lastRequest = 0;
    private lastPingMs = Number.NEGATIVE_INFINITY;
    private farewell = LOST;

    private constructor(
        private readonly socket: WebSocket,
        readonly welcome: Welcome,
        private readonly listener: Listener,
    ) {
        socket.onmessage = (event: MessageEvent<string | ArrayBuffer>): void =>
            this.receive(event.data);
        socket.onclose = (): void => this.end();
    }

    /** Joins the match. A refusal rejects with the server's own sentence. */
    static open(hello: Hello, listener: Listener): Promise<Connection> {
        const scheme = location.protocol === "https:" ? "wss" : "ws";
        const socket = new WebSocket(`${scheme}://${location.host}/socket`);
        socket.binaryType = "arraybuffer";

        return new Promise((resolve, reject) => {
            socket.onopen = (): void => {
                socket.send(JSON.stringify({ type: "hello", version: PROTOCOL_VERSION, ...hello }));
            };
            socket.onclose = (): void => reject(new Error("The server cannot be reached."));
            socket.onmessage = (event: MessageEvent<string>): void => {
                const message: Message = JSON.parse(event.data);
                if (message.type === "welcome") {
                    resolve(new Connection(socket, message as Welcome, listener));
                } else {
                    reject(new Error(String(message.text)));
                    socket.close();
                }
            };
        });
    }

    /** Up to 32 inputs as the arena packs them, one for each step of the server. */
    sendInputs(bytes: Uint8Array): void {
        if (bytes.length > 0) {
            this.send(bytes.slice().buffer);
        }
    }

    /** For the game master: the drawing layers, as bits, and the unit whose mind to send. */
    watch(layers: number, unit: number | "all" | null): void {
        this.send(JSON.stringify({ type: "watch", layers, unit }));
    }

    /** For the game master. It rejects with the server's message if the command failed. */
    command(message: Message): Promise<Reply> {
        if (this.socket.readyState !== WebSocket.OPEN) {
            return Promise.reject(new Error(this.farewell.text));
        }

        const request = ++this.lastRequest;
        this.send(JSON.stringify({ ...message, request }));
        return new Promise((resolve, reject) => this.requests.set(request, { resolve, reject }));
    }

    close(): void {
        this.farewell = { cause: "left", text: "You left the match." };
        this.socket.close();
    }

    private send(data: string | ArrayBuffer): void {
        if (this.socket.readyState === WebSocket.OPEN) {
            this.socket.send(data);
        }
    }

    private receive(data: string | ArrayBuffer): void {
        this.pingIfDue();
        if (typeof data === "string") {
            this.hear(JSON.parse(data));
        } else {
            const { own, records } = splitMessage(data);
            this.listener.records(records, own);
        }
    }

    /** Driven by what arrives, since a hidden tab's timers all but stop. */
    private pingIfDue(): void {
        const now = performance.now();
        if (now - this.lastPingMs >= PING_INTERVAL_MS) {
            this.lastPingMs = now;
            this.send(JSON.stringify({ type: "ping", time: now }));
        }
    }

    private hear(message: Message): void {
        if (message.type === "pong") {
            const sampleMs = performance.now() - Number(message.time);
            const share = this.roundTripMs === 0 ? 1 : ROUND_TRIP_SMOOTHING;
            this.roundTripMs += share * (sampleMs - this.roundTripMs);
        } else if (message.type === "bye") {
            this.farewell = { cause: String(message.cause), text: String(message.text) };
            this.socket.close();
        } else if (message.type === "reply") {
            this.settle(message as Reply);
        } else {
            this.listener.notice?.(message);
        }
    }

    private settle(reply: Reply): void {
        const waiter = this.requests.get(Number(reply.request));
        this.requests.delete(Number(reply.request));

        if (reply.ok === true) {
            waiter?.resolve(reply);
        } else {
            waiter?.reject(new Error(String(reply.error)));
        }
    }

    private end(): void {
        for (const waiter of this.requests.values()) {
            waiter.reject(new Error(this.farewell.text));
        }
        this.requests.clear();
        this.listener.closed(this.farewell);
    }
}
