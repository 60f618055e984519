import { chunkKey } from "../../action/terrain.ts";
import { OVERWORLD, type Tile } from "../../core/mod.ts";
import { apart, type Area, around, contains, grown, lengthOf, tilesIn } from "../../land/area.ts";
import { CHUNK, type ChunkPlace, Ground, isWay, lairsIn, type Works } from "../../land/mod.ts";
import type { World } from "../world.ts";
import { clearedIn, isFirm, keyOf, reachedFrom } from "./ground.ts";
import type { Survey } from "./messages.ts";
import { boundsOf, PLOT_TILES, vergeOf } from "./plot.ts";
import { chunkOf } from "./plots.ts";

/** From a plot's bounds to the edge of each. */
const BERTH_TILES = { way: 2, settlement: 1, wood: 1, remains: 4, foes: 8, pasture: 2 };
const LEAST_FIRM_SHARE = 0.85;

/** Less land than this around a plot is an islet or a ledge, and no place to wake. */
const MAINLAND_TILES = 900;

const SEARCH = { stepTiles: 3, steps: 30 };

/** The steps to every place that is tried for a free plot, the nearest first. */
const OFFSETS = tilesIn(around([0, 0], SEARCH.steps))
  .map(([x, y]): Tile => [x * SEARCH.stepTiles, y * SEARCH.stepTiles])
  .sort((a, b) => lengthOf(...a) - lengthOf(...b));

/** So that no search makes a tick late, it looks at the tiles of only so many places. */
const MOST_WALKED = 300;

const UNSEEN = "You have not seen enough of this land yet.";

/** Ground that a plot must keep off. */
interface Berth {
  centre: Tile;
  tiles: number;
  why(): string;
}

/** Says where a plot may lie. It looks only at land that a player has been sent. */
export class Siting {
  readonly #lairs = new Map<number, Berth[]>();

  constructor(private readonly world: World) {}

  hindranceAt(centre: Tile): string | null {
    const berths = this.#berthsNear(centre, PLOT_TILES.width);
    return berthOver(centre, berths)?.why() ?? this.#faultInLand(centre, LEAST_FIRM_SHARE);
  }

  /** The nearest place that is all firm ground; or else that will do; or else that might. */
  freeNear([x, y]: Tile): Survey["free"] {
    const berths = this.#berthsNear([x, y], SEARCH.steps * SEARCH.stepTiles * 1.5);
    let unseen: Tile | undefined, rough: Tile | undefined, walked = 0;
    for (const [dx, dy] of OFFSETS) {
      const centre: Tile = [x + dx, y + dy];
      if (!this.#isOnMap(centre) || berthOver(centre, berths)) continue;
      const fault = this.#faultInLand(centre, rough ? 1 : LEAST_FIRM_SHARE);
      if (!fault && (rough || !this.#faultInGround(boundsOf(centre), 1))) {
        return { centre, isSure: true };
      }
      if (!fault) rough = centre;
      else if (fault === UNSEEN) unseen ??= centre;
      else if (++walked >= MOST_WALKED) break;
    }
    if (rough) return { centre: rough, isSure: true };
    return unseen ? { centre: unseen, isSure: false } : null;
  }

  #isOnMap([x, y]: Tile): boolean {
    const { size } = this.world.plan, margin = PLOT_TILES.width + BERTH_TILES.foes;
    return Math.min(x, y, size - x, size - y) > margin;
  }

  #faultInLand(centre: Tile, firmShare: number): string | null {
    const { land, plan } = this.world, bounds = boundsOf(centre), verge = vergeOf(centre);
    if (!this.#isOnMap(centre)) return "This is too near the edge of the world.";
    const places = chunksOver(grown(bounds, BERTH_TILES.foes));
    if (!places.every((place) => land.isOpen(place))) return UNSEEN;
    const neighbour = places.flatMap((place) => land.plots.in(place))
      .find((other) => overlap(boundsOf(other.centre), verge));
    if (neighbour) return `This is too near ${neighbour.name}'s plot.`;
    const lair = places.map((place) => berthOver(centre, this.#lairsIn(place))).find(Boolean);
    return lair?.why() ?? this.#faultInGround(bounds, firmShare) ??
      (hasWorks(plan, verge) ? "Someone else has worked this ground." : this.#faultInReach(centre));
  }

  #faultInGround(bounds: Area, firmShare: number): string | null {
    const { terrain } = this.world.land, isOpen = clearedIn(terrain);
    const { x: left, y: top, width, height } = grown(bounds, BERTH_TILES.way);
    let firm = 0;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const ground = terrain.groundAt({ space: OVERWORLD, x, y });
        if (ground === Ground.stairs) return "This is too near the stairs, which must stay open.";
        if (isWay(ground)) return "This is too near a road, which must stay open.";
        if (!contains(bounds, x, y)) continue;
        if (ground === Ground.ford) return "A ford lies here, and must stay open.";
        if (isFirm(ground) && isOpen(x, y)) firm++;
      }
    }
    return firm < firmShare * bounds.width * bounds.height
      ? "Too much of this is water, rock or trail."
      : null;
  }

  /** A bed may go anywhere on a plot, so there must be a way on foot from all of it to the world. */
  #faultInReach(centre: Tile): string | null {
    const { land } = this.world, isOpen = clearedIn(land.terrain), verge = vergeOf(centre);
    const tiles = tilesIn(boundsOf(centre)).filter(([x, y]) => isOpen(x, y)),
      [first = centre] = tiles;
    const within = reachedFrom(first, (x, y) => contains(verge, x, y) && isOpen(x, y));
    if (tiles.some((tile) => !within.has(keyOf(tile)))) {
      return "A cliff, water or rock parts this ground in two.";
    }
    const isSeen = (x: number, y: number): boolean => land.isOpen(chunkOf([x, y])) && isOpen(x, y);
    return reachedFrom(first, isSeen, MAINLAND_TILES).size < MAINLAND_TILES
      ? "There is no way out of here on foot."
      : null;
  }

