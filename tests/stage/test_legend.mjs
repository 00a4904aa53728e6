// The overlays' legend, against what the library draws.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { importWeb } from "./modules.mjs";

const { OVERLAYS } = await importWeb("panels/legend.ts");

/** The values of the constants in a header whose names match. */
function constantsIn(header, names) {
    const text = readFileSync(new URL(`../../${header}`, import.meta.url), "utf8");
    const found = text.matchAll(new RegExp(`${names} = (\\w+)`, "g"));
    return new Set([...found].map(([, value]) => Number(value)));
}

test("the legend has the library's colours, and no others", () => {
    const colours = OVERLAYS.flatMap(({ keys }) => Object.values(keys));
    assert.deepEqual(new Set(colours), constantsIn("src/draw/pen.h", "SKI_[A-Z]+"));
});

test("every layer has an overlay", () => {
    const layers = constantsIn("include/skirmish/draw.h", "SK_LAYER_(?!ALL)\\w+");
    assert.deepEqual(new Set(OVERLAYS.map(({ layer }) => layer)), layers);
});
