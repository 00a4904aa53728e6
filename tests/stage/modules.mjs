// The browser's TypeScript, in Node. The path of the WebAssembly module is the second argument.
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { scratch } from "../support/command.mjs";

/** Gives all that some files of web/src export. */
export function importWeb(...files) {
    const outfile = join(scratch, "web.mjs");
    buildSync({
        stdin: {
            contents: files.map((file) => `export * from "./${file}";`).join("\n"),
            resolveDir: fileURLToPath(new URL("../../web/src", import.meta.url)),
        },
        alias: { "skirmish.wasm": resolve(process.argv[3] ?? "build/web/wasm/skirmish_web.wasm") },
        loader: { ".wasm": "binary" },
        bundle: true,
        format: "esm",
        target: "es2022",
        outfile,
    });
    return import(pathToFileURL(outfile));
}

export function unitAt(x, y, z, rest = {}) {
    return { id: 0, flags: 0, stance: 0, yaw: 0, pitch: 0, position: { x, y, z }, ...rest };
}
