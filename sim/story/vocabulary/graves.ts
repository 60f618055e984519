import { centreOf, type PersonId, type SettlementId, type Tile } from "../../core/mod.ts";
import { settlementOf } from "../../folk/people.ts";
import { PERSON, PLAYER, SETTLEMENT } from "../../folk/vocabulary/nouns.ts";
import { apart } from "../../land/area.ts";
import type { LandPlan } from "../../land/plan.ts";
import { property, relation, trigger, type Vocabulary } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";
import { LOCATION } from "./places.ts";

const stones = new WeakMap<LandPlan, Map<PersonId, Tile>>();

/** By the first name on each. */
function gravesIn({ stage: { plan } }: Telling): ReadonlyMap<PersonId, Tile> {
  return stones.getOrInsertComputed(plan, () =>
    new Map(
      plan.inscriptions.flatMap((stone) =>
        stone.kind === "grave" ? [[stone.person, stone.tile]] : []
      ),
    ));
}

function isBuriedIn(telling: Telling, person: PersonId, id: SettlementId): boolean {
  const tile = gravesIn(telling).get(person);
  const town = telling.stage.plan.settlements.find((plan) => plan.id === id);
  return !!tile && !!town && apart(tile, town.centre) <= town.radiusTiles;
}

export const GRAVE_WORDS: Partial<Vocabulary<Telling>> = {
  properties: [
    property([PERSON, "grave", LOCATION], {
      doc: "The stone that was raised for them or, if none was, their settlement's square.",
      example: "require player is near giver's grave",
      read: (telling: Telling, id) =>
        centreOf(
          gravesIn(telling).get(id) ??
            settlementOf(telling.folk, telling.folk.people.get(id)).centre,
        ),
    }),
  ],
  relations: [
    relation([PERSON, "is", "buried", "in", SETTLEMENT], {
      doc: "A stone there was raised for them.",
      example: "cast late as person who is buried in giver's settlement",
      holds: isBuriedIn,
      narrow: (telling, id) =>
        gravesIn(telling).keys().filter((person) => isBuriedIn(telling, person, id)).toArray(),
      isUnusual: true,
    }),
  ],
  triggers: [
    trigger([PLAYER, "reads", "the", "grave", "of", PERSON], {
      doc: "They read the stone that was raised for that person.",
      example: "when player reads the grave of giver then tell player: So young.",
      event: "grave_read",
      partsOf: ({ hero, person }) => [hero, person],
      deedOf: (_: Telling, hero, person) => ({ kind: "grave_read", hero, person }),
    }),
  ],
};
