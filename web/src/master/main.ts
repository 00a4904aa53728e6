// The game master's page.

import "../ui/theme.css";
import { fetchLevel, tokenOfPage } from "../net/connection";
import { startPage } from "../ui/dom";
import { Level } from "../wasm/level";
import { Wasm } from "../wasm/module";
import { Desk } from "./desk";
import { askForToken } from "./gate";
import { Page } from "./page";
import "./master.css";

async function sitDown(): Promise<Desk> {
    let token = tokenOfPage() || (await askForToken(null));
    for (;;) {
        try {
            const desk = await Desk.open(token);
            history.replaceState(null, "", `#${new URLSearchParams({ token })}`);
            return desk;
        } catch (refusal) {
            token = await askForToken(refusal instanceof Error ? refusal.message : String(refusal));
        }
    }
}

startPage(async () => {
    // An address that differs only in its token does not load the page again by itself.
    addEventListener("hashchange", () => location.reload());

    const [wasm, levelBytes] = await Promise.all([Wasm.load(), fetchLevel()]);
    const page = new Page(await sitDown(), new Level(wasm, levelBytes));
    for (;;) {
        await new Promise(requestAnimationFrame);
        page.draw();
    }
});
