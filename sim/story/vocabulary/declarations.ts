import { HARVEST } from "../../action/things/item_words.ts";
import { HOLDER, PERSON, PLAYER } from "../../folk/vocabulary.ts";
import {
  AMOUNT,
  decimal,
  type DeclarationKind,
  declaredNoun,
  DURATION,
  field,
  findDeclaration,
  getField,
  listOf,
  type Lore,
  type Noun,
  NUMBER,
  PROSE,
  type SectionKind,
  TEXT,
} from "../../lore/mod.ts";
import { GIVER } from "../shelf.ts";
import { type Shape, SHAPES } from "../stage.ts";
import { LOCATION } from "./places.ts";

export { GIVER };

/** The step with which every quest starts. */
export const OFFER = "offer";

export const SHAPE: Noun<Shape> = {
  slot: "noun",
  name: "quest_shape",
  doc: "The sort of thing that a quest asks.",
  example: "shape supply",
  members: SHAPES,
};

export const QUEST = declaredNoun("quest", {
  doc: "A quest, by the name of its declaration.",
  example: "require player has finished short_of_timber",
});

const local = (name: string, doc: string, example: string): Noun<string> => (
  { slot: "noun", name, doc, example, declared: "here" }
);

export const STEP = local("step", "A step of this quest, other than its offer.", "go to fetch");
export const COUNTER = local("counter", "A count that this quest keeps.", "raise kills by 1");
export const FLAG = local("flag", "Something that this quest remembers.", "set warned");

export const QUEST_FIELDS = {
  title: field(["title", PROSE], {
    doc: "Its name in the journal.",
    example: "title: Timber for {giver}",
    required: true,
  }),
  about: field(["about", PROSE], {
    doc: "Why it is asked, for the journal.",
    example: "about: {giver} has run out of timber.",
    required: true,
  }),
  shape: field(["shape", SHAPE], {
    doc: "The sort of thing that it asks, which a notice board shows.",
    example: "shape supply",
  }),
  reward: field(["reward", AMOUNT, "from", HOLDER], {
    doc: "Set aside when the quest is taken, paid when it succeeds, and otherwise returned. The " +
      "quest is not offered by someone who cannot afford it. If it is coin named by `let`, one " +
      "who lacks the coin pays in kind, and the name then stands for those goods.",
    example: "reward 10 coin from giver",
    repeats: true,
  }),
  cooldown: field(["cooldown", DURATION], {
    doc: "How long a player must play, after it succeeds or fails, before it is offered to them " +
      "again. Giving it up starts no wait.",
    example: "cooldown 1 day",
  }),
  once: field(["once"], {
    doc: "It is never offered again to a player who has finished it.",
    example: "once",
  }),
  urgent: field(["urgent"], {
    doc: "It is at the head of the notice board, so that other offers cannot crowd it out.",
    example: "urgent",
  }),
  pressing: field(["pressing"], {
    doc: "Its giver brings it up before any other offer.",
    example: "pressing",
  }),
  secret: field(["secret"], {
    doc: "It is on no notice board. Only the mark over its giver shows it.",
    example: "secret",
  }),
};

export const STEP_FIELDS = {
  aim: field(["aim", PROSE], {
    doc: "What the journal says to do now.",
    example: "aim: Bring {order} to {giver}.",
    required: true,
  }),
  trackGoods: field(["track", AMOUNT], {
    doc: "The journal shows how much of this the player has.",
    example: "track order",
  }),
  trackCount: field(["track", NUMBER, "of", NUMBER], {
    doc: "The journal shows how far the first number has come towards the second.",
    example: "track kills of 3",
  }),
  trackFoes: field(["track", "foes"], {
    doc: "The journal shows how many of the creatures that this quest spawned are dead, and the " +
      "pointer leads to the nearest that is not.",
    example: "track foes",
  }),
  pointer: field(["point", "to", LOCATION], {
    doc: "Where the player's pointer leads.",
    example: "point to wood",
  }),
  growth: field(["point", "to", "the", "nearest", listOf(HARVEST)], {
    doc: "The pointer leads to the nearest of these that stands within 40 tiles, if any does.",
    example: "point to the nearest grass, bush",
  }),
  source: field(["point", "to", "a", "source", "of", AMOUNT], {
    doc: "The same, for whatever gives those goods when it is cut or broken.",
    example: "point to a source of order",
  }),
};

const OFFER_SECTION: SectionKind = {
  kind: "step",
  names: [OFFER],
  required: [OFFER],
  doc:
    "The dialogue in which the giver asks. The quest is taken when it goes to another step, and " +
    "otherwise nothing that it did has happened.",
  example:
    "step offer\n  say as giver: Will you help?\n  choice: Yes.\n    go to fetch\n  end\nend",
  holds: ["actions", "choices"],
  flow: "start",
};

/** What a quest and a chapter both have, after their first step. */
export const LATER_SECTIONS: readonly SectionKind[] = [{
  kind: "step",
  doc: "A stage of a quest. Its actions are done on entering it, and then it waits.",
  example: "step fetch\n  aim: Find {order}.\n  when player has order then succeed\nend",
  fields: Object.values(STEP_FIELDS),
  holds: ["actions", "handlers"],
  flow: "stop",
}, {
  kind: "counter",
  doc: "Names a count, which starts at 0 and can be used as a number.",
  example: "counter kills",
  isOneLine: true,
}, {
  kind: "flag",
  doc: "Names something to remember, which starts clear.",
  example: "flag warned",
  isOneLine: true,
}];

