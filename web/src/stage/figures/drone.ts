// A quadcopter with its charge slung under it.

import type { UnitState } from "../../model/picture.ts";
import type { Studio } from "../studio.ts";
import { BLACK, type Finish, LAMP, Model, PALE, STEEL, TEAM } from "./model.ts";
import { Pose } from "./pose.ts";
import type { Coat } from "./solids.ts";

export const DRONE_SPAN_M = 0.9;

const ARM_M = 0.25;
const ROTOR_M = 0.19;
const SPIN = 47; // radians a second: slow enough to be seen to turn

const CHARGE: Finish = { colour: 0x66704a };

const MOTORS = [-1, 1].flatMap((x) => [-1, 1].map((z) => [x * ARM_M, z * ARM_M] as const));

const FRAME = new Model()
    .box(TEAM, [0.16, 0.08, 0.32], [0, 0.03, 0], [0.7, 0.7, 0.02])
    .box(PALE, [0.06, 0.05, 0.05], [0, 0.03, -0.17])
    .box(LAMP, [0.12, 0.03, 0.03], [0, 0.02, 0.17])
    .tube(CHARGE, "z", 0.045, 0.26, [0, -0.06, 0])
    .tube(CHARGE, "z", 0.06, 0.18, [0, -0.06, -0.22], 0.15);

for (const [x, z] of MOTORS) {
    FRAME.limb(BLACK, 0.03, [0, 0, 0], [x, 0, z]).tube(TEAM, "y", 0.032, 0.06, [x, 0.02, z]);
}

const BLADES = new Model().box(STEEL, [2 * ROTOR_M, 0.006, 0.03], [0, 0, 0]);

export function drawDrone(studio: Studio, unit: UnitState, span: number, coat: Coat): void {
    const body = Pose.at(unit.position)
        .scaled(span / DRONE_SPAN_M)
        .yawed(unit.yaw)
        .pitched(unit.pitch)
        .rolled(unit.roll ?? 0);
    studio.solids.add(FRAME, body, coat);

    for (const [x, z] of MOTORS) {
        const hub = body.moved(x, 0.06, z);
        studio.solids.add(
            BLADES,
            hub.yawed(Math.sign(x * z) * SPIN * studio.picture.time + 4 * x),
            coat,
        );

        const centre = hub.point(0, 0, 0);
        const across = hub.point(1.15 * ROTOR_M, 0, 0).sub(centre);
        const along = hub.point(0, 0, 1.15 * ROTOR_M).sub(centre);
        studio.effects.rectangle(centre, across, along, {
            stamp: "ring",
            colour: 0xffffff,
            opacity: 0.45,
        });
        studio.effects.rectangle(centre, across, along, {
            stamp: "blob",
            colour: 0x20242b,
            opacity: 0.3,
        });
    }
}
