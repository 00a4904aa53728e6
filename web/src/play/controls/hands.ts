// What the player asks for, whatever the device.

export type Device = "mouse" | "gamepad" | "touch";

/** These count for as long as they are held, and a tap counts for one step. */
export type Hold = "fire" | "jump" | "crouch" | "reload" | "gadget" | "scores";

/** These happen once. A number is that of a weapon or a gadget to choose. */
export type Command =
    | "next-weapon"
    | "previous-weapon"
    | "next-gadget"
    | "toggle-crouch"
    | "toggle-prone"
    | "toggle-zones"
    | "menu"
    | number;

/** Radians, to the left and upwards. */
export interface Turn {
    yaw: number;
    pitch: number;
}

export class Hands {
    device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
    /** While a menu is open, the devices work that and not the player. */
    inMenu = false;
    forward = 0;
    right = 0;

    private readonly held = new Set<Hold>();
    private readonly tapped = new Set<Hold>();
    private turn: Turn = { yaw: 0, pitch: 0 };

    constructor(readonly command: (command: Command) => void) {
        document.body.dataset.device = this.device;
    }

    /** The device that was used last is the one in use. */
    use(device: Device): void {
        if (device !== this.device) {
            this.letGo();
            this.device = device;
            document.body.dataset.device = device;
        }
    }

    move(forward: number, right: number): void {
        const scale = 1 / Math.max(Math.hypot(forward, right), 1);
        this.forward = forward * scale;
        this.right = right * scale;
    }

    look(yaw: number, pitch: number): void {
        this.turn.yaw += yaw;
        this.turn.pitch += pitch;
    }

    hold(hold: Hold, isDown: boolean): void {
        if (isDown) {
            this.held.add(hold);
            this.tapped.add(hold);
        } else {
            this.held.delete(hold);
        }
    }

    holds(hold: Hold): boolean {
        return this.held.has(hold);
    }

    /** Whether it is held, or was at any time since this was last asked. */
    take(hold: Hold): boolean {
        return this.tapped.delete(hold) || this.held.has(hold);
    }

    takeTurn(): Turn {
        const { turn } = this;
        this.turn = { yaw: 0, pitch: 0 };
        return turn;
    }

    letGo(): void {
        this.move(0, 0);
        this.takeTurn();
        this.held.clear();
        this.tapped.clear();
    }
}
