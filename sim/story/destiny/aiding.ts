// What the director does for a player who is struggling, or getting nowhere.
import { type HeroId, type PersonId, TILE } from "../../core/mod.ts";
import { absenceOf } from "../../folk/troubles/trouble.ts";
import { PERSON } from "../../folk/vocabulary/nouns.ts";
import { foesOf, hasFoesNear, isDuel } from "../foes.ts";
import { awaits } from "../script.ts";
import { casts, kindOf } from "../shelf.ts";
import type { Theatre } from "../telling.ts";
import { allyFor, amendChapter, hintFor } from "./chapters.ts";
import { type Attendance, type Direction, note, send, spanText } from "./direction.ts";
import { LONG_AGO, modelsIn, temperOf } from "./model.ts";
import { chaptersPlayedIn, openChapterOf, personIn, sagaOf } from "./saga.ts";
import { weightsOf } from "./weights.ts";

const FOES_REACH = 16 * TILE;
/** Anyone would want a second try. */
const FALLS_BORNE = 2;

function noteAid(
  direction: Direction,
  aid: "ally" | "hint" | "way",
  decision: { what: string; why: string },
): void {
  direction.theatre.stage.events.emit({ kind: "aid_sent", hero: direction.subject.hero, aid });
  note(direction, { kind: "aid", ...decision });
}

function sendAlly(direction: Direction, { bearer, why }: { bearer: PersonId; why: string }): void {
  const { givenName } = direction.theatre.stage.folk.people.get(bearer);
  send(direction, "ally", { bearer });
  noteAid(direction, "ally", { what: `Sends ${givenName} to fight`, why });
}

export function aid(attendance: Attendance): void {
  const { prompter, theatre, subject, story, headway } = attendance,
    { hero, model, weights } = subject;
  const { records, folk, events } = theatre.stage, isStruggler = temperOf(subject) === "struggler";
  const idleTicks = headway.idleTicks * (isStruggler ? 2 : 1), thread = { hero, story };
  const skill = `Skill is ${Math.round(model.gauges.skill)}`;
  const idled = `They have been ${spanText(headway.idleTicks)} at the aim to no purpose.`;
  const give = (aid: "hint" | "way", what: string, why: string): void => {
    headway.aids.push(aid);
    noteAid(attendance, aid, { what, why });
  };
  const isBeset = (): boolean =>
    hasFoesNear(records, story.id, { spot: folk.heroes.get(hero).spot, reach: FOES_REACH });
  // Nothing is sent to one who lies dead, and could not read it.
  if (folk.heroes.get(hero).health <= 0) return;
  const bearer = isStruggler && story.chapter?.ally === null && isBeset() &&
    !isDuel(records, story.id) && prompter.within(thread, () => allyFor(theatre, thread));
  if (bearer) {
    amendChapter(theatre, thread, { ally: bearer });
    return sendAlly(attendance, { bearer, why: `${skill}, and foes are near.` });
  }
  const hint = idleTicks >= weights.hintTicks && !headway.aids.includes("hint") &&
    prompter.within(thread, () => hintFor(theatre, thread));
  if (hint) {
    send(attendance, "hint", { bearer: personIn(story, "helper"), word: hint });
    return give("hint", "Gives a hint", idled);
  }
  const isBeaten = isStruggler && headway.falls >= FALLS_BORNE;
  if (!isBeaten && idleTicks < weights.wayTicks || headway.aids.includes("way")) return;
  if (!awaits(theatre.lore, story, "way_shown")) return;
  events.emit({ kind: "way_shown", hero });
  give(
    "way",
    "Shows another way",
    isBeaten ? `${skill}, and they have fallen here ${headway.falls} times.` : idled,
  );
}

/**
 * Call when a player is hurt. A struggler who is losing to beasts in the open gets their helper,
 * whether or not the fight is any chapter's.
 */
export function rescue(direction: Direction, { left }: { left: number }): void {
  const { theatre: { stage, shelf }, wings, subject } = direction,
    { hero, model, weights, now } = subject;
  const saga = sagaOf(stage.records, hero), story = openChapterOf(shelf, hero);
  const isInNeed = left > 0 && left <= weights.rescue.share && temperOf(subject) === "struggler";
  if (!saga || !isInNeed || now - model.rescuedAt < weights.rescue.everyTicks) return;
  // A chapter's own fights are left to the chapter, in which the helper may be a captive or the foe.
  if (story && foesOf(stage.records, story.id).length > 0) return;
  if (chaptersPlayedIn(saga).length === 0 || !wings.isHunted(hero)) return;
  const bearer = personIn(saga, "helper");
  if (isWantedElsewhere(direction, bearer)) return;
  model.rescuedAt = now;
  const why = `Skill is ${Math.round(model.gauges.skill)}, and they have ${
    Math.round(100 * left)
  }% of their health.`;
  sendAlly(direction, { bearer, why });
}

/** Somebody who is lost, or whom one of the player's jobs has waiting at home, cannot come running. */
function isWantedElsewhere({ theatre, subject }: Direction, person: PersonId): boolean {
  const jobs = theatre.shelf.openOf(subject.hero).filter((story) => kindOf(story) === "quest");
  return absenceOf(theatre.stage.records, person) !== null ||
    jobs.some((job) => casts(job, { noun: PERSON.name, value: person }));
}

/** Who has come to a player's rescue, and has not yet had time to go home. */
export function rescuerOf(
  { stage: { records, folk }, lore }: Theatre,
  hero: HeroId,
): PersonId | null {
  const saga = sagaOf(records, hero), { rescuedAt = LONG_AGO } = modelsIn(records).find(hero) ?? {};
  const isLately =
    folk.heroes.get(hero).playedTicks - rescuedAt < (weightsOf(lore)?.rescue.everyTicks ?? 0);
  return saga && isLately ? personIn(saga, "helper") : null;
}
