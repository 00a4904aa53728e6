// Translucent things, painted afresh in every frame and drawn in one call. They are plain quads and
// not instances, because software renderers pay for each instance as for a call.

import {
    BufferAttribute,
    BufferGeometry,
    CustomBlending,
    DoubleSide,
    DynamicDrawUsage,
    GreaterDepth,
    Group,
    InterleavedBuffer,
    InterleavedBufferAttribute,
    Mesh,
    OneFactor,
    OneMinusSrcAlphaFactor,
    type Texture,
    Vector3,
} from "three";
import type { Vec3 } from "../model/picture.ts";
import { clamp, direction, TURN } from "./maths.ts";
import type { Atmosphere, Program } from "./shading.ts";
import { STAMP_SPANS, type Stamp } from "./stamps.ts";
import type { View } from "./view.ts";

const VERTEX_FLOATS = 10;
const QUAD_FLOATS = 4 * VERTEX_FLOATS;
const FIRST_CAPACITY = 256;

export interface Ink {
    stamp: Stamp;
    colour: number;
    /** Default 1. */
    opacity?: number;
    /** From 0, the default, which covers what is behind, to 1, which only adds light to it. */
    shine?: number;
    /** The least radius, in pixels. */
    pixels?: number;
    /** It is hidden as if it were this many metres nearer. */
    pull?: number;
}

/** What becomes of paint that lies behind something. */
export type Behind = "hidden" | "faint" | "shown";

/** For colours that have been multiplied by their opacity. */
export const TRANSLUCENT = {
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
} as const;

function program(stamps: Texture, strength: number): Program {
    return {
        ...TRANSLUCENT,
        uniforms: { stamps: { value: stamps }, strength: { value: strength } },
        shared: "varying vec2 texel; varying vec4 tint;",
        vertexShader: `
            uniform float strength;
            attribute vec3 stamp; // where in the texture, and the pull
            attribute vec4 ink;
            void main() {
                texel = stamp.xy;
                tint = ink * strength;
                gl_Position = projected(position, stamp.z);
            }`,
        fragmentShader: `
            uniform sampler2D stamps;
            void main() {
                gl_FragColor = texture2D(stamps, texel, -0.75) * tint;
            }`,
    };
}

export class Brush {
    readonly object = new Group();

    private readonly geometry = new BufferGeometry();
    private buffer = new InterleavedBuffer(new Float32Array(), VERTEX_FLOATS);
    private used = 0;

    private readonly across = new Vector3();
    private readonly along = new Vector3();
    private readonly start = new Vector3();
    private readonly end = new Vector3();

    constructor(
        private readonly view: View,
        atmosphere: Atmosphere,
        stamps: Texture,
        order: number,
        behind: Behind,
    ) {
        const passes: Program[] = [{ ...program(stamps, 1), depthTest: behind !== "shown" }];
        if (behind === "faint") {
            passes.push({ ...program(stamps, 0.3), depthFunc: GreaterDepth });
        }

        for (const pass of passes) {
            const mesh = new Mesh(this.geometry, atmosphere.material(pass));
            mesh.frustumCulled = false;
            mesh.renderOrder = order;
            this.object.add(mesh);
        }
        this.reserve(FIRST_CAPACITY);
    }

    /** Faces the camera, turned to the left by `angle`. */
    sprite(centre: Vec3, radius: number, ink: Ink, angle = 0): void {
        const { right, up } = this.view;
        const size = Math.max(radius, (ink.pixels ?? 0) * this.view.pixelAt(centre));
        if (!this.view.sees(centre, size)) {
            return;
        }

        const cosine = size * Math.cos(angle);
        const sine = size * Math.sin(angle);
        this.across.copy(right).multiplyScalar(cosine).addScaledVector(up, sine);
        this.along.copy(up).multiplyScalar(cosine).addScaledVector(right, -sine);
        this.rectangle(centre, this.across, this.along, ink);
    }

    /** Lies flat. */
    decal(centre: Vec3, radius: number, ink: Ink, yaw = 0, halfLength: number = radius): void {
        this.across.set(Math.cos(yaw), 0, -Math.sin(yaw)).multiplyScalar(radius);
        this.along.set(-Math.sin(yaw), 0, -Math.cos(yaw)).multiplyScalar(halfLength);
        this.rectangle(centre, this.across, this.along, ink);
    }

    /** Reaches as far as `across` and `along` each way from its centre. */
    rectangle(centre: Vec3, across: Vector3, along: Vector3, ink: Ink): void {
        const [left, right] = STAMP_SPANS[ink.stamp];
        const bottom = this.start.copy(centre).sub(along);
        const top = this.end.copy(centre).add(along);
        this.corner(bottom, across, -1, left, 0, ink);
        this.corner(bottom, across, 1, right, 0, ink);
        this.corner(top, across, 1, right, 1, ink);
        this.corner(top, across, -1, left, 1, ink);
    }

