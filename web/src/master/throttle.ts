// Commands from a slider that is being dragged: one is under way at a time, and the last always goes.

import type { Message } from "../net/messages";
import type { Desk } from "./desk";

const PAUSE_MS = 80;

export class Throttle {
    isBusy = false;
    private waiting: Message | null = null;

    /** `onIdle` is called when the last command has been answered. */
    constructor(
        private readonly desk: Desk,
        private readonly onIdle?: () => void,
    ) {}

    send(command: Message): void {
        this.waiting = command;
        if (!this.isBusy) {
            void this.drain();
        }
    }

    private async drain(): Promise<void> {
        this.isBusy = true;
        while (this.waiting !== null) {
            const command = this.waiting;
            this.waiting = null;
            await this.desk.send(command);
            await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        }
        this.isBusy = false;
        this.onIdle?.();
    }
}
