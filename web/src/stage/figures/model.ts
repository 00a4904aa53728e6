// Models are put together from a few plain solids. They face -Z.

import {
    BoxGeometry,
    type BufferGeometry,
    CylinderGeometry,
    IcosahedronGeometry,
    Matrix4,
    Vector3,
} from "three";
import { channels } from "../colours.ts";
import { Vertices } from "../vertices.ts";

type Triple = readonly [number, number, number];

export interface Finish {
    colour: number;
    /** How far, from 0 to 1, the colour is multiplied by that of the unit or the thing. */
    tint?: number;
    /** Whether it is as bright in the shade. */
    glows?: boolean;
}

export const TEAM: Finish = { colour: 0xffffff, tint: 1 };
export const TEAM_DARK: Finish = { colour: 0x9a9a9a, tint: 1 };
export const LAMP: Finish = { colour: 0xffffff, tint: 1, glows: true };
export const BLACK: Finish = { colour: 0x1f2329 };
export const STEEL: Finish = { colour: 0x48505c };
export const PALE: Finish = { colour: 0xd8dde4 };

export class Model {
    private readonly vertices = new Vertices<"position" | "normal" | "finish" | "glow">();

    /** `top` shrinks the upper face in x and z, and then moves it along z. */
    box(finish: Finish, size: Triple, centre: Triple, top: Triple = [1, 1, 0]): this {
        const shape = new BoxGeometry(...size);
        const corners = shape.getAttribute("position");
        for (let index = 0; index < corners.count; index++) {
            if (corners.getY(index) > 0) {
                corners.setX(index, corners.getX(index) * top[0]);
                corners.setZ(index, corners.getZ(index) * top[1] + top[2]);
            }
        }
        return this.add(finish, shape.translate(...centre));
    }

    /** A square bar between two points. */
    limb(finish: Finish, width: number, from: Triple, to: Triple): this {
        const start = new Vector3(...from);
        const end = new Vector3(...to);
        const shape = new BoxGeometry(width, width, start.distanceTo(end));
        const turn = new Matrix4().lookAt(start, end, new Vector3(0, 1, 0));
        return this.add(finish, shape.applyMatrix4(turn.setPosition(start.lerp(end, 0.5))));
    }

    /** `taper` is the share of the radius that is left at the front, or at the top. */
    tube(
        finish: Finish,
        axis: "x" | "y" | "z",
        radius: number,
        length: number,
        centre: Triple,
        taper = 1,
    ): this {
        const shape = new CylinderGeometry(radius * taper, radius, length, 8);
        if (axis === "x") {
            shape.rotateZ(Math.PI / 2);
        } else if (axis === "z") {
            shape.rotateX(-Math.PI / 2);
        }
        return this.add(finish, shape.translate(...centre));
    }

    ball(finish: Finish, radius: number, centre: Triple): this {
        return this.add(finish, new IcosahedronGeometry(radius).translate(...centre));
    }

    /** Builds once for the left, -1, and once for the right, 1. */
    mirrored(build: (model: this, side: number) => void): this {
        build(this, -1);
        build(this, 1);
        return this;
    }

    geometry(): BufferGeometry {
        return this.vertices.geometry();
    }

    private add(finish: Finish, shape: BufferGeometry): this {
        const facets = shape.index === null ? shape : shape.toNonIndexed();
        facets.computeVertexNormals();

        const corners = facets.getAttribute("position");
        const normals = facets.getAttribute("normal");
        for (let index = 0; index < corners.count; index++) {
            this.vertices.add({
                position: new Vector3().fromBufferAttribute(corners, index).toArray(),
                normal: new Vector3().fromBufferAttribute(normals, index).toArray(),
                finish: [...channels(finish.colour), finish.tint ?? 0],
                glow: [finish.glows ? 1 : 0],
            });
        }
        return this;
    }
}
