import type { Drop } from "../action/kinds.ts";
import { moveCalled, movesetsOf } from "../action/move_vocabulary.ts";
import { thingsOf } from "../action/things/item_words.ts";
import type { Catalogue } from "../action/things/kinds.ts";
import { qualitiesOf, virtuesOf } from "../action/things/perk_words.ts";
import { recipesOf } from "../action/things/recipe_words.ts";
import { usesOf } from "../action/tools/use_words.ts";
import { birthrightOf, creaturesOf, harvestsOf } from "../action/vocabulary.ts";
import { type HarvestName, HARVESTS } from "../land/tile_rules.ts";
import { type Lore, perLore } from "../lore/mod.ts";

const MOST_SOURCES = 4;

export const catalogueOf = perLore((lore): Catalogue => ({
  items: [...thingsOf(lore).values()]
    .map((item) => ({ ...item, use: usesOf(lore).get(item.id) ?? null })),
  qualities: [...qualitiesOf(lore).values()],
  virtues: [...virtuesOf(lore).values()],
  recipes: [...recipesOf(lore).values()],
  movesets: [...movesetsOf(lore).values()],
  sources: sourcesOf(lore),
  bare: bareOf(lore),
}));

function bareOf(lore: Lore): Catalogue["bare"] {
  const { health, stamina, rolls: { light, medium, heavy }, fists: name } = birthrightOf(lore);
  const fists = movesetsOf(lore).get(name);
  if (!fists) throw new RangeError(`The lore has no moveset called ${name}.`);
  const rolls = {
    light: moveCalled(lore, light),
    medium: moveCalled(lore, medium),
    heavy: moveCalled(lore, heavy),
  };
  return { health, stamina, fists, rolls };
}

interface Way {
  good?: string;
  from: string;
}

/** Where each item comes from: first what makes it, then what grows it, and then what most often leaves it. */
function sourcesOf(lore: Lore): Catalogue["sources"] {
  const recipes = [...recipesOf(lore).values()];
  const growths = [...harvestsOf(lore).values()], creatures = [...creaturesOf(lore).values()];
  const rods = thingsOf(lore).values().map(({ plural, catches }) => ({ plural, drops: catches }));
  const likeliestOf = (givers: { plural: string; drops: readonly Drop[] }[]): Way[] =>
    givers.flatMap(({ plural, drops }) => drops.map((drop) => ({ ...drop, from: plural })))
      .sort((a, b) => b.chance - a.chance);
  const ways = [
    ...recipes.map(({ makes, station }): Way => ({ good: makes?.good, from: `a ${station}` })),
    ...likeliestOf(growths),
    ...likeliestOf([...creatures, ...rods]),
  ];
  const harvestCalled = (words: string): HarvestName[] =>
    HARVESTS.filter((name) => harvestsOf(lore).get(name)?.plural === words);
  return [...Map.groupBy(ways, ({ good }) => good)].flatMap(([item, waysTo]) => {
    const from = [...new Set(waysTo.map(({ from }) => from))].slice(0, MOST_SOURCES);
    return item ? [{ item, from, harvests: from.flatMap(harvestCalled) }] : [];
  });
}
