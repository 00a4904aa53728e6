// The picture itself, in a replay.
import { createHash } from "node:crypto";
import { test } from "node:test";
import { skirmish, until } from "../support/command.mjs";
import { withPage } from "./harness.mjs";
import { makeReplay, openPaused, scrubTo } from "./replay_page.mjs";

const SMALL_PHONE = { viewport: { width: 480, height: 320 }, hasTouch: true };

/** A hash of the canvas, once it has stood still and been drawn finely. */
async function settledPicture(page) {
    await page.waitForFunction(() => {
        const canvas = document.querySelector(".stage canvas");
        return canvas.width === 2 * canvas.clientWidth;
    });
    return createHash("sha256")
        .update(await page.locator(".stage canvas").screenshot())
        .digest("hex");
}

async function pinchApart(page) {
    const { x, y, width, height } = await page.locator(".stage canvas").boundingBox();
    const fingers = (gap) =>
        [-1, 1].map((side, id) => ({ id, x: x + width / 2 + side * gap, y: y + height / 2 }));

    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: fingers(20),
    });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("an instant looks the same however it is reached, until a pinch zooms in", async () => {
    skirmish("run", "--bots", "10", "--seconds", "14", "--record", "match.rec");
    const address = makeReplay("match.rec");

    await withPage(SMALL_PHONE, async (page) => {
        await openPaused(page, address);
        await scrubTo(page, 9.03);
        const first = await settledPicture(page);

        await scrubTo(page, 13);
        await until(async () => (await settledPicture(page)) !== first);
        await scrubTo(page, 9.03);
        await until(async () => (await settledPicture(page)) === first);

        await pinchApart(page);
        await until(async () => (await settledPicture(page)) !== first);
    });
});
