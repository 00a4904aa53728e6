// A player's inputs, and what they can and cannot do.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { startServer, until } from "../support/command.mjs";
import { Client, EventKind, FIRE, packInput } from "./client.mjs";
import { AT_ONCE, watchFor, yard } from "./fixtures.mjs";

const EMPTY = yard("empty", "bots: 0");

/** With more, inputs that queued up in a stall would stay older than the server rewinds. */
const MOST_UNANSWERED = 18;

function speedBetween(client, from, to) {
    const [a, b] = [from, to].map((frame) => frame.states.get(client.welcome.id).position);
    return Math.hypot(b[0] - a[0], b[2] - a[2]) / (to.time - from.time);
}

/** Sends these inputs for every frame, and gives the highest speed. */
async function run(server, inputs) {
    const client = await Client.join(server);
    client.onFrame = () => client.act(...inputs);
    await until(() => client.own.position[2] < 10);
    await client.leave();

    const speeds = client.frames
        .slice(1)
        .map((to, at) => speedBetween(client, client.frames[at], to));
    return Math.max(...speeds);
}

/** Fires at unit 0 for 4 s, straight at what it is shown, which is by then 2 m behind a runner. */
async function mostHitsInASecond(server) {
    const client = await Client.join(server);
    client.onFrame = (frame) => {
        const [x, , z] = frame.states.get(0).position;
        const [ownX, , ownZ] = client.own.position;
        const aim = { yaw: Math.atan2(ownX - x, ownZ - z), pitch: -0.05, seen: frame.time };

        if (client.sentInputs - frame.lastInput < MOST_UNANSWERED) {
            client.act(...Array(2).fill({ ...aim, buttons: FIRE }));
        }
    };
    await watchFor(client, 4);
    await client.leave();

    const hits = client.frames.map(
        ({ events }) => events.filter(({ kind }) => kind === EventKind.hit).length,
    );
    const inSecondFrom = (at) =>
        hits.slice(at, at + client.welcome.frameRate).reduce((sum, count) => sum + count);
    return Math.max(...hits.map((_, at) => inSecondFrom(at)));
}

describe("inputs", AT_ONCE, () => {
    test("each is played in turn, and acknowledged by its number", async (t) => {
        const client = await Client.join(await startServer(t, EMPTY));
        assert.equal(client.frame.lastInput, 0);

        client.act(...Array(6).fill({ yaw: 1, pitch: 0.25 }));
        await until(() => client.frame.lastInput === 6);
        assert.ok(Math.abs(client.own.yaw - 1) < 0.01 && Math.abs(client.own.pitch - 0.25) < 0.01);
        assert.ok(client.frames.some(({ lastInput }) => lastInput > 0 && lastInput < 6));
    });

    test("sending more, or out of range, is no faster", async (t) => {
        const server = await startServer(t, EMPTY);
        const honest = await run(server, Array(2).fill({ forward: 1 }));
        const greedy = await run(server, Array(32).fill({ forward: 1e6, right: 1e6, yaw: 0.785 }));

        assert.ok(honest > 5);
        assert.ok(greedy < honest * 1.05, `${greedy} against ${honest}`);
    });

    test("any weapon, gadget, stance or angle is harmless", async (t) => {
        const client = await Client.join(await startServer(t, EMPTY));
        for (let value = 0; value < 256; value += 8) {
            const odd = { weapon: value, gadget: value, stance: value, buttons: 255 };
            client.act({ ...odd, yaw: 1e5, pitch: -1e5, seen: value * 16000 });
            await watchFor(client, 0.01);
        }

        await until(() => client.frame.lastInput === 32);
        assert.ok([client.own.yaw, ...client.own.position].every(Number.isFinite));
        assert.ok(Math.abs(client.own.pitch) < 1.58);
    });

    test("those that are broken drop their sender", async (t) => {
        const server = await startServer(t, EMPTY);
        const broken = [
            packInput({ number: 1, forward: Number.NaN }),
            packInput({ number: 1, yaw: Number.POSITIVE_INFINITY }),
            packInput({ number: 1, pitch: 3e30 }),
            packInput({ number: 1 }).subarray(1),
            Buffer.concat([packInput({ number: 2 }), packInput({ number: 2 })]),
        ];

        for (const bytes of broken) {
            const client = await Client.join(server);
            client.socket.send(bytes);
            assert.equal(await client.farewell(), "malformed");
        }
    });

    test("--delay holds back a round trip", async (t) => {
        const client = await Client.join(
            await startServer(t, EMPTY, "--delay", "200"),
            {},
            { isQuiet: true },
        );
        const began = performance.now();
        client.say({ type: "ping", time: 7 });

        while (!client.heard("pong")) {
            await client.nextMessage();
        }
        assert.ok(performance.now() - began >= 195);
        assert.equal(client.heard("pong").time, 7);
    });

    test("under delay, a shot hits a runner where it was seen", async (t) => {
        const runner = `bots: 0
units:
  - {name: Runner, route: [[-12, 0, 12], [12, 0, 12]], loop: true, invulnerable: true}`;
        const server = await startServer(t, yard("runner", runner), "--delay", "200");

        // The gun fires 10 shots a second. A stall can spoil a magazine, and a newcomer has another.
        await until(async () => (await mostHitsInASecond(server)) >= 9);
    });
});
