import {
  centreOf,
  clamp,
  distance,
  isWithin,
  type PersonId,
  type Spot,
  TILE,
} from "../../core/mod.ts";
import { CREATURE } from "../../action/vocabulary.ts";
import { settlementOf } from "../../folk/people.ts";
import { PERSON, PLACE, PLAYER, SETTLEMENT } from "../../folk/vocabulary.ts";
import {
  bounded,
  effect,
  type Noun,
  type Preference,
  preference,
  property,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import { conjure } from "../conjuring.ts";
import type { Telling } from "../telling.ts";

const NEAR_TILES = 10;
const MOST_SPAWNED = 8;

export const LOCATION: Noun<Spot> = {
  slot: "noun",
  name: "location",
  doc: "Somewhere in the world: a place, a settlement, or wherever a person or player is now.",
  example: "spawn 1 wolf near player",
};

function copyOf({ space, x, y }: Spot): Spot {
  return { space, x, y };
}

function villageOf({ folk }: Telling, person: PersonId): Spot {
  return centreOf(settlementOf(folk, folk.people.get(person)).centre);
}

function nearest<V>(
  noun: Noun<V>,
  spotOf: (telling: Telling, value: V) => Spot,
): Preference<Telling> {
  return preference(noun, ["nearest", "to", LOCATION], {
    doc: noun.name === "person" ? "One of those whose settlement is nearest." : "The nearest.",
    example: `cast other as ${noun.name}${
      noun.isNumerous ? " who works as smith" : ""
    } prefer nearest to wood`,
    score: (telling: Telling, value, spot) => -distance(spotOf(telling, value), spot),
  });
}

export const PLACE_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [LOCATION],
  properties: [
    property([PERSON, null, LOCATION], {
      doc: "A person stands for where they are now.",
      example: "require player is near giver",
      read: ({ stage }: Telling, id) => copyOf(stage.spotOf(id)),
    }),
    property([PLAYER, null, LOCATION], {
      doc: "A player stands for where they are now.",
      example: "spawn 1 wolf near player",
      read: ({ folk }: Telling, id) => copyOf(folk.heroes.get(id).spot),
    }),
    property([PLACE, null, LOCATION], {
      doc: "A place stands for its middle.",
      example: "spawn 2 wolf near wood",
      read: ({ folk }: Telling, id) => centreOf(folk.places.get(id).centre),
    }),
    property([SETTLEMENT, null, LOCATION], {
      doc: "A settlement stands for its square.",
      example: "require player is near giver's settlement",
      read: ({ folk }: Telling, id) => centreOf(folk.settlements.get(id).centre),
    }),
  ],
  relations: [
    relation([PLAYER, "is", "near", LOCATION], {
      doc: `They are within ${NEAR_TILES} tiles of it.`,
      example: "when player is near giver then tell player: {giver} looks up hopefully.",
      holds: ({ folk }: Telling, id, spot) =>
        isWithin(folk.heroes.get(id).spot, spot, NEAR_TILES * TILE),
      arrange: ({ folk, draft }, id, spot) => draft.amend(folk.heroes, id, { spot: copyOf(spot) }),
    }),
    relation([PLAYER, "is", "in", PLACE], {
      doc: "They are within its bounds.",
      example: "when player is in wood then tell player: The birds stop singing.",
      holds({ folk }: Telling, id, place): boolean {
        const { centre, radiusTiles } = folk.places.get(place);
        return isWithin(folk.heroes.get(id).spot, centreOf(centre), radiusTiles * TILE);
      },
      arrange: ({ folk, draft }, id, place) =>
        draft.amend(folk.heroes, id, { spot: centreOf(folk.places.get(place).centre) }),
    }),
  ],
  preferences: [
    nearest(PERSON, villageOf),
    nearest(PLACE, ({ folk }, id) => centreOf(folk.places.get(id).centre)),
    nearest(SETTLEMENT, ({ folk }, id) => centreOf(folk.settlements.get(id).centre)),
  ],
  effects: [
    effect(["spawn", bounded(1, MOST_SPAWNED), CREATURE, "near", LOCATION], {
      doc: `Puts up to ${MOST_SPAWNED} creatures there, for when a player comes.`,
      example: "spawn 2-3 wolf near wood",
      apply(telling: Telling, wanted, creature, around): void {
        const { stage, draft, story } = telling;
        const count = clamp(Math.floor(wanted), 0, MOST_SPAWNED);
        conjure(telling, "creatures", count);
        if (count > 0) {
          draft.later(() => stage.spawn(creature, { count, around, quest: story?.id }));
        }
      },
    }),
  ],
};
