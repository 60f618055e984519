import { CREATURE } from "../../action/vocabulary.ts";
import { hashPoint, type PersonId, TICKS_PER_HOUR } from "../../core/mod.ts";
import {
  informantOf,
  MOST_SWELL,
  NAMELESS,
  NEWS_KINDS,
  newsKnownTo,
  residentsOf,
  type Rumour,
} from "../../folk/hearsay/mod.ts";
import { settlementOf } from "../../folk/people.ts";
import { PERSON, PLAYER, SETTLEMENT } from "../../folk/vocabulary.ts";
import {
  capitalised,
  type Noun,
  NUMBER,
  PHRASE,
  property,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";
import { hearingOf } from "./hearsay_regard.ts";

/** A rumour in one person's mouth. */
export interface Told extends Rumour {
  teller: PersonId;
}

export const RUMOUR: Noun<Told> = {
  slot: "noun",
  name: "rumour",
  doc: "A piece of news as one person has it, bent by its retellings. Cast it by who knows it.",
  example: "cast tale as rumour that is known to giver",
  all: () => [],
  isNumerous: true,
};

const CAST = "cast tale as rumour that is known to giver\n";

/** A name that has slipped turns into one of the teller's neighbours', that begins the same way. */
function nameIn({ folk }: Telling, { hero, slip, teller, id }: Told): string {
  const doer = hero === undefined ? undefined : folk.heroes.find(hero);
  if (!doer || slip >= NAMELESS) return "";
  if (slip === 0) return doer.name;
  const home = settlementOf(folk, folk.people.get(teller)).id, own = doer.name.toLowerCase();
  const likeness = (name: string): number =>
    [...name.toLowerCase()].findIndex((letter, at) => letter !== own[at]) +
    hashPoint(id, name.length);
  return residentsOf(folk, home)
    .filter(({ features, givenName }) =>
      features.sex === doer.features.sex && givenName !== doer.name
    )
    .map(({ givenName }) => givenName)
    .sort((a, b) => likeness(b) - likeness(a) || (a < b ? -1 : 1))[0] ?? doer.name;
}

function wordsOf(telling: Telling, told: Told): string {
  const doer = told.hero === undefined ? undefined : telling.folk.heroes.find(told.hero);
  const { text = "" } = told, name = nameIn(telling, told);
  const bent = doer && name ? text.replaceAll(doer.name, () => name) : text;
  return capitalised(/[.!?]["'”’]?$|^$/.test(bent) ? bent : `${bent}.`);
}

const figure = (name: string, doc: string, read: (told: Told, telling: Telling) => number) =>
  property([RUMOUR, name, NUMBER], {
    doc,
    example: `${CAST}require tale's ${name} is at least 1`,
    read: (telling: Telling, told) => read(told, telling),
  });

const detail = <V>(
  [name, noun]: [string, Noun<V>],
  doc: string,
  read: (telling: Telling, told: Told) => V,
) => property([RUMOUR, name, noun], { doc, example: `${CAST}let part be tale's ${name}`, read });

const knownTo = (telling: Telling, teller: PersonId): Told[] =>
  newsKnownTo(hearingOf(telling), teller).map((rumour) => ({ ...rumour, teller }));

export const NEWS_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [RUMOUR],
  relations: [
    relation([RUMOUR, "is", "known", "to", PERSON], {
      doc: "It has reached them.",
      example: "cast tale as rumour that is known to giver",
      holds: (_: Telling, { teller }, person) => teller === person,
      narrow: knownTo,
    }),
    ...NEWS_KINDS.map((kind) =>
      relation([RUMOUR, "tells", "of", kind], {
        doc: "It is news of that kind.",
        example: `${CAST}require tale tells of ${kind}`,
        holds: (_: Telling, told) => told.kind === kind,
      })
    ),
    relation([RUMOUR, "names", PLAYER], {
      doc: "It is of something that they did, and can still be known for theirs.",
      example: `${CAST}require tale names player`,
      holds: (_: Telling, told, hero) => told.hero === hero && told.slip < NAMELESS,
    }),
    relation([RUMOUR, "has", "travelled"], {
      doc: "Somebody brought it from another settlement.",
      example: `${CAST}require tale has travelled`,
      holds: (_: Telling, { from }) => from !== null,
    }),
    relation([RUMOUR, "has", "particulars"], {
      doc: "It has a `story`, which names its doer if it has one.",
      example: `${CAST}require tale has particulars`,
      holds: ({ folk }: Telling, { text = "", slip, hero }) =>
        hero === undefined
          ? text !== ""
          : slip < NAMELESS && text.includes(folk.heroes.get(hero).name),
    }),
  ],
  properties: [
    detail(
      ["subject", PERSON],
      "Whom it befell, or who asks for help; or else its teller.",
      (_, told) => told.person ?? told.teller,
    ),
    detail(
      ["partner", PERSON],
      "The spouse, the mother or the sufferer; or else its subject.",
      (_, told) => told.other ?? told.person ?? told.teller,
    ),
    detail(
      ["doer", PHRASE],
      "The name of the player who did it, as far as its teller has it.",
      nameIn,
    ),
    detail(["beast", CREATURE], "What was slain.", (_, { creature = "" }) => creature),
    detail(
      ["story", PHRASE],
      "A sentence or two, for a trouble, an outcome and some deeds.",
      wordsOf,
    ),
    detail(["origin", SETTLEMENT], "Where it began.", (_, { origin }) => origin),
    detail(
      ["last_stop", SETTLEMENT],
      "Where it was brought from, or else its origin.",
      (_, told) => told.from ?? told.origin,
    ),
    detail(
      ["source", PERSON],
      "Who saw it, or who brought it here.",
      (telling, told) => {
        const world = hearingOf(telling);
        return informantOf(world, told, informantOf(world, told, told.teller));
      },
    ),
    detail(
      ["informant", PERSON],
      "Whom its teller had it from. A source had it from themselves.",
      (telling, told) => informantOf(hearingOf(telling), told, told.teller),
    ),
    figure(
      "count",
      "How many were slain, or how many houses are hungry, as it is told.",
      ({ count = 0 }) => count,
    ),
    figure(
      "retellings",
      "How many mouths it has been through. A witness has 0.",
      (told) => told.retellings,
    ),
    figure(
      "swell",
      `How far it has grown in the telling, from 0 to ${MOST_SWELL}.`,
      (told) => told.swell,
    ),
    figure(
      "slip",
      `It is 0 while the doer's name is right, 1 once it is wrong and ${NAMELESS} once it is lost.`,
      (told) => told.slip,
    ),
    figure(
      "hours",
      "How many whole hours ago it happened.",
      ({ at }, { now }) => Math.floor((now() - at) / TICKS_PER_HOUR),
    ),
  ],
};
