import { isSnowbound } from "../../content/art/scenery/seasons.ts";
import type { SoundName } from "../../content/art/sounds.ts";
import { squareAt, type Terrain } from "../../sim/action/terrain.ts";
import { distance, OVERWORLD, type Season, type Spot, TILE } from "../../sim/core/mod.ts";
import type { Weather } from "../../sim/core/weather.ts";
import { Ground, Prop } from "../../sim/land/mod.ts";
import { biomeAt } from "../render/scenery.ts";

const STRIDE = 1.5 * TILE;

const GROUNDS: readonly (readonly [SoundName, readonly Ground[]])[] = [
  ["stepGrass", [Ground.grass, Ground.rug]],
  ["stepWood", [Ground.bridge, Ground.bridgeNorth, Ground.boardwalk]],
  ["stepWet", [Ground.ford, Ground.mud]],
  ["stepGrit", [Ground.sand, Ground.scree, Ground.rubble]],
  ["stepEarth", [Ground.road, Ground.path, Ground.soil]],
];
const LONG_GROWTH: readonly Prop[] = [
  Prop.tallGrass,
  Prop.reeds,
  Prop.fern,
  Prop.wheat,
  Prop.featherGrass,
  Prop.heather,
];

/** The sound of a foot on a spot. */
export function stepOn(
  spot: Spot,
  { terrain, weather, season }: { terrain: Terrain; weather: Weather | null; season: Season },
): SoundName {
  const square = squareAt(spot), ground = terrain.groundAt(square);
  const isSnowy = weather === "snow" || isSnowbound(season, biomeAt(terrain, square));
  if (isSnowy && spot.space === OVERWORLD && ground !== Ground.ford) return "stepSnow";
  if (LONG_GROWTH.includes(terrain.propAt(square))) return "stepGrowth";
  if (ground === Ground.floor && !terrain.chunkAt(square.space, square.x, square.y)?.site) {
    return "stepWood";
  }
  return GROUNDS.find(([, grounds]) => grounds.includes(ground))?.[0] ?? "stepStone";
}

/** Counts a hero's strides by the ground that they cover, so that walking into a wall is silent. */
export class Strides {
  #last: Spot | null = null;
  #covered = 0;

  /** Call once a frame. Says whether a foot has come down. */
  follow({ space, x, y, act }: Spot & { act: string }): boolean {
    const last = this.#last, here = this.#last = { space, x, y };
    const moved = last?.space === space ? distance(last, here) : Infinity;
    const isAfoot = (act === "walk" || act === "guard" || act === "charge") && moved < 2 * STRIDE;
    // The first step comes soon after setting off.
    this.#covered = isAfoot ? this.#covered + moved : 0.7 * STRIDE;
    if (this.#covered < STRIDE) return false;
    this.#covered %= STRIDE;
    return true;
  }
}
