// usage: node tests/browser/measure_replay.mjs build/bin/skirmish [TARGET [SECONDS]]
// What a long replay costs to make, to open and to scrub.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratch, skirmish } from "../support/command.mjs";
import { DESKTOP, withPage } from "./harness.mjs";
import { makeReplay, openPaused, scrubTo } from "./replay_page.mjs";

const [target = "front-line", seconds = "600"] = process.argv.slice(3);
const JUMPS = 60;
const GOLDEN_SHARE = 0.618034; // spreads the jumps evenly, each far from the last

const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(0)} MiB`;

async function timed(work) {
    const start = performance.now();
    await work();
    return Math.round(performance.now() - start);
}

async function describeMemory(page) {
    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");

    const browser = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const resident = processInfo
        .filter(({ type }) => type === "renderer")
        .map(
            ({ id }) => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] * 1024,
        );
    return `heap ${mebibytes(usedSize)}, the tab's process ${mebibytes(Math.max(...resident))}`;
}

async function describeJumps(page, first) {
    const times = [];
    for (let jump = first; jump < first + JUMPS; jump++) {
        times.push(await timed(() => scrubTo(page, ((jump * GOLDEN_SHARE) % 1) * seconds)));
    }
    times.sort((a, b) => a - b);
    return `median ${times[JUMPS / 2]} ms, slowest ${times.at(-1)} ms`;
}

skirmish("run", target, "--seconds", seconds, "--record", "match");
let address;
const viewMs = await timed(() => {
    address = makeReplay("match");
});
console.log(`recording: ${mebibytes(statSync(join(scratch, "match")).size)}`);
console.log(`page: ${mebibytes(statSync(new URL(address)).size)}, made in ${viewMs} ms`);

await withPage(DESKTOP, async (page) => {
    const openMs = await timed(() => openPaused(page, address));
    console.log(`opens in ${openMs} ms; ${await describeMemory(page)}`);

    for (const first of [1, 1 + JUMPS]) {
        const jumps = await describeJumps(page, first);
        console.log(`${JUMPS} jumps: ${jumps}; ${await describeMemory(page)}`);
    }
});
