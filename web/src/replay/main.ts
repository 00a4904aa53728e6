// The replay inspector. `skirmish view` writes the page that holds it and its recording.

import "../ui/theme.css";
import { startPage } from "../ui/dom.ts";
import { Level } from "../wasm/level.ts";
import { Wasm } from "../wasm/module.ts";
import { Inspector } from "./inspector.ts";
import { readOverview } from "./overview.ts";
import { readLevelBytes } from "./recording.ts";
import "./replay.css";

function nextFrameMs(): Promise<number> {
    return new Promise((resolve) => requestAnimationFrame(resolve));
}

startPage(async () => {
    const wasm = await Wasm.load();
    document.getElementById("loading")?.remove();
    const inspector = new Inspector(readOverview(), new Level(wasm, readLevelBytes()));

    // In here, a failure that comes later is shown on the page too.
    let lastMs = await nextFrameMs();
    inspector.draw(0);
    for (;;) {
        const nowMs = await nextFrameMs();
        inspector.draw((nowMs - lastMs) / 1000);
        lastMs = nowMs;
    }
});
