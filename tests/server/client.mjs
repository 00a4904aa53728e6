// A scripted client, which reads the server's records by the documented layout.
import { once } from "node:events";
import WebSocket from "ws";

export const Tag = {
    keyframe: 2,
    frame: 3,
    member: 4,
    state: 5,
    event: 6,
    mind: 16,
    shape: 21,
    own: 100,
};
export const EventKind = { spawn: 0, shot: 1, hit: 2, kill: 3, stuck: 6, lob: 13, level: 18 };
export const FIRE = 1;

const INPUT_BYTES = 28;
const KEEP_WEAPON = 255;
const PING_INTERVAL_MS = 100;

export function splitRecords(message) {
    const records = [];
    for (let at = 0; at < message.length; ) {
        const end = at + 8 + message.readUInt32LE(at + 4);
        records.push({ tag: message.readUInt32LE(at), fields: message.subarray(at + 8, end) });
        at = end;
    }
    return records;
}

function readMember(fields) {
    const nameEnd = 13 + fields[12];
    return {
        id: fields.readUInt32LE(0),
        team: fields.readUInt32LE(4),
        botLevel: fields.readUInt32LE(8),
        name: fields.toString("utf8", 13, nameEnd),
        rest: fields.toString("hex", nameEnd),
    };
}

function readState(fields) {
    return {
        id: fields.readUInt32LE(0),
        position: [12, 16, 20].map((at) => fields.readFloatLE(at)),
        yaw: fields.readFloatLE(24),
        pitch: fields.readFloatLE(28),
        health: fields.readFloatLE(32),
        size: fields.length,
    };
}

function readEvent(fields) {
    return {
        kind: fields.readUInt32LE(0),
        id: fields.readUInt32LE(12),
        other: fields.readUInt32LE(16),
    };
}

function readFrame(message) {
    const records = splitRecords(message);
    const all = (tag) => records.filter((record) => record.tag === tag).map(({ fields }) => fields);
    const [start] = [...all(Tag.keyframe), ...all(Tag.frame)];

    return {
        time: Number(start.readBigUInt64LE(0)) / 1e6,
        isKeyframe: all(Tag.keyframe).length > 0,
        tags: new Set(records.map((record) => record.tag)),
        lastInput: all(Tag.own)[0]?.readUInt32LE(0),
        members: all(Tag.member).map(readMember),
        states: new Map(
            all(Tag.state)
                .map(readState)
                .map((state) => [state.id, state]),
        ),
        events: all(Tag.event).map(readEvent),
    };
}

export function packInput({
    number,
    seen = 0,
    forward = 0,
    right = 0,
    yaw = 0,
    pitch = 0,
    ...rest
}) {
    const bytes = Buffer.alloc(INPUT_BYTES);
    bytes.writeUInt32LE(number, 0);
    bytes.writeUInt32LE(Math.round(seen * 1000), 4);
    for (const [index, value] of [forward, right, yaw, pitch].entries()) {
        bytes.writeFloatLE(value, 8 + 4 * index);
    }
    bytes.set(
        [rest.buttons ?? 0, rest.weapon ?? KEEP_WEAPON, rest.gadget ?? 0, rest.stance ?? 0],
        24,
    );
    return bytes;
}

export class Client {
    frames = [];
    messages = [];
    members = new Map();
    sentInputs = 0;
    isClosed = false;
    onFrame = () => {};

    /** `options` go to the `ws` package, but for `isQuiet`, which stops it from sending pings. */
    static async connect(server, { isQuiet = false, ...options } = {}) {
        const client = new Client();
        client.isQuiet = isQuiet;
        client.socket = new WebSocket(`${server.address.replace("http", "ws")}/socket`, options);
        client.socket.on("upgrade", (response) => {
            client.wire = response.socket;
        });
        client.closed = new Promise((resolve) => client.socket.on("close", resolve));
        client.socket.on("close", () => {
            client.isClosed = true;
        });
        client.socket.on("message", (data, isBinary) => client.receive(data, isBinary));

        await once(client.socket, "open");
        client.socket.on("error", () => {}); // closing follows, and is what the tests look at
        return client;
    }

    /** Says hello, and waits for the first frame or for the end. */
    static async join(server, hello = {}, options = {}) {
        const client = await Client.connect(server, options);
        client.say({ type: "hello", version: 1, role: "player", ...hello });
        client.keepAlive();

        while (client.frames.length === 0 && !client.isClosed) {
            await client.nextMessage();
        }
        client.welcome = client.heard("welcome");
        return client;
    }

    static joinAsMaster(server) {
        return Client.join(server, { role: "master", token: server.token });
    }

    get frame() {
        return this.frames.at(-1);
    }

    get own() {
        return this.frame.states.get(this.welcome.id);
    }

    heard(type) {
        return this.messages.findLast((message) => message.type === type);
    }

    say(message) {
        this.socket.send(JSON.stringify(message));
    }

    /** Numbers the inputs, and sends them as one message. */
    act(...inputs) {
        const packed = inputs.map((input) => packInput({ number: ++this.sentInputs, ...input }));
        this.socket.send(Buffer.concat(packed));
    }

    async command(message) {
        const request = this.messages.length;
        this.say({ ...message, request });
        const find = () => this.messages.find((reply) => reply.request === request);
        while (!find() && !this.isClosed) {
            await this.nextMessage();
        }
        return find();
    }

    /** Waits for the server to end the connection, and gives the cause. */
    async farewell() {
        await this.closed;
        return this.heard("bye")?.cause;
    }

    async leave() {
        this.socket.close();
        await this.closed;
    }

    nextMessage() {
        return new Promise((resolve) => {
            const done = () => {
                this.socket.off("message", done).off("close", done);
                resolve();
            };
            this.socket.on("message", done).on("close", done);
        });
    }

    keepAlive() {
        if (!this.isQuiet) {
            const timer = setInterval(() => this.say({ type: "ping", time: 0 }), PING_INTERVAL_MS);
            this.closed.then(() => clearInterval(timer));
        }
    }

    receive(data, isBinary) {
        if (!isBinary) {
            this.messages.push(JSON.parse(data));
            if (this.messages.at(-1).type === "bye") {
                this.socket.close();
            }
            return;
        }

        const frame = readFrame(data);
        for (const member of frame.members) {
            this.members.set(member.id, member);
        }
        this.frames.push(frame);
        this.onFrame(frame);
    }
}
