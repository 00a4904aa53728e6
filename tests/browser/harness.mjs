// Headless Chromium. SKIRMISH_CHROMIUM names the browser, if it is not `chromium` on the path.
// With SKIRMISH_SHOTS=FOLDER the tests also save screenshots there.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "../support/command.mjs";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];

function findChromium() {
    const found =
        process.env.SKIRMISH_CHROMIUM ??
        process.env.PATH.split(delimiter)
            .map((folder) => join(folder, "chromium"))
            .find((path) => existsSync(path));
    assert.ok(found, "chromium is not on the path; scripts/setup installs it");
    return found;
}

/**
 * Runs `use` on a blank page in a browser of its own. Any console error or uncaught exception
 * fails the test.
 */
export async function withPage(device, use) {
    const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
    const errors = [];
    try {
        const page = await (await browser.newContext(device)).newPage();
        page.setDefaultTimeout(PATIENCE_MS);
        page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
        page.on("console", (message) => {
            if (message.type() === "error") {
                errors.push(message.text());
            }
        });
        await use(page);
    } finally {
        await browser.close();
        // This comes first even when `use` has failed, since it is likely the cause.
        assert.deepEqual(errors, [], "the console shows errors");
    }
}

export async function saveShot(page, name) {
    if (process.env.SKIRMISH_SHOTS) {
        await page.screenshot({ path: join(process.env.SKIRMISH_SHOTS, `${name}.png`) });
    }
}
