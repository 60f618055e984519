import {
  addGoods,
  type Amount,
  baseOf,
  centreOf,
  COIN,
  countOf,
  goodOf,
  isWithin,
  makeOf,
  type Spot,
  takeGoods,
  TILE,
} from "../../core/mod.ts";
import { type Bearer, fits, piecesOf, spareOf, sparesOf } from "../../folk/kit.ts";
import { partsOf } from "../../land/tile_rules.ts";
import { Prop } from "../../land/tiles.ts";
import { squareAt, type Terrain } from "../terrain.ts";
import type { Catalogue, Recipe, Station } from "./kinds.ts";
import { thingOf, wordsFor } from "./things.ts";

export const WORK_REACH = 1.5 * TILE;

/** A wide prop stands on one tile, which may lie this far from a hero who can reach another. */
const SEARCH_TILES = 3;

export const STATION_PROPS: ReadonlyMap<Prop, Station> = new Map([
  [Prop.forge, "forge"],
  [Prop.anvil, "forge"],
  [Prop.hearth, "hearth"],
  [Prop.oven, "hearth"],
  [Prop.stove, "hearth"],
  [Prop.campfire, "hearth"],
]);

/** Each tile of a forge or a hearth that is within reach. */
export function stationsNear(
  hero: Spot,
  { terrain, reach }: { terrain: Terrain; reach: number },
): { station: Station; spot: Spot }[] {
  const here = squareAt(hero), { space } = here, found: { station: Station; spot: Spot }[] = [];
  for (let y = here.y - SEARCH_TILES; y <= here.y + SEARCH_TILES; y++) {
    for (let x = here.x - SEARCH_TILES; x <= here.x + SEARCH_TILES; x++) {
      const prop = terrain.propAt({ space, x, y }), station = STATION_PROPS.get(prop);
      if (!station) continue;
      for (const [partX, partY] of partsOf(prop, [x, y])) {
        const spot = centreOf([partX, partY], space);
        if (isWithin(hero, spot, reach)) found.push({ station, spot });
      }
    }
  }
  return found;
}

/** How many of an item could go into a recipe. What is worn or only lent never does. */
export function stockFor(bearer: Bearer, item: string): number {
  return sparesOf(bearer).reduce(
    (total, { good }) => baseOf(good) === item ? total + spareOf(bearer, good) : total,
    item === COIN ? countOf(bearer.stock, COIN) : 0,
  );
}

/** A pack as a recipe would leave it, or why it cannot be followed. Changes nothing. */
export function followRecipe(
  catalogue: Catalogue,
  { recipe, bearer }: { recipe: Recipe; bearer: Required<Bearer> },
): Required<Bearer> | { hindrance: string } {
  const lacking = recipe.needs
    .map(({ good, count }): Amount => ({ good, count: count - stockFor(bearer, good) }))
    .filter(({ count }) => count > 0)
    .map(({ good, count }) => wordsFor(thingOf(catalogue, good), count));
  if (lacking.length > 0) return { hindrance: `You are short of ${lacking.join(" and ")}.` };
  const stock = { ...bearer.stock }, worn = { ...bearer.kit.worn };
  for (const piece of recipe.needs.flatMap((need) => piecesOf(bearer, need) ?? [])) {
    takeGoods(stock, piece);
  }
  if (recipe.makes) addGoods(stock, recipe.makes);
  else {
    if (worn.weapon === null) return { hindrance: "You have no weapon in your hand." };
    const { name, virtue } = thingOf(catalogue, worn.weapon);
    if (virtue) return { hindrance: `The ${name} in your hand has a virtue already.` };
    takeGoods(stock, { good: worn.weapon, count: 1 });
    worn.weapon = goodOf({ ...makeOf(worn.weapon), virtue: recipe.imbues });
    addGoods(stock, { good: worn.weapon, count: 1 });
  }
  const after = { stock, kit: { ...bearer.kit, worn } };
  return fits(after, { gains: [] }) ? after : { hindrance: "Your pack has no room for it." };
}
