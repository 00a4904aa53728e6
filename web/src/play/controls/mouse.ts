// Mouse and keyboard. Keys go by their place, so WASD is the same shape on every layout.

import type { Command, Hands, Hold } from "./hands";

const RADIANS_PER_PIXEL = 0.0022;
/** A touchpad sends a stream of wheel events for one flick. */
const WHEEL_PAUSE_MS = 120;

const WAYS = {
    forward: ["KeyW", "ArrowUp"],
    back: ["KeyS", "ArrowDown"],
    left: ["KeyA", "ArrowLeft"],
    right: ["KeyD", "ArrowRight"],
};

const HELD_KEYS: Record<string, Hold> = {
    Space: "jump",
    KeyC: "crouch",
    KeyR: "reload",
    KeyG: "gadget",
    Tab: "scores",
};

const COMMAND_KEYS: Record<string, Command> = {
    KeyQ: "next-weapon",
    KeyT: "next-gadget",
    KeyZ: "toggle-prone",
    KeyO: "toggle-zones",
    Escape: "menu",
};

const HELD_BUTTONS: Record<number, Hold> = { 0: "fire", 2: "gadget" };

export class MouseAndKeys {
    private readonly keys = new Set<string>();
    private lastWheelMs = 0;

    constructor(
        private readonly hands: Hands,
        private readonly surface: HTMLElement,
    ) {
        addEventListener("keydown", (event) => this.pressKey(event));
        addEventListener("keyup", (event) => this.setKey(event.code, false));
        addEventListener("blur", () => this.letGo());
        addEventListener("mousemove", (event) => this.moveMouse(event));
        addEventListener("mousedown", (event) => this.setButton(event.button, true));
        addEventListener("mouseup", (event) => this.setButton(event.button, false));
        addEventListener("wheel", (event) => this.turnWheel(event));
        document.addEventListener("pointerlockchange", () => this.noteLock());

        surface.addEventListener("contextmenu", (event) => event.preventDefault());
        surface.addEventListener("pointerdown", (event) => {
            if (event.pointerType === "mouse") {
                hands.use("mouse");
                this.capture();
            }
        });
    }

    get isCaptured(): boolean {
        return document.pointerLockElement === this.surface;
    }

    /** Browsers allow it only after a click. If they refuse, the page goes on asking for one. */
    capture(): void {
        if (this.hands.device === "mouse" && !this.isCaptured) {
            Promise.resolve(this.surface.requestPointerLock?.()).catch(() => undefined);
        }
    }

    release(): void {
        if (this.isCaptured) {
            document.exitPointerLock();
        }
    }

    private letGo(): void {
        this.keys.clear();
        this.hands.letGo();
    }

    /** The browser keeps Escape to itself while the pointer is locked. */
    private noteLock(): void {
        if (!this.isCaptured && !this.hands.inMenu) {
            this.letGo();
            this.hands.command("menu");
        }
    }

    private pressKey(event: KeyboardEvent): void {
        if (this.hands.inMenu || event.ctrlKey || event.metaKey || event.altKey) {
            return;
        }

        const digit = /^Digit([1-9])$/.exec(event.code);
        const command = digit ? Number(digit[1]) - 1 : COMMAND_KEYS[event.code];
        const moves = Object.values(WAYS).some((codes) => codes.includes(event.code));
        if (command === undefined && !moves && !(event.code in HELD_KEYS)) {
            return;
        }

        event.preventDefault();
        this.hands.use("mouse");
        this.setKey(event.code, true);
        if (command !== undefined && !event.repeat) {
            this.hands.command(command);
        }
    }

    private setKey(code: string, isDown: boolean): void {
        if (isDown) {
            this.keys.add(code);
        } else {
            this.keys.delete(code);
        }
        if (this.hands.inMenu || this.hands.device !== "mouse") {
            return;
        }

        const hold = HELD_KEYS[code];
        if (hold !== undefined) {
            this.hands.hold(hold, isDown);
        }

        const share = (codes: string[]): number => +codes.some((key) => this.keys.has(key));
        this.hands.move(
            share(WAYS.forward) - share(WAYS.back),
            share(WAYS.right) - share(WAYS.left),
        );
    }

    private moveMouse({ movementX, movementY }: MouseEvent): void {
        if (this.isCaptured && (movementX !== 0 || movementY !== 0)) {
            this.hands.use("mouse");
            this.hands.look(-movementX * RADIANS_PER_PIXEL, -movementY * RADIANS_PER_PIXEL);
        }
    }

    private setButton(button: number, isDown: boolean): void {
        const hold = HELD_BUTTONS[button];
        if (this.isCaptured && hold !== undefined) {
            this.hands.hold(hold, isDown);
        }
    }

    private turnWheel({ deltaY, timeStamp }: WheelEvent): void {
        if (this.isCaptured && deltaY !== 0 && timeStamp - this.lastWheelMs > WHEEL_PAUSE_MS) {
            this.lastWheelMs = timeStamp;
            this.hands.command(deltaY > 0 ? "next-weapon" : "previous-weapon");
        }
    }
}
