import type { Goods, Villager } from "../../../content/language/desk/mod.ts";
import type { Playhouse } from "../../../content/language/rehearsal/mod.ts";
import type { Amount, HeroId, PersonId } from "../../../sim/core/mod.ts";
import { buildOf, fullNameOf } from "../../../sim/folk/people.ts";
import { itemsOf, tradesOf } from "../../../sim/folk/vocabulary.ts";
import { originOf } from "../../../sim/game/creation.ts";
import type { Lore } from "../../../sim/lore/mod.ts";
import type { Stories } from "../../../sim/story/mod.ts";

/** A copy of the world, with the writer's lore and a player in it. */
export interface Company {
  stage: Playhouse;
  lore: Lore;
  hero: HeroId;
  stories: Stories;
}

export function introduce({ stage, lore }: Company, id: PersonId): Villager {
  const { people, households, settlements } = stage.folk, person = people.get(id);
  const { settlement, home } = households.get(person.household);
  const building = originOf(stage.records).land.settlements.find((plan) => plan.id === settlement)
    ?.buildings.find((plan) => plan.id === home);
  if (!building) throw new RangeError(`Household ${person.household} has no home.`);
  const trade = tradesOf(lore).get(person.trade ?? ""), build = buildOf(person, stage.time);
  return {
    id,
    name: fullNameOf(person),
    trade: trade?.name ?? (build === "adult" ? "villager" : build),
    village: settlements.get(settlement).name,
    look: { ...person.features, build, outfit: trade?.outfit ?? "plain", style: building.style },
  };
}

export function describeGoods({ lore }: Company, { good, count }: Amount): Goods {
  const item = itemsOf(lore).get(good), name = count === 1 ? item?.name : item?.plural;
  return { text: `${count} ${name ?? good}`, icon: item?.icon ?? null };
}
