// Where the match is seen from.

import { Box3, Euler, Quaternion, Vector3 } from "three";
import {
    findUnit,
    hasFlag,
    type Picture,
    UnitFlag,
    type UnitState,
    type Vec3,
} from "../model/picture.ts";
import type { Level } from "../wasm/level.ts";
import { buildOf } from "./figures/units.ts";
import { clamp, direction, raised, UP, vector, wrapped } from "./maths.ts";
import type { ScreenPoint, View } from "./view.ts";

export const CAMERA_MODES = ["orbit", "top-down", "follow", "first-person", "free"] as const;
export type CameraMode = (typeof CAMERA_MODES)[number];

/** A first-person view that the page steers. */
export interface Eye {
    position: Vec3;
    yaw: number;
    pitch: number;
    /** Whose it is. That figure is hidden, and its weapon is shown. */
    unit: number | null;
    /** From top to bottom, in radians. */
    fieldOfView?: number;
}

/** What the rest of the stage needs to know of a frame's camera. */
export interface Outlook {
    /** Whether it looks in from above, and so wants the roofs off. */
    isOverview: boolean;
    /** How far away that which it looks at is. */
    focus: number;
    /** The unit through whose eyes it looks. */
    viewer: number | null;
}

const LENSES: Record<CameraMode, number> = {
    orbit: 0.7,
    "top-down": 0.3,
    follow: 1,
    "first-person": 1.25,
    free: 1,
};

const STEEPEST = Math.PI / 2 - 0.01;
const NEAREST_M = 2;
const NEAR_PLANE_M = 0.04;
const WALL_GAP_M = 0.35;
const TALLEST_HOUSE_M = 5;
const OVER_SHOULDER = 0.18; // radians, so that a unit does not hide what it aims at
const LEAST_FRAME_M = 30;

/** The share of the way that a following camera has left to turn after a second. */
const FOLLOW_LAG = 0.03;

export class Camera {
    /** While it is set, the mode and the stage's own controls are ignored. */
    eye: Eye | null = null;

    private current: CameraMode = "orbit";
    private hasBeenPlaced = false;

    // Orbiting and looking down, it is about `target`. In free flight it is at `target`.
    private readonly target = new Vector3();
    private yaw = 0.2;
    private pitch = -0.95;
    /** Half of what the screen's shorter side spans at the target. */
    private reach = 30;

    private readonly chase = { heading: 0, turn: 0, pitch: -0.28, zoom: 1, subject: -1 };

    constructor(
        private readonly level: Level,
        private readonly field: Box3,
        private readonly isOutdoors: boolean,
        private readonly view: View,
    ) {
        field.getCenter(this.target);
    }

    get mode(): CameraMode {
        return this.current;
    }

    /** The new mode takes over from where the old one was looking. */
    set mode(mode: CameraMode) {
        if (mode === "free" && this.current !== "free") {
            this.target.copy(this.view.position);
            this.yaw = this.view.lens.rotation.y;
            this.pitch = clamp(this.view.lens.rotation.x, -STEEPEST, STEEPEST);
        } else if (mode !== "free" && this.current === "free") {
            const ahead = direction(this.yaw, this.pitch)
                .multiplyScalar(this.distance("orbit"))
                .add(this.target);
            this.target.lerp(ahead, this.level.castRay(this.target, ahead));
            this.pitch = Math.min(this.pitch, -0.4);
        }
        this.current = mode;
    }

    lookAt(point: Vec3, distance?: number): void {
        this.hasBeenPlaced = true;
        this.target.copy(point);
        if (distance !== undefined) {
            this.reach = distance * Math.tan(LENSES.orbit / 2);
        }
        if (this.current === "free") {
            this.target.addScaledVector(direction(this.yaw, this.pitch), -this.distance("free"));
        }
    }

    /** Looks at a point, and moves in if it is further away than `distance`. */
    approach(point: Vec3, distance: number): void {
        // Outdoors the target keeps to the ground, so for a drone it is the ground behind it.
        const ground = this.isOutdoors ? this.level.groundAt(point.x, point.z) : null;
        const height = ground && this.current !== "free" ? Math.max(point.y - ground.y, 0) : 0;
        const sight = direction(this.yaw, this.current === "top-down" ? -STEEPEST : this.pitch);
        const beyond = height / Math.max(-sight.y, 0.2);

        const nearest = Math.max(Math.min(this.distance("orbit"), distance), 2 * beyond);
        this.lookAt(vector(point).addScaledVector(sight, beyond), nearest);
    }

