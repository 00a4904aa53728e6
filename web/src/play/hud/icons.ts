// Line drawings in a square of 24.

import { lineDrawing } from "../../ui/dom";

const PATHS = {
    fire: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
    jump: "M12 16V4M6.5 9.5 12 4l5.5 5.5M5 20h14",
    crouch: "M12 4v11M6.5 9.5 12 15l5.5-5.5M5 20h14",
    reload: "M19 12a7 7 0 1 1-2.3-5.2M17.5 2.5v4.5H13",
    weapon: "M4 8h15M15.5 4.5 19 8l-3.5 3.5M20 16H5M8.5 12.5 5 16l3.5 3.5",
    gadget: "M11 8a6.5 6.5 0 1 0 .01 0M9 8V4h4v4M13 4h3l4 6M5 14.5h12",
    health: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
    armour: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
    flag: "M6 22V3M6 4h13l-3 4.5 3 4.5H6z",
    menu: "M4 7h16M4 12h16M4 17h16",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
    return lineDrawing(PATHS[name]);
}
