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

async function runAbout(page) {
    const pad = await useGamepad(page);

    for (let move = 0; move < MOVES; move++) {
        const angle = move * GOLDEN_ANGLE;
        await pad.tilt(Math.sin(angle), -Math.abs(Math.cos(angle)), Math.cos(angle) * 0.8, 0);
        if (move % 3 === 0) {
            await pad.press(JUMP);
        }
        await playFor(page, ANSWERS_PER_MOVE);
    }
}

async function measure(roomSize, delayMs) {
    const flags = ["--bots", String(roomSize), "--delay", String(delayMs)];
    const server = await startServer({ after: () => undefined }, "foundry", ...flags);

    await withPage(WINDOW, async (page) => {
        await comeBack(page, server.address);
        await runAbout(page);

        const { corrected, answers, mean, worst } = await readFigures(page);
        console.log(
            `room of ${roomSize}, ${delayMs} ms: ${corrected} of ${answers} answers corrected, ` +
                `by ${mean} m on average and ${worst} m at worst`,
        );
    });
    await server.stop();
}

await measure(1, 100);
await measure(8, 100);
await measure(8, 200);
