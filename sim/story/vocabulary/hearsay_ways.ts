import type { PersonId, SettlementId } from "../../core/mod.ts";
import { PERSON, SETTLEMENT } from "../../folk/vocabulary.ts";
import { type Noun, NUMBER, PHRASE, property, relation, type Vocabulary } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";

/** What the speaker can say of it. */
export const OUTCOMES = {
  unknown: "The speaker does not know the way.",
  local: "It is a building, the notice board or the wood of this settlement.",
  distant: "It is another settlement.",
  haunted: "It is a ruin, a battlefield or some other remains.",
  forsaken: "It is a dungeon, a fortress or a temple.",
  neighbourly: "It leads to someone of this settlement.",
  abroad: "It leads to the settlement where someone lives.",
  buried: "It leads to someone's grave.",
  departed: "The one asked for has died, and has no stone here.",
  vanished: "The one asked for is lost, held or on the road.",
  obvious: "The one asked for is the speaker.",
} as const;

export interface Way {
  name: string;
  outcome: keyof typeof OUTCOMES;
  /** Whom it leads to, or else the speaker. */
  person: PersonId;
  /** Where it leads, or else where it was asked. */
  settlement: SettlementId;
  bearing: string;
  paces: number;
  doing: string;
}

export const WAY: Noun<Way> = {
  slot: "noun",
  name: "route",
  doc: "The way to a place or a person, as the speaker knows it. Prose shows what was asked for.",
  example: "directions shrug\n  require way is unknown\n  say as speaker: {Way}? No idea.\nend",
  word: (_, { name }) => ({ text: name, isName: true }),
};

const example = (line: string): string =>
  `directions sample\n  ${line}\n  say as speaker: There.\nend`;

const part = <Name extends keyof Way>(name: Name, noun: Noun<Way[Name]>, doc: string) =>
  property([WAY, name, noun], {
    doc,
    example: example(`let part be way's ${name}`),
    read: (_: Telling, way) => way[name],
  });

export const WAY_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [WAY],
  relations: Object.entries(OUTCOMES).map(([outcome, doc]) =>
    relation([WAY, "is", outcome], {
      doc,
      example: example(`require way is ${outcome}`),
      holds: (_: Telling, way) => way.outcome === outcome,
    })
  ),
  properties: [
    part("person", PERSON, "Whom it leads to, or else the speaker."),
    part("settlement", SETTLEMENT, "Where it leads, or else where it was asked."),
    part("bearing", PHRASE, 'One of eight, such as "north-east".'),
    part("paces", NUMBER, "How many tiles off it is as the crow flies, in round figures."),
    part("doing", PHRASE, 'What a neighbour does at this hour, such as "at the forge".'),
  ],
};