    /** A ribbon that faces the camera. */
    stroke(from: Vec3, to: Vec3, radius: number, ink: Ink): void {
        const { view, across } = this;
        const fromDepth = view.depthOf(from) - view.lens.near;
        const toDepth = view.depthOf(to) - view.lens.near;
        if (fromDepth <= 0 && toDepth <= 0) {
            return;
        }

        // A width in pixels means nothing behind the camera, so that part is cut off.
        const start = this.start.copy(from);
        const end = this.end.copy(to);
        if (fromDepth < 0) {
            start.lerp(to, fromDepth / (fromDepth - toDepth));
        } else if (toDepth < 0) {
            end.lerp(from, toDepth / (toDepth - fromDepth));
        }

        this.along.subVectors(end, start);
        across.subVectors(start, view.position).cross(this.along).normalize();
        const startRadius = Math.max(radius, (ink.pixels ?? 0) * view.pixelAt(start));
        const endRadius = Math.max(radius, (ink.pixels ?? 0) * view.pixelAt(end));

        const [left, right] = STAMP_SPANS[ink.stamp];
        this.corner(start, across, -startRadius, left, 0, ink);
        this.corner(end, across, -endRadius, right, 0, ink);
        this.corner(end, across, endRadius, right, 1, ink);
        this.corner(start, across, startRadius, left, 1, ink);
    }

    /** Thin strokes through some points. */
    path(points: readonly Vec3[], ink: Ink): void {
        let from: Vec3 | undefined;
        for (const to of points) {
            if (from !== undefined) {
                this.stroke(from, to, 0, ink);
            }
            from = to;
        }
    }

    /** A path that lies flat. */
    circle(centre: Vec3, radius: number, ink: Ink): void {
        const sides = clamp(Math.round(radius / this.view.pixelAt(centre) / 2), 10, 48);
        const rim = (side: number): Vec3 =>
            direction((TURN * side) / sides, 0)
                .multiplyScalar(radius)
                .add(centre);
        this.path(
            Array.from({ length: sides + 1 }, (_, side) => rim(side)),
            ink,
        );
    }

    /** Of one colour. */
    triangle(first: Vec3, second: Vec3, third: Vec3, ink: Ink): void {
        for (const point of [first, second, third, third]) {
            this.corner(point, point, 0, STAMP_SPANS.solid[0], 0.5, ink);
        }
    }

    /** Hands over what has been painted, and starts on the next frame. */
    finish(): void {
        this.object.visible = this.used > 0;
        this.geometry.setDrawRange(0, (6 * this.used) / QUAD_FLOATS);
        this.buffer.clearUpdateRanges();
        this.buffer.addUpdateRange(0, this.used);
        this.buffer.needsUpdate = true;
        this.used = 0;
    }

    private corner(base: Vec3, way: Vec3, reach: number, u: number, v: number, ink: Ink): void {
        if (this.used === this.buffer.array.length) {
            this.reserve((2 * this.used) / QUAD_FLOATS);
        }

        const floats = this.buffer.array;
        const opacity = ink.opacity ?? 1;
        floats[this.used++] = base.x + way.x * reach;
        floats[this.used++] = base.y + way.y * reach;
        floats[this.used++] = base.z + way.z * reach;
        floats[this.used++] = u;
        floats[this.used++] = v;
        floats[this.used++] = ink.pull ?? 0;
        floats[this.used++] = (opacity * (ink.colour >> 16)) / 255;
        floats[this.used++] = (opacity * ((ink.colour >> 8) & 255)) / 255;
        floats[this.used++] = (opacity * (ink.colour & 255)) / 255;
        floats[this.used++] = opacity * (1 - (ink.shine ?? 0));
    }

    private reserve(quads: number): void {
        const floats = new Float32Array(quads * QUAD_FLOATS);
        floats.set(this.buffer.array);
        this.buffer = new InterleavedBuffer(floats, VERTEX_FLOATS).setUsage(DynamicDrawUsage);

        const indices = new Uint32Array(6 * quads);
        for (let quad = 0; quad < quads; quad++) {
            const first = 4 * quad;
            indices.set([first, first + 1, first + 2, first, first + 2, first + 3], 6 * quad);
        }

        this.geometry.dispose();
        this.geometry.setIndex(new BufferAttribute(indices, 1));
        this.geometry.setAttribute("position", new InterleavedBufferAttribute(this.buffer, 3, 0));
        this.geometry.setAttribute("stamp", new InterleavedBufferAttribute(this.buffer, 3, 3));
        this.geometry.setAttribute("ink", new InterleavedBufferAttribute(this.buffer, 4, 6));
    }
}
