import { hashText, type HeroId, type PersonId, type QuestId } from "../../core/mod.ts";
import { PERSON } from "../../folk/vocabulary/nouns.ts";
import {
  type Casting,
  castRoles,
  evaluateField,
  type Roles,
  type Setup,
  withRole,
} from "../../lore/mod.ts";
import { fightersIn } from "../foes.ts";
import type { Thread } from "../handlers.ts";
import { play } from "../play.ts";
import { findStep, questOf, rolesOf, runLore } from "../script.ts";
import { blankStory, type ChapterState, GIVER, type Story } from "../shelf.ts";
import { beginTelling, type Theatre } from "../telling.ts";
import type { Chapter } from "./arcs.ts";
import { barOf } from "./casting.ts";
import { CHAPTER_FIELDS, HINT, HOOK, rolesHandedOn } from "./declarations.ts";
import { personIn, type Saga } from "./saga.ts";

export interface Opening {
  hero: HeroId;
  saga: Readonly<Saga>;
  chapter: Chapter;
}

function saltOfChapter({ saga, chapter }: Opening): number {
  return hashText(chapter.id, saga.salt);
}

export function castChapter(theatre: Theatre, opening: Opening, setup?: Setup[]): Casting {
  const { hero, saga, chapter: { declaration } } = opening, salt = saltOfChapter(opening);
  const roles = rolesHandedOn(saga);
  return runLore(
    beginTelling(theatre, hero),
    { declaration, luck: salt },
    (run) =>
      castRoles(run, setup ?? declaration.setup, {
        roles,
        salt,
        isBarred: barOf(theatre, { hero }),
      }),
  );
}

/** A chapter's story with its heading written for the cast that it has now. */
export function headed(theatre: Theatre, { hero, story }: Thread): Story {
  const declaration = questOf(theatre.lore, story),
    place = { block: declaration, roles: rolesOf(story) };
  const luck = hashText("journal", story.salt);
  return runLore(beginTelling(theatre, hero, story), { declaration, luck }, (run) => {
    const value = evaluateField(run, CHAPTER_FIELDS.bringer, place)[0]?.[0];
    return {
      ...story,
      title: evaluateField(run, CHAPTER_FIELDS.title, place)[0]?.[0] ?? "",
      about: evaluateField(run, CHAPTER_FIELDS.about, place)[0]?.[0] ?? "",
      roles: [...withRole(place.roles, GIVER, { noun: PERSON.name, value })],
    };
  });
}

/** Puts a chapter in a player's journal, at its hook. Null if the hook's actions are refused. */
export function openChapter(
  theatre: Theatre,
  opening: Opening,
  { roles, odds }: { roles: Roles; odds: number },
): Readonly<Story> | null {
  const { stage: { records, folk, events }, shelf } = theatre, { hero } = opening;
  const { declaration, id: chapter } = opening.chapter, salt = saltOfChapter(opening);
  const story = headed(theatre, {
    hero,
    story: {
      ...blankStory({ template: chapter, roles, salt, now: folk.heroes.get(hero).playedTicks }),
      id: records.nextId<QuestId>("quests"),
      step: HOOK,
      chapter: { odds, knots: [], fulfilment: null, guest: null, ally: null },
    },
  });
  const body = findStep(declaration, HOOK)?.body ?? [];
  const cue = {
    key: chapter,
    hero,
    declaration,
    story,
    body,
    roles,
    luck: salt,
    isDialogue: false,
  };
  if (play(theatre, cue, { keeps: false }).state !== "finished") return null;
  events.emit({ kind: "chapter_begun", hero, quest: story.id, chapter });
  play(theatre, cue, { keeps: true });
  return shelf.find(hero, story.id) ?? story;
}

export function hintFor(theatre: Theatre, { hero, story }: Thread): string | undefined {
  const declaration = questOf(theatre.lore, story), block = findStep(declaration, story.step);
  return block && runLore(
    beginTelling(theatre, hero, story),
    { declaration, luck: story.salt },
    (run) => evaluateField(run, HINT, { block, roles: rolesOf(story) })[0]?.[0],
  );
}

/** Who would come to fight for the player. Null if that is whom they are fighting. */
export function allyFor(theatre: Theatre, { hero, story }: Thread): PersonId | null {
  const declaration = questOf(theatre.lore, story),
    place = { block: declaration, roles: rolesOf(story) };
  const ally = runLore(
    beginTelling(theatre, hero, story),
    { declaration, luck: story.salt },
    (run) => evaluateField(run, CHAPTER_FIELDS.ally, place)[0]?.[0],
  ) ?? personIn(story, "helper");
  return fightersIn(theatre.stage.records, story).includes(ally) ? null : ally;
}

export function amendChapter(
  { shelf }: Theatre,
  { hero, story }: Thread,
  fields: Partial<ChapterState>,
): void {
  if (story.chapter) shelf.put(hero, { ...story, chapter: { ...story.chapter, ...fields } });
}
