import { CREATURE } from "../../action/creatures/fields.ts";
import { PARTS } from "../../core/deeds/destiny.ts";
import { nodesIn } from "../../folk/vocabulary/annals.ts";
import { PERSON, PLAYER, SETTLEMENT } from "../../folk/vocabulary/nouns.ts";
import {
  ANYTHING,
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  everyField,
  field,
  lineOfField,
  listedNoun,
  listOf,
  type Objection,
  PHRASE,
  PROSE,
  type Role,
  TEXT,
  usesOfField,
  whole,
} from "../../lore/mod.ts";
import { LATER_SECTIONS, QUEST_FIELDS, STEP_FIELDS, WEIGHT } from "../vocabulary/declarations.ts";
import { SITE } from "../vocabulary/sites.ts";

export const CHAPTER_KINDS = ["fight", "explore", "talk", "puzzle", "gather"] as const;
export type ChapterKind = typeof CHAPTER_KINDS[number];

/** The step with which every chapter starts. */
export const HOOK = "hook";
export const ACTS = 3;

export const DESTINY = declaredNoun("destiny", {
  doc: "An arc, by the name of its `destiny` declaration.",
  example: "let arc be blood_feud",
});

export const KNOT = declaredNoun("knot", {
  doc: "Something that a destiny remembers, by the name of its `knot` declaration.",
  example: "require rival_spared is tied",
});

export const CHAPTER_KIND = listedNoun("chapter_kind", CHAPTER_KINDS, {
  doc: "The kind of play that a chapter is.",
  example: "let play be puzzle",
});

export const PART = listedNoun("guest_part", PARTS, {
  doc: "What another player can be in a chapter.",
  example: "let part be rescuer",
});

/** What every destiny casts, so that any chapter can serve any arc. */
export const CAST = {
  elder: PERSON,
  forebear: PERSON,
  helper: PERSON,
  rival: PERSON,
  seat: SETTLEMENT,
  tomb: SITE,
} as const;

/** What makes a chapter of the common pool sound like its arc. */
export const MOTIFS = {
  stake: PHRASE,
  portent: PHRASE,
  wrong: PHRASE,
  plea: PHRASE,
  minion: CREATURE,
} as const;

/** What a destiny's chapters and sendings are given. */
export const SAGA_ROLES = { player: PLAYER, ...CAST, ...MOTIFS } as const;

export const DESTINY_FIELDS = {
  title: field(["title", PROSE], {
    doc: "Its name in the journal.",
    example: "title: The heir of {forebear}",
    required: true,
  }),
  prophecy: field(["prophecy", PROSE], {
    doc: "What is foretold. The journal shows it once the first chapter is over. Name nobody " +
      "living in it, since they may be recast.",
    example: "prophecy: What went out by the door shall come home by the grave.",
    required: true,
  }),
  stake: field(["stake", PROSE], {
    doc: "What it is all about, in a few words. Its chapters know it as `stake`.",
    example: "stake: {forebear}'s land",
    required: true,
  }),
  portent: field(["portent", PROSE], {
    doc: "An image that recurs in dreams and signs. Its chapters know it as `portent`.",
    example: "portent: a key with no teeth",
    required: true,
  }),
  wrong: field(["wrong", PROSE], {
    doc: "What the rival did, in words that follow their name. Its chapters know it as `wrong`.",
    example: "wrong: held the land by a false will",
    required: true,
  }),
  plea: field(["plea", PROSE], {
    doc: "The rival's side of it, as they would say it. Its chapters know it as `plea`.",
    example: "plea: I forged nothing. I was only born after it.",
    required: true,
  }),
  minion: field(["minion", CREATURE], {
    doc: "What is set on the player. Its chapters know it as `minion`.",
    example: "minion wolf",
    required: true,
  }),
  act: field(["act", whole(1, ACTS), "ties", listOf(KNOT), TEXT], {
    doc: "An act, the knots that end it, and its name. The destiny ends with its third act.",
    example: "act 1 ties called, befriended: The summons",
    required: true,
    repeats: true,
  }),
  exclusive: field(["exclusive", ANYTHING], {
    doc: "A role that the plot turns on. No two destinies under way have one person or place in " +
      "such roles.",
    example: "exclusive rival",
    repeats: true,
  }),
  weight: WEIGHT,
};

