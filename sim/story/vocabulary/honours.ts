import type { HeroId, PersonId, SettlementId } from "../../core/mod.ts";
import { PERSON, PLAYER, SETTLEMENT } from "../../folk/vocabulary/nouns.ts";
import {
  effect,
  type Halt,
  PHRASE,
  property,
  PROSE,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import { factionsIn } from "../../society/factions/faction.ts";
import { holdingAt, holdingsIn, isPlayers, keyOfHolding } from "../../society/factions/holdings.ts";
import { factionOf } from "../../society/factions/service.ts";
import { faithOfHero } from "../../society/faiths/devotion.ts";
import { type Faith, faithOfPerson, stateFaithOf } from "../../society/faiths/faith.ts";
import {
  bestow,
  type Honour,
  type HonourKind,
  honourOfTheHour,
  honoursOf,
} from "../destiny/honours.ts";
import type { Telling } from "../telling.ts";

function bestowing(kind: HonourKind): (telling: Telling, owner: number, text: string) => void {
  return ({ stage, draft, hero }, owner, text) =>
    draft.later(() => bestow(stage.records, { kind, owner, hero, text }));
}

/** Their own or, if they have none, their nation's. */
function faithOfPlayer(
  { stage: { records }, folk }: Telling,
  hero: HeroId,
): Readonly<Faith> | undefined {
  return faithOfHero(records, hero) ?? stateFaithOf(records, folk.heroes.get(hero).nation);
}

function saintsOf({ stage: { records }, folk }: Telling, person: PersonId): readonly Honour[] {
  const faith = faithOfPerson(records, folk.people.get(person));
  return faith ? honoursOf(records, "saint", faith.id) : [];
}

function canBeGranted({ stage: { records } }: Telling, settlement: SettlementId): boolean {
  const holding = holdingAt(records, settlement);
  return !!holding && !isPlayers(records, holding) &&
    factionsIn(records).get(holding.holder).seat !== settlement;
}

/** What an ending leaves in the world, and how later stories can speak of it. */
export const HONOUR_WORDS: Partial<Vocabulary<Telling>> = {
  effects: [
    effect(["entitle", PLAYER, PROSE], {
      doc: "Gives them a title that follows their name, for villagers and other players to use.",
      example: "entitle player: the Peacemaker",
      apply: bestowing("title"),
    }),
    effect(["raise", "a", "monument", "in", SETTLEMENT, PROSE], {
      doc: "Cuts these words on a stone in its square, for every player to read.",
      example: "raise a monument in player's settlement: {player} made peace here.",
      apply: bestowing("monument"),
    }),
    effect(["sing", "in", SETTLEMENT, PROSE], {
      doc: "Adds a song to those that are heard at its inn.",
      example: "sing in player's settlement: O, {player} went a-walking.",
      apply: bestowing("song"),
    }),
    effect(["hallow", PROSE], {
      doc: "Gives the player's faith, or else their nation's, a saint: a name, and what for.",
      example: "hallow: {player} of the Door, who kept it shut",
      apply(telling: Telling, text): void {
        const faith = faithOfPlayer(telling, telling.hero);
        if (faith) bestowing("saint")(telling, faith.id, text);
      },
    }),
    effect(["grant", SETTLEMENT, "to", PLAYER], {
      doc: "Makes them its steward, who collects its tax at its banner. If it cannot be granted, " +
        "the whole dialogue or `when` is undone.",
      example: "grant player's settlement to player",
      apply(telling: Telling, settlement, steward): Halt | void {
        if (!canBeGranted(telling, settlement)) return "refused";
        telling.draft.amend(holdingsIn(telling.stage.records), keyOfHolding({ settlement }), {
          steward,
        });
      },
    }),
  ],
  relations: [
    relation([SETTLEMENT, "can", "be", "granted"], {
      doc: "No player holds it, and it is not its lord's own seat.",
      example: "require giver's settlement can be granted",
      holds: canBeGranted,
    }),
    relation([PLAYER, "has", "a", "title"], {
      doc: "A story has given them one.",
      example: "require player has a title",
      holds: ({ stage }: Telling, hero) => honoursOf(stage.records, "title", hero).length > 0,
    }),
    relation([PLAYER, "has", "a", "faith"], {
      doc: "They have joined one.",
      example: "require player has a faith",
      holds: ({ stage }: Telling, hero) => !!faithOfHero(stage.records, hero),
    }),
    relation([PLAYER, "has", "a", "faction"], {
      doc: "They have joined or founded one.",
      example: "require player has a faction",
      holds: ({ stage }: Telling, hero) => !!factionOf(stage.records, hero),
    }),
    relation([SETTLEMENT, "has", "a", "song"], {
      doc: "A story has left one at its inn.",
      example: "require giver's settlement has a song",
      holds: ({ stage }: Telling, id) => honoursOf(stage.records, "song", id).length > 0,
    }),
    relation([PERSON, "has", "a", "saint"], {
      doc: "A story has given their faith one.",
      example: "require giver has a saint",
      holds: (telling: Telling, id) => saintsOf(telling, id).length > 0,
    }),
  ],
  properties: [
    property([PLAYER, "title", PHRASE], {
      doc: "The last that they were given, or nothing.",
      example: "tell player: Hail, {player} {player's title}.",
      read: ({ stage }: Telling, hero) => honoursOf(stage.records, "title", hero)[0]?.text ?? "",
    }),
    property([PLAYER, "god", PHRASE], {
      doc: "The name of their god or, if they have none, of their nation's.",
      example: "tell player: You think of {player's god}.",
      read: (telling: Telling, hero) => faithOfPlayer(telling, hero)?.god ?? "",
    }),
    property([SETTLEMENT, "song", PHRASE], {
      doc: "One of those that stories have left at its inn, or nothing.",
      example: "tell player: They sing: {giver's settlement's song}",
      read: (telling: Telling, id) =>
        honourOfTheHour(honoursOf(telling.stage.records, "song", id), telling.now()),
    }),
    property([PERSON, "saint", PHRASE], {
      doc: "One of those that stories have given their faith, or nothing.",
      example: "tell player: {Giver} prays to {giver's saint}.",
      read: (telling: Telling, id) => honourOfTheHour(saintsOf(telling, id), telling.now()),
    }),
  ],
};
