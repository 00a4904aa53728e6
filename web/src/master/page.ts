// The page: the stage, with the tools on one side and the panels on the other.

import { findUnit, hasFlag, type Picture, UnitFlag } from "../model/picture";
import { CameraSwitch } from "../panels/cameras";
import { OverlaySwitches } from "../panels/overlays";
import { Roster } from "../panels/roster";
import { SwarmBoard } from "../panels/swarm";
import { Tabs } from "../panels/tabs";
import { WhyPanel } from "../panels/why";
import { vector } from "../stage/maths";
import { Stage } from "../stage/stage";
import { button, element, setText } from "../ui/dom";
import type { Level } from "../wasm/level";
import { Cockpit } from "./cockpit";
import type { Desk } from "./desk";
import { Marks } from "./marks";
import { Palette } from "./palette";
import type { Bench, Tap } from "./tools/tool";
import { TuningPanel } from "./tuning/panel";

type TabName = "Why" | "Units" | "Swarm" | "Overlays" | "Tuning";

const REFRESH_MS = 200;
/** A unit that has just been placed is selected before it is in a frame. */
const ARRIVAL_MS = 1000;
const ROOMY_SCREEN = "(min-width: 1000px) and (min-height: 500px)";

export class Page implements Bench {
    readonly stage: Stage;
    readonly span: number;
    selection: readonly number[] = [];

    private selectedAtMs = 0;
    private watched = "";
    private hasTakenOff = false;
    private readonly root = element("div", "master");
    private readonly side = element("aside", "side");
    private readonly tally = element("span", "faint tally");
    private readonly sideSwitch = button("Panels", () => this.showSide(this.side.hidden === true));

    private readonly why = new WhyPanel((id) => this.visit(id));
    private readonly roster = new Roster((id) => this.visit(id));
    private readonly swarm = new SwarmBoard((id) => this.visit(id));
    private readonly overlays: OverlaySwitches;
    private readonly cameras: CameraSwitch;
    private readonly tuning: TuningPanel;
    private readonly tabs: Tabs<TabName>;
    private readonly marks: Marks;
    private readonly palette: Palette;
    private readonly cockpit: Cockpit;

    constructor(
        readonly desk: Desk,
        level: Level,
    ) {
        const view = element("main", "view");
        this.root.append(view, this.side);
        document.body.append(this.root);

        this.span = vector(level.max).distanceTo(level.min);
        this.stage = new Stage(view, level);
        this.stage.onTap = (tap: Tap): void => this.palette.tool.tap(tap);

        this.overlays = new OverlaySwitches(this.stage, () => this.watch());
        this.cameras = new CameraSwitch(this.stage, ["free", "orbit", "top-down", "follow"], () =>
            desk.toasts.show("Select a unit to follow."),
        );
        this.tuning = new TuningPanel(desk);
        this.tabs = this.makeTabs();
        this.marks = new Marks(this.stage);
        this.palette = new Palette(this);
        this.cockpit = new Cockpit(desk, this.stage, level);

        view.append(this.marks.element, this.palette.card, this.cockpit.element);
        view.append(desk.toasts.element);
        this.side.append(this.tabs.element);
        this.root.prepend(this.makeHeader(), this.palette.rail);
        this.showSide(matchMedia(ROOMY_SCREEN).matches);
        this.listen();
    }

    draw(): void {
        const { timeline, inspection } = this.desk;
        const picture = timeline.pictureAt(performance.now() / 1000);

        this.cockpit.draw(picture);
        this.root.classList.toggle("flying", this.cockpit.isFlying);
        this.overlays.draw(inspection.shapes);
        this.stage.draw(picture, timeline.events);

        // The free camera takes over from the orbiting one, once that has framed the match.
        if (!this.hasTakenOff && picture.time > 0) {
            this.hasTakenOff = true;
            this.cameras.choose("free");
        }

        this.marks.clear();
        this.palette.tool.draw?.(this.marks);
    }

    select(ids: readonly number[]): void {
        this.selection = ids;
        this.selectedAtMs = performance.now();
        this.stage.selected = ids[0] ?? null;

        if (ids.length > 0 && this.tabs.current === "Units") {
            this.tabs.open("Why");
        }
        this.refresh();
    }

    private listen(): void {
        this.desk.onNotice = (): void => this.refresh();
        setInterval(() => this.refresh(), REFRESH_MS);

        addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
            const isTyping = target instanceof HTMLInputElement && target.type !== "range";
            if (!isTyping && !ctrlKey && !metaKey && !altKey && !this.cockpit.isFlying) {
                this.palette.onKey(key);
            }
        });
    }

    private makeTabs(): Tabs<TabName> {
        const pages = {
            Why: this.why.element,
            Units: this.roster.element,
            Swarm: this.swarm.element,
            Overlays: this.overlays.element,
            Tuning: this.tuning.element,
        };
        return new Tabs(pages, "Units", () => this.refresh());
    }

    private makeHeader(): HTMLElement {
        const { title } = this.desk.connection.welcome;
        document.title = `${title} · Skirmish game master`;

        const heading = element("h1", "", element("bdi", "", title));
        const titles = element("div", "title", heading, element("span", "role", "Game master"));
        return element("header", "top", titles, this.tally, this.cameras.element, this.sideSwitch);
    }

    private showSide(isShown: boolean): void {
        this.side.hidden = !isShown;
        this.sideSwitch.ariaExpanded = String(isShown);
        this.palette.fold(isShown && !matchMedia(ROOMY_SCREEN).matches);
    }

    private watch(): void {
        // The list of units says what each is doing, and so needs every mind.
        const showsList = this.tabs.current === "Units" && !this.side.hidden;
        const unit = showsList ? "all" : this.stage.selected;
        const watched = `${this.overlays.layers} ${unit}`;

        if (watched !== this.watched) {
            this.watched = watched;
            this.desk.connection.watch(this.overlays.layers, unit);
        }
    }

    /** Selects a unit that may be out of view, and brings the camera to it. */
    private visit(id: number): void {
        const unit = findUnit(this.desk.timeline.newest, id);
        if (unit !== undefined) {
            this.stage.camera.lookAt(unit.position);
        }
        this.select([id]);
    }

    private dropLeavers(picture: Picture): void {
        // One of a flight that is spent would have orders for the rest refused.
        const present = this.selection.filter((id) => {
            const unit = findUnit(picture, id);
            return (
                unit !== undefined && (this.selection.length === 1 || !hasFlag(unit, UnitFlag.dead))
            );
        });
        const isSettled = performance.now() - this.selectedAtMs > ARRIVAL_MS;
        if (present.length < this.selection.length && isSettled) {
            this.select(present);
        }
    }

    private refresh(): void {
        const { timeline, inspection, forces } = this.desk;
        this.dropLeavers(timeline.newest);
        this.watch();

        const view = { picture: timeline.newest, inspection, selected: this.stage.selected };
        const updates: Partial<Record<TabName, () => void>> = {
            Why: () => this.why.show(view),
            Units: () => this.roster.show(view),
            Swarm: () => this.swarm.show(view),
            Tuning: () => this.tuning.refresh(),
        };
        updates[this.tabs.current]?.();

        this.palette.refresh();
        setText(this.tally, `${forces.placed} of ${forces.mostPlaced} placed`);
    }
}
