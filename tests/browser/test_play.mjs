import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch, startServer } from "../support/command.mjs";
import { DESKTOP, PHONE, saveShot, UPRIGHT_PHONE, withPage } from "./harness.mjs";
import {
    comeBack,
    playFor,
    readAmmo,
    readFigures,
    readMarksGap,
    untilCrosshair,
    untilFigures,
    untilMarksWithin,
    useFingers,
    useGadget,
    useGamepad,
} from "./player.mjs";

const FULL_MAGAZINE = 50;
const RADIANS_PER_PIXEL = 0.005;
const Pad = { south: 0, north: 3, start: 9, down: 13 };

// Drawing in software is slow, so the window is small unless there are pictures to take.
const SMALL = { viewport: { width: 640, height: 360 } };
const WINDOW = process.env.SKIRMISH_SHOTS ? DESKTOP : SMALL;

const YARD = `
map_pickups: false
map:
  boxes:
    - {min: [-12, -1, -14], max: [12, 0, 12]}
    - {min: [-12, 0, -14], max: [12, 4, -13]}
    - {min: [-12, 0, 11], max: [12, 4, 12]}
    - {min: [-12, 0, -13], max: [-11, 4, 11]}
    - {min: [11, 0, -13], max: [12, 4, 11]}
    - {min: [-7, 0, -5], max: [-4, 3, -4]}
  spawns: [[0, 0, 8]]
`;

/** The player starts 12 m south of the dummy's row, and faces north. */
function withDummy(x) {
    return `${YARD}units:\n  - {name: Dummy, control: dummy, at: [${x}, 0, -4], yaw: 180}\n`;
}

function serve(t, scenario, ...flags) {
    writeFileSync(join(scratch, "yard.yaml"), scenario);
    return startServer(t, "yard.yaml", "--turnover", "0", ...flags);
}

async function retune(server, body) {
    const headers = { Authorization: `Bearer ${server.token}` };
    const reply = await fetch(`${server.address}/tuning`, { method: "PUT", headers, body });
    assert.ok(reply.ok, await reply.text());
}

function switchNamed(page, name) {
    return page.getByRole("switch", { name, exact: true });
}

test("a newcomer takes a bot's place, and is told when the match is full or over", async (t) => {
    const server = await serve(t, YARD, "--bots", "4", "--max-clients", "1");
    const name = "<b>Ace</b>";

    await withPage(WINDOW, async (page) => {
        await page.goto(server.address);
        await page.getByLabel("Name").fill(name);
        await saveShot(page, "play-welcome");
        await page.getByRole("button", { name: "Play" }).click();
        await page.locator(".score .own").waitFor();

        await page.keyboard.down("Tab");
        await page.locator(".scoreboard .own").waitFor();
        const names = await page.locator(".scoreboard .name").allTextContents();
        assert.equal(names.length, 4);
        assert.ok(names.includes(name), `${name} is not among ${names}`);
        await saveShot(page, "play-scoreboard");
        await page.keyboard.press("KeyO");
        await readFigures(page);

        const second = await page.context().newPage();
        await second.goto(server.address);
        assert.match(await second.getByRole("alert").textContent(), /The match is full/);
        await second.close();

        // The second page has held this one up, and the goodbye would wait behind its backlog.
        await playFor(page, 30);

        await server.stop();
        assert.match(await page.getByRole("alert").textContent(), /The server has stopped.*Rejoin/);
        await saveShot(page, "play-stopped");
    });
});

test("under delay, a mouse gets no help and a gamepad does", async (t) => {
    const server = await serve(t, withDummy(0), "--delay", "100");

    await withPage(WINDOW, async (page) => {
        await comeBack(page, server.address);
        await untilCrosshair(page, "red");
        await playFor(page, 20);
        assert.equal(await readAmmo(page), FULL_MAGAZINE);
        await untilFigures(page, ({ delayMs }) => delayMs > 0);
        assert.ok((await readFigures(page)).delayMs >= 100);

        const pad = await useGamepad(page);
        await pad.tilt(0.1, -0.1, 0.1, 0);
        await playFor(page, 5);
        assert.equal((await readFigures(page)).z, 8, "a stick in its dead zone moved the player");

        await pad.tilt(0, -0.4, 0, 0);
        await untilFigures(page, ({ z }) => z < 7.5);
        await pad.tilt(0, 0, 0, 0);
        await page.locator(".score .own b", { hasText: /[1-9]/ }).waitFor();
        await saveShot(page, "play-gamepad");

        await pad.press(Pad.start);
        await pad.press(Pad.down);
        await pad.press(Pad.south);
        assert.equal(await switchNamed(page, "Aim assist").isChecked(), false);
        await pad.press(Pad.start);
        await pad.press(Pad.north);
        await page.locator(".weapon-name", { hasText: "melee" }).waitFor();

        await page.keyboard.down("KeyD");
        await untilFigures(page, ({ x }) => x > 2);
        await page.keyboard.up("KeyD");

        await page.mouse.click(300, 200);
        await page.locator("body.captured").waitFor();
        const before = await readFigures(page);
        await page.mouse.move(400, 200, { steps: 4 });
        await untilFigures(page, ({ yaw }) => yaw !== before.yaw);
    });
});

