import type { Random, Tile } from "../../../core/mod.ts";
import { type Area, areaUnder, contains, everyTile, grown, tilesIn } from "../../area.ts";
import type { SiteCharter } from "../../charter.ts";
import { noise } from "../../noise.ts";
import type { Inscription } from "../../plan.ts";
import type { Survey } from "../../survey.ts";
import { isSolid, PROP_RULES } from "../../tile_rules.ts";
import { Ground, Prop } from "../../tiles.ts";
import { isSoil } from "../../ways/going.ts";
import { FLORA } from "../../wild/flora.ts";

/** How far a site's grounds reach from its entrance, in tiles. */
export interface Extent {
  aside: number;
  north: number;
  south: number;
}

/** From the humblest to the grandest. */
export const EXTENTS: readonly Extent[] = [
  { aside: 7, north: 5, south: 5 },
  { aside: 10, north: 6, south: 9 },
  { aside: 13, north: 7, south: 13 },
];

/** The way from the entrance to the trail is kept open this far to either side. */
const AISLE_TILES = 1;
const PATCH_SPAN_TILES = 3;

export function areaOfExtent([x, y]: Tile, { aside, north, south }: Extent): Area {
  return { x: x - aside, y: y - north, width: 2 * aside + 1, height: north + south + 1 };
}

/**
 * The level ground about a site's entrance, while it is built on. Offsets are from the entrance,
 * east and south. An open strip runs all round, so whatever stands here shuts no way.
 */
export class Precinct {
  readonly inscriptions: Inscription[] = [];
  readonly charter: SiteCharter;
  readonly entrance: Tile;
  readonly extent: Extent;
  /** The index of its extent. */
  readonly grade: number;
  readonly random: Random;
  readonly #salt: number;

  constructor(
    readonly survey: Survey,
    siting: Pick<Precinct, "charter" | "entrance" | "extent" | "random">,
  ) {
    this.charter = siting.charter;
    this.entrance = siting.entrance;
    this.extent = siting.extent;
    this.grade = EXTENTS.indexOf(siting.extent);
    this.random = siting.random;
    this.#salt = siting.random.below(0x10000);
    for (const tile of tilesIn(grown(areaOfExtent(this.entrance, this.extent), 1))) {
      survey.put(tile, Prop.none);
    }
  }

  get isWest(): boolean {
    return this.charter.style === "west";
  }

  offsets(): Tile[] {
    return tilesIn(areaOfExtent([0, 0], this.extent));
  }

  /** From 0 to 1, in patches a few tiles across. */
  patchAt(offset: Tile): number {
    const [x, y] = this.#tileAt(offset);
    return noise(x / PATCH_SPAN_TILES, y / PATCH_SPAN_TILES, this.#salt);
  }

  /** Whether nothing has been laid or stood there. */
  isBare(offset: Tile): boolean {
    const tile = this.#tileAt(offset);
    return isSoil(this.survey.groundAt(...tile)) && this.survey.propAt(...tile) === Prop.none;
  }

  lay(offset: Tile, ground: Ground, prop: Prop = Prop.none): void {
    this.survey.lay(this.#tileAt(offset), ground, prop);
  }

  /** Lays a ground on the bare tiles of which something holds. */
  spread(ground: Ground, holds: (offset: Tile) => boolean): void {
    for (const offset of this.offsets()) {
      if (this.isBare(offset) && holds(offset)) this.lay(offset, ground);
    }
  }

  /** Stands a prop whatever is there. */
  put(offset: Tile, prop: Prop): void {
    this.survey.put(this.#tileAt(offset), prop);
  }

  /** Stands a prop off the aisle, if there is room to walk all round it, and says whether. */
  stand(offset: Tile, prop: Prop): boolean {
    const area = areaUnder(prop, offset), bounds = areaOfExtent([0, 0], this.extent);
    const isOpen = (x: number, y: number): boolean => {
      const tile = this.#tileAt([x, y]);
      return !isSolid(this.survey.groundAt(...tile), this.survey.propAt(...tile));
    };
    const fits = everyTile(grown(area, PROP_RULES[prop].solid ? 1 : 0), isOpen) &&
      everyTile(area, (x, y) => contains(bounds, x, y) && (Math.abs(x) > AISLE_TILES || y < -1));
    if (fits) this.put(offset, prop);
    return fits;
  }

  /** Stands a prop so far to the east of the aisle, and its fellow as far to the west. */
  flank([x, y]: Tile, pick: () => Prop): void {
    for (const side of [1, -1]) {
      const prop = pick(), { width } = areaUnder(prop, [x, y]);
      this.stand([side > 0 ? x : 1 - x - width, y], prop);
    }
  }

  scatter(props: readonly Prop[], count: number): void {
    const offsets = this.offsets();
    for (let tries = count * 5; tries > 0 && count > 0; tries--) {
      if (this.stand(this.random.pick(offsets), this.random.pick(props))) count--;
    }
  }

  /** Raises the face of the site, with its doorway, and the stone that names it. */
  raiseFront(front: Prop, ground: Ground): void {
    const { width } = areaUnder(front, [0, 0]), corner: Tile = [-(width >> 1), -1];
    for (const offset of tilesIn(areaUnder(front, corner))) this.lay(offset, ground);
    this.put(corner, front);
    this.lay([0, -1], Ground.doorway);
    const stone: Tile = [-AISLE_TILES - 1, 1];
    this.put(stone, Prop.memorial);
    this.inscriptions.push({ kind: "stone", tile: this.#tileAt(stone), site: this.charter.id });
  }

  /** Gives the site's dead a stone each, on as many of some plots as are open. */
  bury(plots: readonly Tile[]): void {
    const marker = this.isWest ? Prop.headstone : Prop.woodenCross;
    const open = plots.values().filter((plot) => this.stand(plot, marker));
    for (const person of this.charter.graves) {
      const { value: plot } = open.next();
      if (plot) this.inscriptions.push({ kind: "grave", tile: this.#tileAt(plot), person });
    }
  }

  /** Gives what is still bare to the weeds. */
  overgrow(weedsAbove: number): void {
    const { survey, random } = this, { cover, strewn } = FLORA[survey.biomeAt(...this.entrance)];
    for (const offset of this.offsets()) {
      if (!this.isBare(offset) || survey.groundAt(...this.#tileAt(offset)) !== Ground.grass) {
        continue;
      }
      const stray = random.chance(0.07) ? random.pick(strewn) : Prop.none;
      const prop = this.patchAt(offset) > weedsAbove ? cover : stray;
      if (!PROP_RULES[prop].solid) this.put(offset, prop);
    }
  }

  #tileAt([x, y]: Tile): Tile {
    return [this.entrance[0] + x, this.entrance[1] + y];
  }
}
