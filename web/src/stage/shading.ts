// The light and air that every surface shares. Colours are those of the screen throughout.

import {
    type IUniform,
    ShaderMaterial,
    type ShaderMaterialParameters,
    Vector2,
    Vector3,
} from "three";

/** Towards the sun. */
export const SUN: Readonly<Vector3> = new Vector3(-0.42, 0.8, 0.43).normalize();

const SHARED_GLSL = `
    uniform float time;
    uniform vec2 fog; // where it starts, and its density
    uniform vec3 haze;
    const vec3 SUN = vec3(${SUN.toArray().join(", ")});
    const vec3 SUNLIGHT = vec3(0.47, 0.40, 0.27);

    vec3 skylight(vec3 normal) {
        vec3 light = mix(vec3(0.62, 0.62, 0.70), vec3(0.64, 0.71, 0.84), 0.5 + 0.5 * normal.y);
        return light * (1.0 + 0.03 * normal.z + 0.09 * normal.x);
    }

    vec3 sunlight(vec3 normal) {
        return SUNLIGHT * max(dot(normal, SUN), 0.0) * 1.25;
    }

    vec3 fogged(vec3 colour, vec3 place) {
        float depth = max(distance(place, cameraPosition) - fog.x, 0.0) * fog.y;
        return mix(colour, haze, depth / (1.0 + depth));
    }
`;

const VERTEX_GLSL = `
    // Where a place is on the screen. It hides, and is hidden, as if it were some metres nearer.
    vec4 projected(vec3 place, float pull) {
        vec3 seen = (viewMatrix * vec4(place, 1.0)).xyz;
        seen *= max(1.0 - pull / length(seen), 0.5);
        return projectionMatrix * vec4(seen, 1.0);
    }
`;

export interface Program extends ShaderMaterialParameters {
    /** Declarations that both shaders need. */
    shared: string;
    vertexShader: string;
    fragmentShader: string;
}

export class Atmosphere {
    readonly time: IUniform<number> = { value: 0 };
    readonly fog: IUniform<Vector2> = { value: new Vector2() };
    readonly haze: IUniform<Vector3> = { value: new Vector3() };

    material({ shared, ...program }: Program): ShaderMaterial {
        return new ShaderMaterial({
            ...program,
            uniforms: { ...program.uniforms, time: this.time, fog: this.fog, haze: this.haze },
            vertexShader: SHARED_GLSL + VERTEX_GLSL + shared + program.vertexShader,
            fragmentShader: SHARED_GLSL + shared + program.fragmentShader,
        });
    }
}

/** What is drawn after what. Silhouettes must come between the level and the figures. */
export const Order = {
    level: 0,
    plain: 1,
    sky: 2,
    edges: 3,
    silhouettes: 4,
    figures: 5,
    liquids: 6,
    overlays: 7,
    effects: 8,
    markers: 9,
} as const;
