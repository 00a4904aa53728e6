// All that belongs to the level: its surfaces, movers, volumes, sky and fog.

import { Box3, Group, type Raycaster, Vector3 } from "three";
import type { MatchEvent, Picture, Vec3 } from "../../model/picture.ts";
import type { Level } from "../../wasm/level.ts";
import type { Brush } from "../brush.ts";
import { channels } from "../colours.ts";
import { vector } from "../maths.ts";
import type { Atmosphere } from "../shading.ts";
import { noiseTexture } from "../textures.ts";
import { type Face, gatherFaces } from "./faces.ts";
import { Heat } from "./heat.ts";
import { Indoors } from "./indoors.ts";
import { Outdoors } from "./outdoors.ts";
import { sky } from "./sky.ts";
import { type Device, devicesOf, lavaOf, liquids, paintDevice } from "./volumes.ts";

/** A level whose play is wider than this is drawn as open country. */
const WIDEST_INDOORS_M = 400;
const HEADROOM_M = 1.6;
const MARGIN_M = 1.5;

const DAY = { haze: 0xc3d3df, zenith: 0x4f8fd6, fogDensity: 1 / 1500 };
const DUSK = { haze: 0xb4bfd0, zenith: 0x3f74bd, fogDensity: 1 / 260 };
const BACKDROP = { haze: 0x121722, zenith: 0x27344d, fogDensity: 1 / 300 };

function isWide({ min, max }: Box3): boolean {
    return Math.max(max.x - min.x, max.z - min.z) > WIDEST_INDOORS_M;
}

/** The space in which units are to be expected. A map may have far more, such as a sky box. */
function fieldOf(level: Level, faces: readonly Face[]): Box3 {
    const places = level.places().map(vector);
    const walked = new Box3().setFromPoints([...places, ...level.footing().map(vector)]);
    if (walked.isEmpty() || isWide(walked)) {
        const solid = faces.reduce((box, face) => box.union(face.bounds), walked);
        return solid.isEmpty() ? solid.set(vector(level.min), vector(level.max)) : solid;
    }

    // A mesh may reach odd ledges, so spawns and pickups tell better how high the play goes.
    const { min, max } = places.length > 0 ? new Box3().setFromPoints(places) : walked.clone();
    walked.expandByScalar(MARGIN_M);
    return new Box3(walked.min.setY(min.y), walked.max.setY(max.y + HEADROOM_M));
}

export class Scenery {
    readonly object = new Group();
    readonly field: Box3;
    readonly isOutdoors: boolean;

    private readonly heat: Heat;

    private readonly surfaces: Indoors | Outdoors;
    private readonly devices: Device[];
    private readonly zenith = { value: new Vector3() };

    constructor(
        level: Level,
        private readonly atmosphere: Atmosphere,
    ) {
        const faces = gatherFaces(level.triangles());
        const volumes = level.volumes();
        const noise = noiseTexture();

        this.field = fieldOf(level, faces);
        this.isOutdoors = isWide(this.field);
        this.heat = new Heat(this.field);
        this.devices = devicesOf(level, volumes);
        this.surfaces = this.isOutdoors
            ? new Outdoors(level, faces, this.field, noise, atmosphere, this.heat)
            : new Indoors(level, faces, this.field, lavaOf(volumes), atmosphere, this.heat);

        const { whole, cut, movers } = this.surfaces;
        this.object.add(whole, cut, ...movers.values());
        this.object.add(sky(atmosphere, this.zenith), liquids(volumes, noise, atmosphere));
    }

    /** An overview has the roofs off. The air is clear up to `focus` metres from the camera. */
    update(picture: Picture, brush: Brush, isOverview: boolean, focus: number): void {
        const { whole, cut, movers } = this.surfaces;
        (isOverview ? whole : cut).visible = false;
        (isOverview ? cut : whole).visible = true;

        const indoorAir = isOverview ? BACKDROP : DUSK;
        const air = this.isOutdoors ? DAY : indoorAir;
        this.atmosphere.time.value = picture.time;
        this.atmosphere.fog.value.set(focus, air.fogDensity);
        this.atmosphere.haze.value.fromArray(channels(air.haze));
        this.zenith.value.fromArray(channels(air.zenith));

        for (const [index, mesh] of movers) {
            mesh.position.copy(picture.movers[index] ?? new Vector3());
        }
        for (const device of this.devices) {
            paintDevice(brush, device, picture.time);
        }
    }

    /** Of the deaths among `events` up to `time`. */
    showHeat(isOn: boolean, events: readonly MatchEvent[], time: number): void {
        const { material } = this.surfaces;
        if (isOn !== "SHOWS_HEAT" in material.defines) {
            material.defines = isOn ? { SHOWS_HEAT: 1 } : {};
            material.needsUpdate = true;
        }
        if (isOn) {
            this.heat.update(events, time);
        }
    }

    /** The first floor that a ray meets, of those that are drawn. */
    pick(caster: Raycaster): Vec3 | null {
        const { whole, cut, movers } = this.surfaces;
        const shown = (whole.visible ? whole : cut).children.slice(0, 1);
        const floor = caster
            .intersectObjects([...shown, ...movers.values()])
            .find(
                ({ face, point }) =>
                    (face?.normal.y ?? 0) > 0.5 &&
                    (this.isOutdoors || point.y < this.field.max.y - 0.01),
            );
        return floor ? { x: floor.point.x, y: floor.point.y, z: floor.point.z } : null;
    }
}
