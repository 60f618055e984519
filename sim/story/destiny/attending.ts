// What the director does while a chapter is open: it calls a drifter back, and helps a struggler.
import type { Hook } from "../../core/deeds/destiny.ts";
import {
  distance,
  isWithin,
  OVERWORLD,
  type PersonId,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import { cheapestFirst } from "../../land/area.ts";
import { foesOf, summonsesIn } from "../foes.ts";
import { mayAddress } from "../handlers.ts";
import { entryFor } from "../journal.ts";
import { placesApart } from "../places_apart.ts";
import { questOf } from "../script.ts";
import { giverOf, type Story } from "../shelf.ts";
import type { JournalEntry } from "../stage.ts";
import { trystOf, withTryst } from "../trysts.ts";
import { allyFor, amendChapter, awaits, hintFor } from "./chapters.ts";
import { HOOK } from "./declarations.ts";
import { type Direction, note, send, spanText } from "./direction.ts";
import { type Headway, isCalm, notice, oddsFor, temperOf } from "./model.ts";
import { isNamedIn, personIn, sagaOf } from "./saga.ts";

/** Within this of where the pointer ends, a player is at the aim. */
const SCENE_REACH = 14 * TILE;
/** Coming this much nearer is `nearing`, and going this much further is `wandering`. */
const STRIDE = 20 * TILE;
const NEARING_TICKS = 20 * TICKS_PER_SECOND;
const FOES_REACH = 16 * TILE;
/** Anyone would want a second try. */
const FALLS_BORNE = 2;
/** How long one who has come looking for the player stays. */
const VISIT_TICKS = 90 * TICKS_PER_SECOND;

export const LOOK_TICKS = 2 * TICKS_PER_SECOND;
/** A fight is over this long after its last blow. */
export const STRIFE_TICKS = 6 * TICKS_PER_SECOND;

interface Attendance extends Direction {
  story: Readonly<Story>;
  entry: JournalEntry;
  headway: Headway;
}

function headwayIn(direction: Direction, story: Readonly<Story>, entry: JournalEntry): Headway {
  const { theatre: { stage }, subject } = direction, { hero, model, weights, now } = subject;
  const { step } = story,
    gist = `${story.id} ${step} ${entry.progress?.have}`,
    last = model.headway;
  if (last?.gist === gist) return last;
  if (last) {
    stage.events.emit({ kind: "chapter_moved", hero, quest: story.id, chapter: story.template });
    if (last.step === HOOK || model.hooks > 0) notice(subject, "hook_followed");
    if (last.step === HOOK) {
      notice(subject, now - story.began <= weights.driftTicks / 2 ? "promptness" : "dawdling");
    }
    Object.assign(model, { hooks: 0, hookedAt: now });
  }
  const fresh = { away: null, idleTicks: 0, falls: 0, aids: [] };
  // Lighting a stone and putting it out again must not put off a hint for ever.
  const kept = last?.step === step
    ? { ...last, idleTicks: story.stones ? last.idleTicks : 0 }
    : fresh;
  return model.headway = { ...kept, gist, step, movedAt: now, nearedAt: now };
}

function watchCourse({ theatre, wings, subject, entry, headway }: Attendance): void {
  const { hero, model, now } = subject, { spot } = theatre.stage.folk.heroes.get(hero);
  if (!entry.pointer) return;
  const away = Math.round(distance(wings.outdoorsOf(spot), wings.outdoorsOf(entry.pointer)));
  const gained = (headway.away ??= away) - away;
  if (Math.abs(gained) >= STRIDE) {
    notice(subject, gained > 0 ? "nearing" : "wandering");
    headway.away = away;
  }
  if (gained >= STRIDE || away <= SCENE_REACH) headway.nearedAt = now;
  const isIdle = away <= SCENE_REACH && now - model.struckAt > STRIFE_TICKS &&
    !wings.isEngaged(hero);
  // One who is deep in a site is near its door on the map, and anything but idle.
  if (isIdle && headway.step !== HOOK && spot.space === entry.pointer.space) {
    headway.idleTicks += LOOK_TICKS;
  }
}

function aid(attendance: Attendance): void {
  const { prompter, theatre, subject, story, headway } = attendance,
    { hero, model, weights } = subject;
  const { records, folk, events } = theatre.stage, isStruggler = temperOf(subject) === "struggler";
  const idleTicks = headway.idleTicks * (isStruggler ? 2 : 1), thread = { hero, story };
  const skill = `Skill is ${Math.round(model.gauges.skill)}`;
  const idled = `They have been ${spanText(headway.idleTicks)} at the aim to no purpose.`;
  const give = (aid: Headway["aids"][number], what: string, why: string): void => {
    headway.aids.push(aid);
    events.emit({ kind: "aid_sent", hero, aid });
    note(attendance, { kind: "aid", what, why });
  };
  const isBeset = (): boolean =>
    foesOf(records, story.id).some((foe) =>
      isWithin(summonsesIn(records).get(foe).spot, folk.heroes.get(hero).spot, FOES_REACH)
    );
  const bearer = isStruggler && story.chapter?.ally === null && folk.heroes.get(hero).health > 0 &&
    isBeset() && prompter.within(thread, () => allyFor(theatre, thread));
  if (bearer) {
    amendChapter(theatre, thread, { ally: bearer });
    send(attendance, "ally", { bearer });
    return give(
      "ally",
      `Sends ${folk.people.get(bearer).givenName} to fight`,
      `${skill}, and foes are near.`,
    );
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

/** Who would come for each hook that can be sent now. Nobody comes to a dream. */
function hooksFor({ theatre, subject: { hero }, story }: Attendance): Map<Hook, PersonId | null> {
  const { records, folk } = theatre.stage, hooks = new Map<Hook, PersonId | null>();
  const quest = questOf(theatre.lore, story), isAtHook = story.step === HOOK;
  const isFree = (person: PersonId): boolean =>
    !story.company?.includes(person) && !trystOf(story, person) &&
    (isAtHook || !mayAddress(quest, story, person));
  if (folk.heroes.get(hero).spot.space === OVERWORLD) {
    const bearer = isAtHook ? giverOf(story) : personIn(story, "elder"),
      rival = personIn(story, "rival");
    if (isAtHook || isFree(bearer)) hooks.set(bearer === rival ? "ambassage" : "messenger", bearer);
    const saga = sagaOf(records, hero), isKnown = saga && isNamedIn(saga, folk.people.get(rival));
    if (isKnown && rival !== bearer && isFree(rival)) hooks.set("ambassage", rival);
  }
  return hooks.set("dream", null);
}

function call(attendance: Attendance): void {
  const { theatre: { stage, shelf }, wings, subject, story, entry, headway } = attendance;
  const { hero, model, weights: { driftTicks, patience }, now } = subject;
  const doublings = Math.max(0, model.hooks - patience.calls + 1);
  const wait = Math.min(patience.longestTicks, driftTicks * (1 << Math.min(doublings, 16)));
  const isOnTheWay = now - headway.nearedAt < NEARING_TICKS;
  if (now - model.hookedAt < wait * (isOnTheWay ? 2 : 1)) return;
  if (!isCalm(subject) || wings.isEngaged(hero)) return;
  if (model.hooks > 0) notice(subject, "hook_ignored");
  const hooks = [...hooksFor(attendance)];
  const next = model.hooks === 0 ? 0 : hooks.findIndex(([hook]) => hook === model.lastHook) + 1;
  // One who has been left alone is not sought out again, only dreamt of.
  const [hook, bearer] = doublings === 0 && hooks[next % hooks.length] || ["dream", null];
  if (bearer !== null) {
    const around = stage.folk.heroes.get(hero).spot;
    // The screen is wide, and its top and bottom are where words are shown.
    const [spot = around] = cheapestFirst(
      placesApart(stage, story, { around, count: 3, luck: now }),
      ({ y }) => Math.abs(y - around.y),
    );
    shelf.put(hero, withTryst(story, { person: bearer, spot, until: now + VISIT_TICKS }));
    headway.away = null;
  }
  Object.assign(model, { hooks: model.hooks + 1, hookedAt: now, lastHook: hook });
  const isLast = model.hooks === patience.calls;
  send(attendance, hook, { word: entry.aim, ...bearer !== null && { bearer } });
  stage.events.emit({ kind: "hook_sent", hero, hook });
  const who = bearer === null ? "a dream" : stage.folk.people.get(bearer).givenName;
  const why = `"${story.title}" has stood still for ${spanText(now - headway.movedAt)}, and ` +
    `involvement is ${Math.round(model.gauges.involvement)}.`;
  note(attendance, { kind: "hook", what: `Sends ${who}`, why });
  if (!isLast) return;
  send(attendance, "leave_taking");
  note(attendance, {
    kind: "back_off",
    what: "Backs off",
    why: `It has called ${model.hooks} times.`,
  });
}

/** Call once in `LOOK_TICKS`, for a player who has a chapter open. */
export function attend(direction: Direction, story: Readonly<Story>): void {
  const { prompter, theatre, subject } = direction,
    { hero, model, now } = subject,
    thread = { hero, story };
  const staying = story.trysts?.filter(({ until = Infinity }) => now < until) ?? [];
  if (staying.length < (story.trysts?.length ?? 0)) {
    // The pointer has moved, and not the player.
    if (model.headway) model.headway.away = null;
    return theatre.shelf.put(hero, { ...story, trysts: staying });
  }
  if (story.chapter?.odds !== oddsFor(subject)) {
    return amendChapter(theatre, thread, { odds: oddsFor(subject) });
  }
  const entry = prompter.within(thread, () => entryFor(theatre, thread));
  if (!entry) return;
  const attendance = { ...direction, story, entry, headway: headwayIn(direction, story, entry) };
  watchCourse(attendance);
  aid(attendance);
  if (model.isSetAside) model.hookedAt = now;
  else if (theatre.shelf.find(hero, story.id) === story) call(attendance);
}
