// usage: node run.mjs MODULE JOB LEVEL SEED [SNAPSHOT]
// What main.c is elsewhere. The module is given no imports, so this also shows that the core and
// the arena need none.
import { readFileSync, writeFileSync } from "node:fs";

// Offsets in a portable_job.
const JOB = { hash: 0, name: 8, seed: 12, level: 16, snapshot: 24, end: 32 };

const [modulePath, name, levelPath, seed, snapshotPath] = process.argv.slice(2);
const { exports } = (await WebAssembly.instantiate(readFileSync(modulePath), {})).instance;
exports._initialize();

// A view dies when the memory grows, so none is kept.
const memory = () => Buffer.from(exports.memory.buffer);

function copyIn(bytes) {
    const address = exports.malloc(bytes.length);
    memory().set(bytes, address);
    return address;
}

const job = copyIn(Buffer.alloc(JOB.end));
const get = (offset) => memory().readUInt32LE(job + offset);
const set = (offset, value) => memory().writeUInt32LE(value, job + offset);

function setFile(offset, path) {
    const bytes = readFileSync(path);
    set(offset, copyIn(bytes));
    set(offset + 4, bytes.length);
}

set(JOB.name, copyIn(Buffer.from(`${name}\0`)));
set(JOB.seed, Number(seed));
setFile(JOB.level, levelPath);
if (name === "resume") {
    setFile(JOB.snapshot, snapshotPath);
}

const fault = exports.do_job(job);
if (fault !== 0) {
    console.error(memory().toString("utf8", fault, memory().indexOf(0, fault)));
    process.exit(1);
}

if (name === "battle") {
    const start = get(JOB.snapshot);
    writeFileSync(snapshotPath, memory().subarray(start, start + get(JOB.snapshot + 4)));
}
const hash = memory().readBigUInt64LE(job + JOB.hash);
console.log(hash.toString(16).padStart(16, "0"));
