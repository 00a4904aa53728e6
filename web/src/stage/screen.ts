// The canvas, at as many pixels as the machine can keep up with.

import { LinearSRGBColorSpace, type Scene, WebGLRenderer } from "three";
import { clamp } from "./maths.ts";
import type { View } from "./view.ts";

const CRAWLING_FRAME_MS = 80;
const SLOW_FRAME_MS = 36;
const FAST_FRAME_MS = 20;
const FRAMES_A_VERDICT = 8;
const STEP = 0.9;
const LEAST_SHARE = 0.5;
const MOST_RATIO = 2;

/** A picture that has stood still for this long is drawn once more, finely. */
const SETTLING_MS = 250;

/** Multisampling is nearly free on a graphics card, and very dear without one. */
function rendersInSoftware(): boolean {
    const context = document.createElement("canvas").getContext("webgl2");
    if (context === null) {
        throw new Error("This browser gives no WebGL 2, which is needed to draw the match.");
    }

    // Some browsers name the renderer outright, and warn of the extension.
    let name = String(context.getParameter(context.RENDERER));
    if (name.startsWith("WebKit")) {
        const details = context.getExtension("WEBGL_debug_renderer_info");
        name = details ? String(context.getParameter(details.UNMASKED_RENDERER_WEBGL)) : name;
    }
    return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

export class Screen {
    readonly canvas = document.createElement("canvas");

    private readonly isSoftware = rendersInSoftware();
    private readonly renderer = new WebGLRenderer({
        canvas: this.canvas,
        antialias: !this.isSoftware,
        stencil: true,
    });
    private readonly fullRatio = Math.min(window.devicePixelRatio, MOST_RATIO);
    private ratio = this.isSoftware ? 1 : this.fullRatio;

    private changedAt = 0;
    private wasMoving = false;
    private isSettled = false;
    private frameTimes: number[] = [];
    private fastVerdicts = 0;

    constructor() {
        this.renderer.outputColorSpace = LinearSRGBColorSpace;
        this.canvas.addEventListener("webglcontextrestored", () => {
            this.isSettled = false;
        });
    }

    /** Call it once in every frame. It says at what pixel ratio to draw, or null for not at all. */
    plan(hasChanged: boolean): number | null {
        const now = performance.now();
        if (hasChanged && this.wasMoving) {
            this.adapt(now - this.changedAt);
        }
        this.wasMoving = hasChanged;

        if (hasChanged) {
            this.changedAt = now;
            this.isSettled = false;
            return this.ratio;
        }
        if (this.isSettled || now - this.changedAt < SETTLING_MS) {
            return null;
        }
        this.isSettled = true;
        return this.isSoftware ? MOST_RATIO : this.fullRatio;
    }

    render(scene: Scene, view: View, ratio: number): void {
        const width = Math.max(Math.round(view.width * ratio), 1);
        const height = Math.max(Math.round(view.height * ratio), 1);
        if (width !== this.canvas.width || height !== this.canvas.height) {
            this.renderer.setSize(width, height, false);
        }
        this.renderer.render(scene, view.lens);
    }

    dispose(): void {
        this.renderer.dispose();
    }

    /** It goes down at once and up slowly, so that it does not flicker between two sizes. */
    private adapt(frameMs: number): void {
        const count = this.frameTimes.push(frameMs);
        if (count < (frameMs > CRAWLING_FRAME_MS ? FRAMES_A_VERDICT / 2 : FRAMES_A_VERDICT)) {
            return;
        }

        const typical =
            this.frameTimes.sort((first, second) => first - second)[(count - 1) >> 1] ?? 0;
        this.frameTimes = [];
        this.fastVerdicts = typical < FAST_FRAME_MS ? this.fastVerdicts + 1 : 0;

        if (typical > SLOW_FRAME_MS) {
            this.ratio *= STEP * Math.sqrt(SLOW_FRAME_MS / typical);
        } else if (this.fastVerdicts > FRAMES_A_VERDICT) {
            this.ratio /= STEP;
            this.fastVerdicts = 0;
        }
        this.ratio = clamp(
            this.ratio,
            this.isSoftware ? LEAST_SHARE : LEAST_SHARE * this.fullRatio,
            this.fullRatio,
        );
    }
}
