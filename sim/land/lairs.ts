import { hashPoint, OVERWORLD, type Tile } from "../core/mod.ts";
import { apart, type Area, contains, tilesIn } from "./area.ts";
import { cellOf, type Chunk } from "./chunk.ts";
import { UNQUIET } from "./danger.ts";
import { areaOf } from "./make_chunk.ts";
import { BIOMES, type Lair, type LandPlan } from "./plan.ts";
import { isSolid, isWay } from "./tile_rules.ts";
import { Ground, type Prop } from "./tiles.ts";
import { cellsNear } from "./wild/cells.ts";
import { gladeOf, hasDryGlade } from "./wild/footpaths.ts";

/** Beyond a settlement's radius. The walk to its wood meets no foe but its own den's. */
const QUIET_TILES = { foes: 28, animals: 6 };

/** No glade this near to a haunt has foes, so that whatever waits there is met alone. */
const HAUNT_BERTH_TILES = 16;

/** Beyond a site's grounds, so that whoever comes out spent is not met at the door. */
const DOORSTEP_TILES = 12;

/** A chunk has at most one glade with foes and one pasture, besides its haunts. */
export function lairsIn(plan: LandPlan, chunk: Chunk): Lair[] {
  if (chunk.space !== OVERWORLD) return [];
  const area = areaOf(chunk), at = ([x, y]: Tile): number => cellOf(x - area.x, y - area.y);
  const lairAt = (kind: Lair["kind"], tile: Tile): Lair => (
    { kind, tile, biome: BIOMES[chunk.biome[at(tile)] ?? 0] ?? "meadow" }
  );
  const isBeyond = (tiles: number) => (tile: Tile): boolean =>
    plan.settlements.every(({ centre, radiusTiles }) => apart(centre, tile) > radiusTiles + tiles);
  const isWild = (tile: Tile): boolean =>
    isBeyond(QUIET_TILES.foes)(tile) &&
    plan.sites.every(({ entrance, radiusTiles }) =>
      apart(entrance, tile) > radiusTiles + DOORSTEP_TILES
    );
  const haunts = plan.remains.flatMap(({ kind, centre }) =>
    UNQUIET.filter((each) => each === kind).map((each) => ({ kind: each, centre }))
  );
  const glades = cellsNear(plan, area).filter((cell) => hasDryGlade(plan, cell))
    .map((cell) => gladeOf(plan, cell))
    .filter((tile) => {
      const ground = chunk.ground[at(tile)] as Ground, prop = chunk.prop[at(tile)] as Prop;
      return contains(area, ...tile) && !isSolid(ground, prop) && !isWay(ground);
    })
    .sort((a, b) => hashPoint(...a, plan.salts.lairs) - hashPoint(...b, plan.salts.lairs));
  const bridge = bridgeIn(chunk, area);
  const glade = glades.find((tile) =>
    isWild(tile) && haunts.every(({ centre }) => apart(centre, tile) > HAUNT_BERTH_TILES)
  );
  const pasture = glades.findLast((tile) => tile !== glade && isBeyond(QUIET_TILES.animals)(tile));
  return [
    ...plan.settlements.filter(({ den }) => contains(area, ...den))
      .map(({ den }) => lairAt("den", den)),
    ...haunts.filter(({ centre }) => contains(area, ...centre) && isWild(centre))
      .map(({ kind, centre }) => lairAt(kind, centre)),
    ...bridge && isWild(bridge) ? [lairAt("bridge", bridge)] : [],
    ...glade ? [lairAt("glade", glade)] : [],
    ...pasture ? [lairAt("pasture", pasture)] : [],
  ];
}

/** The north-west tile of a bridge, so that one which spans two chunks is found in only one. */
function bridgeIn({ ground }: Chunk, { x, y, width, height }: Area): Tile | undefined {
  if (!ground.includes(Ground.bridge) && !ground.includes(Ground.bridgeNorth)) return undefined;
  const isBridge = (column: number, row: number): boolean =>
    [Ground.bridge, Ground.bridgeNorth].some((each) => each === ground[cellOf(column, row)]);
  const corner = tilesIn({ x: 0, y: 0, width, height }).find(([column, row]) =>
    isBridge(column, row) && !isBridge(column - 1, row) && !isBridge(column, row - 1)
  );
  return corner && [x + corner[0], y + corner[1]];
}
