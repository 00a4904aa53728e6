import type { Picture } from "../model/picture.ts";
import type { Level } from "../wasm/level.ts";
import type { Brush } from "./brush.ts";
import type { Solids } from "./figures/solids.ts";
import type { Recent } from "./recent.ts";
import type { View } from "./view.ts";

/** What one frame is drawn from, and with. */
export interface Studio {
    readonly picture: Picture;
    readonly recent: Recent;
    readonly level: Level;
    readonly view: View;
    readonly solids: Solids;
    /** Hidden by what is in front. */
    readonly effects: Brush;
    /** Faint behind what is in front. */
    readonly overlays: Brush;
    /** Over everything. */
    readonly markers: Brush;
}
