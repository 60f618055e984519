import { birthrightOf, harvestsOf, movesOf } from "../action/vocabulary.ts";
import { NO_DEFENCE } from "../action/fighter.ts";
import type { Move } from "../action/kinds.ts";
import { movesetsOf } from "../action/move_vocabulary.ts";
import { MERCY_TICKS } from "../action/prowess.ts";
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

/** What a hero with this pack can do. */
export function rulesFor(lore: Lore, stock: Readonly<Stock>): Rules {
  const { health, stamina, roll } = birthrightOf(lore);
  const items = [...itemsOf(lore).values()];
  const wielded = items.find(({ id, swing }) => swing !== null && countOf(stock, id) > 0)?.swing;
  const weapon = movesetsOf(lore).values().find(({ combo }) => combo[0].id === wielded) ??
    movesetsOf(lore).get("fists");
  if (!weapon) throw new RangeError("The lore has no moveset called fists.");
  const blows = HARVESTS.map((name) => [name, harvestsOf(lore).get(name)?.blows ?? 1]);
  return {
    maxHealth: health,
    maxStamina: stamina,
    roll: moveNamed(lore, roll),
    weapon,
    tool: null,
    defence: NO_DEFENCE,
    mercyTicks: MERCY_TICKS,
    blowsToClear: Object.fromEntries(blows) as Record<HarvestName, number>,
    items,
    attacks: [...movesOf(lore).values()],
  };
}
