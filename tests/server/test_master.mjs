// What a game master's work needs of the server. tests/master has the commands themselves.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { scratch, startServer, until } from "../support/command.mjs";
import { Client, Tag } from "./client.mjs";
import { AT_ONCE, yard } from "./fixtures.mjs";

const STRENGTH = "assist.touch.strength";
const ONE_SIDE = yard("one-side", "mode: tdm\nbots: 1");

describe("the game master", AT_ONCE, () => {
    test("the tuning file and the sliders reach players' aim assist", async (t) => {
        const path = join(scratch, "live.yaml");
        writeFileSync(path, `${STRENGTH}: 0.5\n`);
        const server = await startServer(t, ONE_SIDE, "--tuning", path);
        const player = await Client.join(server);
        const hears = (value) => until(() => player.heard("assist")?.assist[STRENGTH] === value);
        assert.equal(player.welcome.assist[STRENGTH], 0.5);

        writeFileSync(path, `${STRENGTH}: strong\n`);
        await until(() => /kept the tuning as it was: .*live\.yaml:1:/.test(server.messages));
        writeFileSync(path, "{}\n");
        await hears(0.75);

        const master = await Client.joinAsMaster(server);
        await master.command({ type: "set_tunable", key: STRENGTH, value: 0.25 });
        await hears(0.25);
    });

    test("a drone is autonomous again when its pilot's connection is lost", async (t) => {
        const server = await startServer(t, ONE_SIDE);
        const pilot = await Client.joinAsMaster(server);
        const { units } = await pilot.command({ type: "place_drones", team: 1, at: [0, 0, 900] });
        assert.equal((await pilot.command({ type: "take_drone", unit: units[0] })).ok, true);
        pilot.socket.terminate();

        const next = await Client.joinAsMaster(server);
        const forces = await until(() => next.heard("forces"));
        assert.equal(forces.piloted, null);
        assert.deepEqual(forces.autonomous, units);
    });

    test("every bot's mind is sent when all are watched", async (t) => {
        const master = await Client.joinAsMaster(await startServer(t, ONE_SIDE));
        assert.ok(!master.frame.tags.has(Tag.mind));

        master.say({ type: "watch", layers: 0, unit: "all" });
        await until(() => master.frames.some((frame) => frame.tags.has(Tag.mind)));
    });
});
