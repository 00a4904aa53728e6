// The player's page, as a person meets it. What is read here is what the page shows.
import { until } from "../support/command.mjs";

/** Opens the page as on a later visit, with the zones and their figures showing. */
export async function comeBack(page, address, settings = {}) {
    await page.addInitScript(
        (stored) => {
            localStorage.setItem("skirmish.settings", JSON.stringify(stored));
        },
        { showsZones: true, ...settings },
    );
    await page.goto(address);
    await page.locator(".vitals").waitFor();
}

export async function readFigures(page) {
    const text = await until(() => page.locator(".link").textContent());
    const [hold, delayMs, corrected, answers, mean, worst, x, y, z, yaw] = text
        .match(/-?[\d.]+/g)
        .map(Number);
    return { hold, delayMs, corrected, answers, mean, worst, x, y, z, yaw };
}

export async function untilFigures(page, check) {
    await until(async () => check(await readFigures(page)), String(check));
}

/** Lets the server answer this often, which is 30 times in a second of the match. */
export async function playFor(page, count) {
    const start = await readFigures(page);
    await untilFigures(page, ({ answers }) => answers >= start.answers + count);
}

export async function readAmmo(page) {
    return Number(await page.locator(".ammo b").textContent());
}

export async function untilCrosshair(page, colour) {
    const state = colour === "red" ? ".in-range" : ":not(.in-range)";
    await page.locator(`.crosshair${state}`).waitFor({ state: "attached" });
}

/** Pixels from the crosshair's middle to its marks. */
export function readMarksGap(page) {
    return page
        .locator(".crosshair i")
        .first()
        .evaluate((mark) => new DOMMatrix(getComputedStyle(mark).transform).f);
}

/** Waits for the marks to come nearer than this, and gives their gap. */
export function untilMarksWithin(page, pixels) {
    return until(async () => {
        const gap = await readMarksGap(page);
        return gap < pixels && gap;
    }, `marks within ${pixels} pixels`);
}

/** Taps until the gadget in hand is spent, since the server drops the inputs of a long stall. */
export async function useGadget(page, name) {
    await until(async () => {
        await page.getByRole("button", { name: "Use gadget" }).tap();
        await playFor(page, 20);
        return !(await page.getByText(name).first().isVisible());
    }, `the ${name} to be spent`);
}

/** Real touch events. Each call lists the fingers that are then on the glass. */
export async function useFingers(page) {
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });

    return {
        land: (...fingers) => send("touchStart", fingers),
        move: (...fingers) => send("touchMove", fingers),
        lift: () => send("touchEnd", []),
    };
}

/** Plugs in a gamepad at rest. */
export async function useGamepad(page) {
    await page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        window.pad = { index: 0, axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [null, window.pad];
    });

    const set = (button, pressed) =>
        page.evaluate(
            ([index, isDown]) => {
                window.pad.buttons[index].pressed = isDown;
                return new Promise(requestAnimationFrame);
            },
            [button, pressed],
        );

    return {
        tilt: (...axes) => page.evaluate((values) => Object.assign(window.pad.axes, values), axes),
        async press(button) {
            await set(button, true);
            await set(button, false);
        },
    };
}