export const CHAPTER_FIELDS = {
  title: { ...QUEST_FIELDS.title, example: "title: A word with {elder}" },
  about: field(["about", PROSE], {
    doc: "What has led to it, for the journal.",
    example: "about: {elder} has sent for you.",
    required: true,
  }),
  bringer: field(["brought", "by", PERSON], {
    doc: "Who comes looking for a player who leaves its hook alone.",
    example: "brought by elder",
    required: true,
  }),
  kind: field(["kind", CHAPTER_KIND], {
    doc: "The director leans towards the kinds that a player has a taste for.",
    example: "kind talk",
    required: true,
  }),
  intensity: field(["intensity", whole(1, 5)], {
    doc: "From 1, a quiet word, to 5, a fight for everything.",
    example: "intensity 2",
    required: true,
  }),
  arcs: field(["belongs", "to", listOf(DESTINY)], {
    doc: "Without this, any arc can draw on it.",
    example: "belongs to blood_feud",
  }),
  needs: field(["needs", listOf(KNOT)], {
    doc: "All of these must have been tied.",
    example: "needs called",
  }),
  barredBy: field(["barred", "by", listOf(KNOT)], {
    doc: "Any of these, once tied, shuts it out.",
    example: "barred by turned",
  }),
  settles: field(["settles", listOf(KNOT)], {
    doc: "What its success ties. If no act waits for any of these, it is an interlude.",
    example: "settles befriended",
    required: true,
  }),
  part: field(["has", "a", "part", "for", PART], {
    doc: "The player can ask another player to be that. Write it so that a villager plays the " +
      "part unless `player has a guest`.",
    example: "has a part for witness",
  }),
  ally: field(["aided", "by", PERSON], {
    doc: "Who comes to fight for a struggler. Without this, the helper.",
    example: "aided by elder",
  }),
  urgent: field(["urgent"], {
    doc:
      "It comes as soon as it fits: a consequence with no interlude before it, or an interlude " +
      "that even a rusher gets.",
    example: "urgent",
  }),
  abroad: field(["comes", "abroad"], {
    doc:
      "It is picked only while the nearest settlement is neither their own nor in the destiny's cast.",
    example: "comes abroad",
  }),
  weight: WEIGHT,
};

export const HINT = field(["hint", PROSE], {
  doc: "What the director passes on to a player who is getting nowhere.",
  example: "hint: The wolf comes first.",
});

const WAITING = {
  fields: [
    { ...STEP_FIELDS.aim, example: "aim: Bring the will to {rival}." },
    { ...STEP_FIELDS.trackGoods, example: "track 2 timber" },
    { ...STEP_FIELDS.trackCount, example: "track player's renown of 20" },
    STEP_FIELDS.trackFoes,
    { ...STEP_FIELDS.pointer, example: "point to tomb" },
    HINT,
  ],
  holds: ["actions", "handlers"],
} as const;

const SAMPLE_DESTINY = `destiny sample_destiny
  cast elder as person who is parent of player
  cast forebear as person who is ancestor of player and is dead
  cast helper as person who lives in player's settlement and is adult
  cast seat as settlement that is not player's settlement
  cast rival as person who lives in seat and is adult
  cast tomb as site prefer nearest to seat
  title: The heir of {forebear}
  prophecy: What went out by the door shall come home by the grave.
  stake: {forebear}'s land
  portent: a key with no teeth
  wrong: held the land by a false will
  plea: I forged nothing. I was only born after it.
  minion wolf
  act 1 ties called: The summons
  act 2 ties crossed: The road
  act 3 ties fulfilled: The reckoning
end`;

const SAMPLE_STEP = `step search
  aim: Go to {tomb}.
  when player is near tomb then succeed: {helper} took your side, and led you to {tomb}.
end`;

