import { type IUniform, Mesh, PlaneGeometry, type Vector3 } from "three";
import { type Atmosphere, Order } from "../shading.ts";

/** Fills whatever the level leaves empty: the haze up to the horizon, and `zenith` overhead. */
export function sky(atmosphere: Atmosphere, zenith: IUniform<Vector3>): Mesh {
    const material = atmosphere.material({
        depthWrite: false,
        uniforms: { zenith },
        shared: "varying vec3 way;",
        vertexShader: `
            void main() {
                vec2 lens = vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
                way = vec3(position.xy / lens, -1.0) * mat3(viewMatrix);
                gl_Position = vec4(position.xy, 1.0, 1.0);
            }`,
        fragmentShader: `
            uniform vec3 zenith;
            void main() {
                vec3 unit = normalize(way);
                float sunward = max(dot(unit, SUN), 0.0);
                vec3 colour = mix(haze, zenith, smoothstep(-0.35, 0.6, unit.y) * smoothstep(0.0, 0.2, unit.y));
                colour += SUNLIGHT * (0.5 * pow(sunward, 12.0) + 2.0 * smoothstep(0.9985, 0.9992, sunward));
                gl_FragColor = vec4(colour, 1.0);
            }`,
    });

    const mesh = new Mesh(new PlaneGeometry(2, 2), material);
    mesh.frustumCulled = false;
    mesh.renderOrder = Order.sky;
    return mesh;
}
