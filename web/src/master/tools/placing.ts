// The tools that place squads, vehicles and drones.

import type { Vec3 } from "../../model/picture";
import type { Message } from "../../net/messages";
import { swatch } from "../../panels/panel";
import { teamName } from "../../panels/words";
import { teamColour } from "../../stage/colours";
import { DEGREE, yawOf } from "../../stage/maths";
import type { Stage } from "../../stage/stage";
import { checkbox, element } from "../../ui/dom";
import { labelled, menu, slider, toggle } from "../fields";
import { toPoint } from "../reports";
import { AutonomyFields } from "./settings";
import { type Bench, Card, groundOf, type Tap, type Tool } from "./tool";

const VEHICLES = ["tank", "infantry_carrier", "wheeled_carrier", "armoured_car", "truck", "pickup"];
const LARGEST_SQUAD = 16;
const LARGEST_FLIGHT = 16;
const LARGEST_CREW = 4;

/** The yaw, in degrees, of the way along the ground that leads up the screen. */
function yawUpScreen(stage: Stage, at: Vec3): number {
    const here = stage.project(at);
    const alongX = stage.project({ ...at, x: at.x + 1 });
    const alongZ = stage.project({ ...at, z: at.z + 1 });
    if (here === null || alongX === null || alongZ === null) {
        return 0;
    }
    return yawOf({ x: here.y - alongX.y, y: 0, z: here.y - alongZ.y }) / DEGREE;
}

abstract class PlacingTool implements Tool {
    readonly element: HTMLElement;
    abstract readonly hint: string;

    private team = 1;
    private readonly teams = element("div", "segments teams");
    private readonly teamCard = new Card(this.teams);

    constructor(protected readonly bench: Bench) {
        this.element = element("div", "fields", labelled("Team", this.teams));
        this.teams.role = "group";
    }

    refresh(): void {
        const teams = this.bench.desk.connection.welcome.mode === "ctf" ? [1, 2] : [1, 2, 3];
        this.teamCard.show(this.team, () => teams.map((team) => this.makeTeamButton(team)));
    }

    async tap(tap: Tap): Promise<void> {
        const { desk, stage } = this.bench;
        const ground = groundOf(this.bench, tap);
        if (ground === null) {
            return;
        }

        const where = { team: this.team, at: toPoint(ground), yaw: yawUpScreen(stage, ground) };
        const reply = await desk.send({ ...this.command(), ...where });
        if (reply !== null) {
            this.bench.select(this.toSelect(reply.units as number[]));
        }
    }

    protected abstract command(): Message;

    protected toSelect(placed: number[]): number[] {
        return placed.slice(0, 1);
    }

    private makeTeamButton(team: number): HTMLElement {
        const name = team <= 2 ? teamName(team) : String(team);
        const label = element("span", "", swatch(teamColour(team)), name);
        return toggle(label, team === this.team, () => {
            this.team = team;
            this.refresh();
        });
    }
}

export class SquadTool extends PlacingTool {
    readonly hint = "Click the ground to place a squad. It holds there until it has an order.";
    private readonly kind = menu("Kind", ["rifle", "grenadier", "anti_tank", "mixed"]);
    private readonly formation = menu("Formation", ["wedge", "line", "column"]);
    private readonly size = slider("Size", [1, LARGEST_SQUAD], 4);
    private level = slider("Skill", [1, 1], 1);

    private readonly levelHolder = element("div");
    private readonly levelCard = new Card(this.levelHolder);

    constructor(bench: Bench) {
        super(bench);
        const fields = [this.kind, this.formation, this.size];
        this.element.append(...fields.map((field) => field.element), this.levelHolder);
    }

    override refresh(): void {
        super.refresh();
        const top = this.bench.desk.tuning?.levels ?? 1;
        this.levelCard.show(top, () => {
            this.level = slider("Skill", [1, top], top);
            return [this.level.element];
        });
    }

    protected command(): Message {
        return {
            type: "place_squad",
            kind: this.kind.value,
            formation: this.formation.value,
            size: this.size.value,
            level: this.level.value,
        };
    }
}

export class VehicleTool extends PlacingTool {
    readonly hint = "Click the ground to place a vehicle. One of its crew drives, and one shoots.";
    private readonly kind = menu("Kind", VEHICLES);
    private readonly crew = slider("Crew", [0, LARGEST_CREW], 2);

    constructor(bench: Bench) {
        super(bench);
        this.element.append(this.kind.element, this.crew.element);
    }

    protected command(): Message {
        return { type: "place_vehicle", kind: this.kind.value, crew: this.crew.value };
    }
}

export class DroneTool extends PlacingTool {
    readonly hint = "Click the ground to place drones over it.";
    private readonly kind = menu("Kind", ["anti_personnel", "anti_tank"]);
    private readonly count = slider("Count", [1, LARGEST_FLIGHT], 1);
    private readonly autonomy: AutonomyFields;
    private isAutonomous = true;

    constructor(bench: Bench) {
        super(bench);
        this.autonomy = new AutonomyFields(bench.span);

        const autonomous = checkbox("Autonomous at once", this.isAutonomous, (isOn) => {
            this.isAutonomous = isOn;
        });
        const settings = element("div", "fields", ...this.autonomy.elements);
        const more = element("details", "", element("summary", "faint", "Settings"), settings);
        this.element.append(this.kind.element, this.count.element, autonomous, more);
    }

    protected command(): Message {
        return {
            type: "place_drones",
            kind: this.kind.value,
            count: this.count.value,
            autonomous: this.isAutonomous,
            ...this.autonomy.values,
        };
    }

    protected override toSelect(placed: number[]): number[] {
        return placed;
    }
}
