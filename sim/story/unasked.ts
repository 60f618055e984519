// Stories that nobody offers: the parts of the opening, and what is met on the road.
import type { HeroId } from "../core/mod.ts";
import { type Casting, castRoles, type Declaration, type Roles } from "../lore/mod.ts";
import { firstCueOf } from "./offers.ts";
import { play } from "./play.ts";
import { Prompter } from "./prompter.ts";
import { playerRole, runLore } from "./script.ts";
import { GIVER } from "./shelf.ts";
import { beginTelling, type Theatre } from "./telling.ts";
import { START } from "./vocabulary/unasked_steps.ts";

/** Whoever cannot pay is passed over for the next best, so many times. */
const MOST_GIVERS = 4;
const MOST_RETREATS = 12;

export interface Beginning {
  declaration: Declaration;
  hero: HeroId;
  salt: number;
  /** The roles that the game fills, besides `player`. */
  given?: Roles;
}

export function castUnasked(
  theatre: Theatre,
  { declaration, hero, salt, given = new Map() }: Beginning,
  passedOver: readonly unknown[] = [],
): Casting {
  return runLore(
    beginTelling(theatre, hero),
    { declaration, luck: salt },
    (run) =>
      castRoles(run, declaration.setup, {
        roles: new Map([...playerRole(hero), ...given]),
        salt,
        retreats: { left: MOST_RETREATS },
        isBarred: (name, { value }) => name === GIVER && passedOver.includes(value),
      }),
  );
}

/** Casts one and plays its first step. Gives its roles, or null if the world does not allow it. */
export function beginUnasked(prompter: Prompter, beginning: Beginning): Roles | null {
  const { theatre } = prompter, { declaration, hero, salt } = beginning;
  return prompter.before(declaration, () => {
    for (const passedOver: unknown[] = []; passedOver.length < MOST_GIVERS;) {
      const { roles, stuck } = castUnasked(theatre, beginning, passedOver);
      if (stuck) break;
      const cue = firstCueOf(theatre, { declaration, hero, salt, step: START }, roles);
      const { state } = play(theatre, { ...cue, isDialogue: false }, { keeps: true });
      if (state === "finished") return cue.roles;
      if (!roles.has(GIVER)) break;
      passedOver.push(roles.get(GIVER)?.value);
    }
    return null;
  }) ?? null;
}
