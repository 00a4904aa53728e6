// The page: the stage, the panels beside it and the controls below, all at one moment.

import { countEventsUntil, findUnit, hasFlag, type Picture, UnitFlag } from "../model/picture.ts";
import { CameraSwitch, INSPECTOR_CAMERAS } from "../panels/cameras.ts";
import { OverlaySwitches } from "../panels/overlays.ts";
import { patch, swatch } from "../panels/panel.ts";
import { Roster } from "../panels/roster.ts";
import { SwarmBoard } from "../panels/swarm.ts";
import { Tabs } from "../panels/tabs.ts";
import { WhyPanel } from "../panels/why.ts";
import { teamName } from "../panels/words.ts";
import { teamColour } from "../stage/colours.ts";
import { Stage } from "../stage/stage.ts";
import { button, element } from "../ui/dom.ts";
import type { Level } from "../wasm/level.ts";
import { Charts } from "./charts.ts";
import { Controls } from "./controls.ts";
import { findMarks, type Mark, MarkList } from "./marks.ts";
import type { Overview } from "./overview.ts";
import { Playback } from "./playback.ts";
import { type Moment, Recording } from "./recording.ts";
import { listenForShortcuts, makeHelp, type Shortcut } from "./shortcuts.ts";
import { Timeline } from "./timeline.ts";

const SKIP_S = 5;
const VISIT_DISTANCE_M = 90;
const PANEL_INTERVAL_MS = 200;

type TabName = "Why" | "Units" | "Events" | "Overlays" | "Swarm" | "Charts";

/** Of a pair of keys, the first goes back. */
function directionOf(index: number): 1 | -1 {
    return index === 0 ? -1 : 1;
}

function makeWarning(problem: string): HTMLElement {
    const text = `${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`;
    const dismiss = button("Dismiss", () => warning.remove());
    const warning = element("div", "warning panel", element("span", "", text), dismiss);
    warning.setAttribute("role", "status");
    return warning;
}

export class Inspector {
    private readonly root = element("div", "inspector");
    private readonly scores = element("div", "scores");
    private readonly why = new WhyPanel((id) => this.visit(id));
    private readonly roster = new Roster((id) => this.visit(id));
    private readonly swarm = new SwarmBoard((id) => this.visit(id));
    private readonly panelSwitch = button("Panel", () => this.showSide(this.side.hidden === true));

    private readonly recording: Recording;
    private readonly playback: Playback;
    private readonly marks: readonly Mark[];
    private readonly stage: Stage;
    private readonly cameras: CameraSwitch;
    private readonly overlays: OverlaySwitches;
    private readonly markList: MarkList;
    private readonly charts: Charts;
    private readonly tabs: Tabs<TabName>;
    private readonly side: HTMLElement;
    private readonly timeline: Timeline;
    private readonly controls: Controls;

    private moment: Moment;
    private panelsShown = { time: Number.NaN, atMs: 0 };

    constructor(overview: Overview, level: Level) {
        this.recording = new Recording(overview);
        this.playback = new Playback(this.recording);
        this.moment = this.recording.momentAt(this.playback.time);
        this.marks = findMarks(overview);

        const view = element("main", "view");
        document.body.append(this.root);
        this.root.append(view);
        this.stage = new Stage(view, level);
        this.stage.onTap = ({ unit }) => this.select(unit ?? this.keptSelection());
        if (overview.problem !== null) {
            view.append(makeWarning(overview.problem));
        }

        this.cameras = new CameraSwitch(this.stage, INSPECTOR_CAMERAS, () => this.selectNext(1));
        this.overlays = new OverlaySwitches(this.stage);
        this.markList = new MarkList(this.marks, (mark) => this.jumpTo(mark));
        this.charts = new Charts(overview, this.playback);
        this.timeline = new Timeline(this.playback, this.marks, (mark) => this.jumpTo(mark));
        this.controls = new Controls(this.playback, this.timeline);
        this.tabs = this.makeTabs();
        this.side = element("aside", "side", this.tabs.element);

        this.root.prepend(this.makeHeader());
        this.root.append(this.side, this.controls.element);
        this.showSide(true);
        this.playback.isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    }

    /** `seconds` have passed since the last call. */
    draw(seconds: number): void {
        if (!this.timeline.isScrubbing) {
            this.playback.advance(seconds);
        }
        this.catchUp();

        this.overlays.draw(this.moment.frame.inspection.shapes);
        this.stage.draw(this.moment.picture, this.moment.events);
        this.controls.show();

        const { time, atMs } = this.panelsShown;
        const isDue = !this.playback.isPlaying || performance.now() - atMs > PANEL_INTERVAL_MS;
        if (time !== this.playback.time && isDue) {
            this.showPanels();
        }
    }

    private catchUp(): Picture {
        if (this.moment.picture.time !== this.playback.time) {
            this.moment = this.recording.momentAt(this.playback.time);
        }
        return this.moment.picture;
    }

    private makeTabs(): Tabs<TabName> {
        const pages = {
            Why: this.why.element,
            Units: this.roster.element,
            Events: this.markList.element,
            Overlays: this.overlays.element,
            Swarm: this.swarm.element,
            Charts: this.charts.element,
        };
        return new Tabs(pages, "Units", () => this.showPanels());
    }

