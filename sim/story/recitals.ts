import { hashText, type HeroId } from "../core/mod.ts";
import { castRoles, type Declaration, keyOf, type Roles } from "../lore/mod.ts";
import type { Cue } from "./play.ts";
import { runLore } from "./script.ts";
import { beginTelling, type Theatre } from "./telling.ts";

/** An occasion for lore that belongs to no quest. `roles` are those that the game provides. */
export interface Occasion {
  hero: HeroId;
  roles: Roles;
  luck: number;
}

/** Null if it does not fit. */
export function findRecital(
  theatre: Theatre,
  declaration: Declaration,
  occasion: Occasion,
): Cue | null {
  const { hero } = occasion, luck = hashText(declaration.name, occasion.luck);
  const { roles, stuck } = runLore(
    beginTelling(theatre, hero),
    { declaration, luck },
    (run) => castRoles(run, declaration.setup, { roles: occasion.roles, salt: luck }),
  );
  if (stuck) return null;
  const key = `${declaration.name} ${keyOf([...roles])}`, { body } = declaration;
  return { key, hero, declaration, story: null, body, roles, luck, isDialogue: true };
}
