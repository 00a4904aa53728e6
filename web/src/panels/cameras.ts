// The choice of camera.

import type { CameraMode } from "../stage/camera.ts";
import type { Stage } from "../stage/stage.ts";
import { button, element } from "../ui/dom.ts";
import "./panels.css";

export const INSPECTOR_CAMERAS: readonly CameraMode[] = [
    "orbit",
    "top-down",
    "follow",
    "first-person",
];

const LABELS: Record<CameraMode, string> = {
    orbit: "Orbit",
    "top-down": "Top-down",
    follow: "Follow",
    "first-person": "First person",
    free: "Free",
};

export class CameraSwitch {
    readonly element = element("div", "segments");
    private readonly buttons = new Map<CameraMode, HTMLButtonElement>();

    /** `onNeedsUnit` is called when a camera that goes with a unit is chosen, and none is selected. */
    constructor(
        private readonly stage: Stage,
        modes: readonly CameraMode[] = INSPECTOR_CAMERAS,
        private readonly onNeedsUnit?: () => void,
    ) {
        for (const mode of modes) {
            this.buttons.set(
                mode,
                button(LABELS[mode], () => this.choose(mode)),
            );
        }
        this.element.append(...this.buttons.values());
        this.element.setAttribute("role", "group");
        this.element.setAttribute("aria-label", "Camera");
        this.show();
    }

    get needsUnit(): boolean {
        return this.stage.camera.mode === "follow" || this.stage.camera.mode === "first-person";
    }

    choose(mode: CameraMode): void {
        this.stage.camera.mode = mode;
        if (this.needsUnit && this.stage.selected === null) {
            this.onNeedsUnit?.();
        }
        this.show();
    }

    /** Call it after changing the stage's camera in any other way. */
    show(): void {
        for (const [mode, choice] of this.buttons) {
            choice.setAttribute("aria-pressed", String(mode === this.stage.camera.mode));
        }
    }
}
