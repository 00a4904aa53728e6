// What is served over HTTP, and what the game master's token opens.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { scratch, skirmish, startServer, until } from "../support/command.mjs";
import { Client, Tag } from "./client.mjs";
import { AT_ONCE, ask, yard } from "./fixtures.mjs";

const SMALL = yard("small", "bots: 2");
const ALL_LAYERS = 0xffff;

function putTuning(server, body, token = server.token) {
    return ask(server, "/tuning", {
        method: "PUT",
        body,
        headers: { authorization: `Bearer ${token}` },
    });
}

describe("pages and the token", AT_ONCE, () => {
    test("the pages and all that they name are served under a strict policy", async (t) => {
        const server = await startServer(t, SMALL);

        for (const path of ["/", "/master"]) {
            const page = await ask(server, path);
            assert.match(page.headers["content-security-policy"], /default-src 'none'/);
            assert.doesNotMatch(page.headers["content-security-policy"], /unsafe-inline/);
            assert.ok(!page.text.includes(server.token));

            const names = [...page.text.matchAll(/="(\/[^"]+)"/g)].map((found) => found[1]);
            assert.equal(names.length, 2);
            for (const name of names) {
                const file = await ask(server, name);
                assert.equal(file.status, 200);
                assert.equal(file.bytes.length, Number(file.headers["content-length"]));
                assert.match(
                    file.headers["content-type"],
                    name.endsWith("css") ? /css/ : /javascript/,
                );
            }
        }

        assert.equal((await ask(server, "/small.yaml")).status, 404);
        assert.equal((await ask(server, "/", { method: "HEAD" })).status, 200);
        assert.equal((await ask(server, "/", { method: "DELETE" })).status, 405);
    });

    test("the level is a level file", async (t) => {
        const level = await ask(await startServer(t, SMALL), "/level");
        writeFileSync(join(scratch, "served.level"), level.bytes);
        assert.match(skirmish("check", "served.level"), /level/);
    });

    test("each server has its own token, and no other will do", async (t) => {
        const [server, other] = [await startServer(t, SMALL), await startServer(t, SMALL)];
        assert.match(server.token, /^[0-9a-f]{32}$/);

        for (const token of [other.token, "", server.token.slice(1), `${server.token}0`, 5, null]) {
            const client = await Client.join(server, { role: "master", token });
            assert.equal(await client.farewell(), "token");
            assert.equal(client.frames.length, 0);
            assert.equal((await putTuning(server, "{}", token)).status, 401);
        }
    });

    test("the game master gets the layers and the mind that they ask for", async (t) => {
        const master = await Client.joinAsMaster(await startServer(t, SMALL));
        assert.ok(!master.frame.tags.has(Tag.mind));

        master.say({ type: "watch", layers: ALL_LAYERS, unit: [...master.frame.states.keys()][0] });
        await until(() =>
            master.frames.some(({ tags }) => tags.has(Tag.mind) && tags.has(Tag.shape)),
        );
    });

    test("a command that fails is answered, and a newer game master takes over", async (t) => {
        const server = await startServer(t, SMALL);
        const first = await Client.joinAsMaster(server);
        assert.equal((await first.command({ type: "dance" })).ok, false);
        assert.equal((await first.command({ type: "reset_tunables" })).ok, true);

        const second = await Client.joinAsMaster(server);
        assert.equal(await first.farewell(), "replaced");
        assert.equal((await second.command({ type: "reset_tunables" })).ok, true);
    });

    test("PUT replaces the tuning, and players are told of their aim assist", async (t) => {
        const server = await startServer(t, SMALL);
        const player = await Client.join(server);
        assert.equal(player.welcome.assist["assist.touch.strength"], 0.75);

        const refusal = await putTuning(server, "assist: {touch: {strength: 9}}");
        assert.equal(refusal.status, 400);
        assert.match(refusal.text, /strength/);

        const tooLong = { method: "PUT", headers: { "content-length": (1 << 20) + 1 } };
        assert.equal((await ask(server, "/tuning", tooLong)).status, 413);

        const padded = `${"# a remark\n".repeat(9000)}assist: {touch: {strength: 0.5}}`;
        assert.equal((await putTuning(server, padded)).status, 200);
        await until(() => player.heard("assist")?.assist["assist.touch.strength"] === 0.5);
    });

    test("--seconds ends it, with a summary", () => {
        const summary = JSON.parse(
            skirmish("play", SMALL, "--port", "0", "--seconds", "0.25", "--json"),
        );
        assert.equal(summary.ticks, 15);
        assert.ok(summary.peak_memory_bytes > 1e6);
    });
});
