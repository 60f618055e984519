import type { Amount } from "../core/mod.ts";
import { HOLDER, type Holder } from "../folk/vocabulary.ts";
import type { Relation, Vocabulary } from "../lore/mod.ts";
import { poolOf } from "./dealings.ts";
import type { Telling } from "./telling.ts";

function pooled(relation: Relation<Telling>): Relation<Telling> {
  const [subject, verb] = relation.form;
  if (subject !== HOLDER || verb !== "has") return relation;
  const holds = (telling: Telling, holder: Holder, wanted: Amount | string): boolean => {
    const isPlayer = "hero" in holder && holder.hero === telling.hero;
    const good = typeof wanted === "string" ? wanted : wanted.good;
    const others = isPlayer ? poolOf(telling, good).reduce((sum, { count }) => sum + count, 0) : 0;
    return typeof wanted === "string"
      ? others === 0 && relation.holds(telling, holder, wanted)
      : relation.holds(telling, holder, { good, count: wanted.count - others });
  };
  return { ...relation, holds: holds as Relation<Telling>["holds"] };
}

/** The words of a shared story, in which the player has whatever any of its sharers has. */
export function withPooledGoods(vocabulary: Vocabulary<Telling>): Vocabulary<Telling> {
  return { ...vocabulary, relations: vocabulary.relations.map(pooled) };
}
