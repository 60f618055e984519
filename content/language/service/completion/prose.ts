import { type Noun, NUMBER, PRONOUNS, WORDS } from "../../../../sim/lore/mod.ts";
import { AGREEMENT_DOC, PRONOUN_DOC } from "../keywords.ts";
import type { Trail } from "./offers.ts";
import { readArguments, readValue } from "./values.ts";

const ARTICLES = ["a", "an", "the", "many"];

function offerForms(trail: Trail, at: number): void {
  for (const label of PRONOUNS) {
    trail.offer(at, { label, kind: "member", detail: "pronoun", about: PRONOUN_DOC });
  }
  trail.offer(at, { label: "is/are", kind: "member", detail: "one/many", about: AGREEMENT_DOC });
}

/** The slot that the caret is in, if it is in one. Plain prose is the writer's own. */
export function readProse(trail: Trail): void {
  const { tokens, known: { lexicon } } = trail;
  const open = tokens.findLastIndex(({ shape }) => shape === "{" || shape === "}");
  if (tokens[open]?.shape !== "{") return;
  const colon = tokens.findIndex(({ shape }, at) => at > open && shape === ":");
  if (colon >= 0) return offerForms(trail, colon + 1);
  const want = {
    suits: (noun: Noun) => noun === WORDS || !!noun.word || lexicon.fits(noun, NUMBER),
    lists: (noun: Noun) => !!noun.declared,
    spells: () => true,
  };
  const read = (at: number): void => {
    for (const { stop, noun } of readValue(trail, at, { wanted: null, want })) {
      if (noun === WORDS) readArguments(trail, stop, tokens[at]?.text ?? "");
    }
  };
  read(open + 1);
  for (const article of ARTICLES) trail.keyword([open + 1], article).forEach(read);
}