test("auto-fire stays off once switched off, and when on closes the marks and kills by touch", async (t) => {
    const server = await serve(t, withDummy(6));
    await retune(server, "assist: {fire_delay_min: 10, fire_delay_max: 10}");
    const toDummy = Math.atan2(6, 12) / RADIANS_PER_PIXEL;

    await withPage(PHONE, async (page) => {
        await page.goto(server.address);
        assert.equal(await switchNamed(page, "Aim assist").isChecked(), true);
        assert.equal(await switchNamed(page, "Auto-fire").isChecked(), true);
        await saveShot(page, "play-phone-welcome");
        await switchNamed(page, "Auto-fire").tap();
        await page.getByRole("button", { name: "Play" }).tap();
        await page.locator(".vitals").waitFor();

        await page.reload();
        await page.getByRole("button", { name: "Settings" }).tap();
        assert.equal(await switchNamed(page, "Auto-fire").isChecked(), false);
        await switchNamed(page, "Show aim zones").tap();
        await saveShot(page, "play-phone-settings");
        await page.getByRole("button", { name: "Resume" }).tap();
        await playFor(page, 5);
        await untilCrosshair(page, "white");

        const fingers = await useFingers(page);
        await fingers.land({ x: 520, y: 150 });
        await fingers.move({ x: 520 + toDummy, y: 154 });
        await fingers.lift();
        await untilCrosshair(page, "red");
        await page.locator(".zone.inner").waitFor();
        await playFor(page, 20);
        assert.equal(await readAmmo(page), FULL_MAGAZINE);
        await saveShot(page, "play-phone-zones");
        const open = await readMarksGap(page);

        await page.getByRole("button", { name: "Settings" }).tap();
        await switchNamed(page, "Auto-fire").tap();
        await page.getByRole("button", { name: "Resume" }).tap();
        const closing = await untilMarksWithin(page, open);
        await untilMarksWithin(page, closing);

        // The feed's line fades, so it is looked for from before the kill.
        await Promise.all([
            page.locator(".feed .own", { hasText: "Dummy" }).first().waitFor(),
            retune(server, "{}"),
        ]);
        await page.locator(".score .own b", { hasText: /[1-9]/ }).waitFor();
        await saveShot(page, "play-phone-kill");

        const [left, right] = [
            { id: 1, x: 150, y: 250 },
            { id: 2, x: 520, y: 150 },
        ];
        await fingers.land(left, right);
        await fingers.move({ ...left, y: 200 }, { ...right, x: 340 });
        await untilFigures(page, ({ z, yaw }) => z < 6 && yaw > 0);
        await fingers.lift();

        await page.getByRole("button", { name: "Crouch" }).tap();
        await page.locator("body[data-stance='1']").waitFor();
        await page.setViewportSize(UPRIGHT_PHONE.viewport);
        await useGadget(page, "hand grenade");
        await saveShot(page, "play-phone-upright");
    });
});

test("the aim follows the live tuning, and sees through neither a wall nor smoke", async (t) => {
    const hidden = "  - {name: Hidden, control: dummy, at: [-7, 0, -8]}\n";
    const server = await serve(t, withDummy(0) + hidden);

    await withPage({ ...PHONE, ...SMALL }, async (page) => {
        await comeBack(page, server.address, { autoFire: false });
        await untilCrosshair(page, "red");
        await retune(server, "assist: {max_distance: 5}");
        await untilCrosshair(page, "white");
        await retune(server, "assist: {max_distance: 100}");
        await untilCrosshair(page, "red");

        const toHidden = Math.atan2(7, 16) / RADIANS_PER_PIXEL;
        const fingers = await useFingers(page);
        await fingers.land({ x: 420, y: 100 });
        await fingers.move({ x: 420 - toHidden, y: 104 });
        await untilFigures(page, ({ yaw }) => yaw === 24);
        await playFor(page, 10);
        await untilCrosshair(page, "white");

        await fingers.move({ x: 420, y: 104 });
        await fingers.lift();
        await untilCrosshair(page, "red");
        await page.getByRole("button", { name: "smoke" }).first().tap();
        await useGadget(page, "smoke");
        await untilCrosshair(page, "white");
    });
});
