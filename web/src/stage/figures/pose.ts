import { Matrix4, Vector3 } from "three";
import type { Vec3 } from "../../model/picture.ts";

const step = new Matrix4();

/** Where a part is. Each change is in the part's own axes, and gives a new pose. */
export class Pose {
    constructor(readonly matrix: Matrix4) {}

    static at({ x, y, z }: Vec3): Pose {
        return new Pose(new Matrix4().makeTranslation(x, y, z));
    }

    moved(x: number, y: number, z: number): Pose {
        return this.followedBy(step.makeTranslation(x, y, z));
    }

    yawed(angle: number): Pose {
        return this.followedBy(step.makeRotationY(angle));
    }

    pitched(angle: number): Pose {
        return this.followedBy(step.makeRotationX(angle));
    }

    rolled(angle: number): Pose {
        return this.followedBy(step.makeRotationZ(angle));
    }

    scaled(factor: number): Pose {
        return this.followedBy(step.makeScale(factor, factor, factor));
    }

    /** From its own axes to the world's. */
    point(x: number, y: number, z: number): Vector3 {
        return new Vector3(x, y, z).applyMatrix4(this.matrix);
    }

    private followedBy(change: Matrix4): Pose {
        return new Pose(new Matrix4().multiplyMatrices(this.matrix, change));
    }
}
