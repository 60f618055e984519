import { thingOf } from "../../action/things/things.ts";
import { amountsIn, COIN, countOf, type Stock } from "../../core/mod.ts";
import type { Icon } from "../../folk/kinds.ts";
import type { Lore } from "../../lore/mod.ts";
import { type CartView, FULL_CART, type LoadArt } from "../bodies/wayfarers.ts";
import { catalogueOf } from "../catalogue.ts";

/** How goods are packed, by their icon. All others go in crates. */
const PACKING: Readonly<Partial<Record<Icon, LoadArt>>> = {
  log: "logs",
  grain: "sacks",
  flour: "sacks",
  seed: "sacks",
  turnip: "sacks",
  boards: "logs",
  firewood: "logs",
  ale: "casks",
  barrel: "casks",
  wool: "bales",
  yarn: "bales",
  clothes: "bales",
  bread: "sacks",
  apple: "sacks",
  fish: "casks",
  meat: "casks",
  honey: "casks",
  cloth: "bales",
  pelt: "bales",
  leather: "bales",
  ore: "ore",
  coal: "ore",
  stone: "ore",
};

const GOODS_TO_A_LAYER = 10;

/** A load is drawn as whatever there is most of. */
export function lookOfLoad(lore: Lore, load: Readonly<Stock>): Pick<CartView, "load" | "fill"> {
  const goods = amountsIn(load).filter(({ good }) => good !== COIN).sort((a, b) =>
    b.count - a.count
  );
  const total = goods.reduce((sum, { count }) => sum + count, 0);
  const icon = goods[0] && thingOf(catalogueOf(lore), goods[0].good).icon;
  return {
    load: (icon && PACKING[icon]) ?? "crates",
    // Takings ride in a strongbox.
    fill: Math.min(
      FULL_CART,
      Math.ceil(total / GOODS_TO_A_LAYER) || Math.sign(countOf(load, COIN)),
    ),
  };
}
