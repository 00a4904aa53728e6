// The game master's page, against a real server.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch, skirmish, startServer, until } from "../support/command.mjs";
import { DESKTOP, saveShot, UPRIGHT_PHONE, withPage } from "./harness.mjs";

const SIGHT = "senses.sight_range";

/** Everyone is on one side, so that nobody shoots the drones down. */
const FIELD = `
name: <i>Field</i>
map: {boxes: [{min: [-60, -1, -60], max: [60, 0, 60]}], spawns: [[0, 0, 0]]}
mode: tdm
map_pickups: false
tick_rate: 20
`;

async function startField(t, ...words) {
    writeFileSync(join(scratch, "field.yaml"), FIELD);
    return await startServer(t, "field.yaml", "--bots", "1", ...words);
}

function press(page, name) {
    return page.getByRole("button", { name, exact: true }).click();
}

/** The stage is ready once the free camera has taken over. */
async function groundAt(page, across, down) {
    await page.getByRole("button", { name: "Free", pressed: true }).waitFor();
    const view = await page.getByRole("main").boundingBox();
    return [view.x + across * view.width, view.y + down * view.height];
}

test("a game master places and flies a drone, and moves a slider", async (t) => {
    const tuningPath = join(scratch, "tuning.yaml");
    writeFileSync(tuningPath, `${SIGHT}: 3\n`);
    const server = await startField(t, "--tuning", "tuning.yaml");

    await withPage(DESKTOP, async (page) => {
        await page.goto(server.masterAddress);
        await page.getByRole("heading", { name: "<i>Field</i>" }).waitFor();

        await press(page, "Drone");
        await page.getByLabel("Autonomous at once").uncheck();
        await page.mouse.click(...(await groundAt(page, 0.6, 0.6)));
        await page.getByText("1 of 128 placed").waitFor();
        await page.getByRole("tabpanel", { name: "Why" }).getByText("Drone 1").waitFor();
        await saveShot(page, "master-desktop");

        await press(page, "Select");
        await press(page, "Fly it");
        await page.getByText("Drone 1 · 0 m/s").waitFor();
        await page.keyboard.down("w");
        await page.getByText("Drone 1 · 25 m/s").waitFor();
        await page.keyboard.up("w");
        await page.keyboard.press("Escape");

        await page.getByRole("tab", { name: "Tuning" }).click();
        await page.getByRole("searchbox").fill("sight_range");
        const box = page.getByRole("spinbutton", { name: SIGHT });
        assert.equal(await box.inputValue(), "3");
        await page.getByRole("slider", { name: SIGHT }).press("End");
        await page.getByRole("button", { name: `Reset ${SIGHT}` }).waitFor();
        assert.equal(await box.inputValue(), "10000");

        writeFileSync(tuningPath, `${SIGHT}: 44\n`);
        await until(async () => (await box.inputValue()) === "44");
        writeFileSync(tuningPath, `${SIGHT}: far\n`);
        await page.getByText("The file is not in force: tuning.yaml:1:").waitFor();
    });
});

test("on a phone, a wrong token is explained, and the right one saves a waypoint", async (t) => {
    const server = await startField(t, "--ways", "mine");

    await withPage(UPRIGHT_PHONE, async (page) => {
        await page.goto(`${server.address}/master`);
        await page.getByText("This page needs the server's token.").waitFor();
        await page.getByLabel("Token").fill("mistaken");
        await press(page, "Enter");
        await page.locator(".gate .fault").getByText("token").waitFor();
        await saveShot(page, "master-token");

        await page.getByLabel("Token").fill(server.masterAddress);
        await press(page, "Enter");
        await press(page, "Waypoints");
        await page.touchscreen.tap(...(await groundAt(page, 0.5, 0.5)));
        await page.getByText("1 waypoint.").waitFor();
        await press(page, "Save");
        await page.getByText("Load with --ways mine").waitFor();
        await saveShot(page, "master-phone");
    });

    const hashOf = (...words) =>
        JSON.parse(skirmish("run", "field.yaml", "--seconds", "5", "--json", ...words)).state_hash;
    assert.notEqual(hashOf("--ways", "mine"), hashOf());
});
