// A gamepad with the standard layout. It also works the menus.

import type { Command, Hands, Hold } from "./hands";

/** A stick is at rest within the one, and at its fullest past the other. */
const DEAD_ZONE = 0.16;
const FULL_ZONE = 0.95;

/** Looking goes with this power of the tilt, which leaves the middle for fine aim. */
const LOOK_CURVE = 2;
const YAW_RATE = 4;
const PITCH_RATE = 2.6;

const Pad = {
    south: 0,
    east: 1,
    west: 2,
    north: 3,
    leftBumper: 4,
    rightBumper: 5,
    rightTrigger: 7,
    back: 8,
    start: 9,
    rightStick: 11,
    up: 12,
    down: 13,
    left: 14,
    right: 15,
} as const;

const HOLDS: Record<number, Hold> = {
    [Pad.south]: "jump",
    [Pad.west]: "reload",
    [Pad.rightBumper]: "gadget",
    [Pad.rightTrigger]: "fire",
    [Pad.back]: "scores",
};

const COMMANDS: Record<number, Command> = {
    [Pad.east]: "toggle-crouch",
    [Pad.north]: "next-weapon",
    [Pad.leftBumper]: "next-gadget",
    [Pad.rightStick]: "toggle-prone",
    [Pad.left]: "previous-weapon",
    [Pad.right]: "next-weapon",
    [Pad.start]: "menu",
};

interface Tilt {
    x: number;
    y: number;
}

/** The dead zone is round, so that the direction is kept. */
function readStick(pad: Gamepad, firstAxis: number, curve: number): Tilt {
    const x = pad.axes[firstAxis] ?? 0;
    const y = pad.axes[firstAxis + 1] ?? 0;
    const length = Math.hypot(x, y);
    if (!(length > DEAD_ZONE)) {
        return { x: 0, y: 0 };
    }

    const share = Math.min((length - DEAD_ZONE) / (FULL_ZONE - DEAD_ZONE), 1) ** curve;
    return { x: (x / length) * share, y: (y / length) * share };
}

function workMenu(button: number): void {
    const controls = [...document.querySelectorAll<HTMLElement>(".veil :is(input, button)")];
    const at = controls.indexOf(document.activeElement as HTMLElement);
    const focused = controls[at];

    if (button === Pad.up || button === Pad.down) {
        const next = controls.at((at + (button === Pad.up ? -1 : 1)) % controls.length);
        next?.focus();
    } else if (button === Pad.south) {
        focused?.click();
    } else if (button === Pad.start) {
        document.querySelector<HTMLElement>(".veil .primary")?.click();
    } else if (focused instanceof HTMLInputElement && focused.type === "range") {
        focused.stepUp(+(button === Pad.right) - +(button === Pad.left));
        focused.dispatchEvent(new Event("input"));
    }
}

export class Gamepads {
    /** The buttons that are down, by the pad's index. */
    private readonly down = new Map<number, boolean[]>();
    private activeIndex: number | null = null;
    private lastNow = performance.now() / 1000;

    constructor(private readonly hands: Hands) {}

    /** Gamepads send no events. `now` is in seconds. */
    poll(now: number): void {
        // Some browsers have no gamepads on a page that came by plain HTTP from another machine.
        const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
        const seconds = Math.min(now - this.lastNow, 0.1);
        this.lastNow = now;

        for (const pad of pads) {
            this.readButtons(pad);
            this.readSticks(pad, seconds);
        }
        if (
            this.hands.device === "gamepad" &&
            !pads.some((pad) => pad.index === this.activeIndex)
        ) {
            this.hands.letGo();
        }
    }

    private takeUp(pad: Gamepad): void {
        this.activeIndex = pad.index;
        this.hands.use("gamepad");
    }

    private readButtons(pad: Gamepad): void {
        const before = this.down.get(pad.index) ?? [];
        const now = pad.buttons.map((button) => button.pressed);
        this.down.set(pad.index, now);

        for (const [button, isDown] of now.entries()) {
            if (isDown !== (before[button] ?? false)) {
                this.takeUp(pad);
                this.setButton(button, isDown);
            }
        }
    }

    private setButton(button: number, isDown: boolean): void {
        const hold = HOLDS[button];
        const command = COMMANDS[button];

        if (this.hands.inMenu) {
            if (isDown) {
                workMenu(button);
            }
        } else if (hold !== undefined) {
            this.hands.hold(hold, isDown);
        } else if (command !== undefined && isDown) {
            this.hands.command(command);
        }
    }

    private readSticks(pad: Gamepad, seconds: number): void {
        const move = readStick(pad, 0, 1);
        const look = readStick(pad, 2, LOOK_CURVE);
        if (move.x !== 0 || move.y !== 0 || look.x !== 0 || look.y !== 0) {
            this.takeUp(pad);
        }

        const { hands } = this;
        if (hands.device === "gamepad" && pad.index === this.activeIndex && !hands.inMenu) {
            hands.move(-move.y, move.x);
            hands.look(-look.x * YAW_RATE * seconds, -look.y * PITCH_RATE * seconds);
        }
    }
}