    /** Brings some points into view, or with none the whole level. */
    frame(points: readonly Vec3[]): void {
        const box = points.length > 0 ? new Box3().setFromPoints(points.map(vector)) : this.field;
        const size = box.getSize(new Vector3()).max(new Vector3(LEAST_FRAME_M, 0, LEAST_FRAME_M));
        const centre = box.getCenter(new Vector3());
        const corners = [-0.5, 0.5].flatMap((x) =>
            [-0.5, 0.5].map((z) => new Vector3(x * size.x, 0, z * size.z)),
        );

        const isTopDown = this.current === "top-down";
        const mode = isTopDown ? "top-down" : "orbit";

        // An orbit of the whole level may lose the tips of its corners, where little happens.
        const fill = points.length === 0 && !isTopDown ? 1.15 : 0.88;
        const slope = fill * Math.tan(this.lens(mode) / 2);
        const turn = new Quaternion()
            .setFromEuler(
                new Euler(
                    isTopDown ? -Math.PI / 2 : this.pitch,
                    isTopDown ? 0 : this.yaw,
                    0,
                    "YXZ",
                ),
            )
            .invert();

        const distances = corners.map((corner) => {
            const { x, y, z } = corner.applyQuaternion(turn);
            return (
                z +
                Math.max(Math.abs(y), (Math.abs(x) * this.view.height) / this.view.width) / slope
            );
        });
        this.reach = Math.max(...distances) * Math.tan(LENSES[mode] / 2);
        this.lookAt(centre.setY(box.min.y));
    }

    /** In radians, to the left and upwards. */
    turn(yaw: number, pitch: number): void {
        if (this.current === "follow") {
            this.chase.turn += yaw;
            this.chase.pitch = clamp(this.chase.pitch + pitch, -STEEPEST, 0.6);
        } else if (this.current === "orbit" || this.current === "free") {
            this.yaw += yaw;
            this.pitch = clamp(
                this.pitch + pitch,
                -STEEPEST,
                this.current === "free" ? STEEPEST : -0.05,
            );
        }
    }

    /** Drags the ground along by some pixels. */
    pan(right: number, down: number): void {
        const shortSide = Math.min(this.view.width, this.view.height);
        this.move(new Vector3(-right, 0, -down).multiplyScalar(2 / shortSide));
    }

    /** To the right, up and back, in shares of what is in view. */
    move(way: Vector3): void {
        if (this.current === "free") {
            const step = way
                .clone()
                .setY(0)
                .applyQuaternion(this.view.lens.quaternion)
                .addScaledVector(UP, way.y);
            this.target.addScaledVector(step, Math.max(this.altitude(), 12));
        } else if (this.current === "orbit" || this.current === "top-down") {
            const yaw = this.current === "orbit" ? this.yaw : 0;
            this.target.addScaledVector(way.clone().setY(0).applyAxisAngle(UP, yaw), this.reach);
            this.keepToGround();
            this.zoom(Math.exp(way.y));
        }
    }

    /** Above 1 is further away. What is under `pointer` stays there. */
    zoom(factor: number, pointer?: ScreenPoint): void {
        if (this.current === "follow") {
            this.chase.zoom = clamp(this.chase.zoom * factor, 0.4, 30);
        } else if (this.current === "free") {
            this.move(new Vector3(0, 0, Math.log(factor)));
        } else if (this.current !== "first-person") {
            const reach = clamp(this.reach * factor, NEAREST_M, this.span());
            const ray = pointer && this.view.rayThrough(pointer).ray;
            if (ray && ray.direction.y < -0.1) {
                const under = ray.at(
                    (this.target.y - ray.origin.y) / ray.direction.y,
                    new Vector3(),
                );
                this.target.lerp(under, 1 - reach / this.reach);
                this.keepToGround();
            }
            this.reach = reach;
        }
    }

    /** Aims the view, `seconds` after the last time. */
    update(picture: Picture, selected: number | null, seconds: number): Outlook {
        if (this.eye !== null) {
            const { position, yaw, pitch, unit, fieldOfView } = this.eye;
            this.aim(position, yaw, pitch, fieldOfView ?? LENSES["first-person"], NEAR_PLANE_M);
            return { isOverview: false, focus: 0, viewer: unit };
        }

        if (!this.hasBeenPlaced && (picture.units.length > 0 || !this.isOutdoors)) {
            const living = picture.units.filter((unit) => !hasFlag(unit, UnitFlag.dead));
            this.frame(this.isOutdoors ? living.map((unit) => unit.position) : []);
        }

        const chosen = findUnit(picture, selected) ?? picture.units[0];
        const subject = findUnit(picture, chosen?.ridesIn ?? null) ?? chosen;
        if (subject !== undefined && this.current === "follow") {
            return this.follow(picture, subject, seconds);
        }
        if (subject !== undefined && this.current === "first-person") {
            return this.inhabit(picture, subject);
        }
        return this.current === "free" ? this.fly() : this.circle();
    }

