// The rail of tools, and the card of the one in hand.

import { button, element, setText } from "../ui/dom";
import { icon, type ToolName } from "./icons";
import { AutonomyTool } from "./tools/autonomy";
import { DroneTool, SquadTool, VehicleTool } from "./tools/placing";
import { RouteTool } from "./tools/routes";
import { SelectTool } from "./tools/select";
import type { Bench, Tool } from "./tools/tool";
import { WaypointTool } from "./tools/waypoints";

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

export class Palette {
    readonly rail = element("nav", "rail");
    readonly card = element("section", "panel tool-card");

    private name: ToolName = "Select";
    private readonly tools: Record<ToolName, Tool>;
    private readonly handles = new Map<ToolName, HTMLElement>();
    private readonly hint = element("p", "hint");

    constructor(private readonly bench: Bench) {
        this.tools = {
            Select: new SelectTool(bench),
            Squad: new SquadTool(bench),
            Vehicle: new VehicleTool(bench),
            Drone: new DroneTool(bench),
            Autonomy: new AutonomyTool(bench),
            Waypoints: new WaypointTool(bench),
            Routes: new RouteTool(bench),
        };

        for (const name of Object.keys(this.tools) as ToolName[]) {
            const handle = button(icon(name), () => this.press(name));
            handle.append(element("span", "", name));
            handle.title = `${name} (${this.handles.size + 1})`;
            handle.ariaLabel = name;
            this.handles.set(name, handle);
        }

        this.rail.ariaLabel = "Tools";
        this.rail.append(...this.handles.values());
        this.take("Select");
    }

    get tool(): Tool {
        return this.tools[this.name];
    }

    refresh(): void {
        this.tool.refresh?.();
        const { hint } = this.tool;
        setText(this.hint, IS_TOUCH ? hint.replace("Click", "Tap").replace("click", "tap") : hint);
    }

    /** Leaves only the hint. */
    fold(isFolded: boolean): void {
        this.card.classList.toggle("folded", isFolded);
    }

    /** Digits take the tools, and Escape backs out one step at a time. */
    onKey(key: string): void {
        const numbered = [...this.handles.keys()][Number(key) - 1];
        if (numbered !== undefined) {
            this.take(numbered);
        } else if (key === "Escape" && this.tool.cancel?.() !== true) {
            if (this.name === "Select") {
                this.bench.select([]);
            }
            this.take("Select");
        }
    }

    /** Pressing the tool in hand folds its card away, which a small screen needs. */
    private press(name: ToolName): void {
        if (name === this.name) {
            this.card.classList.toggle("folded");
        } else {
            this.take(name);
        }
    }

    private take(name: ToolName): void {
        this.tool.cancel?.();
        this.name = name;
        for (const [other, handle] of this.handles) {
            handle.ariaPressed = String(other === name);
        }

        this.card.ariaLabel = name;
        this.fold(false);
        this.card.replaceChildren(this.hint, this.tool.element);
        this.refresh();
    }
}
