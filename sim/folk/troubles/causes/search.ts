import type { Amount, AnnalId, Random, Spot } from "../../../core/mod.ts";
import type { Ledgers } from "../../round.ts";
import type { TroubleKind } from "../declarations.ts";
import type { Neighbours, Someone, Test } from "../neighbours.ts";
import { type State, troublesOf } from "../trouble.ts";
import type { Surroundings } from "../ways.ts";

/** One look through a settlement for someone whom a kind of trouble could strike. */
export interface Search {
  ledgers: Ledgers;
  near: Neighbours;
  around: Surroundings;
  luck: Random;
  kind: TroubleKind;
  /** What the lore says that it is over. */
  asked: Amount;
  /** Those whom an earlier trouble or a story has named. That is cause enough for it. */
  named: { sufferer?: Someone; other?: Someone };
  /** A writer's test supposes it, so a shortage is brought about instead of looked for. */
  isSupposed: boolean;
}

/** What a cause has found. Any part that it leaves out goes to a neighbour. */
export interface Finding {
  sufferer: Someone;
  seeker?: Someone;
  other?: Someone;
  rival?: Someone;
  deceased?: Someone;
  amount?: Amount;
  spot?: Spot;
  state?: State;
  annal?: AnnalId;
  /** Changes the ledgers, once it is sure that the trouble arises. */
  begin?(): void;
}

/** Nobody asks for help with two things at once, unless the one led to the other. */
export function isUntroubled({ ledgers }: Search, { id, title }: Someone): boolean {
  return title === null && troublesOf(ledgers.records, id).every(({ other }) => other === id);
}

export function isStruck({ kind: { strikes } }: Search, { trade }: Someone): boolean {
  return !strikes || trade !== null && strikes.includes(trade);
}

/** A grown sufferer: whoever is named, or else anyone who passes. */
export function findSufferer(search: Search, passes: Test = () => true): Someone | undefined {
  const { near, named: { sufferer } } = search;
  if (sufferer) return near.isAbout(sufferer) ? sufferer : undefined;
  return near.anyone((person) =>
    isStruck(search, person) && isUntroubled(search, person) && near.isAbout(person) &&
    passes(person)
  );
}

/** The other party, from another house: whoever is named, or else anyone who passes. */
export function findOther(search: Search, sufferer: Someone, passes?: Test): Someone | undefined {
  const { near, named: { other } } = search;
  if (!other) return near.outsider([sufferer], passes);
  return near.isAbout(other) && other.household !== sufferer.household ? other : undefined;
}