    /** Keeps the target in the level. It glides over hills, and does not hop onto every roof. */
    private keepToGround(): void {
        const { x, y, z } = this.field.clampPoint(this.target, this.target);
        if (this.isOutdoors) {
            const gap = (this.level.groundAt(x, z)?.y ?? y) - y;
            this.target.y += gap - clamp(gap, -1, TALLEST_HOUSE_M);
        }
    }

    private circle(): Outlook {
        const isTopDown = this.current === "top-down";
        const mode = isTopDown ? "top-down" : "orbit";
        const [yaw, pitch] = isTopDown ? [0, -Math.PI / 2] : [this.yaw, this.pitch];
        const distance = this.distance(mode);

        const position = this.target.clone().addScaledVector(direction(yaw, pitch), -distance);
        if (this.isOutdoors) {
            position.y = Math.max(
                position.y,
                (this.level.groundAt(position.x, position.z)?.y ?? -Infinity) + 1,
            );
        }

        this.aim(position, yaw, pitch, this.lens(mode), distance / 30);
        return { isOverview: true, focus: distance, viewer: null };
    }

    private fly(): Outlook {
        this.field.clone().expandByScalar(this.span()).clampPoint(this.target, this.target);
        const altitude = this.altitude();
        this.aim(
            this.target,
            this.yaw,
            this.pitch,
            this.lens("free"),
            clamp(altitude / 50, 0.1, 5),
        );
        return { isOverview: this.target.y > this.field.max.y, focus: altitude, viewer: null };
    }

    private follow(picture: Picture, unit: UnitState, seconds: number): Outlook {
        const { chase } = this;
        const { eyeHeight, size } = buildOf(this.level, unit, picture.members.get(unit.id));
        const lag =
            wrapped(unit.yaw - chase.heading) *
            (chase.subject === unit.id ? FOLLOW_LAG ** seconds : 0);
        chase.heading = Math.abs(lag) < 0.001 ? unit.yaw : unit.yaw - lag;
        chase.subject = unit.id;

        const yaw = chase.heading + chase.turn;
        const pivot = raised(unit.position, eyeHeight + 0.15);
        const back = direction(yaw + OVER_SHOULDER, chase.pitch).negate();
        const wanted = (1.5 + 1.7 * size) * chase.zoom;
        const clear =
            wanted * this.level.castRay(pivot, pivot.clone().addScaledVector(back, wanted));
        const distance = Math.max(clear - WALL_GAP_M, 0);

        this.target.copy(unit.position);
        this.aim(
            pivot.addScaledVector(back, distance),
            yaw,
            chase.pitch,
            this.lens("follow"),
            NEAR_PLANE_M,
        );

        // With its back to a wall, the figure would fill the view.
        return { isOverview: false, focus: distance, viewer: distance < 0.8 ? unit.id : null };
    }

    private inhabit(picture: Picture, unit: UnitState): Outlook {
        const { eyeHeight } = buildOf(this.level, unit, picture.members.get(unit.id));
        const eye = raised(unit.position, eyeHeight);
        this.target.copy(unit.position);
        this.aim(
            eye,
            unit.turretYaw ?? unit.yaw,
            unit.pitch,
            LENSES["first-person"],
            NEAR_PLANE_M,
            unit.roll,
        );
        return { isOverview: false, focus: 0, viewer: unit.id };
    }

    private aim(
        position: Vec3,
        yaw: number,
        pitch: number,
        fieldOfView: number,
        near: number,
        roll = 0,
    ): void {
        const far = this.field.distanceToPoint(vector(position)) + 5 * this.span();
        this.view.aim(position, { yaw, pitch, roll }, fieldOfView, near, far);
    }

    /** A mode's angle is that of the screen's shorter side. This is that from top to bottom. */
    private lens(mode: CameraMode): number {
        return (
            2 *
            Math.atan(Math.tan(LENSES[mode] / 2) * Math.max(this.view.height / this.view.width, 1))
        );
    }

    private distance(mode: CameraMode): number {
        return this.reach / Math.tan(LENSES[mode] / 2);
    }

    private span(): number {
        return Math.max(this.field.getSize(new Vector3()).length(), 100);
    }

    private altitude(): number {
        const { x, y, z } = this.target;
        return Math.max(y - (this.level.groundAt(x, z, y)?.y ?? this.field.min.y), 0);
    }
}
