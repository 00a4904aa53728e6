// How often the server corrects a player who runs and jumps about the foundry, in a real browser.
//
//     node tests/browser/measure_corrections.mjs [COMMAND]
import { startServer } from "../support/command.mjs";
import { withPage } from "./harness.mjs";
import { comeBack, playFor, readFigures, useGamepad } from "./player.mjs";

const MOVES = 60;
const ANSWERS_PER_MOVE = 15;
const GOLDEN_ANGLE = 2.39996;
const JUMP = 0;

// A small window, so that drawing in software is not what is measured.
const WINDOW = { viewport: { width: 320, height: 180 } };

/** Runs on the page, and counts the flashes of pain. */
function countHits() {
    window.hits = 0;
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        window.hits += added.filter((node) => node.className === "pain").length;
    }).observe(document.querySelector(".hud"), { childList: true, subtree: true });
}

/** Returns the metres between the places where it changed its way. */
async function runAbout(page) {
    const pad = await useGamepad(page);
    let last = await readFigures(page);
    let metres = 0;

    for (let move = 0; move < MOVES; move++) {
        const angle = move * GOLDEN_ANGLE;
        await pad.tilt(Math.sin(angle), -Math.abs(Math.cos(angle)), Math.cos(angle) * 0.8, 0);
        if (move % 3 === 0) {
            await pad.press(JUMP);
        }
        await playFor(page, ANSWERS_PER_MOVE);

        const now = await readFigures(page);
        metres += Math.hypot(now.x - last.x, now.z - last.z);
        last = now;
    }
    return metres;
}

async function measure(roomSize, delayMs) {
    const flags = ["--bots", String(roomSize), "--level", "4", "--delay", String(delayMs)];
    const server = await startServer({ after: () => undefined }, "foundry", ...flags);

    await withPage(WINDOW, async (page) => {
        await comeBack(page, server.address, { autoFire: false });
        await page.evaluate(countHits);
        const metres = await runAbout(page);
        const hits = await page.evaluate(() => window.hits);

        const { corrected, answers, mean, worst } = await readFigures(page);
        console.log(
            `room of ${roomSize}, ${delayMs} ms: ran ${Math.round(metres)} m and took ${hits} hits; ` +
                `${corrected} of ${answers} answers corrected, ` +
                `by ${mean} m on average and ${worst} m at worst`,
        );
    });
    await server.stop();
}

await measure(1, 100);
await measure(16, 100);
await measure(16, 200);
