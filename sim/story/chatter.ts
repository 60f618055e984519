import { hashText, type HeroId, type PersonId, Random } from "../core/mod.ts";
import { castRoles, type Declaration, findField, keyOf, pickWeighted } from "../lore/mod.ts";
import type { Cue } from "./play.ts";
import { playerRole, runLore } from "./script.ts";
import { beginTelling, type Theatre } from "./telling.ts";
import { WEIGHT } from "./vocabulary/declarations.ts";

/** A player speaks to a villager, in the dialogue of that number. */
export interface Meeting {
  hero: HeroId;
  person: PersonId;
  moment: number;
}

export function luckOfMeeting({ stage }: Theatre, { hero, person, moment }: Meeting): number {
  return stage.seed.salt(`chatter ${hero} ${person} ${moment}`);
}

/** Null if it does not fit. */
export function findChatter(
  theatre: Theatre,
  declaration: Declaration,
  meeting: Meeting,
): Cue | null {
  const { hero, person } = meeting,
    luck = hashText(declaration.name, luckOfMeeting(theatre, meeting));
  const provided = playerRole(hero).set("speaker", { noun: "person", value: person });
  const { roles, stuck } = runLore(
    beginTelling(theatre, hero),
    { declaration, luck },
    (run) => castRoles(run, declaration.setup, { roles: provided, salt: luck }),
  );
  if (stuck) return null;
  const key = `${declaration.name} ${keyOf([...roles])}`;
  return {
    key,
    hero,
    declaration,
    story: null,
    body: declaration.body,
    roles,
    luck,
    isDialogue: true,
  };
}

/** In an order drawn by their weights. */
export function* byWeight(cues: readonly Cue[], luck: number): Generator<Cue> {
  const random = new Random(luck);
  let left = cues.map((cue) => ({ cue, weight: findField(cue.declaration, WEIGHT) ?? 1 }));
  for (let next; (next = pickWeighted(random.next(), left));) {
    const drawn = next;
    left = left.filter((each) => each !== drawn);
    yield drawn.cue;
  }
}
