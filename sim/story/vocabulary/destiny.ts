import { PERSON, PLAYER } from "../../folk/vocabulary/nouns.ts";
import {
  effect,
  NUMBER,
  type Property,
  property,
  PROSE,
  type Relation,
  relation,
  type Trigger,
  trigger,
  type Vocabulary,
} from "../../lore/mod.ts";
import {
  CHAPTER_KIND,
  DESTINY,
  DESTINY_DECLARATIONS,
  KNOT,
  PART,
} from "../destiny/declarations.ts";
import { GUEST_REACH_TILES, guestAtHand } from "../destiny/guests.ts";
import { modelsIn, temperOf } from "../destiny/model.ts";
import { isNamedIn, latestSagaOf, personIn } from "../destiny/saga.ts";
import { SENDING, SENT } from "../destiny/sending_kind.ts";
import { DIRECTOR, GAUGE, SIGNAL, weightsOf } from "../destiny/weights.ts";
import type { ChapterState } from "../shelf.ts";
import { storyOf, type Telling } from "../telling.ts";

const IN_CHAPTERS = ["chapter"] as const;

function amend(telling: Telling, change: (state: ChapterState) => Partial<ChapterState>): void {
  const story = storyOf(telling);
  if (story.chapter) story.chapter = { ...story.chapter, ...change(story.chapter) };
}

/** In a chapter, for the reference. */
export function inChapter(line: string): string {
  return "chapter of_an_example\n  kind talk\n  intensity 1\n  settles called\n  brought by elder\n" +
    "  title: A word\n  about: {elder} wants you.\n  step hook\n    aim: Wait.\n" +
    `    ${line}\n    when player talks to elder then succeed: You spoke.\n  end\nend`;
}

export const TIE = effect(["tie", KNOT], {
  doc: "The destiny remembers this, once the chapter is won. Use it for a choice.",
  example: inChapter("tie rival_spared"),
  within: IN_CHAPTERS,
  apply: (telling: Telling, knot) => amend(telling, ({ knots }) => ({ knots: [...knots, knot] })),
});

function leading(role: "rival" | "helper" | "elder"): Relation<Telling> {
  return relation([PERSON, "is", role, "of", PLAYER], {
    doc:
      `They are the ${role} of the player's destiny, or of the last, and have come into its story.`,
    example: `require giver is not ${role} of player`,
    holds(telling: Telling, person, hero): boolean {
      const saga = latestSagaOf(telling.stage.records, hero);
      return !!saga && personIn(saga, role) === person &&
        isNamedIn(saga, telling.folk.people.get(person));
    },
  });
}

function gauge(name: "tension" | "involvement" | "skill" | "haste"): Property<Telling> {
  return property([PLAYER, name, NUMBER], {
    doc: "As the director reads it, from 0 to 100.",
    example: `require player's ${name} is at most 50`,
    read: ({ stage }: Telling, hero) =>
      Math.round(modelsIn(stage.records).find(hero)?.gauges[name] ?? 0),
  });
}

function befalling(
  words: string,
  event: "hero_slept" | "way_shown" | "duel_won" | "duel_lost",
  doc: string,
): Trigger<Telling> {
  // The words after the slot do not bear on its type.
  return trigger([PLAYER, ...words.split(" ") as ["is"]], {
    doc,
    example: `when player ${words} then tell player: So be it.`,
    event,
    partsOf: ({ hero }) => [hero],
    deedOf: (_: Telling, hero) => ({ kind: event, hero }),
  });
}

export const DESTINY_WORDS: Partial<Vocabulary<Telling>> = {
  declarations: [...DESTINY_DECLARATIONS, SENDING, DIRECTOR],
  nouns: [DESTINY, KNOT, CHAPTER_KIND, PART, SENT, GAUGE, SIGNAL],
  properties: [
    ...(["tension", "involvement", "skill", "haste"] as const).map(gauge),
    property([PLAYER, "guest", PLAYER], {
      doc: "The player who has agreed to a part in this chapter, or else they themselves.",
      example: "tell player: {player's guest} is watching.",
      read: ({ story }: Telling, hero) => story?.chapter?.guest ?? hero,
    }),
  ],
  relations: [
    relation([KNOT, "is", "tied"], {
      doc: "The player's destiny remembers it or, between two, their last does.",
      example: "require rival_spared is not tied",
      holds: (telling: Telling, knot) =>
        [telling.story?.chapter, latestSagaOf(telling.stage.records, telling.hero)].some((it) =>
          it?.knots.includes(knot)
        ),
    }),
    leading("rival"),
    leading("helper"),
    leading("elder"),
    relation([PLAYER, "is", "struggling"], {
      doc: "The director takes them for a struggler.",
      example: "require player is not struggling",
      holds({ stage, lore }: Telling, hero): boolean {
        const model = modelsIn(stage.records).find(hero), weights = weightsOf(lore);
        return !!model && !!weights && temperOf({ model, weights }) === "struggler";
      },
    }),
    relation([PLAYER, "has", "a", "guest"], {
      doc: `Another player has agreed to this chapter's part, and is within ${GUEST_REACH_TILES} ` +
        "tiles. A guest who is the rival is put in a duel with the player at any step that waits " +
        "for one to be won.",
      example: "if player has a guest then tell player: {player's guest} nods.",
      holds: (telling: Telling) => guestAtHand(telling) !== null,
    }),
  ],
  triggers: [
    befalling("sleeps", "hero_slept", "They sleep in a bed."),
    befalling(
      "is shown another way",
      "way_shown",
      "The director finds that this step is too much for them.",
    ),
    befalling("wins a duel", "duel_won", "Against another player."),
    befalling("loses a duel", "duel_lost", "To another player."),
    trigger([PLAYER, "loses", "interest"], {
      doc: "The director finds that they have drifted from their chapter, and sends a hook.",
      example: "when player loses interest then tell player: Somebody has been asking after you.",
      event: "hook_sent",
      partsOf: ({ hero }) => [hero],
      deedOf: (_: Telling, hero) => ({ kind: "hook_sent", hero, hook: "dream" } as const),
    }),
  ],
  effects: [
    TIE,
    effect(["fulfil", PROSE], {
      doc: "How the prophecy has come true. The journal shows it under the prophecy.",
      example: inChapter("fulfil: It came home by the grave, as was foretold."),
      within: IN_CHAPTERS,
      apply: (telling: Telling, fulfilment) => amend(telling, () => ({ fulfilment })),
    }),
    effect(["have", PERSON, "fight", "beside", PLAYER], {
      doc: "They join in this chapter's fights, unless a guest is there as its rescuer.",
      example: inChapter("have helper fight beside player"),
      within: IN_CHAPTERS,
      apply: (telling: Telling, ally) => amend(telling, () => ({ ally })),
    }),
  ],
};
