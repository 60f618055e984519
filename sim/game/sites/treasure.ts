import { rollDrops } from "../../action/drops.ts";
import { type Hoard, hoardsOf } from "../../action/sites/words.ts";
import { itemIn } from "../../action/things/things.ts";
import { type Amount, amountsIn, baseOf, type HeroId, stockFrom } from "../../core/mod.ts";
import type { Chest } from "../../land/sites/layout.ts";
import { catalogueOf } from "../catalogue.ts";
import type { Delve } from "./delve.ts";
import { originsOf } from "./tenancy.ts";

/** A chest that was hidden or fought for holds so many hoards. */
const EARNED_HOARDS = 2;

/** What a chest that holds no key or tool has for one hero. */
export function drawTreasure(
  delve: Delve,
  { chest, hero }: { chest: Chest; hero: HeroId },
): { sight: string | null; goods: Amount[] } {
  const { luck } = delve.world, among = hoardsFor(delve, chest), isGoal = chest.worth === "goal";
  const hoards = among.length === 0
    ? []
    : Array.from({ length: chest.worth === "common" ? 1 : EARNED_HOARDS }, () => luck.pick(among));
  const goods = hoards.flatMap(({ drops }) => rollDrops(drops, luck));
  const prizes = isGoal ? prizesIn(among, { delve, hero }) : [];
  if (prizes.length > 0 && !goods.some(({ good }) => prizes.includes(baseOf(good)))) {
    goods.push({ good: luck.pick(prizes), count: 1 });
  }
  return { sight: hoards[0]?.sight ?? null, goods: amountsIn(stockFrom(goods)) };
}

/** The arms and armour that are worth more than any of their kind that the hero has. */
function prizesIn(
  hoards: Hoard[],
  { delve: { world }, hero }: { delve: Delve; hero: HeroId },
): string[] {
  const catalogue = catalogueOf(world.lore);
  const owned = amountsIn(world.folk.heroes.get(hero).stock)
    .flatMap(({ good }) => itemIn(catalogue, baseOf(good)) ?? []);
  return hoards.flatMap(({ drops }) => drops.flatMap(({ good }) => itemIn(catalogue, good) ?? []))
    .filter(({ piece, worthCoin }) =>
      piece && piece.slot !== "trinket" &&
      owned.every((own) => own.piece?.slot !== piece.slot || own.worthCoin < worthCoin)
    ).map(({ id }) => id);
}

function hoardsFor({ world, plan, layout, state }: Delve, chest: Chest): Hoard[] {
  const { rooms } = layout.graph, deepest = Math.max(...rooms.map(({ depth }) => depth));
  const isDeep = (rooms[chest.room]?.depth ?? 0) > deepest / 2;
  const richness = plan.tier + Number(isDeep) + Number(chest.worth !== "common");
  const origins = originsOf(world, plan);
  const fitting = [...hoardsOf(world.lore).values()].filter((hoard) =>
    hoard.kinds.includes(plan.kind) &&
    hoard.richness.least <= richness && richness <= hoard.richness.most &&
    (hoard.origins?.some((origin) => origins.includes(origin)) ?? true) &&
    (hoard.tenants?.includes(state.tenants ?? "") ?? true)
  );
  // What tells of this very place is twice as likely as what could lie anywhere.
  return [...fitting, ...fitting.filter((hoard) => hoard.origins ?? hoard.tenants)];
}
