import type { HeroId, PersonId } from "../../core/mod.ts";
import { settlementOf } from "../../folk/people.ts";
import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import { censusOf } from "../../folk/vocabulary/census.ts";
import { tradesOf } from "../../folk/vocabulary/declarations.ts";
import {
  type DeclarationKind,
  effect,
  field,
  NUMBER,
  PHRASE,
  property,
  relation,
  type Vocabulary,
  whole,
} from "../../lore/mod.ts";
import { type Faction, factionsIn, liegemenIn } from "../../society/factions/faction.ts";
import { holdingAt } from "../../society/factions/holdings.ts";
import { rankNameOf } from "../../society/factions/ranks.ts";
import { tieBetween } from "../../society/factions/ties.ts";
import { editService, factionOf, serviceOf } from "../../society/factions/service.ts";
import { feastOf } from "../../society/faiths/calendar.ts";
import { faithOfHero, learnFaith } from "../../society/faiths/devotion.ts";
import { believersIn, type Faith, faithOfPerson } from "../../society/faiths/faith.ts";
import { isClergy, isOrdained } from "../../society/faiths/flocks.ts";
import { bountyOf } from "../../society/law/crimes.ts";
import { campaignAgainst } from "../../society/war/campaign.ts";
import { ledgersOf, type Telling } from "../telling.ts";
import { WEIGHT } from "./declarations.ts";
import { FIRST } from "./hearsay_answers.ts";

export const WAGE = field(["asks", whole(0, 100), "coin", "a", "day"], {
  doc: "Their wage. Without this, it is a refusal.",
  example: "asks 3 coin a day",
});

const ENLISTMENT: DeclarationKind = {
  kind: "enlistment",
  doc:
    "What a `speaker` says when asked to join a player's company. One that fits is drawn, always " +
    "the same for one villager: a reason to come, or else a refusal.",
  example: "enlistment sample_enlistment\n  require speaker is poor\n  asks 3 coin a day\n" +
    "  say as speaker: It can't pay worse than this.\nend",
  provides: { speaker: PERSON, player: PLAYER },
  fields: [WEIGHT, FIRST, WAGE],
  holds: ["roles", "actions"],
};

function holdingOf({ stage, folk }: Telling, person: PersonId): ReturnType<typeof holdingAt> {
  return holdingAt(stage.records, settlementOf(folk, folk.people.get(person)).id);
}

/** Their own or, if they have none, that of their lord. */
function masterOf(telling: Telling, person: PersonId): Readonly<Faction> | undefined {
  const { records } = telling.stage,
    id = liegemenIn(records).find(person) ?? holdingOf(telling, person)?.holder;
  return id && factionsIn(records).get(id);
}

function faithOf({ stage, folk }: Telling, person: PersonId): Readonly<Faith> | undefined {
  return faithOfPerson(stage.records, folk.people.get(person));
}

const ownOf = ({ stage }: Telling, hero: HeroId): Readonly<Faction> | undefined =>
  factionOf(stage.records, hero);

