import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import { type DeclarationKind, declaredNoun, NUMBER } from "../../lore/mod.ts";

export const APPARITION = declaredNoun("apparition", {
  doc: "What a weird's ghosts say, by the name of its declaration.",
  example: "let voices be fond_dead",
});

export const APPARITION_KIND: DeclarationKind = {
  kind: "apparition",
  doc: "What a `ghost` whom a weird has raised says when spoken to. It also calls out its first " +
    "line unasked. `ghost_year` is the year that it believes it is.",
  example: "apparition grumbling\n  say as ghost: Stand up straight, {player}.\nend",
  provides: { player: PLAYER, ghost: PERSON, ghost_year: NUMBER },
  holds: ["roles", "actions"],
  mustBeUsed: true,
};
