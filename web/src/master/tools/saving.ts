// The button that saves waypoints and routes. The server chooses where.

import { button, element, setText } from "../../ui/dom";
import type { Desk } from "../desk";

export class SaveButton {
    readonly element: HTMLElement;
    private readonly control = button("Save", () => void this.save());
    private readonly state = element("span", "faint");
    private folder: string | null = null;

    constructor(private readonly desk: Desk) {
        this.element = element("div", "saving", this.control, this.state);
    }

    refresh(): void {
        const { hasUnsavedWays } = this.desk.forces;
        const saved = this.folder === null ? "No changes" : `Load with --ways ${this.folder}`;
        this.control.classList.toggle("primary", hasUnsavedWays);
        setText(this.state, hasUnsavedWays ? "Not saved yet" : saved);
    }

    private async save(): Promise<void> {
        const reply = await this.desk.send({ type: "save_ways" });
        if (reply !== null) {
            this.folder = String(reply.folder);
            this.desk.toasts.show(`Saved the waypoints and routes in ${this.folder}.`);
        }
    }
}