/** What stories can ask of factions, the law and faiths. */
export const ALLEGIANCE_WORDS: Partial<Vocabulary<Telling>> = {
  declarations: [ENLISTMENT],
  properties: [
    property([PERSON, "faction", PHRASE], {
      doc:
        "The name of their faction or, if they have none, of the one that holds their settlement.",
      example: "tell player: {Giver} answers to {giver's faction}.",
      read: (telling: Telling, id) => masterOf(telling, id)?.name ?? "",
    }),
    property([PLAYER, "faction", PHRASE], {
      doc: "The name of their faction, or nothing.",
      example: "tell player: You think of {player's faction}.",
      read: (telling: Telling, hero) => ownOf(telling, hero)?.name ?? "",
    }),
    property([PLAYER, "office", PHRASE], {
      doc: "The name of their rank in it, or nothing.",
      example: "tell player: Good day, {player's office}.",
      read: (telling: Telling, hero) => rankNameOf(ledgersOf(telling), hero),
    }),
    property([PLAYER, "renown", NUMBER], {
      doc: "A quest or a duty earns 2, and a cleared site or a siege 8.",
      example: "require player's renown is at least 20",
      read: ({ stage }: Telling, hero) => serviceOf(stage.records, hero).renown,
    }),
    property([PERSON, "god", PHRASE], {
      doc: "The name of their god.",
      example: "tell player: {Giver} swears by {giver's god}.",
      read: (telling: Telling, id) => faithOf(telling, id)?.god ?? "",
    }),
    property([PERSON, "creed", PHRASE], {
      doc: "The name of their faith.",
      example: "tell player: {Giver} is of {giver's creed}.",
      read: (telling: Telling, id) => faithOf(telling, id)?.name ?? "",
    }),
    property([PERSON, "feast", PHRASE], {
      doc: "The name of the feast that their faith is holding, or nothing.",
      example: "tell player: It is {giver's feast}.",
      read(telling: Telling, id): string {
        const faith = faithOf(telling, id);
        return faith && feastOf(faith, telling.now())?.name || "";
      },
    }),
  ],
  relations: [
    relation([PERSON, "is", "comrade", "of", PLAYER], {
      doc: "They, or the holder of their settlement, are of the player's faction.",
      example: "require giver is comrade of player",
      holds: (telling: Telling, person, hero) =>
        tieBetween(ledgersOf(telling), { person, hero }) === "comrade",
    }),
    relation([PERSON, "is", "at", "war", "with", PLAYER], {
      doc: "Their faction, or their lord's, is at war with the player's.",
      example: "require giver is not at war with player",
      holds: (telling: Telling, person, hero) =>
        tieBetween(ledgersOf(telling), { person, hero }) === "enemy",
    }),
    relation([PERSON, "is", "besieged"], {
      doc: "A war band is marching on their settlement, or has come.",
      example: "require giver is not besieged",
      holds: (telling: Telling, id) =>
        !!campaignAgainst(telling.stage.records, holdingOf(telling, id)?.key ?? ""),
    }),
    relation([PERSON, "knows", PLAYER, "for", "an", "outlaw"], {
      doc: "The law of their settlement has a bounty on the player.",
      example: "require giver does not know player for an outlaw",
      holds: ({ stage, folk }: Telling, id, hero) =>
        bountyOf(stage.records, { hero, nation: settlementOf(folk, folk.people.get(id)).nation }) >
          0,
    }),
    relation([PERSON, "worships", "with", PLAYER], {
      doc: "They are of one faith.",
      example: "require giver worships with player",
      holds: (telling: Telling, id, hero) =>
        faithOf(telling, id) === (faithOfHero(telling.stage.records, hero) ?? null),
    }),
    relation([PERSON, "worships", "with", PERSON], {
      doc: "They are of one faith.",
      example: "require giver worships with player's mother",
      holds: (telling: Telling, id, other) => faithOf(telling, id) === faithOf(telling, other),
    }),
    relation([PERSON, "is", "ordained"], {
      doc: "They are a priest of their faith. In a minor one, anyone pious enough is.",
      example: "cast preacher as person who is ordained",
      holds: (telling: Telling, id) => isOrdained(ledgersOf(telling), telling.folk.people.get(id)),
      narrow(telling): PersonId[] {
        const { folk, lore, stage } = telling,
          clergy = [...tradesOf(lore).keys()].filter((trade) => isClergy(telling, trade));
        return [
          ...new Set([
            ...clergy.flatMap((trade) => censusOf(folk).livingByTrade.having(trade)),
            ...believersIn(stage.records).entries().map(([id]) => id).filter((id) =>
              folk.people.get(id).died === null
            ),
          ]),
        ];
      },
    }),
    relation([PERSON, "is", "feasting"], {
      doc: "Their faith is holding a feast at this hour.",
      example: "require giver is not feasting",
      holds(telling: Telling, id): boolean {
        const faith = faithOf(telling, id);
        return !!faith && !!feastOf(faith, telling.now());
      },
    }),
  ],
  effects: [
    effect(["teach", PLAYER, "the", "faith", "of", PERSON], {
      doc: "It has a page in their faith panel from then on.",
      example: "teach player the faith of giver",
      apply(telling: Telling, hero, person): void {
        const faith = faithOf(telling, person);
        if (faith) telling.draft.later(() => learnFaith(telling.stage.records, hero, faith.id));
      },
    }),
    effect(["honour", PLAYER, "with", whole(1, 50), "renown"], {
      doc: "Adds to their renown.",
      example: "honour player with 5 renown",
      apply({ stage, draft }: Telling, hero, renown): void {
        draft.later(() => editService(stage.records, hero).renown += renown);
      },
    }),
  ],
};
