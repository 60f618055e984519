import { findPath } from "../../action/paths.ts";
import { Terrain } from "../../action/terrain.ts";
import { centreOf, OVERWORLD, type Random, type Tile } from "../../core/mod.ts";
import { cheapestFirst, contains, SIDES, tilesIn } from "../../land/area.ts";
import { bearingsOf, dangerAt, dangerMapOf } from "../../land/danger.ts";
import { areaOf } from "../../land/make_chunk.ts";
import {
  CHUNK,
  type Chunk,
  Ground,
  lairsIn,
  type LandPlan,
  makeChunk,
  Prop,
  PROP_RULES,
} from "../../land/mod.ts";

/** A tile from which a player might hope to hit a foe on another, and not be hit back. */
export interface Vantage {
  kind: string;
  perch: Tile;
  mark: Tile;
  /** Only an arrow carries so far. */
  isFar: boolean;
}

/** A glade, and a tile from which to walk up to whatever is in it. */
export interface Arena {
  tile: Tile;
  approach: Tile;
}

interface Barrier {
  kind: string;
  /** Tiles between the perch and the mark. */
  width: number;
  holds(ground: Ground, prop: Prop): boolean;
}

const FENCES: readonly Prop[] = [Prop.fence, Prop.wattle, Prop.ruinWall];
const WALLS: readonly Ground[] = [Ground.rampart, Ground.palisade];
const BOWSHOT_TILES = 9;
const SPEAR_TILES = 2;

const BARRIERS: readonly Barrier[] = [
  { kind: "a brook", width: 1, holds: (ground) => ground === Ground.water },
  { kind: "a river", width: 4, holds: (ground) => ground === Ground.water },
  { kind: "a cliff", width: 1, holds: (ground) => ground === Ground.cliff },
  { kind: "a fence", width: 1, holds: (_, prop) => FENCES.includes(prop) },
  { kind: "a town wall", width: 2, holds: (ground) => WALLS.includes(ground) },
  { kind: "trees", width: 1, holds: (_, prop) => PROP_RULES[prop].cut?.harvest === "tree" },
  {
    kind: "bow range",
    width: BOWSHOT_TILES,
    holds: (ground, prop) => ground === Ground.grass && !PROP_RULES[prop].solid,
  },
];

const APPROACH_TILES = 8;
const SURVEYED_CHUNKS = 160;
const SURVEYED_TOWNS = 4;

/** Of each kind of barrier this many crossings are weighed, by searches of this many tiles. */
const WEIGHED_CROSSINGS = 120;
const DETOUR_TILES = 500;

/** A sample of a world's land, made apart from any game so that looking at it changes none. */
export class Survey {
  readonly #terrain: Terrain;
  readonly #chunks: Chunk[];

  constructor(private readonly plan: LandPlan, private readonly random: Random) {
    this.#terrain = new Terrain((place) => makeChunk(plan, place));
    const side = plan.size / CHUNK - 2;
    const inland = tilesIn({ x: 1, y: 1, width: side, height: side })
      .map(([x, y]): Tile => [x * CHUNK, y * CHUNK]);
    const gates = plan.settlements.toSorted((a, b) => b.radiusTiles - a.radiusTiles)
      .slice(0, SURVEYED_TOWNS).flatMap(({ centre: [x, y], radiusTiles }) =>
        SIDES.map(([dx, dy]): Tile => [x + (dx * radiusTiles >> 1), y + (dy * radiusTiles >> 1)])
      );
    const tiles = [...random.shuffled(inland).slice(0, SURVEYED_CHUNKS), ...gates];
    this.#chunks = [
      ...new Set(tiles.flatMap((tile) => this.#terrain.chunkAt(OVERWORLD, ...tile) ?? [])),
    ];
  }

  /** Glades where foes really live, the safer half, so that few fights are joined by worse. */
  arenas(): Arena[] {
    const danger = dangerMapOf(bearingsOf(this.plan));
    const search = { obstacles: this.#terrain, mostTiles: DETOUR_TILES };
    const arenas = this.#chunks.flatMap((chunk) => lairsIn(this.plan, chunk))
      .filter(({ kind }) => kind === "glade").flatMap(({ tile }) => {
        const approach = this.random.shuffled(SIDES)
          .map(([dx, dy]): Tile => [tile[0] + dx * APPROACH_TILES, tile[1] + dy * APPROACH_TILES])
          .find((from) => this.#isOpen(from) && findPath(centreOf(from), centreOf(tile), search));
        return approach ? [{ tile, approach }] : [];
      });
    return cheapestFirst(arenas, ({ tile }) => dangerAt(danger, tile))
      .slice(0, Math.ceil(arenas.length / 2));
  }

  /** For each kind of unfair place that the sample has, the worst few. */
  vantages(most: number): Vantage[][] {
    const kinds = [...BARRIERS.map((each) => this.#across(each)), this.#edges(), this.#doorways()];
    return kinds.filter((found) => found.length > 0).map((found) => found.slice(0, most));
  }

  #isOpen(tile: Tile): boolean {
    return !this.#terrain.isSolid(OVERWORLD, ...tile);
  }

  /** Those with the longest way round come first. */
  #across({ kind, width, holds }: Barrier): Vantage[] {
    const isBarrier = ([x, y]: Tile): boolean => {
      const square = { space: OVERWORLD, x, y };
      return holds(this.#terrain.groundAt(square), this.#terrain.propAt(square));
    };
    const found: Vantage[] = [];
    for (const chunk of this.#chunks) {
      const area = areaOf(chunk), [dx, dy] = this.random.pick(SIDES);
      for (const [x, y] of tilesIn(area).filter(isBarrier)) {
        const along = (tiles: number): Tile => [x + dx * tiles, y + dy * tiles];
        const perch = along(-1), mark = along(width);
        if (!contains(area, ...perch) || !contains(area, ...mark)) continue;
        let crossed = 1;
        while (crossed < width && isBarrier(along(crossed))) crossed++;
        if (crossed < width || !this.#isOpen(perch) || !this.#isOpen(mark)) continue;
        found.push({ kind, perch, mark, isFar: width > SPEAR_TILES });
      }
    }
    const search = { obstacles: this.#terrain, mostTiles: DETOUR_TILES };
    const detourOf = ({ perch, mark }: Vantage): number =>
      findPath(centreOf(mark), centreOf(perch), search)?.length ?? DETOUR_TILES;
    return cheapestFirst(
      this.random.shuffled(found).slice(0, WEIGHED_CROSSINGS),
      (each) => -detourOf(each),
    );
  }

  /** From just inside a settlement, where no wild creature may come. */
  #edges(): Vantage[] {
    const { settlements } = this.plan;
    return this.random.shuffled(settlements).slice(0, SURVEYED_TOWNS).flatMap((
      { centre: [x, y], radiusTiles },
    ) =>
      SIDES.flatMap(([dx, dy]) => {
        const out = (tiles: number): Tile => [x + dx * tiles, y + dy * tiles];
        const edge = Math.floor(radiusTiles), perch = out(edge), mark = out(edge + 2);
        const isFit = [perch, out(edge + 1), mark].every((tile) => this.#isOpen(tile));
        return isFit ? [{ kind: "a settlement's edge", perch, mark, isFar: false }] : [];
      })
    );
  }

  #doorways(): Vantage[] {
    return this.#chunks.flatMap(({ buildings }) => buildings)
      .map(({ door: [x, y] }): Vantage => (
        { kind: "a doorway", perch: [x, y], mark: [x, y + 2], isFar: false }
      )).filter(({ mark }) => this.#isOpen(mark));
  }
}
