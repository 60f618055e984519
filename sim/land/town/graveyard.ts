import type { Tile } from "../../core/mod.ts";
import { tilesIn } from "../area.ts";
import type { Rank } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { fence } from "./plots.ts";
import type { Site } from "./site.ts";

const MOST_STONES: Readonly<Record<Rank, number>> = {
  hamlet: 6,
  village: 12,
  town: 20,
  capital: 32,
};
const STONES = { west: Prop.headstone, east: Prop.woodenCross } as const;
/** A smaller yard by the church is better than a large one across the town. */
const WITHIN_TILES = [12, 20, 45];

/** Fences a graveyard. Its stones stand on every other row and column, so all can be read. */
export function layGraveyard(site: Site, near: Tile): void {
  const { random, style, charter: { graves, rank } } = site;
  const wanted = Math.min(graves.length, MOST_STONES[rank]);
  if (wanted === 0) return;
  for (const within of WITHIN_TILES) {
    for (const count of [wanted, Math.ceil(wanted / 2)]) {
      const rows = Math.ceil(Math.sqrt(count / 2)), columns = Math.max(2, Math.ceil(count / rows));
      const sow = (u: number, v: number): Prop => {
        if (u % 2 === 0 && v % 2 === 0 && v / 2 * columns + u / 2 < count) return STONES[style];
        return random.chance(0.3) ? random.pick([Prop.flowers, Prop.tallGrass]) : Prop.none;
      };
      const size = { width: 2 * columns + 1, height: 2 * rows + 2 };
      const inside = fence(site, { near, within, ...size, ground: Ground.grass, sow });
      if (inside === null) continue;
      const stones = tilesIn(inside).filter((tile) =>
        site.survey.propAt(...tile) === STONES[style]
      );
      graves.forEach((person, n) => {
        const tile = stones[n];
        if (tile) site.inscriptions.push({ kind: "grave", tile, person });
      });
      site.haunts.push([inside.x + 1, inside.y + 1]);
      return;
    }
  }
}
