import {
  centreOf,
  clamp,
  distance,
  isWithin,
  type PersonId,
  type SettlementId,
  type Spot,
  TILE,
} from "../../core/mod.ts";
import { CREATURE } from "../../action/vocabulary.ts";
import { type Person, settlementOf } from "../../folk/people.ts";
import { absenceOf } from "../../folk/troubles/trouble.ts";
import { censusOf } from "../../folk/vocabulary/census.ts";
import { PERSON, PLACE, PLAYER, SETTLEMENT } from "../../folk/vocabulary.ts";
import { apart } from "../../land/area.ts";
import type { LandPlan, SettlementPlan } from "../../land/plan.ts";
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
import { statureIn } from "../foes.ts";
import { conjure } from "../conjuring.ts";
import type { Telling } from "../telling.ts";
import { whereaboutsOf } from "../whereabouts.ts";

const NEAR_TILES = 10;
const OUTSKIRTS_TILES = 14;
const NEIGHBOURING_TILES = 450;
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

function isEldestCommoner({ folk, stage }: Telling, id: PersonId): boolean {
  const person = folk.people.get(id), census = censusOf(folk);
  const isCommoner = (who: Readonly<Person>): boolean =>
    who.title === null && !absenceOf(stage.records, who.id);
  const isElder = (other: Readonly<Person>): boolean =>
    (other.born - person.born || other.id - id) < 0 && isCommoner(other);
  return person.died === null && isCommoner(person) &&
    !census.householdsBySettlement.having(settlementOf(folk, person).id).some((household) =>
      census.livingByHousehold.having(household).some((other) => isElder(folk.people.get(other)))
    );
}

function planOf({ settlements }: LandPlan, id: SettlementId): SettlementPlan | undefined {
  return settlements.find((plan) => plan.id === id);
}

function outsideHomeOf(telling: Telling, person: PersonId, where: "door" | "yard"): Spot {
  const { folk, stage } = telling;
  const { home, settlement } = folk.households.get(folk.people.get(person).household);
  const house = planOf(stage.plan, settlement)?.buildings.find(({ id }) => id === home);
  return house ? centreOf(house[where]) : villageOf(telling, person);
}

function outskirtsOf({ stage, folk }: Telling, id: SettlementId): Spot {
  const plan = planOf(stage.plan, id), centre = centreOf(folk.settlements.get(id).centre);
  const road = stage.plan.roads.find(({ from, to }) => from === id || to === id);
  if (!plan || !road) return plan ? centreOf(plan.wood) : centre;
  const course = Array.from(
    { length: road.course.length / 2 },
    (_, at) => centreOf([road.course[2 * at] ?? 0, road.course[2 * at + 1] ?? 0]),
  );
  const reach = (plan.radiusTiles + OUTSKIRTS_TILES) * TILE;
  return (road.from === id ? course : course.reverse())
    .find((spot) => !isWithin(spot, centre, reach)) ?? centreOf(plan.wood);
}

function nearest<V>(
  noun: Noun<V>,
  spotOf: (telling: Telling, value: V) => Spot,
): Preference<Telling> {
  return preference(noun, ["nearest", "to", LOCATION], {
    doc: noun.name === "person"
      ? "One of those whose settlement is nearest."
      : "The nearest. Somebody indoors counts as at the door.",
    example: `cast other as ${noun.name}${
      noun.isNumerous ? " who works as smith" : ""
    } prefer nearest to wood`,
    score: (telling: Telling, value, spot) =>
      -distance(spotOf(telling, value), telling.stage.outdoorsOf(spot)),
  });
}

export const PLACE_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [LOCATION],
  properties: [
    property([PERSON, null, LOCATION], {
      doc: "A person stands for where they are now.",
      example: "require player is near giver",
      read: whereaboutsOf,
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
    property([SETTLEMENT, "wilds", LOCATION], {
      doc: "A clearing beyond its wood, where wolves come from.",
      example: "spawn 2 wolf near giver's settlement's wilds",
      read: ({ stage, folk }: Telling, id) =>
        centreOf(planOf(stage.plan, id)?.den ?? folk.settlements.get(id).centre),
    }),
    property([SETTLEMENT, "outskirts", LOCATION], {
      doc: "A spot on a road that leads out of it, well past the last house.",
      example: "spawn 1 wolf near giver's settlement's outskirts",
      read: outskirtsOf,
    }),
    property([SETTLEMENT, "churchyard", LOCATION], {
      doc: "The ground before its chapel or minster, or else its square.",
      example: "require player is near giver's settlement's churchyard",
      read({ stage, folk }: Telling, id): Spot {
        const church = planOf(stage.plan, id)?.buildings
          .find(({ kind }) => kind === "chapel" || kind === "minster");
        return centreOf(church?.yard ?? folk.settlements.get(id).centre);
      },
    }),
    property([PERSON, "yard", LOCATION], {
      doc: "Where their household works outdoors, and piles what it has.",
      example: "require player is near giver's yard",
      read: (telling: Telling, id) => outsideHomeOf(telling, id, "yard"),
    }),
    property([PERSON, "doorstep", LOCATION], {
      doc: "The ground before the door of their home.",
      example: "require player is near giver's doorstep",
      read: (telling: Telling, id) => outsideHomeOf(telling, id, "door"),
    }),
  ],
  relations: [
    relation([PERSON, "is", "the", "eldest", "commoner"], {
      doc: "Nobody in their settlement who is at home and has no title is older.",
      example: "require giver is the eldest commoner",
      holds: isEldestCommoner,
    }),
    relation([SETTLEMENT, "is", "a", "neighbour", "of", SETTLEMENT], {
      doc: `It is another, within ${NEIGHBOURING_TILES} tiles.`,
      example: "cast market as settlement that is a neighbour of giver's settlement",
      holds: ({ folk: { settlements } }: Telling, one, other) =>
        one !== other &&
        apart(settlements.get(one).centre, settlements.get(other).centre) <= NEIGHBOURING_TILES,
    }),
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
      doc:
        `Puts up to ${MOST_SPAWNED} creatures there, for when a player comes. In a chapter, the ` +
        "director makes two or more of them fewer or more, and all hardier as the destiny goes on. There and in a prologue, they go for no other player unprovoked. In a quest they are hardier for a player of a higher level.",
      example: "spawn 2-3 wolf near wood",
      apply(telling: Telling, wanted, creature, around): void {
        const { stage, draft, story } = telling;
        const written = Math.floor(wanted), odds = story?.chapter?.odds ?? 1;
        // What is written as one is somebody, and cannot come twice.
        const count = written <= 1
          ? Math.max(0, written)
          : clamp(Math.round(written * odds), 1, MOST_SPAWNED);
        const isPrivate = story?.chapter || story?.form === "prologue";
        const quarrel = { ...isPrivate && { enemy: telling.hero }, ...statureIn(telling) };
        conjure(telling, "creatures", count);
        if (count > 0) {
          draft.later(() => stage.spawn(creature, { count, around, quest: story?.id, ...quarrel }));
        }
      },
    }),
  ],
};
