import { type IUniform, Mesh, PlaneGeometry, type Vector3 } from "three";
import { type Atmosphere, Order } from "../shading.ts";

/** Fills whatever the level leaves empty: the haze up to the horizon, and `zenith` overhead. */
export function sky(atmosphere: Atmosphere, zenith: IUniform<Vector3>): Mesh {
    const material = atmosphere.material({
        depthWrite: false,
        uniforms: { zenith },
        shared: "varying vec3 colour;",
        vertexShader: `
            uniform vec3 zenith;
            void main() {
                vec2 lens = vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
                vec3 way = normalize(vec3(position.xy / lens, -1.0) * mat3(viewMatrix));

                colour = mix(haze, zenith, smoothstep(-0.35, 0.6, way.y) * smoothstep(0.0, 0.2, way.y));
                colour += SUNLIGHT * 1.4 * pow(max(dot(way, SUN), 0.0), 16.0);
                gl_Position = vec4(position.xy, 1.0, 1.0);
            }`,
        fragmentShader: "void main() { gl_FragColor = vec4(colour, 1.0); }",
    });

    const mesh = new Mesh(new PlaneGeometry(2, 2, 10, 24), material);
    mesh.frustumCulled = false;
    mesh.renderOrder = Order.sky;
    return mesh;
}
