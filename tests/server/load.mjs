// The load run behind scripts/load. Every client runs, turns and fires with an input for each tick,
// and several times a second one leaves and another joins.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../support/command.mjs";
import { Client, FIRE } from "./client.mjs";

const REJOIN_INTERVAL_MS = 250;
const LEAST_SHARE_OF_TICK_RATE = 0.995;
const MOST_GROWTH_KIB = 512;

const [clientsText = "32", secondsText = "60", ...words] = process.argv.slice(3);
const [clientCount, seconds] = [Number(clientsText), Number(secondsText)];

function residentKib(server) {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", `${server.pid}`], { encoding: "utf8" }));
}

function play(client) {
    const { tickRate, id } = client.welcome;
    const began = performance.now();

    const timer = setInterval(() => {
        const due = Math.floor(((performance.now() - began) / 1000) * tickRate);
        while (client.sentInputs < due) {
            const time = client.sentInputs / tickRate;
            const buttons = Math.sin(2 * time + id) > 0 ? FIRE : 0;
            client.act({
                forward: 1,
                yaw: id + Math.sin(time / 2) * 3,
                buttons,
                seen: client.frame.time,
            });
        }
        client.frames = [client.frame];
    }, 1000 / tickRate);

    client.closed.then(() => clearInterval(timer));
    return client;
}

async function joinAndPlay(server) {
    return play(await Client.join(server, {}, { isQuiet: true }));
}

/** Gives the server's memory at the end of each quarter of the run. */
async function keepBusy(server, clients) {
    const began = performance.now();
    const memory = [];

    for (let turn = 0; memory.length < 4; turn++) {
        await sleep(REJOIN_INTERVAL_MS);
        await clients[turn % clientCount].leave();
        clients[turn % clientCount] = await joinAndPlay(server);

        if (performance.now() - began >= ((memory.length + 1) * seconds * 1000) / 4) {
            memory.push(residentKib(server));
        }
    }
    return memory;
}

if (!(Number.isInteger(clientCount) && clientCount >= 1 && seconds > 0)) {
    console.error("usage: scripts/load [CLIENTS [SECONDS [WORDS FOR skirmish play...]]]");
    process.exit(2);
}

// A leaver may still hold its seat when the next says hello.
const seats = `${clientCount + 1}`;
const usualTimeout = words.includes("--timeout") ? [] : ["--timeout", "15"];
const flags = ["--json", "--max-clients", seats, ...usualTimeout, ...words];
const server = await startServer({ after() {} }, ...flags);
const clients = await Promise.all(Array.from({ length: clientCount }, () => joinAndPlay(server)));
const memory = await keepBusy(server, clients);
await server.stop();

const summary = JSON.parse(server.output);
const drops = Object.values(summary.drops).reduce((sum, count) => sum + count);
const kibToEach = summary.sent_bytes / 1024 / summary.seconds / clientCount;
const wanted = clients[0].welcome.tickRate;

console.log(
    `clients            ${clientCount}, in ${summary.joins} joins, of which ${drops} were dropped`,
);
console.log(`ticks a second     ${summary.tick_rate.toFixed(2)} of ${wanted}`);
console.log(`late ticks         ${summary.late_ticks} of ${summary.ticks}`);
console.log(
    `a tick takes       ${summary.mean_tick_ms.toFixed(2)} ms, at most ${summary.longest_tick_ms.toFixed(1)}`,
);
console.log(`sent to each       ${kibToEach.toFixed(0)} KiB a second`);
console.log(`memory by quarter  ${memory.join(", ")} KiB`);

const holds = summary.tick_rate >= wanted * LEAST_SHARE_OF_TICK_RATE && drops === 0;
process.exitCode = holds && memory[3] - memory[1] <= MOST_GROWTH_KIB ? 0 : 1;
