import type { Item } from "../action/things/kinds.ts";
import { reckon } from "../action/things/reckoning.ts";
import { itemIn } from "../action/things/things.ts";
import { ammunitionOf, usesOf } from "../action/tools/use_words.ts";
import { creaturesOf, harvestsOf, movesOf } from "../action/vocabulary.ts";
import type { Breed } from "../action/creatures/kinds.ts";
import { MERCY_TICKS } from "../action/prowess.ts";
import type { Stock } from "../core/mod.ts";
import type { Bearer } from "../folk/kit.ts";
import { type HarvestName, HARVESTS } from "../land/mod.ts";
import { type Lore, perLore } from "../lore/mod.ts";
import { catalogueOf } from "./catalogue.ts";
import type { OwnRules, Rules } from "./messages.ts";

const breedsOf = perLore((lore): Breed[] =>
  [...creaturesOf(lore).values()].map(
    ({ id, tag, name, family, tier, defence, ...kind }) => {
      const phases = kind.phases.map(({ name, endsAt, isWarded }) => ({ name, endsAt, isWarded }));
      return { id, tag, name, family, tier, defence, phases };
    },
  )
);

/** Text that differs whenever `ownRulesFor` would. */
export function basisOf(lore: Lore, { stock, kit }: Required<Bearer>): string {
  return JSON.stringify([kit.worn, kit.raised, kit.held, implementsIn(lore, stock)]);
}

function implementsIn(lore: Lore, stock: Readonly<Stock>): Item["clears"][] {
  return Object.keys(stock).flatMap((good) => itemIn(catalogueOf(lore), good)?.clears ?? [])
    .filter((clears) => Object.keys(clears).length > 0);
}

/** What a hero can do, with what they wear and have learnt. */
export function ownRulesFor(lore: Lore, { stock, kit }: Required<Bearer>): OwnRules {
  const { maxHealth, maxStamina, roll, weapon, defence, gear } = reckon(catalogueOf(lore), kit);
  const use = usesOf(lore).get(kit.held ?? "") ?? null;
  const helps = implementsIn(lore, stock);
  const blows = HARVESTS.map((name) => [
    name,
    Math.min(
      harvestsOf(lore).get(name)?.blows ?? 1,
      ...helps.map((help) => help[name] ?? Infinity),
    ),
  ]);
  return {
    edition: 0,
    maxHealth,
    maxStamina,
    roll,
    weapon,
    tool: use?.move ?? null,
    use,
    ammunition: ammunitionOf(lore).get(weapon.combo[0].missile?.art) ?? null,
    defence,
    mercyTicks: MERCY_TICKS,
    blowsToClear: Object.fromEntries(blows) as Record<HarvestName, number>,
    gear,
    held: kit.held,
    warp: null,
    pacePercent: 100,
    isWatchedOver: false,
    foeSides: [],
  };
}

export function rulesFor(lore: Lore, bearer: Required<Bearer>): Rules {
  return {
    ...ownRulesFor(lore, bearer),
    catalogue: catalogueOf(lore),
    attacks: [...movesOf(lore).values()],
    foes: breedsOf(lore),
  };
}
