import type { Random, Tile } from "../../../core/mod.ts";
import {
  type Area,
  areaUnder,
  contains,
  everyTile,
  grown,
  tilesIn,
  wouldPinch,
} from "../../area.ts";
import { PROP_RULES } from "../../tile_rules.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { Size } from "../floors/shapes.ts";
import type { Sheet } from "../floors/sheet.ts";

/** What a tile is spoken for. Each claim overrules those before it. */
const CLAIMS = ["free", "way", "trap", "puzzle"] as const;
export type Claim = typeof CLAIMS[number];

/** An odd size lies half a tile to the north or west. */
export function centredIn(room: Area, { width, height }: Size): Area {
  return {
    x: room.x + (room.width - width >> 1),
    y: room.y + (room.height - height >> 1),
    width,
    height,
  };
}

/** A room while it is being furnished. Nothing that it lets in can close a way. */
export class Chamber {
  /** Of its floor, from the north-west. */
  readonly tiles: readonly Tile[];
  /** Those of them that lie by a wall, and those that lie in a corner. */
  readonly rim: ReadonlySet<Tile>;
  readonly nooks: readonly Tile[];
  readonly #claims: Uint8Array;

  constructor(
    readonly sheet: Sheet,
    readonly area: Area,
    readonly random: Random,
    /** Whether even its clutter is the same to east and west. */
    readonly isMirrored: boolean,
  ) {
    this.tiles = tilesIn(area).filter(([x, y]) => sheet.isDug(x, y));
    const wallsBeside = ([x, y]: Tile): number =>
      Number(!sheet.isDug(x - 1, y) || !sheet.isDug(x + 1, y)) +
      Number(!sheet.isDug(x, y - 1) || !sheet.isDug(x, y + 1));
    const rim = this.tiles.filter((tile) => wallsBeside(tile) > 0);
    this.rim = new Set(rim);
    this.nooks = rim.filter((tile) => wallsBeside(tile) > 1);
    this.#claims = new Uint8Array(area.width * area.height);
  }

  /** The first tile that is both east and south of its middle. Its width and height are even. */
  get middle(): Tile {
    const { x, y, width, height } = this.area;
    return [x + width / 2, y + height / 2];
  }

  /** An area of this size about its middle. */
  centred(width: number, height: number): Area {
    return centredIn(this.area, { width, height });
  }

  /** Where something so wide stands, to mirror one that stands at x. */
  mirrorOf(x: number, width = 1): number {
    return 2 * this.middle[0] - x - width;
  }

  claimAt(x: number, y: number): Claim {
    return CLAIMS[this.#claims[this.#indexOf(x, y)] ?? -1] ?? "way";
  }

  claim(tiles: readonly Tile[], claim: Claim): void {
    for (const [x, y] of tiles) {
      const index = this.#indexOf(x, y);
      this.#claims[index] = Math.max(this.#claims[index] ?? 0, CLAIMS.indexOf(claim));
    }
  }

  /** Whether it can be walked on, whatever the state of the room's puzzle. */
  readonly isOpen = (x: number, y: number): boolean =>
    !this.sheet.isSolid(x, y) && this.sheet.groundAt(x, y) !== Ground.doorway &&
    this.claimAt(x, y) !== "puzzle";

  readonly isFree = (x: number, y: number): boolean =>
    this.claimAt(x, y) === "free" && this.sheet.propAt(x, y) === Prop.none && this.isOpen(x, y);

  /** Whether an area may be made solid, and would have so wide a walk all round it. */
  fits(area: Area, walkTiles = 0): boolean {
    if (!everyTile(area, this.isFree)) return false;
    return walkTiles > 0
      ? everyTile(grown(area, walkTiles), this.isOpen)
      : !wouldPinch(area, this.isOpen);
  }

  /** Stands a prop on a tile if it fits there, and says whether it did. */
  put(prop: Prop, tile: Tile, walkTiles = 0): boolean {
    const fits = PROP_RULES[prop].solid
      ? this.fits(areaUnder(prop, tile), walkTiles)
      : this.isFree(...tile);
    if (fits) this.sheet.set(tile, prop);
    return fits;
  }

  /** Changes the paving of an area, wherever it is plain floor with no puzzle or trap on it. */
  pave(area: Area, ground: Ground): void {
    for (const [x, y] of tilesIn(area)) {
      const isPlain = this.sheet.groundAt(x, y) === Ground.floor && contains(this.area, x, y);
      if (isPlain && CLAIMS.indexOf(this.claimAt(x, y)) < CLAIMS.indexOf("trap")) {
        this.sheet.lay([x, y], ground);
      }
    }
  }

  #indexOf(x: number, y: number): number {
    const { area } = this;
    return contains(area, x, y) ? (y - area.y) * area.width + x - area.x : -1;
  }
}
