// Draws all the copies of each model in one call.

import {
    DynamicDrawUsage,
    GreaterDepth,
    Group,
    InstancedBufferGeometry,
    InstancedInterleavedBuffer,
    InterleavedBufferAttribute,
    Mesh,
    type ShaderMaterial,
} from "three";
import { channels } from "../colours.ts";
import { type Atmosphere, Order } from "../shading.ts";
import type { Model } from "./model.ts";
import type { Pose } from "./pose.ts";

const FIELDS = ["axisX", "axisY", "axisZ", "origin", "tint"];
const COPY_FLOATS = 4 * FIELDS.length;

export interface Coat {
    colour: number;
    /** Towards white above 0, and towards black below; at most 1 either way. */
    flash?: number;
    /** Whether it shows through walls, when silhouettes are on. */
    hasSilhouette?: boolean;
}

const COPY_GLSL = `
    attribute vec4 axisX, axisY, axisZ, origin, tint, finish;
    attribute float glow;
    #define PLACING mat4(axisX, axisY, axisZ, vec4(origin.xyz, 1.0))
`;

const FLAT_GLSL = "void main() { gl_FragColor = vec4(colour, 1.0); }";

const LIT_GLSL = `
    void main() {
        vec3 place = (PLACING * vec4(position, 1.0)).xyz;
        vec3 facing = normalize(mat3(PLACING) * normal);
        float frontal = max(dot(facing, normalize(cameraPosition - place)), 0.0);
        vec3 light = 0.9 * skylight(facing) + sunlight(facing) + 0.2 * frontal;

        colour = finish.rgb * mix(vec3(1.0), tint.rgb, finish.a) * mix(light, vec3(1.15), glow);
        colour = fogged(mix(colour, vec3(step(0.0, tint.a)), abs(tint.a)), place);
        gl_Position = projected(place, 0.0);
    }`;

// The pull keeps feet that dip into a slope from counting as hidden.
const SILHOUETTE_GLSL = `
    void main() {
        float lit = dot(normalize(mat3(PLACING) * normal), SUN);
        colour = mix(vec3(0.16, 0.18, 0.23), tint.rgb, 0.62 + 0.08 * lit);
        gl_Position = origin.w * projected((PLACING * vec4(position, 1.0)).xyz, 0.5);
    }`;

class Copies {
    readonly geometry = new InstancedBufferGeometry();
    readonly body: Mesh;
    readonly silhouette: Mesh;

    private buffer = new InstancedInterleavedBuffer(new Float32Array(), COPY_FLOATS);
    private count = 0;
    private hasSilhouettes = false;

    constructor(model: Model, lit: ShaderMaterial, flat: ShaderMaterial) {
        this.geometry.attributes = model.geometry().attributes;
        this.body = this.mesh(lit, Order.figures);
        this.silhouette = this.mesh(flat, Order.silhouettes);
    }

    add(pose: Pose, coat: Coat): void {
        const at = COPY_FLOATS * this.count++;
        if (at === this.buffer.array.length) {
            this.reserve(2 * this.count);
        }

        const floats = this.buffer.array;
        floats.set(pose.matrix.elements, at);
        floats[at + 15] = coat.hasSilhouette ? 1 : 0;
        floats.set(channels(coat.colour), at + 16);
        floats[at + 19] = coat.flash ?? 0;
        this.hasSilhouettes ||= coat.hasSilhouette === true;
    }

    finish(showsSilhouettes: boolean): void {
        this.body.visible = this.count > 0;
        this.silhouette.visible = showsSilhouettes && this.hasSilhouettes;
        this.geometry.instanceCount = this.count;
        this.buffer.needsUpdate = true;
        this.count = 0;
        this.hasSilhouettes = false;
    }

    private mesh(material: ShaderMaterial, order: number): Mesh {
        const mesh = new Mesh(this.geometry, material);
        mesh.frustumCulled = false;
        mesh.renderOrder = order;
        return mesh;
    }

    private reserve(capacity: number): void {
        const floats = new Float32Array(capacity * COPY_FLOATS);
        floats.set(this.buffer.array);
        this.buffer = new InstancedInterleavedBuffer(floats, COPY_FLOATS);
        this.buffer.setUsage(DynamicDrawUsage);

        this.geometry.dispose();
        FIELDS.forEach((name, index) => {
            this.geometry.setAttribute(
                name,
                new InterleavedBufferAttribute(this.buffer, 4, 4 * index),
            );
        });
    }
}

export class Solids {
    readonly object = new Group();

    private readonly copies = new Map<Model, Copies>();
    private readonly lit: ShaderMaterial;
    private readonly flat: ShaderMaterial;

    constructor(atmosphere: Atmosphere) {
        const program = { shared: "varying vec3 colour;", fragmentShader: FLAT_GLSL };
        this.lit = atmosphere.material({ ...program, vertexShader: COPY_GLSL + LIT_GLSL });
        this.flat = atmosphere.material({
            ...program,
            vertexShader: COPY_GLSL + SILHOUETTE_GLSL,
            depthFunc: GreaterDepth,
            depthWrite: false,
        });
    }

    add(model: Model, pose: Pose, coat: Coat): void {
        let copies = this.copies.get(model);
        if (copies === undefined) {
            copies = new Copies(model, this.lit, this.flat);
            this.copies.set(model, copies);
            this.object.add(copies.body, copies.silhouette);
        }
        copies.add(pose, coat);
    }

    /** Hands over what has been added, and starts on the next frame. */
    finish(showsSilhouettes: boolean): void {
        for (const copies of this.copies.values()) {
            copies.finish(showsSilhouettes);
        }
    }
}
