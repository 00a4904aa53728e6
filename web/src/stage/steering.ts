// Mouse, touch and keys, turned into movements of the camera.

import { Vector3 } from "three";
import type { Camera } from "./camera.ts";
import type { ScreenPoint } from "./view.ts";

const TURN_A_PIXEL = 0.005;
const ZOOM_A_PIXEL = 0.0015;
const WHEEL_LINE_PIXELS = 30;
const TAP_SLOP_PIXELS = 6;
const HURRY = 3;

const KEYS = new Map([
    ["KeyW", new Vector3(0, 0, -1)],
    ["KeyS", new Vector3(0, 0, 1)],
    ["KeyA", new Vector3(-1, 0, 0)],
    ["KeyD", new Vector3(1, 0, 0)],
    ["KeyQ", new Vector3(0, -1, 0)],
    ["KeyE", new Vector3(0, 1, 0)],
]);

function isTyping({ target }: KeyboardEvent): boolean {
    const fields = "textarea, select, input:not([type=range], [type=checkbox], [type=radio])";
    return target instanceof Element && target.matches(fields);
}

export class Steering {
    private readonly listening = new AbortController();
    private readonly pointers = new Map<number, ScreenPoint>();
    private readonly held = new Set<string>();
    private hurries = false;
    /** Since the first pointer went down. */
    private travel = 0;

    constructor(
        private readonly canvas: HTMLElement,
        private readonly camera: Camera,
        private readonly tap: (clientX: number, clientY: number) => void,
    ) {
        const options = { signal: this.listening.signal, passive: false };
        canvas.addEventListener("pointerdown", (event) => this.press(event), options);
        canvas.addEventListener("pointermove", (event) => this.drag(event), options);
        canvas.addEventListener("pointerup", (event) => this.release(event), options);
        canvas.addEventListener(
            "pointercancel",
            (event) => this.pointers.delete(event.pointerId),
            options,
        );
        canvas.addEventListener("wheel", (event) => this.scroll(event), options);
        canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
        window.addEventListener("keydown", (event) => this.key(event), options);
        window.addEventListener("keyup", (event) => this.key(event), options);
        window.addEventListener("blur", () => this.held.clear(), options);
    }

    /** Applies the keys that are held. */
    advance(seconds: number): void {
        const way = new Vector3();
        for (const [code, step] of KEYS) {
            way.addScaledVector(step, this.held.has(code) ? 1 : 0);
        }
        if (this.camera.eye === null && way.lengthSq() > 0) {
            this.camera.move(way.multiplyScalar(seconds * (this.hurries ? HURRY : 1)));
        }
    }

    dispose(): void {
        this.listening.abort();
    }

    private key(event: KeyboardEvent): void {
        this.hurries = event.shiftKey;
        if (event.type === "keyup") {
            this.held.delete(event.code);
        } else if (!isTyping(event) && !event.ctrlKey && !event.metaKey && !event.altKey) {
            this.held.add(event.code);
        }
    }

    private press(event: PointerEvent): void {
        if (this.camera.eye !== null || document.pointerLockElement !== null) {
            return;
        }
        this.canvas.setPointerCapture(event.pointerId);
        this.travel = this.pointers.size === 0 ? 0 : Infinity;
        this.pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    }

    private release(event: PointerEvent): void {
        if (
            this.pointers.delete(event.pointerId) &&
            this.travel < TAP_SLOP_PIXELS &&
            event.button === 0
        ) {
            this.tap(event.clientX, event.clientY);
        }
    }

    private drag(event: PointerEvent): void {
        const from = this.pointers.get(event.pointerId);
        if (from === undefined) {
            return;
        }

        const to = { x: event.offsetX, y: event.offsetY };
        const right = to.x - from.x;
        const down = to.y - from.y;
        const other = [...this.pointers.values()].find((pointer) => pointer !== from);
        this.pointers.set(event.pointerId, to);
        this.travel += Math.hypot(right, down);

        if (other !== undefined) {
            this.pinch(other, from, to);
        } else if (event.buttons > 1 || event.shiftKey || this.camera.mode === "top-down") {
            this.camera.pan(right, down);
        } else {
            this.camera.turn(-right * TURN_A_PIXEL, -down * TURN_A_PIXEL);
        }
    }

    /** One of two fingers has moved. */
    private pinch(still: ScreenPoint, from: ScreenPoint, to: ScreenPoint): void {
        const gap = (finger: ScreenPoint): number =>
            Math.max(Math.hypot(finger.x - still.x, finger.y - still.y), 1);
        this.camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
        this.camera.zoom(gap(from) / gap(to), { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 });
    }

    private scroll(event: WheelEvent): void {
        if (this.camera.eye === null) {
            const pixels =
                event.deltaY *
                (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
            event.preventDefault();
            this.camera.zoom(Math.exp(pixels * ZOOM_A_PIXEL), {
                x: event.offsetX,
                y: event.offsetY,
            });
        }
    }
}
