// Small matches, which start at once even under the sanitizers.
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { PATIENCE_MS, scratch, until } from "../support/command.mjs";

/**
 * For a suite. Its tests mostly wait for their servers, so they run side by side, but not so many
 * that a busy machine would be sent frames faster than it can read them.
 */
export const AT_ONCE = { concurrency: 4, timeout: 4 * PATIENCE_MS };

const YARD = `
map:
  boxes:
    - {min: [-30, -1, -30], max: [30, 0, 30]}
  spawns:
    - [0, 0, 20]
`;

/** Writes a scenario on a flat yard with one spawn, and gives its file's name. */
export function yard(name, text = "") {
    writeFileSync(join(scratch, `${name}.yaml`), `name: ${name}${YARD}${text}\n`);
    return `${name}.yaml`;
}

/** Waits for a client to be sent this much more of the match. */
export async function watchFor(client, seconds) {
    const end = client.frame.time + seconds;
    await until(() => client.frame.time >= end || client.isClosed);
}

/** Unlike fetch, it can set any header. */
export function ask(server, path, { body, ...options } = {}) {
    return new Promise((resolve, reject) => {
        const asking = request(server.address + path, options, async (response) => {
            const bytes = Buffer.concat(await response.toArray());
            resolve({
                status: response.statusCode,
                headers: response.headers,
                bytes,
                text: `${bytes}`,
            });
        });
        asking.on("error", reject).end(body);
    });
}
