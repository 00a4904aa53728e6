// The game master's line to the server: what is known of the match, and the sending of commands.

import { Decoder } from "../model/decoder";
import type { Inspection } from "../model/minds";
import type { Member } from "../model/picture";
import { Connection, type Listener } from "../net/connection";
import type { Farewell, Message, Reply } from "../net/messages";
import { Timeline } from "../play/timeline";
import { showFarewell } from "./gate";
import {
    type Forces,
    NO_FORCES,
    type Notice,
    type Route,
    type Tunable,
    type Tuning,
    type Waypoint,
} from "./reports";
import { Toasts } from "./toasts";

export class Desk {
    readonly toasts = new Toasts();
    readonly timeline: Timeline;

    inspection: Inspection = { minds: new Map(), decisions: new Map(), shapes: [] };
    forces: Forces = NO_FORCES;
    waypoints: readonly Waypoint[] = [];
    routes: readonly Route[] = [];
    tuning: Tuning | null = null;

    /** Called after every notice. */
    onNotice: (() => void) | null = null;

    private readonly decoder = new Decoder();

    private constructor(readonly connection: Connection) {
        this.timeline = new Timeline(connection.welcome.frameRate);
    }

    /** A refusal rejects with the server's own sentence. */
    static async open(token: string): Promise<Desk> {
        const listener: Listener = {
            records: (records: Uint8Array): void => desk.readRecords(records),
            notice: (message: Message): void => desk.readNotice(message as Notice),
            closed: (farewell: Farewell): void => showFarewell(farewell.text),
        };
        const desk: Desk = new Desk(await Connection.open({ role: "master", token }, listener));
        return desk;
    }

    get tunables(): readonly Tunable[] {
        return this.connection.welcome.tunables as Tunable[];
    }

    member(id: number | null): Member | undefined {
        return id === null ? undefined : this.timeline.newest.members.get(id);
    }

    /** Gives null after showing why the command was refused. */
    async send(command: Message): Promise<Reply | null> {
        try {
            return await this.connection.command(command);
        } catch (refusal) {
            this.toasts.show(refusal instanceof Error ? refusal.message : String(refusal), true);
            return null;
        }
    }

    private readRecords(records: Uint8Array): void {
        for (const frame of this.decoder.read(records)) {
            this.timeline.addPicture(frame.picture, performance.now() / 1000);
            for (const event of frame.events) {
                this.timeline.addEvent(event);
            }
            this.inspection = frame.inspection;
        }
    }

    private readNotice(notice: Notice): void {
        switch (notice.type) {
            case "forces":
                this.forces = notice;
                break;
            case "tuning":
                this.tuning = notice;
                break;
            case "waypoints":
                this.waypoints = notice.waypoints;
                break;
            case "routes":
                this.routes = notice.routes;
                break;
            case "news":
                this.toasts.show(notice.text, notice.isFault);
                break;
        }
        this.onNotice?.();
    }
}
