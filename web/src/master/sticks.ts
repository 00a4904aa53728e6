// A pilot's hands: keys and the mouse, or two thumbs.

import { clamp } from "../stage/maths";
import { element } from "../ui/dom";

const MOUSE_RADIANS_PER_PIXEL = 0.0025;
const THUMB_RADIANS_PER_PIXEL = 0.005;
const STICK_PIXELS = 50;

export interface Controls {
    forward: number;
    right: number;
    rise: boolean;
    sink: boolean;
}

interface Drag {
    readonly flies: boolean;
    readonly startX: number;
    readonly startY: number;
    x: number;
    y: number;
}

export class Sticks {
    private isActive = false;
    private readonly held = new Set<string>();
    private readonly drags = new Map<number, Drag>();

    /** `look` is given radians. */
    constructor(
        private readonly surface: HTMLElement,
        private readonly look: (left: number, up: number) => void,
    ) {
        surface.addEventListener("pointerdown", (event) => this.land(event));
        surface.addEventListener("pointermove", (event) => this.move(event));
        addEventListener("pointerup", (event) => this.drags.delete(event.pointerId));
        addEventListener("pointercancel", (event) => this.drags.delete(event.pointerId));

        addEventListener("keydown", (event) => this.press(event));
        addEventListener("keyup", (event) => this.held.delete(event.code));
        addEventListener("blur", () => this.held.clear());
    }

    get controls(): Controls {
        const thumb = [...this.drags.values()].find((drag) => drag.flies);
        const pushed = thumb === undefined ? 0 : (thumb.startY - thumb.y) / STICK_PIXELS;
        const leant = thumb === undefined ? 0 : (thumb.x - thumb.startX) / STICK_PIXELS;

        return {
            forward: clamp(this.axis("KeyW", "KeyS") + pushed, -1, 1),
            right: clamp(this.axis("KeyD", "KeyA") + leant, -1, 1),
            rise: this.held.has("Space"),
            sink: this.held.has("KeyC"),
        };
    }

    setActive(isActive: boolean): void {
        this.isActive = isActive;
        this.held.clear();
        this.drags.clear();
        if (document.pointerLockElement === this.surface) {
            document.exitPointerLock();
        }
    }

    /** A button that stands in for a key while it is held. */
    holdButton(label: string, code: string): HTMLElement {
        const made = element("button", "", label);
        made.addEventListener("pointerdown", () => this.held.add(code));
        made.addEventListener("pointerup", () => this.held.delete(code));
        made.addEventListener("pointerleave", () => this.held.delete(code));
        return made;
    }

    private axis(more: string, less: string): number {
        return Number(this.held.has(more)) - Number(this.held.has(less));
    }

    private press(event: KeyboardEvent): void {
        if (!this.isActive || event.target instanceof HTMLInputElement) {
            return;
        }

        this.held.add(event.code);
        if (event.code === "Space") {
            // It would press the button that has the focus.
            event.preventDefault();
        }
    }

    private land({ pointerId, pointerType, clientX: x, clientY: y }: PointerEvent): void {
        const { left, width } = this.surface.getBoundingClientRect();
        const flies = pointerType !== "mouse" && x < left + width / 2;
        this.drags.set(pointerId, { flies, startX: x, startY: y, x, y });

        if (pointerType === "mouse") {
            // Where the pointer cannot be locked, dragging still looks.
            Promise.resolve(this.surface.requestPointerLock()).catch(() => null);
        }
    }

    private move({ pointerId, clientX, clientY, movementX, movementY }: PointerEvent): void {
        const drag = this.drags.get(pointerId);
        if (document.pointerLockElement === this.surface) {
            this.look(-movementX * MOUSE_RADIANS_PER_PIXEL, -movementY * MOUSE_RADIANS_PER_PIXEL);
        } else if (drag !== undefined) {
            const rate = drag.flies ? 0 : THUMB_RADIANS_PER_PIXEL;
            this.look((drag.x - clientX) * rate, (drag.y - clientY) * rate);
            drag.x = clientX;
            drag.y = clientY;
        }
    }
}
