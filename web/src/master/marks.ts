// The tools' marks, drawn flat over the stage so that they keep their size and are never hidden.

import type { Vec3 } from "../model/picture";
import type { Stage } from "../stage/stage";
import { element } from "../ui/dom";

export const MarkColour = { order: "#ffb547", way: "#5fd68a", chosen: "#ffffff" } as const;

const INK = "#0d1117";
const CIRCLE_SIDES = 64;

export class Marks {
    readonly element = element("canvas", "marks");
    private readonly pen = this.element.getContext("2d");

    constructor(private readonly stage: Stage) {}

    /** Starts a frame. What follows is drawn in client pixels. */
    clear(): void {
        const { left, top, width, height } = this.element.getBoundingClientRect();
        const scale = devicePixelRatio;
        const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
        if (this.element.width !== across || this.element.height !== down) {
            this.element.width = across;
            this.element.height = down;
        }

        this.pen?.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
        this.pen?.clearRect(left, top, width, height);
    }

    line(points: readonly Vec3[], colour: string, isDashed = false): void {
        const { pen } = this;
        if (pen === null) {
            return;
        }

        pen.beginPath();
        let isDown = false;
        for (const point of points) {
            const at = this.stage.project(point);
            if (at !== null) {
                pen[isDown ? "lineTo" : "moveTo"](at.x, at.y);
            }
            isDown = at !== null;
        }
        pen.setLineDash(isDashed ? [7, 5] : []);
        this.stroke(pen, colour);
    }

    /** A flat circle in the world. */
    circle(centre: Vec3, radius: number, colour: string): void {
        const corners = Array.from({ length: CIRCLE_SIDES + 1 }, (_, corner) => {
            const angle = (2 * Math.PI * corner) / CIRCLE_SIDES;
            const [x, z] = [radius * Math.cos(angle), radius * Math.sin(angle)];
            return { x: centre.x + x, y: centre.y, z: centre.z + z };
        });
        this.line(corners, colour, true);
    }

    /** A badge with a short text, or without one an open ring. */
    pin(point: Vec3, colour: string, text = ""): void {
        const { pen } = this;
        const at = this.stage.project(point);
        if (pen === null || at === null) {
            return;
        }

        pen.font = "600 11px system-ui, sans-serif";
        const radius = text === "" ? 14 : 10;
        const half = Math.max(radius, pen.measureText(text).width / 2 + 5);
        pen.beginPath();
        pen.roundRect(at.x - half, at.y - radius, 2 * half, 2 * radius, radius);
        pen.setLineDash([]);
        this.stroke(pen, colour);

        if (text !== "") {
            pen.fillStyle = colour;
            pen.fill();
            pen.fillStyle = INK;
            pen.textAlign = "center";
            pen.textBaseline = "middle";
            pen.fillText(text, at.x, at.y + 0.5);
        }
    }

    /** With a dark edge, so that it reads on any ground. */
    private stroke(pen: CanvasRenderingContext2D, colour: string): void {
        pen.lineJoin = "round";
        pen.lineWidth = 4;
        pen.strokeStyle = `${INK}90`;
        pen.stroke();
        pen.lineWidth = 2;
        pen.strokeStyle = colour;
        pen.stroke();
    }
}
