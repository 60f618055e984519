import { propOf } from "../../action/homestead/designs.ts";
import { openSpotNear } from "../../action/paths.ts";
import { chunkKey, chunkPlaceOf, type Obstacles, type Square } from "../../action/terrain.ts";
import {
  type Amount,
  centreOf,
  type HeroId,
  OVERWORLD,
  type Records,
  type Spot,
  type Table,
  type Tile,
} from "../../core/mod.ts";
import { contains, grown, tilesIn } from "../../land/area.ts";
import type { ChunkPlace } from "../../land/chunk.ts";
import { partsOf } from "../../land/tile_rules.ts";
import { Prop } from "../../land/tiles.ts";
import type { PlotView } from "./messages.ts";
import { areaOf, floorOn, type Piece, type Plot, vergeOf } from "./plot.ts";

export interface Built extends Piece {
  /** What it cost when it was built, which is what it gives back. */
  paid: Amount[];
}

export interface Claim extends Plot<Built> {
  owner: HeroId;
  name: string;
}

export function viewOf({ owner, name, centre, pieces }: Readonly<Claim>): PlotView {
  return { owner, name, centre, pieces: pieces.map(({ paid: _, ...piece }) => piece) };
}

export function chunkOf([x, y]: Tile): ChunkPlace {
  return chunkPlaceOf({ space: OVERWORLD, x, y });
}

/** Each tile that a piece makes solid, with what the land holds there. */
export function propsUnder({ shape, x, y }: Piece): ReturnType<typeof partsOf> {
  const prop = propOf(shape);
  return prop === Prop.none ? [] : partsOf(prop, [x, y]);
}

/** The land that players hold, one plot each, filed by every chunk that it or its verge touches. */
export class Plots {
  readonly #claims: Table<HeroId, Claim>;
  readonly #filed = new Map<number, HeroId[]>();

  constructor(records: Records) {
    this.#claims = records.table("plots");
    for (const claim of this.#claims.values()) this.#file(claim, true);
  }

  of(hero: HeroId): Readonly<Claim> | undefined {
    return this.#claims.find(hero);
  }

  in(place: ChunkPlace): Readonly<Claim>[] {
    return this.#filed.get(chunkKey(place))?.map((hero) => this.#claims.get(hero)) ?? [];
  }

  /** Whether a square is on some plot or its verge. */
  tends(square: Square): boolean {
    return this.in(chunkPlaceOf(square))
      .some(({ centre }) => contains(vergeOf(centre), square.x, square.y));
  }

  put(claim: Claim): void {
    this.#claims.put(claim.owner, claim);
    this.#file(claim, true);
  }

  delete(claim: Readonly<Claim>): void {
    this.#claims.delete(claim.owner);
    this.#file(claim, false);
  }

  propsIn(place: ChunkPlace): ReturnType<typeof partsOf> {
    return this.in(place).flatMap(({ pieces }) => pieces.flatMap(propsUnder))
      .filter(([x, y]) => chunkKey(chunkOf([x, y])) === chunkKey(place));
  }

  /** Beside the last bed that a hero built: on the floor, if there is room there. */
  bedsideOf(hero: HeroId, obstacles: Obstacles): Spot | null {
    const claim = this.of(hero), bed = claim?.pieces.findLast(({ shape }) => shape === "bed");
    if (!claim || !bed) return null;
    const beside = tilesIn(grown(areaOf(bed), 1))
      .filter(([x, y]) => !obstacles.isSolid(OVERWORLD, x, y)).reverse();
    const tile = beside.find((tile) => floorOn(claim, tile)) ?? beside[0];
    return tile ? centreOf(tile) : openSpotNear(centreOf([bed.x, bed.y]), obstacles);
  }

  #file({ owner, centre }: Readonly<Claim>, isHeld: boolean): void {
    const { x, y, width, height } = vergeOf(centre);
    const corners = [y, y + height - 1].flatMap((row) => [[x, row], [x + width - 1, row]] as const);
    for (const key of corners.map((tile) => chunkKey(chunkOf(tile)))) {
      const others = this.#filed.get(key)?.filter((hero) => hero !== owner) ?? [];
      // Sorted, so that a world which has been loaded lists them as one that never stopped.
      this.#filed.set(key, isHeld ? [...others, owner].sort((a, b) => a - b) : others);
    }
  }
}
