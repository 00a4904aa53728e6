// The player's page: it joins the match that the server is playing.

import "../ui/theme.css";
import "./menus.css";
import "./hud/hud.css";
import "./controls/touch.css";

import { emptyPicture } from "../model/picture";
import { Connection, fetchLevel } from "../net/connection";
import type { Farewell } from "../net/messages";
import { Stage } from "../stage/stage";
import { element, startPage } from "../ui/dom";
import { Level } from "../wasm/level";
import { Wasm } from "../wasm/module";
import { Gamepads } from "./controls/gamepad";
import { type Command, Hands } from "./controls/hands";
import { MouseAndKeys } from "./controls/mouse";
import { TouchControls } from "./controls/touch";
import { Hud } from "./hud/hud";
import { noticeCard, settingsCard } from "./menus";
import { type Client, clock, Session } from "./session";
import { defaultSettings, loadSettings, type Settings, saveSettings } from "./settings";

function sentenceOf(failure: unknown): string {
    return failure instanceof Error ? failure.message : String(failure);
}

class Game implements Client {
    readonly stage: Stage;
    readonly hands = new Hands((command) => this.obey(command));
    readonly hud = new Hud((command) => this.obey(command));

    private readonly gamepads = new Gamepads(this.hands);
    private readonly mouse: MouseAndKeys;
    private session: Session | null = null;
    private veil: HTMLElement | null = null;

    constructor(
        readonly wasm: Wasm,
        readonly level: Level,
        readonly settings: Settings,
    ) {
        const view = element("div", "view");
        const surface = element("div", "surface");
        document.body.append(view, surface, this.hud.element);
        surface.append(new TouchControls(this.hands, surface).element);

        this.stage = new Stage(view, level);
        this.stage.labels = "allies";
        this.mouse = new MouseAndKeys(this.hands, surface);
        this.animate();
    }

    greet(): void {
        this.showCard(
            settingsCard(this.settings, "welcome", () => {
                saveSettings(this.settings);
                this.mouse.capture();
                this.join();
            }),
        );
    }

    async join(): Promise<void> {
        const { name } = this.settings;
        let session: Session | null = null;
        const isCurrent = (): boolean => session !== null && session === this.session;
        this.showCard(null);

        try {
            const connection = await Connection.open(
                name === "" ? { role: "player" } : { role: "player", name },
                {
                    records: (records, own) => isCurrent() && this.receive(records, own),
                    notice: (notice) => isCurrent() && session?.hear(notice),
                    closed: (farewell) => isCurrent() && this.part(farewell),
                },
            );
            session = new Session(this, connection);
            this.session = session;
        } catch (failure) {
            this.offerToJoin("Could not join", sentenceOf(failure), "Try again");
        }
    }

    private receive(records: Uint8Array, own: Uint8Array | null): void {
        try {
            this.session?.receive(records, own);
        } catch (failure) {
            console.error(failure);
            this.part({ cause: "fault", text: sentenceOf(failure) });
        }
    }

    private leave(): void {
        this.session?.connection.close();
        this.session?.dispose();
        this.session = null;
        this.hud.clear();
    }

    private part({ text }: Farewell): void {
        this.leave();
        this.offerToJoin("Disconnected", text, "Rejoin");
    }

    /** The server may have come back with another level, so the page starts afresh. */
    private offerToJoin(title: string, text: string, action: string): void {
        const retry = (): void => {
            fetch("/", { cache: "no-store" }).then(
                () => location.reload(),
                () => this.offerToJoin(title, "The server cannot be reached.", "Try again"),
            );
        };
        this.showCard(noticeCard(title, text, action, retry));
    }

    private openSettings(): void {
        const { name } = this.settings;

        this.showCard(
            settingsCard(this.settings, "settings", () => {
                saveSettings(this.settings);
                this.showCard(null);
                this.mouse.capture();
                if (this.settings.name !== name) {
                    this.leave();
                    this.join();
                }
            }),
        );
    }

    private showCard(card: HTMLElement | null): void {
        this.veil?.remove();
        this.veil = card && element("div", "veil", card);
        this.hands.inMenu = card !== null;
        this.hands.letGo();

        if (this.veil !== null) {
            this.mouse.release();
            document.body.append(this.veil);
            this.veil.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
        }
    }

    private obey(command: Command): void {
        if (command === "menu") {
            if (this.session !== null) {
                this.openSettings();
            }
        } else if (command === "toggle-zones") {
            this.settings.showsZones = !this.settings.showsZones;
            saveSettings(this.settings);
        } else {
            this.session?.obey(command);
        }
    }

    private animate(): void {
        requestAnimationFrame(() => this.animate());
        this.gamepads.poll(clock());
        this.session?.draw();

        const { classList } = document.body;
        classList.toggle("playing", this.session !== null && this.veil === null);
        classList.toggle("captured", this.mouse.isCaptured);
        if (this.stage.camera.eye === null) {
            this.stage.draw(emptyPicture(), []);
        }
    }
}

startPage(async () => {
    const [wasm, levelBytes] = await Promise.all([Wasm.load(), fetchLevel()]);
    const stored = loadSettings();
    const game = new Game(wasm, new Level(wasm, levelBytes), stored ?? defaultSettings());

    if (stored === null) {
        game.greet();
    } else {
        await game.join();
    }
});
