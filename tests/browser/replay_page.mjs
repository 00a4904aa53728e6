// Making a replay, and working its page as a viewer does.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch, skirmish } from "../support/command.mjs";

/** Gives the address of the replay of a recording in the scratch folder. */
export function makeReplay(recording) {
    skirmish("view", recording, "-o", `${recording}.html`);
    return pathToFileURL(join(scratch, `${recording}.html`)).href;
}

/** Waits until the page has drawn what it was last asked for. */
export function nextFrame(page) {
    return page.evaluate(() => new Promise(requestAnimationFrame));
}

/** For a viewer who asks for little motion, it opens paused. */
export async function openPaused(page, address) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(address);
    await page.getByRole("timer").filter({ hasText: ":" }).waitFor();
}

export async function scrubTo(page, seconds) {
    await page.evaluate((time) => {
        const slider = document.querySelector("[aria-label=Time]");
        slider.valueAsNumber = time;
        slider.dispatchEvent(new Event("input"));
        return new Promise(requestAnimationFrame);
    }, seconds);
}

/** In seconds. */
export async function readClock(page) {
    await nextFrame(page);
    const [minutes, seconds] = (await page.getByRole("timer").textContent()).split(":");
    return Number(minutes) * 60 + Number(seconds);
}

/** Gives the tab's page. */
export async function openTab(page, name) {
    await page.getByRole("tab", { name }).click();
    return page.getByRole("tabpanel", { name });
}
