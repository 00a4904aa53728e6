// The browser's decoder, on bytes that the command wrote, against the trace of the same match.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { Decompress } from "fzstd";
import { scratch, skirmish } from "../support/command.mjs";

const FILE_HEADER_BYTES = 12;
const [LEVEL, KEYFRAME, FRAME, STATE, END, ACTION, SHAPE] = [1, 2, 3, 5, 7, 17, 21];

const outfile = join(scratch, "decoder.mjs");
const source = fileURLToPath(new URL("../../web/src/model/decoder.ts", import.meta.url));
buildSync({ entryPoints: [source], bundle: true, format: "esm", outfile });
const { Decoder } = await import(pathToFileURL(outfile));

function record(...words) {
    const flags = ["--record", "match.rec", "--trace", "trace.jsonl", "--json"];
    const result = JSON.parse(skirmish("run", ...words, ...flags));
    const lines = readFileSync(join(scratch, "trace.jsonl"), "utf8").trim().split("\n");

    const parts = [];
    const file = readFileSync(join(scratch, "match.rec")).subarray(FILE_HEADER_BYTES);
    new Decompress((part) => parts.push(Buffer.from(part))).push(file, true);
    const bytes = Buffer.concat(parts);

    const others = [];
    const frames = new Decoder().read(bytes, (tag) => others.push(tag));
    return { result, trace: lines.map((line) => JSON.parse(line)), bytes, frames, others };
}

/** One record, whose fields are 32-bit words. */
function words(tag, ...fields) {
    const bytes = Buffer.alloc(8 + 4 * fields.length);
    for (const [index, word] of [tag, 4 * fields.length, ...fields].entries()) {
        bytes.writeUInt32LE(word, 4 * index);
    }
    return bytes;
}

function decode(...records) {
    return new Decoder().read(Buffer.concat(records));
}

const match = record("--bots", "6", "--mode", "tdm", "--seconds", "30", "--tick-rate", "20");

test("units are where the trace has them", () => {
    const samples = match.trace.filter((line) => line.event === "unit");
    assert.ok(samples.length > 600);

    for (const { t, id, pos, team, alive } of samples) {
        const { picture } = match.frames[Math.round(t * 20)];
        const { position, flags } = picture.units.find((unit) => unit.id === id);
        assert.ok(Math.hypot(position.x - pos[0], position.y - pos[1], position.z - pos[2]) < 0.02);
        assert.equal(picture.members.get(id).team, team);
        assert.equal((flags & 1) === 0, alive);
    }
});

test("kills, scores and names agree with the match", () => {
    const kills = match.frames.flatMap((frame) => frame.events).filter(({ kind }) => kind === 3);
    const traced = match.trace.filter((line) => line.event === "kill");
    assert.ok(traced.length > 0);
    assert.deepEqual(
        kills.map(({ id, cause }) => [id, cause]),
        traced.map(({ victim, cause }) => [victim, cause]),
    );

    const { picture, match: about } = match.frames.at(-1);
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    assert.equal(sum(picture.units.map((unit) => unit.kills)), match.result.kills);
    assert.equal(sum([...picture.teamScores.values()]), sum(picture.units.map((u) => u.score)));
    assert.equal(picture.weaponNames.get(4), "rocket");
    assert.equal(picture.members.get(0).height, 1.75);
    assert.ok(picture.pickups.some((pickup) => pickup.label.startsWith("weapon:")));
    assert.equal(about.mode, "tdm");
    assert.deepEqual(match.others, [LEVEL, END]);
});

test("a blocked action names a blocker that shares a lane, and decisions have reasons", () => {
    let blocked = 0;
    for (const { inspection } of match.frames) {
        assert.equal(inspection.minds.size, 6);
        for (const { actions } of inspection.minds.values()) {
            for (const action of actions.filter(({ status }) => status === "suspended")) {
                blocked += action.blocker === null ? 0 : 1;
                assert.ok(action.blocker === null || actions[action.blocker].lanes & action.lanes);
            }
        }
    }
    assert.ok(blocked > 0);

    const decisions = match.frames.flatMap(({ inspection }) => inspection.decisions.get(0) ?? []);
    assert.ok(decisions.some(({ kind, blocker }) => kind === "suspended" && blocker !== ""));
    assert.ok(decisions.some(({ why }) => why !== ""));
});

test("starting at a keyframe gives the same frames", () => {
    const starts = [];
    for (let at = 0; at < match.bytes.length; at += 8 + match.bytes.readUInt32LE(at + 4)) {
        if (match.bytes.readUInt32LE(at) === KEYFRAME) {
            starts.push(at);
        }
    }

    const frames = new Decoder().read(match.bytes.subarray(starts[3], starts[4]));
    assert.deepEqual(frames, match.frames.slice(300, 400));
    assert.ok(frames[0].inspection.decisions.get(0).length >= 10);
    assert.ok(
        frames[0].inspection.shapes.some(({ kind, attached }) => kind === "cone" && attached),
    );
});

test("drones bank, and their scores add up", () => {
    const { frames } = record("convoy");
    const units = frames.flatMap((frame) => frame.picture.units);
    const minds = frames.flatMap((frame) => [...frame.inspection.minds.values()]);
    const hunters = minds.filter((mind) => mind.target !== null && mind.scores.length > 0);

    assert.ok(units.some((unit) => Math.abs(unit.roll) > 0.2));
    assert.ok(units.some((unit) => unit.ridesIn !== undefined));
    assert.ok(hunters.some(({ scores, target }) => scores.some(({ id }) => id === target)));
    for (const score of hunters.flatMap((mind) => mind.scores)) {
        const bonuses = score.trackedBonus + score.armourBonus + score.crowdBonus;
        const penalties = score.emptyPenalty + score.knockedOutPenalty + score.quotaPenalty;
        assert.ok(Math.abs(score.distance - bonuses + penalties - score.total) < 0.1);
    }
});

test("what a later version adds is passed over, and what an earlier one lacks is zero", () => {
    const [frame] = decode(
        words(FRAME, 500000, 0, 77),
        words(60, 1, 2),
        words(SHAPE, 99),
        words(STATE, 7),
    );
    assert.equal(frame.picture.time, 0.5);
    assert.equal(frame.picture.units[0].id, 7);
    assert.deepEqual(frame.picture.units[0].position, { x: 0, y: 0, z: 0 });
    assert.deepEqual(frame.inspection.shapes, []);
});

test("damaged bytes are refused with the place and the cause", () => {
    const frame = words(KEYFRAME, 0, 0);
    const notANumber = 0x7fc00000;

    assert.throws(() => decode(frame, frame.subarray(0, 5)), /byte 16: a record's header is cut/);
    assert.throws(() => decode(frame.subarray(0, 12)), /byte 0: a record runs past the end/);
    assert.throws(() => decode(words(STATE, 1)), /before its frame/);
    assert.throws(() => decode(frame, words(ACTION, 1)), /before the mind/);
    assert.throws(() => decode(frame, words(STATE, 1, 0, 0, notANumber)), /not finite/);
    assert.throws(() => decode(frame, words(SHAPE, 0, 0, 0, 0, 0, 2 ** 31)), /too many points/);
});
