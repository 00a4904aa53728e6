// What the server refuses, and whom it drops. The match always goes on for the others.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { commandPath, scratch, startServer, until } from "../support/command.mjs";
import { Client } from "./client.mjs";
import { AT_ONCE, ask, watchFor, yard } from "./fixtures.mjs";

const SMALL = yard("small", "bots: 2");

/** In seconds. It holds for the sound clients too, so it is longer than any stall of this process. */
const SHORT_TIMEOUT = "6";

function portOf(server) {
    return Number(new URL(server.address).port);
}

async function openSocket(server) {
    const socket = connect(portOf(server), "127.0.0.1").resume();
    await once(socket, "connect");
    return socket.on("error", () => {});
}

async function assertGoesOn(server) {
    const client = await Client.join(server);
    await watchFor(client, 0.1);
    assert.ok(!client.isClosed);
    assert.equal(await server.stop(), 0);
    assert.equal(await client.farewell(), "stopped");
}

describe("the server's guards", AT_ONCE, () => {
    test("--timeout holds for a request that is slow to begin", async (t) => {
        const server = await startServer(t, SMALL, "--timeout", "3600");
        const watcher = await Client.join(server);
        const socket = await openSocket(server);

        // Left to itself, libwebsockets waits only 10 s.
        await watchFor(watcher, 11);
        assert.ok(!socket.destroyed);
    });

    test("it listens on loopback, and refuses other hosts and origins", async (t) => {
        const server = await startServer(t, SMALL, "--allow-host", "den.test,Attic.test");
        const port = portOf(server);
        assert.equal(server.address, `http://127.0.0.1:${port}`);

        const allowed = [
            { host: `localhost:${port}`, origin: `http://localhost:${port}` },
            { host: "192.0.2.7:7770", origin: "http://192.0.2.7:7770" },
            { host: `[::1]:${port}` },
            { host: "attic.test", origin: "https://attic.test" },
        ];
        const refused = [
            { host: `other.test:${port}`, origin: `http://other.test:${port}` },
            { host: "localhost.other.test" },
            { host: "127.0.0.1.other.test" },
            { host: "den.test.other.test" },
            { host: "den" },
            { origin: "http://other.test" },
            { origin: `http://127.0.0.1:${port + 1}` },
            { origin: `${server.address}.other.test` },
            { origin: `http://${"a".repeat(600)}.test` },
            { origin: "null" },
        ];

        for (const headers of allowed) {
            assert.equal((await ask(server, "/level", { headers })).status, 200);
            assert.ok((await Client.join(server, {}, { headers })).welcome);
        }
        for (const headers of refused) {
            assert.equal(
                (await ask(server, "/level", { headers })).status,
                403,
                JSON.stringify(headers),
            );
            await assert.rejects(Client.connect(server, { headers }), /403/);
        }
        await assertGoesOn(server);
    });

    test("a malformed client is dropped, and told why", async (t) => {
        const server = await startServer(t, SMALL, "--json");
        const hello = { type: "hello", version: 1, role: "player" };
        const openings = [
            ["{", "malformed"],
            ["[]", "malformed"],
            ["", "malformed"],
            [Buffer.alloc(28), "malformed"],
            [JSON.stringify({ type: "ping" }), "malformed"],
            [JSON.stringify({ ...hello, role: "king" }), "malformed"],
            [JSON.stringify({ ...hello, name: 5 }), "malformed"],
            [JSON.stringify({ ...hello, team: 9 }), "malformed"],
            [JSON.stringify({ ...hello, version: 2 }), "version"],
            ["x".repeat(1025), "too_big"],
            [Buffer.alloc(1 << 20), "too_big"],
        ];

        for (const [message, cause] of openings) {
            const client = await Client.connect(server);
            client.socket.send(message);
            assert.equal(await client.farewell(), cause, `${message}`.slice(0, 80));
        }
        await assertGoesOn(server);
        assert.equal(JSON.parse(server.output).drops.malformed, 8);
    });

    test("a player can neither command nor watch minds", async (t) => {
        const server = await startServer(t, SMALL);
        const attempts = [
            { type: "watch", layers: 255, unit: 0 },
            { type: "reset_tunables" },
            { type: "hello", version: 1, role: "master", token: server.token },
        ];

        for (const message of attempts) {
            const client = await Client.join(server);
            client.say(message);
            assert.equal(await client.farewell(), "malformed");
        }
    });

    test("a flood of messages drops its sender", async (t) => {
        const server = await startServer(t, SMALL);
        const client = await Client.join(server, {}, { isQuiet: true });

        // In one write, since writing after the server has closed would lose its goodbye.
        client.wire.cork();
        for (let count = 0; count < 6000; count++) {
            client.act({});
        }
        client.wire.uncork();

        assert.equal(await client.farewell(), "too_fast");
        await assertGoesOn(server);
    });

    test("silence ends a player, a stranger and a bare connection", async (t) => {
        const server = await startServer(t, SMALL, "--timeout", SHORT_TIMEOUT);
        const closing = once(await openSocket(server), "close");
        const stranger = await Client.connect(server);
        const player = await Client.join(server, {}, { isQuiet: true });

        assert.equal(await player.farewell(), "silent");
        assert.equal(await stranger.farewell(), "silent");
        await closing;
        await assertGoesOn(server);
    });

    test("a client that talks but does not read is dropped as slow", async (t) => {
        const dummies = Array.from(
            { length: 200 },
            (_, at) =>
                `  - {name: D${at}, control: dummy, at: [${(at % 20) * 2 - 20}, 0, ${-2 * Math.floor(at / 20)}]}`,
        );
        const server = await startServer(
            t,
            yard("busy", `tick_rate: 30\nunits:\n${dummies.join("\n")}`),
            "--timeout",
            SHORT_TIMEOUT,
        );
        const client = await Client.join(server, { name: "Snail" });

        client.socket.pause();
        await until(() => server.messages.includes("Snail was dropped: slow"));
        client.socket.terminate();
        await assertGoesOn(server);
    });

    test("idle connections and stray bytes keep nobody out", async (t) => {
        const server = await startServer(t, SMALL, "--max-clients", "2");
        const player = await Client.join(server);
        const sockets = [];
        for (let count = 0; count < 150; count++) {
            sockets.push(await openSocket(server));
        }
        sockets.at(-1).write(Buffer.alloc(5000, 0xfe));
        sockets.at(-2).write(`GET /${"a".repeat(40000)} HTTP/1.1\r\n\r\n`);

        await until(() => sockets.filter((socket) => !socket.destroyed).length <= 66);
        assert.equal((await ask(server, "/")).status, 200);
        assert.ok(!player.isClosed);
        await assertGoesOn(server);
    });

    test("a bad flag or a port that is taken is named", async (t) => {
        const port = `${portOf(await startServer(t, SMALL))}`;
        const cases = [
            [[SMALL, "--port", port], `port ${port} is taken`],
            [[SMALL, "--port", "65536"], "--port: expected a whole number"],
            [[SMALL, "--listen", "attic"], "--listen: expected an IP address"],
            [[SMALL, "--allow-host", "den.test:80"], "--allow-host: expected host names"],
            [[SMALL, "--max-clients", "0"], "--max-clients"],
            [[SMALL, "--bots", "1000"], "over the limit"],
            [["siege"], "a siege has no level"],
        ];

        for (const [words, message] of cases) {
            const playing = promisify(execFile)(commandPath, ["play", ...words], { cwd: scratch });
            await assert.rejects(
                playing,
                ({ code, stderr }) => code === 2 && stderr.includes(message),
            );
        }
    });
});
