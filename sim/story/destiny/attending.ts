// How the director follows a player through an open chapter.
import { distance, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { entryFor } from "../journal.ts";
import type { Story } from "../shelf.ts";
import type { JournalEntry } from "../stage.ts";
import { aid } from "./aiding.ts";
import { call } from "./calling.ts";
import { amendChapter } from "./chapters.ts";
import { HOOK } from "./declarations.ts";
import type { Attendance, Direction } from "./direction.ts";
import { type Headway, notice, oddsFor } from "./model.ts";

/** Within this of where the pointer ends, a player is at the aim. */
const SCENE_REACH = 14 * TILE;
/** Coming this much nearer is `nearing`, and going this much further is `wandering`. */
const STRIDE = 20 * TILE;

export const LOOK_TICKS = 2 * TICKS_PER_SECOND;
/** A fight is over this long after its last blow. */
export const STRIFE_TICKS = 6 * TICKS_PER_SECOND;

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

function watchCourse({ theatre: { stage }, wings, subject, entry, headway }: Attendance): void {
  const { hero, model, now } = subject, { spot } = stage.folk.heroes.get(hero);
  if (!entry.pointer) return;
  const away = Math.round(distance(stage.outdoorsOf(spot), stage.outdoorsOf(entry.pointer)));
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