    private makeHeader(): HTMLElement {
        const { name, mode } = this.moment.frame.match;
        document.title = name !== "" ? `${name} · Skirmish replay` : document.title;

        const shortcuts = this.makeShortcuts(() => help.showModal());
        const help = makeHelp(shortcuts);
        listenForShortcuts(shortcuts);

        const title = element("h1", "", element("bdi", "", name || "Replay"));
        return element(
            "header",
            "top",
            element("div", "title", title, element("span", "faint", mode)),
            this.scores,
            this.cameras.element,
            this.panelSwitch,
            button("Keys", () => help.showModal(), "keys"),
            help,
        );
    }

    private makeShortcuts(showHelp: () => void): Shortcut[] {
        const { playback } = this;
        const shortcut = (keys: string[], help: string, run: Shortcut["run"]): Shortcut => ({
            keys,
            help,
            run,
        });

        return [
            shortcut([" "], "Play or pause", () => playback.toggle()),
            shortcut([",", "."], "Step one frame", (key) => playback.step(directionOf(key))),
            shortcut(["ArrowLeft", "ArrowRight"], `Skip ${SKIP_S} seconds`, (key) =>
                playback.seek(playback.time + directionOf(key) * SKIP_S),
            ),
            shortcut(["Home", "End"], "Go to the start or the end", (key) =>
                playback.seek(key === 0 ? playback.start : playback.end),
            ),
            shortcut(["[", "]"], "Previous or next event", (key) => this.jumpOn(directionOf(key))),
            shortcut(["-", "+"], "Slower or faster", (key) =>
                playback.changeSpeed(directionOf(key)),
            ),
            shortcut(["1", "2", "3", "4"], "Orbit, top-down, follow, first person", (key) =>
                this.cameras.choose(INSPECTOR_CAMERAS[key] ?? "orbit"),
            ),
            shortcut(["p", "n"], "Previous or next unit", (key) =>
                this.selectNext(directionOf(key)),
            ),
            shortcut(["Escape"], "Select nobody", () => this.select(null)),
            shortcut(["?"], "Show these keys", showHelp),
        ];
    }

    private showSide(isShown: boolean): void {
        this.side.hidden = !isShown;
        this.panelSwitch.setAttribute("aria-expanded", String(isShown));
    }

    private showPanels(): void {
        const picture = this.catchUp();
        const { selected } = this.stage;
        const view = { picture, inspection: this.moment.frame.inspection, selected };
        const updates: Partial<Record<TabName, () => void>> = {
            Why: () => this.why.show(view),
            Units: () => this.roster.show(view),
            Events: () => this.markList.show(this.playback.time),
            Swarm: () => this.swarm.show(view),
            Charts: () => this.charts.show(selected),
        };
        updates[this.tabs.current]?.();

        const scores = [...(picture.teamScores ?? [])].map(([team, score]) =>
            element("span", "", swatch(teamColour(team)), `${teamName(team)} ${score}`),
        );
        patch(this.scores, scores);
        this.panelsShown = { time: this.playback.time, atMs: performance.now() };
    }

    /** A click on nothing selects nobody, unless the camera goes with the unit. */
    private keptSelection(): number | null {
        return this.cameras.needsUnit ? this.stage.selected : null;
    }

    private select(id: number | null): void {
        const isNew = id !== null && id !== this.stage.selected;
        this.stage.selected = id;
        if (id === null && this.cameras.needsUnit) {
            this.cameras.choose("orbit");
        }

        if (isNew) {
            this.showSide(true);
            this.tabs.open("Why");
        } else {
            this.showPanels();
        }
    }

    /** Selects a unit that may be out of view, and brings the camera to it. */
    private visit(id: number): void {
        const unit = findUnit(this.catchUp(), id);
        if (unit !== undefined) {
            this.stage.camera.approach(unit.position, VISIT_DISTANCE_M);
        }
        this.select(id);
        this.tabs.open("Why");
    }

    private selectNext(direction: 1 | -1): void {
        const { selected } = this.stage;
        const units = this.catchUp().units.filter(
            (unit) => unit.id === selected || !hasFlag(unit, UnitFlag.dead),
        );
        const place = units.findIndex((unit) => unit.id === selected);
        const next = units.at(place < 0 ? 0 : (place + direction) % units.length);
        if (next !== undefined) {
            this.visit(next.id);
        }
    }

    private jumpTo(mark: Mark | undefined): void {
        if (mark !== undefined) {
            this.playback.isPlaying = false;
            this.playback.seek(mark.time);
            this.stage.selected = mark.actor ?? this.stage.selected;
            this.stage.camera.approach(mark.position, VISIT_DISTANCE_M);
            this.showPanels();
        }
    }

    private jumpOn(direction: 1 | -1): void {
        const { time } = this.playback;
        const past = this.marks.slice(0, countEventsUntil(this.marks, time));
        const earlier = past.filter((mark) => mark.time < time);
        this.jumpTo(direction > 0 ? this.marks[past.length] : earlier.at(-1));
    }
}
