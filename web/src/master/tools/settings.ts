// The fields of a drone's autonomy.

import { clamp } from "../../stage/maths";
import { type Field, menu, slider } from "../fields";

const BY_WARHEAD = "by warhead";

export class AutonomyFields {
    private readonly targets = menu("Hunts", [BY_WARHEAD, "infantry", "vehicles", "both"]);
    private readonly speed = slider("Speed", [1, 80], 25, "m/s");
    private readonly height: Field<number>;
    private readonly search = slider("Search", [10, 2000], 500, "m");
    private readonly lifetime = slider("Lifetime", [10, 1200], 300, "s");

    /** On a small level a drone starts lower, so that it stays in view. */
    constructor(span: number) {
        this.height = slider("Height", [2, 150], Math.round(clamp(span / 10, 4, 40)), "m");
    }

    get elements(): HTMLElement[] {
        const fields = [this.targets, this.speed, this.height, this.search, this.lifetime];
        return fields.map((field) => field.element);
    }

    /** As a command has them. */
    get values(): Record<string, unknown> {
        return {
            targets: this.targets.value === BY_WARHEAD ? undefined : this.targets.value,
            speed: this.speed.value,
            height: this.height.value,
            search_radius: this.search.value,
            lifetime: this.lifetime.value,
        };
    }
}
