// usage: node run.mjs MODULE LEVEL SEED BOTS SECONDS
// The module is given no imports, so this also shows that the core and the arena need none.
import { readFileSync } from "node:fs";

const [modulePath, levelPath, seed, bots, seconds] = process.argv.slice(2);
const { exports } = (await WebAssembly.instantiate(readFileSync(modulePath), {})).instance;
exports._initialize();

const level = readFileSync(levelPath);
const address = exports.malloc(level.length);
new Uint8Array(exports.memory.buffer).set(level, address);

const hash = exports.play_portable_match(address, level.length, +seed, +bots, +seconds);
console.log(BigInt.asUintN(64, hash).toString(16).padStart(16, "0"));
