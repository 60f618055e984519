import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import type { DeclarationKind, Vocabulary } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";
import { WEIGHT } from "./declarations.ts";

const OCCASIONS = {
  patter: ["What a `speaker` says as they show their wares.", "Have a look."],
  rebuff: ["What a `speaker` says who will not deal with the player.", "Not to you."],
  appraisal: ["What a smith says who is asked to improve something.", "Let me see it."],
  pride: ["What a smith says who has improved something.", "Mind, it's hot."],
  modesty: ["What a village's smith says of work that only a town's can do.", "Not on my anvil."],
  no_credit: ["What a smith says to a player who cannot pay.", "Coin first."],
  defiance: ["What a carter says on being told to hand over the load.", "Come and take it."],
  surrender: ["What a carter says on being beaten by a robber.", "Take it, then."],
} as const;
export type PatterKind = keyof typeof OCCASIONS;

export const PATTER_WORDS: Partial<Vocabulary<Telling>> = {
  declarations: Object.entries(OCCASIONS).map(([kind, [doc, words]]): DeclarationKind => ({
    kind,
    doc: `${doc} One that fits is drawn.`,
    example: `${kind} some_${kind}\n  say as speaker: ${words}\nend`,
    provides: { speaker: PERSON, player: PLAYER },
    fields: [WEIGHT],
    holds: ["roles", "actions"],
  })),
};
