import {
  hashPoint,
  OVERWORLD,
  type SettlementId,
  type Table,
  TICKS_PER_HOUR,
  type Tile,
} from "../../core/mod.ts";
import { type Blight, blightsIn, legaciesIn } from "../../folk/blights.ts";
import { apart, around, cheapestFirst, tilesIn } from "../../land/area.ts";
import { Ground, Prop } from "../../land/mod.ts";
import { leaksOf } from "../../story/leaks/declaration.ts";
import type { Sights } from "../sights.ts";
import type { World } from "../world.ts";

/** In tiles from the square: with the omen, by each hour after, and at the most. */
const REACH = { first: 3, anHour: 3, most: 15 };

/** Of the bare tiles at the heart. It thins to nothing at the edge. */
const THICKEST = 0.5;

/** Of the tiles nearest to the heart. */
const SCAR_TILES = 36;

const BARE: readonly Ground[] = [
  Ground.grass,
  Ground.road,
  Ground.cobbles,
  Ground.flagstones,
  Ground.path,
  Ground.sand,
  Ground.mud,
  Ground.soil,
];

interface Growth {
  /** Of the blight that it belongs to. */
  since: number;
  reach: number;
  /** The nearest to the heart first. */
  tiles: Tile[];
}

/** Keeps the ground of each settlement true to its blight. */
export class Growths {
  readonly #growths: Table<SettlementId, Growth>;

  constructor(private readonly world: World, private readonly sights: Sights) {
    this.#growths = world.records.table("growths");
  }

  tend(): void {
    for (const [settlement, blight] of blightsIn(this.world.records).entries()) {
      const growth = this.#growths.find(settlement);
      if (growth && (blight.ending || growth.since !== blight.since)) {
        this.#clear(settlement, blight);
      } else if (!blight.ending) this.#spread(settlement, blight);
    }
  }

  #spread(settlement: SettlementId, { since, leak }: Readonly<Blight>): void {
    const { land, lore, time } = this.world, { centre } = land.settlement(settlement);
    const hours = Math.floor((time - since) / TICKS_PER_HOUR),
      prop = leaksOf(lore).get(leak)?.growth;
    const reach = Math.min(REACH.most, REACH.first + hours * REACH.anHour);
    const { reach: before = -1, tiles = [] } = this.#growths.find(settlement) ?? {};
    if (!prop || reach <= before) return;
    const fresh = tilesIn(around(centre, reach)).filter(([x, y]) => {
      const far = apart([x, y], centre), square = { space: OVERWORLD, x, y };
      return far > before && far <= reach &&
        hashPoint(x, y, since) < THICKEST * (1 - far / (REACH.most + 2)) &&
        land.terrain.propAt(square) === Prop.none && BARE.includes(land.terrain.groundAt(square));
    });
    for (const tile of fresh) this.#lay(tile, prop);
    const laid = [...tiles, ...cheapestFirst(fresh, (tile) => apart(tile, centre))];
    this.#growths.put(settlement, { since, reach, tiles: laid });
  }

  #clear(settlement: SettlementId, { ending, leak }: Readonly<Blight>): void {
    const isScarred = ending === "settled" &&
      legaciesIn(this.world.records).find(settlement)?.findLast((it) => it.leak === leak)?.is ===
        "scar";
    for (const tile of this.#growths.get(settlement).tiles.slice(isScarred ? SCAR_TILES : 0)) {
      this.#lay(tile, Prop.none);
    }
    this.#growths.delete(settlement);
  }

  #lay([x, y]: Tile, prop: Prop): void {
    const { land } = this.world, space = OVERWORLD, square = { space, x, y };
    if (prop === Prop.none) land.unscar(square);
    else land.scar(square, { prop, healsAt: Number.MAX_SAFE_INTEGER });
    this.sights.announce(square, { kind: "prop", space, change: [x, y, prop], by: null });
  }
}