export const WEIGHT = field(["weight", decimal(0.01, 1_000)], {
  doc: "How likely it is, beside the others that fit. Without this, 1.",
  example: "weight 3",
});

export const PRESSING_TALK = field(["pressing"], {
  doc:
    "It comes before any that is not, however lately it was heard. Two that fit are drawn by weight.",
  example: "pressing",
});

const line = (name: string, doc: string, example: string) =>
  field([name, TEXT], { doc, example: `${name}: ${example}`, required: true });

const NARRATION = {
  silence: line("silence", "When a villager has nothing to say.", "You get a nod."),
  lapsed: line("lapsed", "When the world has changed under a choice.", "The moment has passed."),
  done: line("done", "In the journal, after a plain `succeed`.", "Done."),
  failed: line("failed", "In the journal, after a plain `fail`.", "It came to nothing."),
  abandoned: line("abandoned", "In the journal, when the player gives up.", "You let it go."),
  found: line("found", "Before the name of a hidden thing that is picked up.", "You have found"),
  dead: line("dead", "After the name of someone whose death ends a quest.", "has died."),
  paces: line("paces", "On a signpost, after a distance in tiles.", "paces"),
  worn: line("worn", "On a grave that no `epitaph` fits.", "The rest is worn away."),
  wrong_stone: line("wrong_stone", "When a stone is touched out of turn.", "The stones go dark."),
  guest: line(
    "guest",
    "In a saga, between another player and the part that they played.",
    "was the",
  ),
  foretold: line("foretold", "Before a prophecy.", "It was foretold:"),
  entitled: line("entitled", "Before a player's name and new title.", "You are now"),
  singing: line("singing", "Before a song, on coming into an inn.", "They are singing:"),
  fulfilled: line(
    "fulfilled",
    "To all, between a player and their destiny's title.",
    "has fulfilled",
  ),
  waystone: line(
    "waystone",
    "At a waystone, before the places that it can send a player to.",
    "Where to?",
  ),
  waystone_alone: line(
    "waystone_alone",
    "At a waystone, to one who has been nowhere else.",
    "It knows no other place.",
  ),
  waystone_led: line(
    "waystone_led",
    "At a waystone, to one whom somebody follows.",
    "It takes one at a time.",
  ),
  waystone_hunted: line("waystone_hunted", "At a waystone, to one who is in a fight.", "Not now."),
  careless: line("careless", "On striking a villager, before the law takes notice.", "Careful!"),
  boulder: line("boulder", "On first striking a rock that is too big to break.", "It is too big."),
  waystone_sent: line("waystone_sent", "On coming to another waystone.", "You are there."),
  withdrawn: line(
    "withdrawn",
    "When a quest cannot go on, after the reason if there is one.",
    "You are no longer needed.",
  ),
};

export function narration(lore: Lore, occasion: keyof typeof NARRATION): string {
  const declaration = findDeclaration(lore, "narration");
  if (!declaration) throw new RangeError("The lore has no narration.");
  return getField(declaration, NARRATION[occasion]);
}

export const STORY_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "quest",
  doc: "Something that a villager asks of a player. Everyone who fits `giver` offers it.",
  example: "quest a_loaf\n  cast giver as person who works as priest\n  title: A loaf\n" +
    "  about: {giver} is hungry.\n  step offer\n    say as giver: Is that bread?\n" +
    "    choice: Have some.\n      give 1 bread from player to giver\n      succeed\n    end\n  end\nend",
  provides: { player: PLAYER },
  proposes: { [GIVER]: PERSON },
  fields: Object.values(QUEST_FIELDS),
  holds: ["roles", "handlers"],
  sections: [OFFER_SECTION, ...LATER_SECTIONS],
}, {
  kind: "chatter",
  doc: "Small talk, for a `speaker` who has no business with the player. One that fits is drawn.",
  example: "chatter yawning\n  require it is night\n  say as speaker: Is it morning yet?\nend",
  provides: { speaker: PERSON, player: PLAYER },
  fields: [WEIGHT, PRESSING_TALK],
  holds: ["roles", "actions", "choices"],
}, {
  kind: "welcome",
  doc: "What a new player is told first. One that fits is drawn.",
  example: "welcome plain_welcome\n  tell player: You are the child of {player's mother}.\nend",
  provides: { player: PLAYER },
  fields: [WEIGHT],
  holds: ["roles", "actions"],
}, {
  kind: "epitaph",
  doc: "What a player reads on the grave of the `deceased`. One that fits is drawn.",
  example: "epitaph plain_stone\n  tell player: Here lies {deceased's full_name}.\nend",
  provides: { deceased: PERSON, player: PLAYER },
  fields: [WEIGHT],
  holds: ["roles", "actions"],
}, {
  kind: "snippet",
  doc: "Actions with a name, to be used with `do`. Its `given` lines say what it must be handed.",
  example: "snippet thank\n  given friend as person\n  say as friend: Thank you, {player}.\nend",
  provides: { player: PLAYER },
  holds: ["givens", "actions"],
  mustBeUsed: true,
}, {
  kind: "narration",
  doc: "What the game says when no story does.",
  example: ["narration", ...Object.values(NARRATION).map(({ example }) => `  ${example}`), "end"]
    .join("\n"),
  names: "none",
  required: true,
  fields: Object.values(NARRATION),
}];
