import { type PersonId, TICKS_PER_SEASON } from "../../core/mod.ts";
import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import {
  DURATION,
  effect,
  PERCENT,
  PROSE,
  relation,
  type Roles,
  type Vocabulary,
  whole,
} from "../../lore/mod.ts";
import { ENCOUNTER } from "../encounters/declarations.ts";
import { PROLOGUE } from "../opening/declarations.ts";
import type { Telling } from "../telling.ts";
import { GIVER, QUEST } from "./declarations.ts";

/** What a writer's test can do and see. An action that cannot be done throws, saying why. */
export interface Rehearsal {
  start(quest: string, giver: PersonId | null): Roles;
  /** Starts a prologue or an encounter. */
  begin(story: string): Roles;
  talk(person: PersonId): void;
  choose(text: string): void;
  leave(): void;
  giveUp(quest: string): void;
  wait(ticks: number): void;
  restart(): void;
  simulate(worlds: number): void;
  hasHeard(text: string): boolean;
  journalSays(text: string): boolean;
  offers(person: PersonId, quest: string): boolean;
  /** The share of worlds in which someone would offer it to a newcomer. */
  shareOfWorldsWith(quest: string): number;
}

export interface Testing extends Telling {
  rehearsal: Rehearsal;
}

const within = ["test"];

export const TEST_WORDS: Partial<Vocabulary<Testing>> = {
  declarations: [{
    kind: "test",
    doc: "A trial of some lore, with a new player in a small world. `lore test` runs it.",
    example: "test timber_is_taken\n  start short_of_timber\n  choose: I'll fetch them.\n" +
      "  expect player is on short_of_timber\nend",
    provides: { player: PLAYER },
    holds: ["actions", "claims"],
  }],
  effects: [
    effect(["start", QUEST], {
      doc: "Has someone who fits offer the quest. Later lines can use its roles.",
      example: "start short_of_timber",
      within,
      lendsRoles: true,
      apply: ({ rehearsal }: Testing, quest) => rehearsal.start(quest, null),
    }),
    effect(["start", QUEST, "with", PERSON, "as", GIVER], {
      doc: "Has that person offer the quest, if they fit. Later lines can use its roles.",
      example: "start short_of_timber with anna as giver",
      within,
      lendsRoles: true,
      apply: ({ rehearsal }: Testing, quest, giver) => rehearsal.start(quest, giver),
    }),
    effect(["begin", PROLOGUE], {
      doc:
        "The player is a newcomer, and has come to that part of the opening. Later lines can use its roles.",
      example: "begin old_enough",
      within,
      lendsRoles: true,
      apply: ({ rehearsal }: Testing, prologue) => rehearsal.begin(prologue),
    }),
    effect(["meet", ENCOUNTER], {
      doc:
        "The player comes upon it, where the `danger` is 2. Later lines can use the roles that it casts.",
      example: "meet a_pedlar",
      within,
      lendsRoles: true,
      apply: ({ rehearsal }: Testing, encounter) => rehearsal.begin(encounter),
    }),
    effect(["talk", "to", PERSON], {
      doc: "The player speaks to someone.",
      example: "talk to anna",
      within,
      apply: ({ rehearsal }: Testing, person) => rehearsal.talk(person),
    }),
    effect(["choose", PROSE], {
      doc: "The player picks the choice that holds these words.",
      example: "choose: Not today",
      within,
      apply: ({ rehearsal }: Testing, text) => rehearsal.choose(text),
    }),
    effect(["walk", "away"], {
      doc: "The player leaves the dialogue.",
      example: "walk away",
      within,
      apply: ({ rehearsal }: Testing) => rehearsal.leave(),
    }),
    effect(["search"], {
      doc: "The player walks up to the first thing that a quest has hidden, and so picks it up.",
      example: "search",
      within,
      apply({ shelf, folk, draft, hero }: Testing): void {
        const [thing] = shelf.openOf(hero).flatMap(({ hidden }) => hidden);
        if (!thing) throw new Error("Nothing is hidden.");
        draft.amend(folk.heroes, hero, { spot: { ...thing.spot } });
      },
    }),
    effect(["abandon", QUEST], {
      doc: "The player gives the quest up.",
      example: "abandon short_of_timber",
      within,
      apply: ({ rehearsal }: Testing, quest) => rehearsal.giveUp(quest),
    }),
    effect(["wait", DURATION], {
      doc: "The player plays on for that long, a season at most. Only stories move meanwhile.",
      example: "wait 3 days",
      within,
      apply({ rehearsal }: Testing, ticks): void {
        if (ticks > TICKS_PER_SEASON) throw new RangeError("A test can wait for a season at most.");
        rehearsal.wait(ticks);
      },
    }),
    effect(["restart"], {
      doc: "The server stops and starts again.",
      example: "restart",
      within,
      apply: ({ rehearsal }: Testing) => rehearsal.restart(),
    }),
    effect(["simulate", whole(1, 1_000), "worlds"], {
      doc: "How many new worlds `appears` looks at under `lore test --full`.",
      example: "simulate 50 worlds",
      within,
      apply: ({ rehearsal }: Testing, worlds) => rehearsal.simulate(worlds),
    }),
  ],
  relations: [
    relation([PLAYER, "hears", PROSE], {
      doc: "These words were in what the player's last action brought.",
      example: "expect player hears: counts the logs",
      within,
      holds: ({ rehearsal }: Testing, _player, text) => rehearsal.hasHeard(text),
    }),
    relation(["journal", "says", PROSE], {
      doc: "These words are in a title, a reason or an aim in the journal.",
      example: "expect journal says: Timber for",
      within,
      holds: ({ rehearsal }: Testing, text) => rehearsal.journalSays(text),
    }),
    relation([PERSON, "offers", QUEST], {
      doc: "They have that quest for the player now.",
      example: "expect anna does not offer short_of_timber",
      within,
      holds: ({ rehearsal }: Testing, person, quest) => rehearsal.offers(person, quest),
    }),
    relation([QUEST, "appears", "in", "at", "least", PERCENT, "of", "worlds"], {
      doc: "In that share of new worlds, someone would offer it to a newcomer.",
      example: "expect short_of_timber appears in at least 80% of worlds",
      within,
      holds: ({ rehearsal }: Testing, quest, share) => rehearsal.shareOfWorldsWith(quest) >= share,
    }),
  ],
};
