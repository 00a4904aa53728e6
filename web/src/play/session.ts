// One stay in a match, from the server's welcome to its farewell.

import { Decoder } from "../model/decoder";
import { EventKind, findUnit, type MatchEvent, NONE, type Picture } from "../model/picture";
import type { Connection } from "../net/connection";
import type { AssistNotice, Message } from "../net/messages";
import { clamp, DEGREE } from "../stage/maths";
import type { Stage } from "../stage/stage";
import { Aim, type AimResult } from "../wasm/aim";
import type { Level } from "../wasm/level";
import type { Wasm } from "../wasm/module";
import { Predictor } from "../wasm/predictor";
import { Avatar } from "./avatar";
import type { Command, Hands } from "./controls/hands";
import type { Hud } from "./hud/hud";
import type { Settings } from "./settings";
import { addSmoke, addUnits, describePlayer } from "./targets";
import { Timeline } from "./timeline";

/** The view is this wide, unless the screen's shape would make its height less or more than so. */
const USUAL_WIDTH = 95 * DEGREE;
const LEAST_HEIGHT = 56 * DEGREE;
const MOST_HEIGHT = 100 * DEGREE;

/** When drawing is slower than this, the server's messages keep the player going. */
const SLOW_FRAME_SECONDS = 0.025;
const LONGEST_ADVANCE_SECONDS = 0.5;

/** What lasts from one session to the next. */
export interface Client {
    wasm: Wasm;
    level: Level;
    stage: Stage;
    hud: Hud;
    hands: Hands;
    settings: Settings;
}

export function clock(): number {
    return performance.now() / 1000;
}

function fieldOfView(): { width: number; height: number } {
    const aspect = innerWidth / Math.max(innerHeight, 1);
    const wanted = 2 * Math.atan(Math.tan(USUAL_WIDTH / 2) / aspect);
    const height = clamp(wanted, LEAST_HEIGHT, MOST_HEIGHT);
    return { width: 2 * Math.atan(Math.tan(height / 2) * aspect), height };
}

export class Session {
    private readonly decoder = new Decoder();
    private readonly timeline: Timeline;
    private readonly predictor: Predictor;
    private readonly avatar: Avatar;
    private readonly aim: Aim;

    private advancedAt = clock();
    private heardAt = clock();
    private aimed: AimResult | null = null;
    private killer = NONE;

    constructor(
        private readonly client: Client,
        readonly connection: Connection,
    ) {
        const { id, tickRate, frameRate, assist } = connection.welcome;
        this.timeline = new Timeline(frameRate);
        this.predictor = new Predictor(client.wasm, client.level, 1 / tickRate);
        this.avatar = new Avatar(id ?? NONE, this.predictor);
        this.aim = new Aim(client.wasm, client.level, this.predictor);
        this.aim.tune(assist);
    }

    dispose(): void {
        this.aim.dispose();
        this.predictor.dispose();
    }

    receive(records: Uint8Array, own: Uint8Array | null): void {
        const now = clock();
        this.heardAt = now;

        for (const { picture, events } of this.decoder.read(records)) {
            this.timeline.addPicture(picture, now);
            for (const event of events) {
                this.note(event, picture);
            }
        }

        if (own !== null) {
            this.avatar.correct(own);
        }
        if (now - this.advancedAt > SLOW_FRAME_SECONDS) {
            this.advance(now);
        }
    }

    hear(notice: Message): void {
        if (notice.type === "assist") {
            this.aim.tune((notice as AssistNotice).assist);
        }
    }

    obey(command: Command): void {
        this.avatar.choices.obey(command, this.avatar.state);
    }

    draw(): void {
        const { avatar, client, connection, timeline } = this;
        const now = clock();
        const picture = this.advance(now);
        if (this.aimed === null || avatar.corrections.answers === 0) {
            return;
        }

        client.stage.camera.eye = {
            position: avatar.eye,
            yaw: avatar.yaw,
            pitch: avatar.pitch,
            unit: avatar.id,
            fieldOfView: fieldOfView().height,
        };
        client.stage.draw(avatar.paintInto(picture), timeline.events);

        client.hud.show({
            avatar,
            aim: this.aimed,
            picture: timeline.newest,
            welcome: connection.welcome,
            roundTripMs: connection.roundTripMs,
            silentSeconds: now - this.heardAt,
            showsScores: client.hands.holds("scores"),
            showsZones: client.settings.showsZones,
        });
    }

    private note(event: MatchEvent, picture: Picture): void {
        const isOwn = event.id === this.avatar.id;
        const wasForeseen = event.kind === EventKind.shot || event.kind === EventKind.gadget;

        if (!(isOwn && wasForeseen)) {
            this.timeline.addEvent(event);
        }
        if (isOwn && event.kind === EventKind.kill) {
            this.killer = event.other === event.id ? NONE : event.other;
        }
        this.client.hud.note(event, picture, this.avatar.id);
    }

    /** Looks, aims and steps up to `now`, and returns the others as they are then to be seen. */
    private advance(now: number): Picture {
        const { avatar, client, timeline } = this;
        const seconds = Math.min(now - this.advancedAt, LONGEST_ADVANCE_SECONDS);
        const picture = timeline.pictureAt(now);
        if (seconds <= 0) {
            return picture;
        }

        this.advancedAt = now;
        this.aimed = this.look(seconds, picture);

        const { inputs, events } = avatar.play(seconds, picture.time, client.hands, this.aimed);
        this.connection.sendInputs(inputs);
        for (const event of events) {
            timeline.addEvent(event);
        }
        return picture;
    }

    private look(seconds: number, picture: Picture): AimResult {
        const { aim, avatar } = this;
        const { hands, settings } = this.client;
        const asked = hands.takeTurn();
        const scale = settings.sensitivity * (this.aimed?.sensitivity ?? 1);
        const lookYaw = asked.yaw * scale;
        const lookPitch = asked.pitch * (settings.invertsLook ? -scale : scale);

        if (avatar.state.alive && !hands.inMenu) {
            aim.setPlayer(describePlayer(settings, hands.device, picture, avatar.id));
            aim.setWeapon(avatar.state.weapon);
            addUnits(aim, picture, avatar.id);
            addSmoke(aim, picture.time, this.timeline.events, this.predictor.items);
        } else {
            aim.reset();
        }

        const result = aim.update({
            seconds,
            eye: avatar.eye,
            yaw: avatar.yaw,
            pitch: avatar.pitch,
            fieldOfView: fieldOfView().width,
            lookYaw,
            lookPitch,
        });

        const killer = avatar.state.alive ? undefined : findUnit(picture, this.killer);
        if (killer === undefined) {
            avatar.turn({ yaw: lookYaw + result.yaw, pitch: lookPitch + result.pitch });
        } else {
            avatar.turnTowards(killer.position, seconds);
        }
        return result;
    }
}
