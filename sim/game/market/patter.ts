import { hashText, type HeroId, type PersonId } from "../../core/mod.ts";
import type { Stories } from "../../story/mod.ts";
import { playerRole } from "../../story/script.ts";
import type { PatterKind } from "../../story/vocabulary/patter.ts";

/** What someone says to a hero on such an occasion, from the lore. */
export function patterOf(
  stories: Stories,
  kind: PatterKind,
  { hero, person }: { hero: HeroId; person: PersonId },
): string {
  const roles = playerRole(hero).set("speaker", { noun: "person", value: person });
  const luck = hashText(`${kind} ${person}`, stories.theatre.stage.now());
  return stories.recite(kind, { hero, roles, luck }).join(" ");
}
