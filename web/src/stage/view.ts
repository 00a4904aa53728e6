import { Frustum, Matrix4, PerspectiveCamera, Raycaster, Sphere, Vector2, Vector3 } from "three";
import type { Vec3 } from "../model/picture.ts";
import { DEGREE, vector } from "./maths.ts";

/** In CSS pixels from the stage's top left corner, unless said otherwise. */
export interface ScreenPoint {
    x: number;
    y: number;
}

interface Attitude {
    yaw: number;
    pitch: number;
    roll: number;
}

/** How the world maps to the screen in this frame. */
export class View {
    readonly lens = new PerspectiveCamera();
    readonly position = this.lens.position;
    readonly right = new Vector3();
    readonly up = new Vector3();
    readonly ahead = new Vector3();
    width = 1;
    height = 1;

    private pixelAngle = 1;
    private readonly frustum = new Frustum();
    private readonly sphere = new Sphere();

    aim(
        position: Vec3,
        { yaw, pitch, roll }: Attitude,
        fieldOfView: number,
        near: number,
        far: number,
    ): void {
        const { lens } = this;
        lens.position.copy(position);
        lens.rotation.set(pitch, yaw, roll, "YXZ");
        lens.fov = fieldOfView / DEGREE;
        lens.aspect = this.width / this.height;
        lens.near = near;
        lens.far = far;
        lens.updateProjectionMatrix();
        lens.updateMatrixWorld();

        lens.matrixWorld.extractBasis(this.right, this.up, this.ahead);
        this.ahead.negate();
        this.pixelAngle = (2 * Math.tan(fieldOfView / 2)) / this.height;
        this.frustum.setFromProjectionMatrix(
            new Matrix4().multiplyMatrices(lens.projectionMatrix, lens.matrixWorldInverse),
        );
    }

    /** How far in front of the camera a point is. */
    depthOf({ x, y, z }: Vec3): number {
        const { ahead, position } = this;
        return (x - position.x) * ahead.x + (y - position.y) * ahead.y + (z - position.z) * ahead.z;
    }

    /** How many metres one pixel spans at a point. */
    pixelAt(point: Vec3): number {
        return Math.max(this.depthOf(point), this.lens.near) * this.pixelAngle;
    }

    sees(centre: Vec3, radius: number): boolean {
        this.sphere.center.copy(centre);
        this.sphere.radius = radius;
        return this.frustum.intersectsSphere(this.sphere);
    }

    /** Null for what is behind the camera. */
    project(point: Vec3): ScreenPoint | null {
        if (this.depthOf(point) < this.lens.near) {
            return null;
        }
        const { x, y } = vector(point).project(this.lens);
        return { x: 0.5 * (1 + x) * this.width, y: 0.5 * (1 - y) * this.height };
    }

    rayThrough({ x, y }: ScreenPoint): Raycaster {
        const caster = new Raycaster();
        const place = new Vector2((2 * x) / this.width - 1, 1 - (2 * y) / this.height);
        caster.setFromCamera(place, this.lens);
        return caster;
    }
}