  #berthsNear(tile: Tile, reachTiles: number): Berth[] {
    const { folk, plan } = this.world;
    return [
      ...plan.settlements.flatMap(({ id, centre, radiusTiles, den }): Berth[] => [{
        centre,
        tiles: radiusTiles + BERTH_TILES.settlement,
        why: () => `This land belongs to ${folk.settlements.get(id).name}.`,
      }, { centre: den, tiles: BERTH_TILES.foes, why: () => "Wolves have their den too near." }]),
      ...folk.places.values().map(({ name, centre, radiusTiles }): Berth => (
        { centre, tiles: radiusTiles + BERTH_TILES.wood, why: () => `${name} is common land.` }
      )),
      ...plan.remains.map(({ kind, centre, radiusTiles }): Berth => ({
        centre,
        tiles: radiusTiles + BERTH_TILES.remains,
        why: () => `This is too near an old ${kind === "border" ? "border stone" : kind}.`,
      })),
      ...plan.sites.map(({ kind, entrance, radiusTiles }): Berth => ({
        centre: entrance,
        tiles: Math.SQRT2 * radiusTiles,
        why: () => `This is too near an old ${kind}.`,
      })),
    ].filter(({ centre, tiles }) => apart(centre, tile) <= tiles + reachTiles);
  }

  #lairsIn(place: ChunkPlace): Berth[] {
    const known = this.#lairs.get(chunkKey(place));
    if (known) return known;
    const { plan, land } = this.world;
    const chunk = land.terrain.chunkAt(OVERWORLD, place.x * CHUNK, place.y * CHUNK);
    const berths = (chunk ? lairsIn(plan, chunk) : []).map(({ kind, tile: centre }): Berth =>
      kind === "pasture"
        ? { centre, tiles: BERTH_TILES.pasture, why: () => "Wild animals graze here." }
        : { centre, tiles: BERTH_TILES.foes, why: () => "Something has its lair too near." }
    );
    this.#lairs.set(chunkKey(place), berths);
    return berths;
  }
}

function berthOver([x, y]: Tile, berths: readonly Berth[]): Berth | undefined {
  return berths.find(({ centre, tiles }) =>
    lengthOf(
      Math.max(0, Math.abs(centre[0] - x) - (PLOT_TILES.width >> 1)),
      Math.max(0, Math.abs(centre[1] - y) - (PLOT_TILES.height >> 1)),
    ) <= tiles
  );
}

function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function chunksOver({ x, y, width, height }: Area): ChunkPlace[] {
  const first = chunkOf([x, y]), last = chunkOf([x + width - 1, y + height - 1]);
  return tilesIn({ ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 })
    .map(([x, y]) => ({ space: OVERWORLD, x, y }));
}

function hasWorks({ works: { tiles }, size }: { works: Works; size: number }, area: Area): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    const first = y * size + area.x;
    let low = 0, high = tiles.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tiles[middle] ?? Infinity) < first) low = middle + 1;
      else high = middle;
    }
    if ((tiles[low] ?? Infinity) < first + area.width) return true;
  }
  return false;
}
