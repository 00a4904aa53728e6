// The live tuning, made from the library's table of tunables.

import { note } from "../../panels/panel";
import { button, checkbox, element, setText } from "../../ui/dom";
import type { Desk } from "../desk";
import { actions, capitalised } from "../fields";
import type { Tuning } from "../reports";
import { Row } from "./row";

interface Group {
    readonly element: HTMLDetailsElement;
    readonly count: HTMLElement;
    readonly rows: Row[];
}

const GENERAL = "general";

export class TuningPanel {
    readonly element: HTMLElement;

    private shown: Tuning | null = null;
    private showsChangedOnly = false;
    private readonly groups = new Map<string, Group>();
    private readonly levels: Group[] = [];
    private readonly list = element("div");
    private readonly search = element("input");
    private readonly source = note("");
    private readonly fault = element("p", "fault");
    private readonly nothing = note("No tunable matches.");
    private readonly resetAll = button("Reset all", () => {
        void this.desk.send({ type: "reset_tunables" });
    });
    private readonly download = button("Download changes", () => this.downloadChanges());

    constructor(private readonly desk: Desk) {
        this.search.type = "search";
        this.search.placeholder = "Search keys and help";
        this.search.ariaLabel = "Search the tuning";
        this.search.addEventListener("input", () => this.filter());

        const changedOnly = checkbox("Changed", false, (isOn) => {
            this.showsChangedOnly = isOn;
            this.filter();
        });
        const finder = element("div", "finder", this.search, changedOnly);
        const foot = [this.nothing, this.source, actions(this.resetAll, this.download)];

        this.nothing.hidden = true;
        this.element = element("div", "tuning", finder, this.fault, this.list, ...foot);
    }

    refresh(): void {
        const { tuning } = this.desk;
        if (tuning === null || tuning === this.shown) {
            return;
        }

        if (this.shown === null) {
            this.addGeneralRows();
        }
        this.shown = tuning;
        this.fitLevels(tuning.levels);

        for (const { rows, count } of this.allGroups) {
            for (const row of rows) {
                row.refresh();
            }
            const changed = rows.filter((row) => row.isChanged).length;
            setText(count, changed > 0 ? `${changed} changed` : "");
        }
        this.showSource(tuning);
    }

    private get allGroups(): Group[] {
        return [...this.groups.values(), ...this.levels];
    }

    private showSource({ file, fault, changed }: Tuning): void {
        setText(this.source, file === null ? "" : `${file} is reloaded when it changes.`);
        setText(this.fault, `The file is not in force: ${fault}`);
        this.source.hidden = file === null;
        this.fault.hidden = fault === null;
        this.resetAll.disabled = changed.length === 0;
        this.download.disabled = changed.length === 0;
    }

    private makeGroup(title: string): Group {
        const count = element("span", "count");
        const group = element("details", "", element("summary", "", title, count));
        this.list.append(group);
        return { element: group, count, rows: [] };
    }

    private addRow(group: Group, row: Row): void {
        group.rows.push(row);
        group.element.append(row.element);
    }

    private addGeneralRows(): void {
        for (const tunable of this.desk.tunables.filter(({ perLevel }) => !perLevel)) {
            const dot = tunable.key.indexOf(".");
            const name = dot < 0 ? GENERAL : tunable.key.slice(0, dot);
            const group = this.groups.get(name) ?? this.makeGroup(capitalised(name));

            this.groups.set(name, group);
            this.addRow(
                group,
                new Row(this.desk, tunable, tunable.key, tunable.key.slice(dot + 1)),
            );
        }
    }

    private fitLevels(count: number): void {
        for (const group of this.levels.splice(count)) {
            group.element.remove();
        }

        for (let level = this.levels.length + 1; level <= count; level++) {
            const group = this.makeGroup(`Skill level ${level}`);
            for (const tunable of this.desk.tunables.filter(({ perLevel }) => perLevel)) {
                const key = `levels.${level}.${tunable.key}`;
                this.addRow(group, new Row(this.desk, tunable, key, tunable.key));
            }
            this.levels.push(group);
        }
    }

    private filter(): void {
        const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
        const isNarrowed = words.length > 0 || this.showsChangedOnly;

        for (const group of this.allGroups) {
            for (const row of group.rows) {
                const isWanted = row.matches(words) && (row.isChanged || !this.showsChangedOnly);
                row.element.hidden = !isWanted;
            }
            group.element.hidden = group.rows.every((row) => row.element.hidden);
            group.element.open = isNarrowed;
        }
        this.nothing.hidden = this.allGroups.some((group) => !group.element.hidden);
    }

    private downloadChanges(): void {
        const rows = this.allGroups.flatMap((group) => group.rows).filter((row) => row.isChanged);
        const text = rows.map((row) => row.yaml).join("");

        const link = element("a");
        link.href = `data:text/yaml,${encodeURIComponent(text)}`;
        link.download = "tuning-changes.yaml";
        link.click();
    }
}
