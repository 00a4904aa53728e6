// Line drawings for the tools, 24 units square.

import { lineDrawing } from "../ui/dom";

function ring(x: number, y: number, radius: number): string {
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const PATHS = {
    Select: "M6 3v16l4.5-4 3 6.5 2.5-1.2-3-6.3h6z",
    Squad: `${ring(12, 6, 2.5)}${ring(5, 11, 2)}${ring(19, 11, 2)}M8.5 20v-6l3.5-2.5 3.5 2.5v6M2 20v-3l3-1.5M22 20v-3l-3-1.5`,
    Vehicle: "M5.5 13h13a3 3 0 0 1 0 6h-13a3 3 0 0 1 0-6M6 13l1.5-5h6l2 5M14.5 10h8M7 16h10",
    Drone: `${ring(6, 6, 3.2)}${ring(18, 6, 3.2)}${ring(6, 18, 3.2)}${ring(18, 18, 3.2)}M6 6l12 12M18 6L6 18`,
    Autonomy: "M12 3v8M7 5.5a8.5 8.5 0 1 0 10 0",
    Waypoints: `M12 22l-5.5-8.5a6.7 6.7 0 1 1 11 0z${ring(12, 9.5, 2.2)}`,
    Routes: `${ring(5, 19, 2)}${ring(19, 5, 2)}M7 19h9a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h9`,
} as const;

export type ToolName = keyof typeof PATHS;

export function icon(name: ToolName): SVGElement {
    return lineDrawing(PATHS[name]);
}
