// The switches of the overlays, with a legend.

import { Layer, type Shape } from "../model/minds.ts";
import type { Stage } from "../stage/stage.ts";
import { checkbox, element } from "../ui/dom.ts";
import { HEAT_KEYS, OVERLAYS, type Overlay } from "./legend.ts";
import { section, swatch } from "./panel.ts";

/** For every bot at once, these would hide the match. */
const PERSONAL_LAYERS: number = Layer.viewCones | Layer.paths | Layer.contacts;
const FIRST_LAYERS = [Layer.viewCones, Layer.paths, Layer.contacts, Layer.lobs, Layer.swarm];

function describeSwitch(control: HTMLElement, keys: Overlay["keys"] = {}): HTMLElement {
    const entries = Object.entries(keys).map(([meaning, colour]) =>
        element("span", "", swatch(colour), meaning),
    );
    return element("div", "overlay", control, element("div", "legend", ...entries));
}

export class OverlaySwitches {
    readonly element: HTMLElement;
    private readonly chosen = new Set<number>(FIRST_LAYERS);
    private showsEveryone = false;
    private drawn: { shapes: readonly Shape[]; selected: number | null } | null = null;

    constructor(
        private readonly stage: Stage,
        private readonly onChange?: () => void,
    ) {
        const everyone = checkbox("For everyone, not only the selected unit", false, (isOn) => {
            this.showsEveryone = isOn;
            this.apply();
        });
        const heat = checkbox("Heat map of deaths", stage.showHeat, (isOn) => {
            stage.showHeat = isOn;
            this.apply();
        });

        this.element = element(
            "div",
            "sheet",
            section("Level", ...this.switchesOf("level")),
            section("Bots", ...this.switchesOf("bots"), describeSwitch(everyone)),
            section("Squads and drones", ...this.switchesOf("squads")),
            section("Match", describeSwitch(heat, HEAT_KEYS)),
        );
        stage.setLayers(new Set(this.chosen));
    }

    /** The bits of `Layer` that are on. */
    get layers(): number {
        return [...this.chosen].reduce((all, layer) => all | layer, 0);
    }

    /** Gives the stage those of the shapes that it should show. Call it as often as you like. */
    draw(shapes: readonly Shape[]): void {
        const { selected } = this.stage;
        if (this.drawn?.shapes === shapes && this.drawn.selected === selected) {
            return;
        }

        // A drone's scores can be read only when those of the others are out of the way.
        const isDrone = shapes.some(
            ({ layer, id }) => layer === Layer.droneScores && id === selected,
        );
        const personal = PERSONAL_LAYERS | (isDrone ? Layer.droneScores : 0);
        const isWanted = (shape: Shape): boolean =>
            this.showsEveryone || (shape.layer & personal) === 0 || shape.id === selected;
        this.stage.setDrawings(shapes.filter(isWanted));
        this.drawn = { shapes, selected };
    }

    private switchesOf(group: Overlay["group"]): HTMLElement[] {
        return OVERLAYS.filter((overlay) => overlay.group === group).map(
            ({ layer, name, keys }) => {
                const control = checkbox(name, this.chosen.has(layer), (isOn) => {
                    if (isOn) {
                        this.chosen.add(layer);
                    } else {
                        this.chosen.delete(layer);
                    }
                    this.apply();
                });
                return describeSwitch(control, keys);
            },
        );
    }

    private apply(): void {
        this.drawn = null;
        this.stage.setLayers(new Set(this.chosen));
        this.onChange?.();
    }
}
