// The command under test, for tests in Node. Its path is the first argument.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const commandPath = resolve(process.argv[2] ?? "build/bin/skirmish");

/** Long enough for a loaded machine. Nothing waits this long unless it has failed. */
export const PATIENCE_MS = 120_000;

/** A folder that is removed when the tests end. */
export const scratch = mkdtempSync(join(tmpdir(), "skirmish-test-"));

const servers = new Set();

process.on("exit", () => {
    for (const server of servers) {
        server.kill("SIGKILL");
    }
    rmSync(scratch, { recursive: true, force: true });
});

/** Runs the command in the scratch folder, and returns what it printed. It must succeed. */
export function skirmish(...words) {
    return execFileSync(commandPath, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

/** Waits until `check` gives something true, and returns that. */
export async function until(check, what = String(check)) {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
        const found = await check();
        if (found) {
            return found;
        }
        await sleep(25);
    }
    throw new Error(`Gave up waiting for: ${what}`);
}

/**
 * Starts `skirmish play` on a free port. It is stopped at the end of the test `t`. Unless told
 * otherwise, it drops nobody for a stall.
 */
export async function startServer(t, ...words) {
    const patience = words.includes("--timeout") ? [] : ["--timeout", `${PATIENCE_MS / 1000}`];
    const flags = ["--port", "0", ...patience];
    const child = spawn(commandPath, ["play", ...flags, ...words], { cwd: scratch });
    const closed = once(child, "close");
    servers.add(child);

    const server = {
        pid: child.pid,
        output: "",
        messages: "",
        /** Sends Ctrl-C, and gives the exit status. */
        async stop() {
            child.kill("SIGINT");
            const [status] = await closed;
            servers.delete(child);
            return status;
        },
    };
    child.stdout.setEncoding("utf8").on("data", (text) => {
        server.output += text;
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
        server.messages += text;
    });
    t.after(async () => assert.equal(await server.stop(), 0, server.messages));

    const printed = await until(() => {
        if (child.exitCode !== null) {
            throw new Error(`The server did not start: ${server.messages}`);
        }
        const pattern = /(http:\/\/[^/\s]+)\/master#(?:token=)?(\w+)(?=\s)/;
        return pattern.exec(server.output) ?? pattern.exec(server.messages);
    }, "the server's address");

    [server.masterAddress, server.address, server.token] = printed;
    return server;
}
