import { birthrightOf, creaturesOf, harvestsOf, movesOf } from "../action/vocabulary.ts";
import type { Move } from "../action/kinds.ts";
import { countOf, type Stock } from "../core/mod.ts";
import { itemsOf } from "../folk/vocabulary.ts";
import { type HarvestName, HARVESTS } from "../land/mod.ts";
import type { Lore } from "../lore/mod.ts";
import type { Rules } from "./messages.ts";

export function moveNamed(lore: Lore, name: string): Move {
  const move = movesOf(lore).get(name);
  if (!move) throw new RangeError(`The lore has no move called ${name}.`);
  return move;
}

/** What a hero with this pack can do. They wield the hardest-hitting weapon that they carry. */
export function rulesFor(lore: Lore, stock: Readonly<Stock>): Rules {
  const { health, stamina, roll } = birthrightOf(lore);
  const items = [...itemsOf(lore).values()];
  const swings = items.flatMap(({ id, swing }) =>
    swing !== null && countOf(stock, id) > 0 ? [moveNamed(lore, swing)] : []
  );
  const attacks = new Set(creaturesOf(lore).values().map(({ attack }) => attack));
  const blows = HARVESTS.map((name) => [name, harvestsOf(lore).get(name)?.blows ?? 1]);
  return {
    maxHealth: health,
    maxStamina: stamina,
    roll: moveNamed(lore, roll),
    swing: swings.sort((a, b) => b.damage - a.damage)[0] ?? null,
    blowsToClear: Object.fromEntries(blows) as Record<HarvestName, number>,
    items,
    attacks: [...attacks].map((name) => moveNamed(lore, name)),
  };
}
