import type { Square, Terrain } from "../../sim/action/terrain.ts";
import { hashPoint, type Point, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { Area } from "../../sim/land/area.ts";
import type { SiteFloor } from "../../sim/land/chunk.ts";
import { Ground, Prop } from "../../sim/land/mod.ts";
import type { SiteKind } from "../../sim/land/sites/site_plan.ts";
import type { PropArt } from "../paint/scenery/mod.ts";
import type { Atlas } from "./atlas.ts";
import { colourOf, type Daylight } from "./daylight.ts";
import type { Frame } from "./frame.ts";
import { isFlashingReduced } from "../comfort.ts";
import { isSealed, type Seal } from "./secrets.ts";
import { glowOf } from "./shapes.ts";

/** What a site is multiplied by beyond the reach of its fires, at any hour. */
const GLOOM: Readonly<Record<SiteKind, readonly [number, number, number]>> = {
  dungeon: [172, 178, 226],
  fortress: [188, 190, 228],
  temple: [184, 198, 232],
};
const DIMMER_A_FLOOR = 0.025;
/** A dark room's walls are dark too, and so are the first steps of its passages. */
const WALL_TILES = { north: 2, other: 1 };
const FLICKER = { ms: 140, pixels: 2, share: 0.4 };
/** Where a room is only dim, a fire seems to reach further than in the dark. */
const REACH_IN_GLOOM = 1.25;
const WAY_OUT_PIXELS = 40;

export function gloomOf({ kind, floor }: SiteFloor): Daylight {
  const light = GLOOM[kind].map((most) => Math.round(most * (1 - floor * DIMMER_A_FLOOR)));
  return { colour: colourOf(light), darkness: 1 };
}

/** The dark rooms that are known on a floor, walls and all, in pixels. */
export function unlitIn(
  terrain: Terrain,
  { space, seals }: { space: number; seals: readonly Seal[] },
): Area[] {
  const rooms = new Map<string, Area>(), { north, other } = WALL_TILES;
  for (const chunk of terrain.chunks()) {
    for (const { x, y, width, height } of chunk.space === space ? chunk.site?.dark ?? [] : []) {
      if (isSealed(seals, { x, y })) continue;
      // A room that lies across chunks is named by each of them.
      rooms.set(`${x} ${y}`, {
        x: (x - other) * TILE_PIXELS,
        y: (y - north) * TILE_PIXELS,
        width: (width + 2 * other) * TILE_PIXELS,
        height: (height + north + other) * TILE_PIXELS,
      });
    }
  }
  return [...rooms.values()];
}

/** How many pixels short a flame's light falls just now. Each flame keeps a time of its own. */
function flickerOf({ x, y }: Point, nowMs: number): number {
  const beat = Math.floor(nowMs / FLICKER.ms + hashPoint(x, y));
  return hashPoint(x + beat, y, 1) < FLICKER.share ? FLICKER.pixels : 0;
}

export function addPropLight(
  frame: Frame,
  atlas: Atlas,
  { x, y, light, hue }: Point & Pick<PropArt, "light" | "hue">,
): void {
  const { unlit, nowMs } = frame.moment, at = { x, y };
  if (!frame.shows(at, light * REACH_IN_GLOOM)) return;
  if (!unlit || hue) return void frame.glows.push({ picture: glowOf(atlas, light, hue), x, y });
  const reach = frame.isUnlit(at) ? light : Math.round(light * REACH_IN_GLOOM);
  const radius = reach - (isFlashingReduced.value ? 0 : flickerOf(at, nowMs));
  frame.glows.push({ picture: glowOf(atlas, radius, "fire"), x, y });
}

/** Daylight, if a square of a site is its way out. Stairs and holes are doorways too, but have props. */
export function addWayOutLight(
  frame: Frame,
  atlas: Atlas,
  { terrain, square }: { terrain: Terrain; square: Square },
): void {
  if (terrain.groundAt(square) !== Ground.doorway || terrain.propAt(square) !== Prop.none) return;
  const at = { x: (square.x + 0.5) * TILE_PIXELS, y: square.y * TILE_PIXELS };
  frame.glows.push({ picture: glowOf(atlas, WAY_OUT_PIXELS, "faint"), ...at });
}
