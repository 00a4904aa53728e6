import { hasFlag, UnitFlag } from "../model/picture.ts";
import { type Figure, isInSight } from "./figures/units.ts";
import type { Label } from "./labels.ts";
import { clamp, raised } from "./maths.ts";
import type { Studio } from "./studio.ts";

/** Among this many figures in view, those that are only markers go unnamed. */
const CROWD = 24;
const LEAST_NAMED_PIXELS = 10;

/** The selected unit's first, and then the nearest first. */
export function nameLabels(
    studio: Studio,
    figures: readonly Figure[],
    selected: number | null,
    seesThroughWalls: boolean,
): Label[] {
    const { view } = studio;
    const rank = ({ unit, centre }: Figure): number =>
        unit.id === selected ? -1 : view.depthOf(centre);
    const shown = figures.filter(
        ({ unit, centre }) =>
            view.sees(centre, 0) && (unit.id === selected || !hasFlag(unit, UnitFlag.dead)),
    );
    shown.sort((first, second) => rank(first) - rank(second));

    return shown.flatMap((figure) => {
        const { unit, member, centre, height, size, colour } = figure;
        const isSelected = unit.id === selected;
        const pixels = size / view.pixelAt(centre);
        const top = raised(unit.position, height + 0.2);
        const place = view.project(top);

        const isLost = shown.length > CROWD && pixels < LEAST_NAMED_PIXELS;
        const isHidden = !seesThroughWalls && !isInSight(studio, figure);
        if (place === null || (!isSelected && (isLost || isHidden))) {
            return [];
        }

        const health = clamp(unit.health / Math.max(member.maxHealth, 1), 0, 1);
        const y = Math.min(
            place.y - 3,
            (view.project(centre)?.y ?? place.y) - (isSelected ? 17 : 11),
        );
        return [{ x: place.x, y, text: member.name, colour, health, isSelected }];
    });
}
