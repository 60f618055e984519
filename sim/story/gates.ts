import type { PersonId } from "../core/mod.ts";
import { isUnderArms } from "../folk/under_arms.ts";
import { absenceOf } from "../folk/troubles/trouble.ts";
import { nodesIn } from "../folk/vocabulary/annals.ts";
import {
  type Condition,
  type Declaration,
  declarationsOf,
  entryOf,
  type Lore,
  perLore,
} from "../lore/mod.ts";
import type { Telling } from "./telling.ts";
import { GAME_VOCABULARY } from "./vocabulary.ts";
import { DRIVES } from "./vocabulary/caravans.ts";
import { GIVER } from "./vocabulary/declarations.ts";

/** A condition on a giver that needs no run and no player, such as `works as smith`. */
type Gate = (telling: Telling, giver: PersonId) => boolean;

function gateOf(condition: Condition): Gate | null {
  if (condition.op === "not") {
    const gate = gateOf(condition.of);
    return gate && ((telling, giver) => !gate(telling, giver));
  }
  if ("parts" in condition) {
    const gates = condition.parts.flatMap((part) => gateOf(part) ?? []);
    if (gates.length < condition.parts.length) return null;
    const quantifier = condition.op === "and" ? "every" : "some";
    return (telling, giver) => gates[quantifier]((gate) => gate(telling, giver));
  }
  if (condition.op !== "relation") return null;
  const [subject, ...others] = condition.args;
  const values = others.flatMap((other) => other.op === "fixed" ? [other.value] : []);
  if (subject?.op !== "role" || subject.name !== GIVER || values.length < others.length) {
    return null;
  }
  const relation = entryOf(GAME_VOCABULARY.relations, condition.id);
  return (telling, giver) => relation.holds(telling, giver, ...values);
}

/** Or a carter would speak of home as "here" from the middle of a moor. */
const isOffTheRoad: Gate = (telling, giver) => !DRIVES.holds(telling, giver);

function gatesOf({ setup }: Declaration): Gate[] {
  const gates = setup.flatMap((line) => {
    if (line.op === "require") return [line.condition];
    return line.op === "cast" && line.query.name === GIVER ? line.query.conditions : [];
  }).flatMap((condition) => gateOf(condition) ?? []);
  return nodesIn(setup).some(({ id }) => id === DRIVES.id) ? gates : [...gates, isOffTheRoad];
}

const gatesIn = perLore((lore: Lore) =>
  new Map(declarationsOf(lore, "quest").map((quest) => [quest, gatesOf(quest)]))
);

/** False for nearly all who are not a quest's giver. The lost, the captive and soldiers have other cares. */
export function mightGive(telling: Telling, quest: Declaration, giver: PersonId): boolean {
  for (const gate of gatesIn(telling.lore).get(quest) ?? []) {
    if (!gate(telling, giver)) return false;
  }
  const { records } = telling.stage;
  return !absenceOf(records, giver) && !isUnderArms(records, giver);
}