const SAMPLE_CHAPTER = `chapter sample_chapter
  kind talk
  intensity 1
  needs called
  settles befriended
  brought by helper
  title: A friend
  about: {helper} has heard of {stake}.
  step hook
    aim: Speak to {helper}.
    point to helper
    when player talks to helper then go to search
  end
${SAMPLE_STEP.replace(/^/gm, "  ")}
end`;

function callsIn(tree: unknown, id: string): { line: number }[] {
  return nodesIn(tree).flatMap((node) => node.id === id ? [{ line: Number(node.line ?? 0) }] : []);
}

function checkChapter(chapter: Declaration): Objection[] {
  const unlit = chapter.sections.filter((step) =>
    callsIn(step.handlers, "stones are lit").length > 0 &&
    !nodesIn(step).some(({ id }) => `${id}`.startsWith("stand stones"))
  );
  return [
    ...callsIn(chapter, "succeed").map(({ line }) => ({
      line,
      text: "This leaves no paragraph in the story so far. Write `succeed:` and what happened.",
    })),
    ...unlit.map(({ line }) => ({
      line,
      text: "This step waits for stones, but has no `stand stones`.",
    })),
  ];
}

function checkActs(destiny: Declaration): Objection[] {
  const numbers = everyField(destiny, DESTINY_FIELDS.act).map(([number]) => number);
  const isInOrder = numbers.length === ACTS && numbers.every((number, at) => number === at + 1);
  const unnamed = usesOfField(destiny, DESTINY_FIELDS.exclusive)
    .filter(({ args: [role] }) => role?.op !== "role" || !Object.hasOwn(CAST, role.name));
  return [
    ...isInOrder ? [] : [{
      line: lineOfField(destiny, DESTINY_FIELDS.act),
      text: "A destiny has acts 1, 2 and 3, once each and in that order.",
    }],
    ...unnamed.map(({ line }) => (
      { line, text: `Only one of these can be exclusive: ${Object.keys(CAST).join(", ")}.` }
    )),
  ];
}

export const DESTINY_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "destiny",
  doc: "An arc: the cast, the prophecy and the three acts of one player's long story. The " +
    "director fills the acts with chapters as they play.",
  example: SAMPLE_DESTINY,
  provides: { player: PLAYER },
  proposes: CAST,
  fields: Object.values(DESTINY_FIELDS),
  holds: ["roles"],
  check: checkActs,
}, {
  kind: "chapter",
  doc: "A piece of a destiny, played like a quest that nobody has to offer. The prose of its " +
    "`succeed` is its paragraph in the story so far.",
  example: SAMPLE_CHAPTER,
  provides: SAGA_ROLES,
  fields: Object.values(CHAPTER_FIELDS),
  holds: ["roles", "handlers"],
  check: checkChapter,
  sections: [
    {
      kind: "step",
      names: [HOOK],
      required: [HOOK],
      doc: "Where a chapter waits for its player to take it up. Nothing in it should do them harm.",
      example: "step hook\n  aim: Speak to {elder}.\n  point to elder\n" +
        "  when player talks to elder then go to search\nend",
      ...WAITING,
      flow: "start",
    },
    ...LATER_SECTIONS.map((section) =>
      section.flow ? { ...section, ...WAITING, example: SAMPLE_STEP } : section
    ),
  ],
}, {
  kind: "knot",
  doc: "Something that a destiny remembers: a point of the plot, or a choice.",
  example: "knot sample_knot\n  means: the rival has been spared\nend",
  fields: [field(["means", TEXT], {
    doc: "What is so once it is tied, for the director's reasons.",
    example: "means: the rival has been spared",
    required: true,
  })],
  mustBeUsed: true,
}];

/** Of a destiny's roles, those that its chapters and sendings are given. */
export function rolesHandedOn({ roles }: { roles: readonly [string, Role][] }): Map<string, Role> {
  return new Map(roles.filter(([name]) => Object.hasOwn(SAGA_ROLES, name)));
}
