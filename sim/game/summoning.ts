// Where the creatures that a story or the console calls for are put. `Wilds` gives them bodies.
import { openSpotNear } from "../action/paths.ts";
import { OVERWORLD, TILE, type WorldEvent } from "../core/mod.ts";
import { foesOf, summonsesIn } from "../story/foes.ts";
import type { Spawning } from "../story/stage.ts";
import { hidingPlaceNear, isInOpenCountry } from "./hiding_places.ts";
import { World } from "./world.ts";

/** In the whole world: a few for each player of a full realm. Past this, the oldest go. */
const MOST_SUMMONSES = 2000;
const SCATTER_TILES = 3;

export function putSummonses(
  { luck, land, records }: World,
  creature: string,
  { count, around, scatterTiles = SCATTER_TILES, ...errand }: Spawning,
): void {
  const summonses = summonsesIn(records), quest = errand.quest ?? null;
  const stray = (): number => luck.between(-scatterTiles, scatterTiles) * TILE;
  for (let left = count; left > 0; left--) {
    const aim = { space: around.space, x: around.x + stray(), y: around.y + stray() };
    // What must be beaten for a quest cannot be left in a pocket where no blade reaches it.
    const spot = quest !== null && aim.space === OVERWORLD && !isInOpenCountry(aim, land.terrain)
      ? hidingPlaceNear(around, land.terrain, left)
      : openSpotNear(aim, land.terrain);
    if (spot) summonses.put(records.nextId("summonses"), { ...errand, creature, spot, quest });
  }
  for (const [id] of summonses.entries()) if (summonses.size > MOST_SUMMONSES) summonses.delete(id);
}

/** A story's foes go with it, but for those of a quest that has run its course. */
export function dismissSummonses({ records }: World, event: WorldEvent): void {
  const isOver = event.kind === "chapter_ended" || event.kind === "encounter_ended" ||
    event.kind === "quest_ended" && event.isCutShort;
  if (isOver) { for (const foe of foesOf(records, event.quest)) summonsesIn(records).delete(foe); }
}
