import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import { AMOUNT, type DeclarationKind, field, PHRASE, PROSE, TEXT } from "../../lore/mod.ts";
import { WEIGHT } from "./declarations.ts";
import { RUMOUR } from "./hearsay_news.ts";
import { WAY } from "./hearsay_ways.ts";

const asked = (words: string, doc: string) =>
  field(["asked", ...words.split(" ")], { doc, example: `asked ${words}` });

/** What an `answer` is for. */
export const QUESTIONS = {
  self: asked("about themselves", "It tells who they are."),
  family: asked("about family", "It tells of their kin."),
  work: asked("about work", "It tells of their trade and their stock."),
  news: asked("for news", "It is said when they have no rumour, or none left."),
  again: asked("again", "It is said when every other answer on a topic has been given."),
  young: asked("too young", "It is all that an infant says to anything."),
  topics: asked("to listen", "It opens the topics, from a story's choices or from a list."),
  way: asked("the way", "It opens a list of places or of people."),
  gift: asked("to take something", "It opens the list of what the player can give."),
  favour: asked("a favour", "It opens the list of favours."),
};

export const FIRST = field(["foremost"], {
  doc: "It comes before all that lack this, whatever their weights.",
  example: "foremost",
});

export const PLEA = field(["plea", TEXT], {
  doc: "What the player picks in order to ask for it.",
  example: "plea: A song",
  required: true,
});

const recollection = (name: string, doc: string, example: string) =>
  field([name, PROSE], { doc, example: `${name}: ${example}`, required: true });

export const RECOLLECTIONS = {
  helped: recollection("helped", "The player finished their quest.", "you came when I asked"),
  gifted: recollection("gifted", "The player gave them the `matter`.", "you gave me {matter}"),
  struck: recollection("struck", "The player hit them.", "you hit me"),
  felled: recollection("felled", "The player knocked them down.", "you knocked me flat"),
  robbed: recollection("robbed", "The player robbed their caravan.", "you robbed me"),
  saw_blow: recollection("saw_blow", "They saw the player hit the `matter`.", "you hit {matter}"),
  saw_robbery: recollection(
    "saw_robbery",
    "They saw the player rob the `matter`.",
    "you robbed {matter}",
  ),
  saw_kill: recollection(
    "saw_kill",
    "They saw the player kill the `matter`.",
    "you killed {matter}",
  ),
};

const TALKERS = { speaker: PERSON, player: PLAYER };

const spoken = (kind: string, doc: string, body: string): DeclarationKind => ({
  kind,
  doc,
  example: `${kind} sample_${kind}\n  ${body}\nend`,
  provides: TALKERS,
  fields: [WEIGHT, FIRST],
  holds: ["roles", "actions"],
});

export const ANSWER_DECLARATIONS: readonly DeclarationKind[] = [{
  ...spoken(
    "answer",
    "What a `speaker` says when asked something. One that fits is drawn, and asking again draws another.",
    "asked about themselves\n  say as speaker: I'm {speaker}.",
  ),
  fields: [WEIGHT, FIRST, ...Object.values(QUESTIONS)],
  check: (answer) =>
    Object.values(QUESTIONS).some(({ id }) => answer.fields.some((use) => use.id === id))
      ? []
      : [{ line: answer.line, text: "An answer needs a line such as `asked about family`." }],
}, {
  ...spoken(
    "gossip",
    "How a `speaker` tells a piece of `news`. One that fits is drawn.",
    "require news tells of death\n  say as speaker: {news's subject} is gone.",
  ),
  provides: { ...TALKERS, news: RUMOUR },
}, {
  ...spoken(
    "directions",
    "How a `speaker` tells the `way`. One that fits is drawn.",
    "require way is distant\n  say as speaker: {Way} is {way's bearing} of here.",
  ),
  provides: { ...TALKERS, way: WAY },
}, {
  ...spoken(
    "gratitude",
    "What a `speaker` says as they take a `gift`. One that fits is drawn.",
    "say as speaker: {A gift}! For me?",
  ),
  provides: { ...TALKERS, gift: AMOUNT },
}, {
  ...spoken(
    "favour",
    "Something that a player can call in a favour for. All that can be done are listed, and each uses one up.",
    "plea: A rest\n  say as speaker: Sit down.\n  heal player by 20",
  ),
  fields: [PLEA],
}, {
  kind: "recollections",
  doc: 'How a `speaker` puts what they remember of a player, after "I haven\'t forgotten that".',
  example: [
    "recollections",
    ...Object.values(RECOLLECTIONS).map(({ example }) => `  ${example}`),
    "end",
  ].join("\n"),
  names: "none",
  provides: { ...TALKERS, matter: PHRASE },
  fields: Object.values(RECOLLECTIONS),
}];
