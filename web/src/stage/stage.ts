// Draws a match. The inspector, the live match and the game master each have one.

import { Scene } from "three";
import type { Shape } from "../model/minds.ts";
import {
    countEventsUntil,
    hasFlag,
    type MatchEvent,
    type Picture,
    UnitFlag,
    type Vec3,
} from "../model/picture.ts";
import type { Level } from "../wasm/level.ts";
import { Brush } from "./brush.ts";
import { Camera, type Outlook } from "./camera.ts";
import { paintEffects } from "./effects/effects.ts";
import { drawHeldWeapon } from "./figures/held.ts";
import { drawFlag, drawPickup, drawProjectile } from "./figures/items.ts";
import { Solids } from "./figures/solids.ts";
import {
    drawFigure,
    type Figure,
    figuresOf,
    isInSight,
    paintMarker,
    paintSelection,
} from "./figures/units.ts";
import { type Label, Labels } from "./labels.ts";
import { LevelLayers } from "./level/layers.ts";
import { Scenery } from "./level/scenery.ts";
import { nameLabels } from "./names.ts";
import { paintShapes } from "./overlays.ts";
import { Recent } from "./recent.ts";
import { Screen } from "./screen.ts";
import { Atmosphere, Order } from "./shading.ts";
import { stampTexture } from "./stamps.ts";
import { Steering } from "./steering.ts";
import type { Studio } from "./studio.ts";
import { type ScreenPoint, View } from "./view.ts";

const LONGEST_FRAME_S = 0.25;
const FINGER_PIXELS = 20;

/** A click or a touch that was no drag, in the window's pixels. */
export interface Tap extends ScreenPoint {
    unit: number | null;
    ground: Vec3 | null;
}

/** Changes whenever a unit moves, turns or changes its state. */
function digest({ units }: Picture): number {
    let sum = 0;
    for (const { id, position, yaw, pitch, flags, weapon, stance, health } of units) {
        sum +=
            id +
            position.x +
            2 * position.y +
            3 * position.z +
            yaw +
            pitch +
            flags +
            (weapon & 255) +
            stance +
            health;
    }
    return sum;
}

export class Stage {
    readonly element = document.createElement("div");
    readonly canvas: HTMLCanvasElement;
    readonly camera: Camera;

    /** It is marked, and the follow and first-person cameras are its. */
    selected: number | null = null;
    /** Whose names and markers show. "allies" is for a player, and gives no enemy away. */
    labels: "all" | "allies" | "none" = "all";
    /** Whether floors show the deaths so far among the events that `draw` is given. */
    showHeat = false;
    onTap: ((tap: Tap) => void) | null = null;

    private readonly screen = new Screen();
    private readonly scene = new Scene();
    private readonly view = new View();
    private readonly texts = new Labels();
    private readonly scenery: Scenery;
    private readonly levelLayers: LevelLayers;
    private readonly steering: Steering;
    private readonly tools: Omit<Studio, "picture" | "recent">;
    private readonly resizing = new ResizeObserver(() => this.measure());

    private layers = 0;
    private shapes: readonly Shape[] = [];
    private figures: readonly Figure[] = [];
    private drawnAt = performance.now();
    private drawnFrom: readonly unknown[] = [];

    /** Fills `parent`, which must have a size of its own. Throws if there is no WebGL 2. */
    constructor(parent: HTMLElement, level: Level) {
        const { view } = this;
        const atmosphere = new Atmosphere();
        const stamps = stampTexture();
        const solids = new Solids(atmosphere);
        const effects = new Brush(view, atmosphere, stamps, Order.effects, "hidden");
        const overlays = new Brush(view, atmosphere, stamps, Order.overlays, "faint");
        const markers = new Brush(view, atmosphere, stamps, Order.markers, "shown");

        this.tools = { level, view, solids, effects, overlays, markers };
        this.scenery = new Scenery(level, atmosphere);
        this.levelLayers = new LevelLayers(level, atmosphere);
        for (const part of [this.scenery, this.levelLayers, solids, effects, overlays, markers]) {
            this.scene.add(part.object);
        }

        this.canvas = this.screen.canvas;
        this.camera = new Camera(level, this.scenery.field, this.scenery.isOutdoors, view);
        this.steering = new Steering(this.canvas, this.camera, (x, y) => {
            this.onTap?.({ x, y, unit: this.pickUnit(x, y), ground: this.pickGround(x, y) });
        });

        this.element.className = "stage";
        this.element.append(this.canvas, this.texts.element);
        parent.append(this.element);
        this.resizing.observe(this.element);
        this.measure();
    }

    /** What the library drew of the world. The level's own layers are made here. */
    setDrawings(shapes: readonly Shape[]): void {
        this.shapes = shapes;
    }

    /** Those of `Layer` that are on. */
    setLayers(layers: Iterable<number>): void {
        this.layers = [...layers].reduce((bits, layer) => bits | layer, 0);
    }

