// Joining and leaving, and what a player can learn of the others.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { skirmish, startServer, until } from "../support/command.mjs";
import { Client, EventKind, Tag } from "./client.mjs";
import { AT_ONCE, watchFor, yard } from "./fixtures.mjs";

const QUICK_BACKFILL = "tuning: {backfill: {replace_delay: 0.2, join_gap: 0.1}}";
const LAST_EVERYDAY_TAG = 14;

function countBots(master) {
    return [...master.frame.states.keys()].filter((id) => master.members.get(id).botLevel > 0)
        .length;
}

describe("a live match", AT_ONCE, () => {
    test("a human displaces a bot, and a bot returns when they leave", async (t) => {
        const server = await startServer(
            t,
            yard("swap", `bots: 4\n${QUICK_BACKFILL}`),
            "--turnover",
            "0",
        );
        const master = await Client.joinAsMaster(server);
        assert.equal(countBots(master), 4);

        const human = await Client.join(server, { name: "Ada" });
        assert.equal(human.frame.states.size, 4);
        assert.equal(human.members.get(human.welcome.id).name, "Ada");
        await until(() => countBots(master) === 3);

        await human.leave();
        await until(() => countBots(master) === 4 && master.frame.states.size === 4);
    });

    test("humans overfill the room up to the limit on clients", async (t) => {
        const flags = ["--max-clients", "3", "--turnover", "0"];
        const server = await startServer(t, yard("crowd", "bots: 2"), ...flags);
        const humans = [];
        for (let count = 0; count < 3; count++) {
            humans.push(await Client.join(server));
        }
        assert.equal(humans[2].frame.states.size, 3);
        assert.equal(await (await Client.join(server)).farewell(), "full");
        assert.ok((await Client.joinAsMaster(server)).welcome);

        await humans[0].leave();
        await until(() => humans[1].frame.states.size === 2);
        assert.ok((await Client.join(server)).welcome);
    });

    test("humans are shared between the teams, unless they choose", async (t) => {
        const server = await startServer(t, yard("sides", "mode: tdm\nbots: 6"), "--turnover", "0");
        const teams = [];
        for (const hello of [{}, {}, { team: 2 }, { team: 2 }]) {
            teams.push((await Client.join(server, hello)).welcome.team);
        }
        assert.deepEqual(teams, [1, 2, 2, 2]);
    });

    test("a human joins a scenario of squads, and no squad loses a member", async (t) => {
        const groups = `mode: tdm
groups:
  - {name: Reds, team: red, at: [-20, 0, 0], members: [{}, {}, {}]}
  - {name: Blues, team: blue, at: [20, 0, 0], members: [{}, {}, {}]}`;

        for (const [bots, everyone] of [
            ["0", 7],
            ["2", 8],
        ]) {
            const server = await startServer(
                t,
                yard("squads", groups),
                "--bots",
                bots,
                "--turnover",
                "0",
            );
            const human = await Client.join(server);
            const names = [...human.members.values()].map((member) => member.name);

            assert.equal(names.length, everyone);
            assert.equal(names.filter((name) => /^(Reds|Blues)/.test(name)).length, 6);
        }
    });

    test("a player's records are the same for bots and humans", async (t) => {
        const server = await startServer(t, yard("alike", "bots: 8"), "--turnover", "0");
        const watcher = await Client.join(server);
        const other = await Client.join(server);
        await until(() =>
            watcher.frames.some((frame) => frame.events.some((e) => e.kind === EventKind.hit)),
        );
        await until(() => watcher.members.has(other.welcome.id));

        const members = [...watcher.members.values()];
        const kinds = new Set(
            members.map(({ team, botLevel, rest }) => `${team} ${botLevel} ${rest}`),
        );
        assert.equal(kinds.size, 1);
        for (const { name } of members) {
            assert.match(name, /^[A-Za-z]+\d{0,2}$/);
        }

        for (const frame of watcher.frames) {
            const ids = [...frame.states.keys()];
            assert.deepEqual(
                ids,
                [...ids].sort((a, b) => a - b),
            );
            assert.equal(new Set([...frame.states.values()].map((state) => state.size)).size, 1);
            assert.ok([...frame.tags].every((tag) => tag <= LAST_EVERYDAY_TAG || tag === Tag.own));
            for (const { kind } of frame.events) {
                assert.ok(![EventKind.stuck, EventKind.lob, EventKind.level].includes(kind));
            }
        }

        assert.deepEqual(
            watcher.messages.filter(({ type }) => type !== "pong"),
            [watcher.welcome],
        );
        assert.ok(!JSON.stringify(watcher.welcome).includes(server.token));
    });

    test("ids do not tell who came first", async (t) => {
        const server = await startServer(t, yard("ids", "bots: 30\ntick_rate: 10"));
        const master = await Client.joinAsMaster(server);
        const bots = [...master.frame.states.keys()];
        const humans = await Promise.all(Array.from({ length: 24 }, () => Client.join(server)));

        // Were ids handed out in order, this would be 0 or 1. By chance it is 0.5, give or take 0.08.
        const above = humans.flatMap(({ welcome }) => bots.filter((id) => welcome.id > id));
        const share = above.length / (humans.length * bots.length);
        assert.ok(share > 0.1 && share < 0.9, `${share}`);
    });

    test("bots come and go in both the ways that humans do", async (t) => {
        // Each tick has its frame, so nobody can come and go unseen.
        const deadly = `bots: 8\n${QUICK_BACKFILL}\nlevel: 4\ntick_rate: 30`;
        const server = await startServer(t, yard("turnover", deadly), "--turnover", "0.1");
        const watcher = await Client.join(server);
        const seen = new Set();

        let before = watcher.frame;
        watcher.onFrame = (frame) => {
            const came = [...frame.states.keys()].some((id) => !before.states.has(id));
            const went = [...before.states.keys()].some((id) => !frame.states.has(id));
            if (went) {
                seen.add(came ? "displaced" : "left");
            }
            if (came !== frame.isKeyframe) {
                seen.add("a keyframe that marks somebody");
            }
            before = frame;
        };

        await until(() => seen.has("displaced") && seen.has("left"));
        assert.equal(seen.size, 2);
    });

    test("names are cleaned, cut and told apart, and stay text", async (t) => {
        const server = await startServer(t, yard("names", "bots: 0"));
        const cases = [
            ["<b>Ada</b> & %s", "<b>Ada</b> & %s"],
            ["  two \n\t words\u001b ", "two words"],
            ["Zo\u00eb\u202e\u200b\u0085", "Zo\u00eb"],
            ["x".repeat(500), "x".repeat(20)],
            ["\u{1F600}".repeat(30), "\u{1F600}".repeat(12)],
            ["TWO WORDS", "TWO WORDS 2"],
        ];

        for (const [wanted, given] of cases) {
            const client = await Client.join(server, { name: wanted });
            assert.equal(client.welcome.name, given);
            assert.equal(client.members.get(client.welcome.id).name, given);
        }
        const unseen = await Client.join(server, { name: "\u200d \u3164" });
        assert.match(unseen.welcome.name, /^[A-Za-z]+\d{0,2}$/);
    });

    test("more come and go than a match has ids, and the recording is whole", async (t) => {
        const flags = ["--record", "churn.rec", "--json"];
        const server = await startServer(t, yard("churn", `bots: 2\n${QUICK_BACKFILL}`), ...flags);

        const visit = async () => {
            for (let visits = 0; visits < 44; visits++) {
                const visitor = await Client.join(server);
                assert.ok(visitor.own);
                await visitor.leave();
            }
        };
        await Promise.all(Array.from({ length: 24 }, visit));
        await watchFor(await Client.join(server), 0.2);

        assert.equal(await server.stop(), 0);
        assert.equal(JSON.parse(server.output).joins, 24 * 44 + 1);
        assert.doesNotMatch(skirmish("check", "churn.rec"), /cut short/);
    });

    test("the director eases off for a human who is losing", async (t) => {
        const eager = `bots: 4\nlevel: 4\ntuning: {director: {patience: 1, trail_margin: 0.5}}`;
        const server = await startServer(
            t,
            yard("eased", eager),
            "--turnover",
            "0",
            "--trace",
            "-",
        );
        await Client.join(server);
        await until(() => server.output.includes('"humans_trail"'));
    });
});
