import type { Random, Tile } from "../../../core/mod.ts";
import { apart } from "../../../land/area.ts";
import type { SiteScale } from "../../../land/charter.ts";
import { SITE_KINDS, type SiteKind } from "../../../land/sites/site_plan.ts";
import type { Past } from "../past.ts";
import { bestOf, livingSteads } from "../reckoning.ts";

/** Where a site is wanted, and of what sort. */
export interface Ground {
  near: Tile;
  kind: SiteKind;
  scale: SiteScale;
  isFirstLesson: boolean;
}

export interface Country {
  wastes: readonly Tile[];
  /** Tiles along a side of the land. */
  size: number;
  random: Random;
}

/** From the square of a village or a town to its own small site. */
const STROLL_TILES = { hamlet: 52, village: 58, town: 72 } as const;
/** How much it is worth to such a site to stand well away from everything else. */
const ELBOW_ROOM = { tiles: 70, worth: 0.5 } as const;
const SITES = { tilesForOne: 63_000, most: 240 } as const;
/** So many of a nation's oldest villages get a first lesson, and players are born by choice in those. */
const CRADLES = 2;
const FEWEST_GREAT = 3;
const MIDDLING_A_GREAT = 0.2;
/** So that sites do not stand in a lattice, each waste seems up to this much less lonely. */
const WHIM = 0.25;

/**
 * A small site by each place where a player may be born. The others go one by one to whatever spot
 * is then furthest from people and sites, so the great ones have the loneliest country.
 */
export function groundsOf(past: Past, { wastes, size, random }: Country): Ground[] {
  const steads = livingSteads(past), grounds: Ground[] = [];
  const open = wastes.map((tile) => ({ tile, room: Infinity, whim: 1 - WHIM * random.next() }));
  const occupy = (tile: Tile): void => {
    for (const waste of open) waste.room = Math.min(waste.room, apart(waste.tile, tile));
  };
  const firstKind = random.below(SITE_KINDS.length);
  const take = (
    { scale, isFirstLesson = false }: { scale: SiteScale; isFirstLesson?: boolean },
    score: (waste: typeof open[number]) => number,
  ): void => {
    const near = bestOf(open, score)?.tile;
    const kind = SITE_KINDS[(firstKind + grounds.length) % SITE_KINDS.length];
    if (!near || !kind) return;
    grounds.push({ near, kind, scale, isFirstLesson });
    occupy(near);
  };
  for (const { settlement } of past.steads.values()) occupy(settlement.centre);
  for (const { settlement: { id, rank, centre }, realm } of steads) {
    const hasVillage = realm.steads.some(({ settlement }) => settlement.rank === "village");
    if (rank === "capital" || (rank === "hamlet" && hasVillage)) continue;
    const elders = realm.steads.filter(({ settlement: other }) =>
      other.rank === "village" && (other.id < id || rank !== "village")
    );
    take(
      { scale: "small", isFirstLesson: elders.length < CRADLES },
      ({ tile, room }) =>
        ELBOW_ROOM.worth * Math.min(room, ELBOW_ROOM.tiles) -
        Math.abs(apart(tile, centre) - STROLL_TILES[rank]),
    );
  }
  const small = grounds.length;
  const wanted = Math.min(SITES.most, size * size / SITES.tilesForOne);
  // The great ones are at least half of all.
  const great = Math.ceil(Math.max(
    FEWEST_GREAT,
    (wanted - small) / (1 + MIDDLING_A_GREAT),
    small / (1 - MIDDLING_A_GREAT),
  ));
  for (let n = 0; n < Math.floor(great * (1 + MIDDLING_A_GREAT)); n++) {
    take({ scale: n < great ? "great" : "middling" }, ({ room, whim }) => room * whim);
  }
  return grounds;
}
