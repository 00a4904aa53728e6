// Two thumbs. The left moves, by a stick that comes to where it lands. The right looks, also while
// it holds a button.

import { element } from "../../ui/dom";
import { type IconName, icon } from "../hud/icons";
import type { Command, Hands, Hold } from "./hands";

const MOVING_SHARE = 0.45; // of the screen's width
const STICK_PIXELS = 48;
const STICK_DEAD_ZONE = 0.12;
const RADIANS_PER_PIXEL = 0.005;

interface TouchButton {
    name: IconName;
    label: string;
    hold?: Hold;
    command?: Command;
}

const BUTTONS: TouchButton[] = [
    { name: "fire", label: "Fire", hold: "fire" },
    { name: "jump", label: "Jump", hold: "jump" },
    { name: "crouch", label: "Crouch", command: "toggle-crouch" },
    { name: "reload", label: "Reload", hold: "reload" },
    { name: "weapon", label: "Next weapon", command: "next-weapon" },
    { name: "gadget", label: "Use gadget", hold: "gadget" },
];

interface Thumb {
    move(x: number, y: number): void;
    lift(): void;
}

export class TouchControls {
    readonly element = element("div", "touch-controls");

    private readonly knob = element("div", "knob");
    private readonly stick = element("div", "stick", this.knob);
    private readonly buttons = new Map<Element, TouchButton>();
    private readonly thumbs = new Map<number, Thumb>();

    constructor(
        private readonly hands: Hands,
        surface: HTMLElement,
    ) {
        for (const button of BUTTONS) {
            const face = element("div", `thumb-button ${button.name}`, icon(button.name));
            face.role = "button";
            face.ariaLabel = button.label;
            this.buttons.set(face, button);
        }
        this.element.append(this.stick, ...this.buttons.keys());

        addEventListener(
            "pointerdown",
            (event) => {
                if (event.pointerType !== "mouse") {
                    hands.use("touch");
                }
            },
            true,
        );
        surface.addEventListener("pointerdown", (event) => this.land(event));
        addEventListener("pointermove", (event) => {
            this.thumbs.get(event.pointerId)?.move(event.clientX, event.clientY);
        });
        addEventListener("pointerup", (event) => this.lift(event.pointerId));
        addEventListener("pointercancel", (event) => this.lift(event.pointerId));
    }

    private land({ pointerType, pointerId, target, clientX, clientY }: PointerEvent): void {
        if (pointerType === "mouse" || this.hands.inMenu) {
            return;
        }

        const button = this.buttons.get(target as Element);
        const moves = clientX < MOVING_SHARE * innerWidth && !this.stick.classList.contains("held");
        if (button !== undefined) {
            this.thumbs.set(pointerId, this.press(target as Element, button, clientX, clientY));
        } else if (moves) {
            this.thumbs.set(pointerId, this.takeStick(clientX, clientY));
        } else {
            this.thumbs.set(pointerId, this.startLooking(clientX, clientY));
        }
    }

    private lift(pointerId: number): void {
        this.thumbs.get(pointerId)?.lift();
        this.thumbs.delete(pointerId);
    }

    private startLooking(startX: number, startY: number): Thumb {
        let [lastX, lastY] = [startX, startY];
        return {
            move: (x: number, y: number): void => {
                this.hands.look((lastX - x) * RADIANS_PER_PIXEL, (lastY - y) * RADIANS_PER_PIXEL);
                [lastX, lastY] = [x, y];
            },
            lift: (): void => undefined,
        };
    }

    private press(face: Element, { hold, command }: TouchButton, x: number, y: number): Thumb {
        const set = (isDown: boolean): void => {
            face.classList.toggle("held", isDown);
            if (hold !== undefined) {
                this.hands.hold(hold, isDown);
            }
        };

        set(true);
        if (command !== undefined) {
            this.hands.command(command);
        }
        return { ...this.startLooking(x, y), lift: (): void => set(false) };
    }

    private takeStick(centreX: number, centreY: number): Thumb {
        this.stick.classList.add("held");
        this.stick.style.left = `${centreX}px`;
        this.stick.style.top = `${centreY}px`;

        return {
            move: (x: number, y: number): void => this.tilt(x - centreX, y - centreY),
            lift: (): void => {
                this.tilt(0, 0);
                this.stick.classList.remove("held");
                this.stick.removeAttribute("style");
            },
        };
    }

    private tilt(pixelsX: number, pixelsY: number): void {
        const reach = Math.max(Math.hypot(pixelsX, pixelsY), STICK_PIXELS);
        const [x, y] = [pixelsX / reach, pixelsY / reach];
        const share = Math.hypot(x, y) > STICK_DEAD_ZONE ? 1 : 0;

        this.knob.style.translate = `${x * STICK_PIXELS}px ${y * STICK_PIXELS}px`;
        this.hands.move(-y * share, x * share);
    }
}
