import {
  type Amount,
  amountsIn,
  centreOf,
  COIN,
  isWithin,
  OVERWORLD,
  type PersonId,
  type Spot,
  stockFrom,
  takeGoods,
  TILE,
} from "../../core/mod.ts";
import { type Caravan, caravanOf, caravansIn, surplusOf } from "../../folk/economy/mod.ts";
import { routesFrom } from "../../folk/economy/roads.ts";
import { settlementOf } from "../../folk/people.ts";
import { PERSON, PLAYER, SETTLEMENT } from "../../folk/vocabulary.ts";
import {
  AMOUNT,
  DURATION,
  effect,
  property,
  relation,
  trigger,
  type Vocabulary,
} from "../../lore/mod.ts";
import { hiringsIn, isGuarding } from "../guards.ts";
import { ledgersOf, sharersOf, storyOf, type Telling } from "../telling.ts";
import { spotAhead, whereaboutsOf } from "../whereabouts.ts";
import { LOCATION } from "./places.ts";

const AMBUSH_TILES = 8;
const REHEARSED_TICKS_A_TILE = 24;

/** Beyond a settlement's bounds, within which no creature may go. */
const OUTSKIRTS_TILES = 10;

function caravanDrivenBy({ stage }: Telling, person: PersonId): Readonly<Caravan> | undefined {
  return caravanOf(stage.records, person);
}

function carters({ stage }: Telling): PersonId[] {
  return caravansIn(stage.records).values().map(({ carter }) => carter).toArray()
    .sort((a, b) => a - b);
}

/** Sends someone to the nearest market with what their household can spare, for a test. */
function dispatch(telling: Telling, carter: PersonId): void {
  const ledgers = ledgersOf(telling), { records, folk, time } = ledgers;
  const { id: owner, settlement: from } = folk.households.get(folk.people.get(carter).household);
  const [way] = routesFrom(ledgers, from);
  if (!way || caravanOf(records, carter)) return;
  telling.draft.later(() => {
    const goods = surplusOf(ledgers, owner), id = records.nextId<Caravan["id"]>("caravans");
    for (const amount of goods) takeGoods(folk.households.edit(owner).stock, amount);
    caravansIn(records).put(id, {
      id,
      carter,
      owner,
      from,
      to: way.to,
      route: [...way.roads],
      departs: time,
      arrives: time + way.tiles * REHEARSED_TICKS_A_TILE,
      isHomeward: false,
      load: stockFrom(goods),
      shares: goods.map((amount) => ({ household: owner, ...amount })),
    });
  });
}

export const DRIVES = relation([PERSON, "drives", "a", "caravan"], {
  doc: "They are on the road with one, outward or homeward. " +
    "A carter on the road offers only quests that ask this.",
  example: "require giver drives a caravan",
  holds: (telling: Telling, id) => caravanDrivenBy(telling, id) !== undefined,
  narrow: carters,
  arrange: dispatch,
});

export const CARAVAN_WORDS: Partial<Vocabulary<Telling>> = {
  properties: [
    property([PERSON, "destination", SETTLEMENT], {
      doc: "Where their caravan is bound. For one who drives none, their own settlement.",
      example: "tell player: {giver} is bound for {giver's destination}.",
      read: (telling: Telling, id) =>
        caravanDrivenBy(telling, id)?.to ??
          settlementOf(telling.folk, telling.folk.people.get(id)).id,
    }),
    property([PERSON, "cargo", AMOUNT], {
      doc: "What their caravan has most of, coin aside. With no goods aboard, it is the coin.",
      example: "tell player: {giver} is hauling {giver's cargo}.",
      read(telling: Telling, id): Amount {
        const load = amountsIn(caravanDrivenBy(telling, id)?.load ?? {})
          .sort((a, b) => b.count - a.count);
        return load.find(({ good }) => good !== COIN) ?? load[0] ?? { good: COIN, count: 0 };
      },
    }),
    property([PERSON, "road_ahead", LOCATION], {
      doc: `The road, ${AMBUSH_TILES} tiles before their caravan. For any other, where they are.`,
      example: "spawn 2 wolf near giver's road_ahead",
      read(telling: Telling, id): Spot {
        const caravan = caravanDrivenBy(telling, id);
        return caravan
          ? spotAhead(ledgersOf(telling), caravan, AMBUSH_TILES * TILE)
          : whereaboutsOf(telling, id);
      },
    }),
  ],
  relations: [
    DRIVES,
    relation([PERSON, "is", "due", "within", DURATION], {
      doc: "Their caravan will be at its destination within that time, or they drive none.",
      example: "require giver is not due within 30 minutes",
      holds: (telling: Telling, id, ticks) =>
        (caravanDrivenBy(telling, id)?.arrives ?? -Infinity) - telling.now() <= ticks,
      arrange(telling, id, ticks): void {
        const caravan = caravanDrivenBy(telling, id), { draft, stage } = telling;
        const gained = (caravan?.arrives ?? 0) - telling.now() - ticks;
        if (!caravan || gained <= 0) return;
        const times = { departs: caravan.departs - gained, arrives: caravan.arrives - gained };
        draft.amend(caravansIn(stage.records), caravan.id, times);
      },
    }),
    relation([PERSON, "is", "in", "open", "country"], {
      doc: "They are well clear of every settlement, where an ambush can reach them.",
      example: "when giver is in open country then spawn 2 wolf near giver",
      holds(telling: Telling, id): boolean {
        const spot = whereaboutsOf(telling, id);
        return spot.space === OVERWORLD &&
          !telling.stage.plan.settlements.some(({ centre, radiusTiles }) =>
            isWithin(spot, centreOf(centre), (radiusTiles + OUTSKIRTS_TILES) * TILE)
          );
      },
    }),
    relation([PLAYER, "guards", PERSON], {
      doc: "They have been hired to guard that carter, in a quest that is still open.",
      example: "if player guards giver then say as giver: Keep up.",
      holds: ({ stage: { records }, shelf }: Telling, hero, carter) =>
        isGuarding({ records, shelf }, { hero, carter }),
    }),
  ],
  effects: [
    effect(["have", PLAYER, "guard", PERSON], {
      doc: "Until the quest ends, that carter waits for the player if they straggle, and nobody " +
        "else can rob the cart while they are by. It is refused for one who drives no caravan.",
      example: "have player guard giver",
      within: ["quest"],
      apply(telling: Telling, _hero, carter): "refused" | undefined {
        if (!caravanDrivenBy(telling, carter)) return "refused";
        telling.draft.later(() => {
          const hiring = { carter, quest: storyOf(telling).id };
          for (const hero of sharersOf(telling)) hiringsIn(telling.stage.records).put(hero, hiring);
        });
      },
    }),
  ],
  triggers: [
    trigger([PLAYER, "robs", PERSON], {
      doc: "A player beats a carter and takes the load.",
      example: "when player robs giver then fail",
      event: "hero_robbed",
      partsOf: ({ hero, person }) => [hero, person],
      deedOf: (telling: Telling, hero, person) => (
        { kind: "hero_robbed", hero, person, caravan: caravanDrivenBy(telling, person)?.id ?? 0 }
      ),
    }),
  ],
};
