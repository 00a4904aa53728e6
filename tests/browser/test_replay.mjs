// The replay inspector, opened from a file.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch, skirmish, until } from "../support/command.mjs";
import { DESKTOP, PHONE, saveShot, UPRIGHT_PHONE, withPage } from "./harness.mjs";
import { makeReplay, nextFrame, openPaused, openTab, readClock, scrubTo } from "./replay_page.mjs";

const ODD_NAMES = ["</script><script>throw 1</script>", "<!--<script>", `"Жук" <img src=x> 'a'`];

/** Gives the result of the match. */
function record(name, ...words) {
    return JSON.parse(skirmish("run", ...words, "--record", name, "--json"));
}

function readTrace(name) {
    return readFileSync(join(scratch, name), "utf8").trim().split("\n").map(JSON.parse);
}

async function press(page, key) {
    await page.keyboard.press(key);
    return readClock(page);
}

async function clickAlong(locator, share) {
    const { width, height } = await locator.boundingBox();
    await locator.click({ position: { x: width * share, y: height / 2 } });
}

async function scrubsAndSteps(page) {
    await clickAlong(page.getByRole("slider", { name: "Time" }), 0.5);
    assert.ok(Math.abs((await readClock(page)) - 20) < 0.5);

    // Chunks are 5 s long, so these steps go from one to the next and back.
    await scrubTo(page, 10);
    assert.equal(await press(page, "."), 10.05);
    assert.equal(await press(page, "."), 10.1);
    await page.keyboard.press(",");
    await page.keyboard.press(",");
    assert.equal(await press(page, ","), 9.95);
    assert.equal(await press(page, "ArrowRight"), 14.95);
}

async function readsADecision(page, name, trace) {
    await scrubTo(page, 20);
    await (await openTab(page, "Units")).getByRole("button", { name }).click();

    // That has put the unit in the middle of the view, where a click selects it again.
    await page.keyboard.press("Escape");
    await page.getByText("Click a unit").waitFor();
    await nextFrame(page);
    await page.locator("main canvas").first().click();
    assert.equal(await page.getByRole("heading", { level: 2 }).textContent(), name);

    const decisions = page.getByRole("region", { name: "Recent decisions" }).getByRole("listitem");
    const said = await decisions.allTextContents();
    assert.ok(said.length > 0);
    for (const decision of said) {
        assert.match(decision, /^0:(0\d\.\d|1\d\.\d|20\.0)[a-z ]+/);
    }
    assert.ok(
        said.some((decision) => /[a-z] – [a-z]/.test(decision)),
        `no reason in ${said}`,
    );

    const lanes = await page.getByRole("region", { name: "Lanes" }).textContent();
    assert.match(lanes, /^Lanesmove.+ blocks /);
    assert.ok(trace.some(({ t, activity }) => Math.abs(t - 20) <= 0.5 && lanes.includes(activity)));
}

async function jumpsToAKill(page, kill, killer) {
    await clickAlong(page.locator(".timeline canvas"), kill.t / 40);
    assert.ok(Math.abs((await readClock(page)) - kill.t) < 0.011);
    assert.equal(await page.getByRole("heading", { level: 2 }).textContent(), killer);
}

test("a viewer scrubs, steps and plays, and reads why a bot acts", async () => {
    const flags = ["--mode", "tdm", "--seconds", "40", "--tick-rate", "20", "--trace", "trace"];
    const { players, teams } = record("match", ...flags);
    const trace = readTrace("trace");
    const alive = trace.find(({ t, event, alive }) => t >= 20 && event === "unit" && alive);
    const kill = trace.find(({ event, killer }) => event === "kill" && killer !== null);
    const address = makeReplay("match");

    await withPage(DESKTOP, async (page) => {
        const requests = [];
        page.on("request", (request) => requests.push(request.url()));
        await openPaused(page, address);
        await scrubsAndSteps(page);

        const own = trace.filter(({ id }) => id === alive.id);
        await readsADecision(page, players[alive.id].name, own);
        await saveShot(page, "replay-desktop");
        await jumpsToAKill(page, kill, players[kill.killer].name);

        await scrubTo(page, 39);
        await page.getByLabel("Speed").selectOption("4");
        await page.getByRole("button", { name: "Play" }).click();
        await until(async () => (await readClock(page)) === 40);

        const charts = await openTab(page, "Charts");
        const scores = charts.getByRole("region", { name: "Score" }).locator(".legend b");
        const finalScores = teams.map(({ score }) => String(score));
        assert.deepEqual((await scores.allTextContents()).slice(0, 2), finalScores);
        await saveShot(page, "replay-charts");

        assert.deepEqual(requests, [address]);
    });
});

test("on a phone, the swarm board leads to a drone's scores, and every camera and overlay draws", async () => {
    record("convoy", "convoy");

    await withPage(PHONE, async (page) => {
        await openPaused(page, makeReplay("convoy"));
        await scrubTo(page, 8);

        await (await openTab(page, "Swarm")).locator(".chips button").first().tap();
        const scores = await page.getByRole("region", { name: "Target scores" }).textContent();
        assert.match(scores, /\d+\sm away/);
        await saveShot(page, "replay-phone");

        await openTab(page, "Overlays");
        await page.getByRole("checkbox").evaluateAll((boxes) => {
            for (const box of boxes.filter(({ checked }) => !checked)) {
                box.click();
            }
        });
        for (const camera of ["Top-down", "First person", "Follow"]) {
            await page.getByRole("button", { name: camera }).tap();
            await nextFrame(page);
            assert.equal(await page.getByRole("button", { pressed: true }).textContent(), camera);
        }
        await saveShot(page, "replay-overlays");
    });
});

test("a cut recording plays up to the cut and says so, and odd names stay text", async () => {
    const scenario = { name: ODD_NAMES[0], units: ODD_NAMES.map((name) => ({ name })) };
    writeFileSync(join(scratch, "odd.json"), JSON.stringify(scenario));
    record("odd", "odd.json", "--seconds", "60", "--tick-rate", "20");
    const whole = readFileSync(join(scratch, "odd"));
    writeFileSync(join(scratch, "cut"), whole.subarray(0, whole.length * 0.8));
    const { seconds } = JSON.parse(skirmish("view", "cut", "-o", "cut.html", "--json"));

    await withPage(UPRIGHT_PHONE, async (page) => {
        await openPaused(page, makeReplay("cut"));
        assert.match(await page.getByRole("status").textContent(), /recording is cut short/);
        assert.ok(seconds > 5 && seconds < 60);
        assert.equal(await press(page, "End"), seconds);
        assert.equal(await press(page, "."), seconds);

        assert.equal(await page.title(), `${ODD_NAMES[0]} · Skirmish replay`);
        const names = page.getByRole("tabpanel").getByRole("button");
        assert.deepEqual(await names.allTextContents(), ODD_NAMES);
        await names.last().tap();
        assert.equal(await page.getByRole("heading", { level: 2 }).textContent(), ODD_NAMES[2]);
        assert.equal(await page.locator("img").count(), 0);
        await saveShot(page, "replay-upright");
    });
});