    /**
     * Call it in every animation frame; it costs little while nothing changes. `events` are in order
     * of time, and those after the picture's are ignored.
     */
    draw(picture: Picture, events: readonly MatchEvent[]): void {
        if (this.view.width <= 1 || this.view.height <= 1) {
            this.measure();
            return;
        }

        const now = performance.now();
        const seconds = Math.min((now - this.drawnAt) / 1000, LONGEST_FRAME_S);
        this.drawnAt = now;
        this.steering.advance(seconds);

        const outlook = this.camera.update(picture, this.selected, seconds);
        const ratio = this.screen.plan(this.noticeChange(picture, events));
        if (ratio === null) {
            return;
        }

        this.scenery.showHeat(this.showHeat, events, picture.time);
        this.compose({ ...this.tools, picture, recent: new Recent(events, picture.time) }, outlook);
        this.screen.render(this.scene, this.view, ratio);
    }

    /** The unit nearest to a place in the window, if it is within a finger's width. */
    pickUnit(clientX: number, clientY: number): number | null {
        const { x, y } = this.fromWindow(clientX, clientY);
        let nearest: number | null = null;
        let least = Infinity;

        for (const { unit, centre, size } of this.figures) {
            const place = this.view.project(centre);
            const gap = place ? Math.hypot(place.x - x, place.y - y) : Infinity;
            const reach = Math.max((0.55 * size) / this.view.pixelAt(centre), FINGER_PIXELS);
            const cost = hasFlag(unit, UnitFlag.dead) ? gap + reach : gap;
            if (gap <= reach && cost < least) {
                nearest = unit.id;
                least = cost;
            }
        }
        return nearest;
    }

    /** The floor at a place in the window. */
    pickGround(clientX: number, clientY: number): Vec3 | null {
        return this.scenery.pick(this.view.rayThrough(this.fromWindow(clientX, clientY)));
    }

    /** Where a point is in the window, or null if it is behind the camera. */
    project(point: Vec3): ScreenPoint | null {
        const { left, top } = this.element.getBoundingClientRect();
        const place = this.view.project(point);
        return place && { x: left + place.x, y: top + place.y };
    }

    dispose(): void {
        this.resizing.disconnect();
        this.steering.dispose();
        this.screen.dispose();
        this.element.remove();
    }

    private measure(): void {
        this.view.width = Math.max(this.element.clientWidth, 1);
        this.view.height = Math.max(this.element.clientHeight, 1);
    }

    private fromWindow(clientX: number, clientY: number): ScreenPoint {
        const { left, top } = this.element.getBoundingClientRect();
        return { x: clientX - left, y: clientY - top };
    }

    private noticeChange(picture: Picture, events: readonly MatchEvent[]): boolean {
        const { view, shapes } = this;
        const sources = [
            ...[
                picture.time,
                digest(picture),
                picture.members,
                countEventsUntil(events, picture.time),
            ],
            ...[this.selected, this.labels, this.showHeat, this.camera.mode],
            ...[this.layers, shapes.length, shapes[0], shapes.at(-1)],
            ...[view.width, view.height, view.lens.fov, ...view.lens.matrixWorld.elements],
        ];

        const hasChanged = sources.some((source, index) => source !== this.drawnFrom[index]);
        this.drawnFrom = sources;
        return hasChanged;
    }

    private compose(studio: Studio, { isOverview, focus, viewer }: Outlook): void {
        const { picture, solids, effects, overlays, markers } = studio;
        this.scenery.update(picture, effects, isOverview, focus);
        this.levelLayers.show(this.layers);

        const everyone = figuresOf(studio, isOverview);
        const own = everyone.find(({ unit }) => unit.id === viewer);
        this.figures = everyone.filter((figure) => figure !== own);

        for (const pickup of picture.pickups) {
            drawPickup(studio, pickup);
        }
        for (const figure of this.figures) {
            drawFigure(studio, figure);
        }
        for (const flag of picture.flags) {
            drawFlag(studio, flag, flag.carrier === viewer);
        }
        for (const projectile of picture.projectiles) {
            drawProjectile(studio, projectile);
        }

        const muzzle =
            own?.kind === "soldier" ? drawHeldWeapon(studio, own.unit, own.colour) : null;
        paintEffects(studio, viewer === null ? null : { id: viewer, muzzle });

        const names = this.markUnits(studio, viewer, isOverview);
        const notes = paintShapes(studio, this.shapes, this.layers, this.selected);
        const isSelected = (label: Label): boolean => label.isSelected === true;
        this.texts.show([
            ...names.filter(isSelected),
            ...notes,
            ...names.filter((name) => !isSelected(name)),
        ]);

        solids.finish(isOverview && this.labels !== "allies");
        for (const brush of [effects, overlays, markers]) {
            brush.finish();
        }
    }

    /** Paints the markers and the selection, and returns the names. */
    private markUnits(studio: Studio, viewer: number | null, isOverview: boolean): Label[] {
        const isPlayer = this.labels === "allies";
        const team = viewer === null ? 0 : (studio.picture.members.get(viewer)?.team ?? 0);
        const known = this.figures.filter(
            ({ member }) => !isPlayer || (team !== 0 && member.team === team),
        );
        const seesThroughWalls = isOverview || isPlayer;

        for (const figure of known) {
            if (seesThroughWalls || isInSight(studio, figure)) {
                paintMarker(studio, figure);
            }
            if (figure.unit.id === this.selected) {
                paintSelection(studio, figure);
            }
        }
        return this.labels === "none"
            ? []
            : nameLabels(studio, known, this.selected, seesThroughWalls);
    }
}
