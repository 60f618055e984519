import { type HeroId, type PersonId, Random } from "../core/mod.ts";
import {
  type Declaration,
  declarationsOf,
  drawnByWeight,
  findField,
  perLore,
  usesOfField,
} from "../lore/mod.ts";
import type { Cue } from "./play.ts";
import { findRecital } from "./recitals.ts";
import { playerRole } from "./script.ts";
import type { Theatre } from "./telling.ts";
import { PRESSING_TALK, WEIGHT } from "./vocabulary/declarations.ts";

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
  const { hero, person } = meeting, luck = luckOfMeeting(theatre, meeting);
  const roles = playerRole(hero).set("speaker", { noun: "person", value: person });
  return findRecital(theatre, declaration, { hero, roles, luck });
}

export function isPressing({ declaration }: Pick<Cue, "declaration">): boolean {
  return usesOfField(declaration, PRESSING_TALK).length > 0;
}

/** The small talk that is pressing, and then the rest. */
export const chatterRanksOf = perLore((lore): Declaration[][] =>
  [true, false].map((isFirst) =>
    declarationsOf(lore, "chatter").filter((declaration) => isPressing({ declaration }) === isFirst)
  )
);

/** In an order drawn by their weights. */
export function* byWeight<T extends Pick<Cue, "declaration">>(
  cues: T[],
  luck: number,
): Generator<T> {
  const weighted = cues.map((cue) => ({ cue, weight: findField(cue.declaration, WEIGHT) ?? 1 }));
  for (const { cue } of drawnByWeight(new Random(luck), weighted)) yield cue;
}
