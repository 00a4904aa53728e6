// usage: node bundle.mjs MODULE.wasm FOLDER PAGE...
// Writes PAGE.js and PAGE.css for each page, with the WebAssembly module inside the script.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [modulePath, folder, ...pages] = process.argv.slice(2);

await build({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints: pages.map((page) => ({ in: `src/${page}/main.ts`, out: page })),
    outdir: folder,
    alias: { "skirmish.wasm": modulePath },
    loader: { ".wasm": "binary" },
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    logLevel: "warning",
}).catch(() => process.exit(1));
