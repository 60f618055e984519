// What a run of destinies came to, from its events alone.
import { type Deed, type HeroId, TICKS_PER_SECOND, type WorldEvent } from "../../core/mod.ts";
import { NEAR_DEATH } from "../../story/destiny/signals.ts";
import type { PlayStyle } from "../destiny/pilgrim.ts";

const MINUTE = 60 * TICKS_PER_SECOND;
/** A follower who has won no chapter for this long as the run ends cannot go on. */
const STUCK_TICKS = 45 * MINUTE;
/** A chapter that is this intense is a peak, as is a death or a near one. */
const PEAK_INTENSITY = 4;

export interface Destined {
  events: readonly WorldEvent[];
  styles: ReadonlyMap<HeroId, PlayStyle>;
  /** The world's time. Every player plays without a break, so it is their own as well. */
  endedAt: number;
}

function eventsOf({ events }: Destined, hero: HeroId): WorldEvent[] {
  const own = events.filter((event) => "hero" in event && event.hero === hero);
  return own.slice(0, own.findIndex(({ kind }) => kind === "destiny_ended") + 1 || undefined);
}

function isPeak(event: WorldEvent): boolean {
  if (event.kind === "hero_hurt") return (event.shares?.left ?? 1) <= NEAR_DEATH;
  return event.kind === "hero_died" ||
    event.kind === "chapter_ended" && event.succeeded && event.intensity >= PEAK_INTENSITY;
}

/** From each peak to the director's next push. */
function pausesIn(events: WorldEvent[]): number[] {
  let peak: number | null = null;
  return events.flatMap((event) => {
    if (isPeak(event)) peak = event.time;
    const isPush = event.kind === "chapter_begun" || event.kind === "hook_sent";
    return isPush && peak !== null ? [event.time - peak] : [];
  });
}

/** From a chapter's last move to its first hook or, if none ever came, to the end. */
function waitsIn(events: WorldEvent[], endedAt: number): number[] {
  const waits: number[] = [];
  let since: number | null = null;
  for (const { kind, time } of events) {
    const isMove = kind === "chapter_begun" || kind === "chapter_moved";
    if (!isMove && kind !== "hook_sent" && kind !== "chapter_ended") continue;
    if (since !== null) waits.push(time - since);
    since = isMove ? time : null;
  }
  return since === null ? waits : [...waits, endedAt - since];
}

function isStuck(
  events: WorldEvent[],
  { isFollower, endedAt }: { isFollower: boolean; endedAt: number },
): boolean {
  const last = events.findLast(({ kind }) => /^(destiny|chapter)_/.test(kind));
  if (last?.kind === "destiny_ended") return !last.isFulfilled;
  if (last?.kind === "destiny_stalled") return true;
  const won = events.findLast((event) => event.kind === "chapter_ended" && event.succeeded) ??
    events[0];
  return isFollower && endedAt - (won?.time ?? 0) > STUCK_TICKS;
}

export function strugglersDeathsIn(run: Destined): number {
  return [...run.styles].filter(([, style]) => style === "struggler")
    .flatMap(([hero]) => eventsOf(run, hero)).filter(({ kind }) => kind === "hero_died").length;
}

export function figuresOf(run: Destined): Record<string, number> {
  const { styles, endedAt } = run;
  const lives = [...styles].map(([hero, style]) => ({
    isFollower: style !== "drifter",
    events: eventsOf(run, hero),
  }));
  const followers = lives.filter(({ isFollower }) => isFollower);
  const finished = followers.map(({ events }) => events)
    .filter((events) =>
      events.some((event) => event.kind === "destiny_ended" && event.isFulfilled)
    );
  const paths = finished.map((events) =>
    events.flatMap((event) =>
      event.kind === "chapter_ended" && event.succeeded ? [event.chapter] : []
    )
  );
  const minutes = finished.map((events) => {
    const began = events.find(({ kind }) => kind === "destiny_begun");
    return ((events.at(-1)?.time ?? 0) - (began?.time ?? 0)) / MINUTE;
  }).sort((a, b) => a - b);
  const pauses = lives.flatMap(({ events }) => pausesIn(events));
  const waits = lives.filter(({ isFollower }) => !isFollower).flatMap(({ events }) =>
    waitsIn(events, endedAt)
  );
  const count = (kind: Deed["kind"]): number =>
    run.events.filter((event) => event.kind === kind).length;
  return {
    players: lives.length,
    followers: followers.length,
    finishedShare: finished.length / Math.max(1, followers.length),
    distinctPaths: new Set(paths.map(String)).size,
    medianMinutes: minutes[minutes.length >> 1] ?? 0,
    minutesToHook: Math.max(0, ...waits) / MINUTE,
    calmSeconds: pauses.length > 0 ? Math.min(...pauses) / TICKS_PER_SECOND : 0,
    stuck:
      lives.filter(({ events, isFollower }) => isStuck(events, { isFollower, endedAt })).length,
    fewestChapters: paths.length > 0 ? Math.min(...paths.map(({ length }) => length)) : 0,
    mostChapters: Math.max(0, ...paths.map(({ length }) => length)),
    chaptersSeen: new Set(paths.flat()).size,
    chaptersWon:
      run.events.filter((event) => event.kind === "chapter_ended" && event.succeeded).length,
    chaptersLost:
      run.events.filter((event) => event.kind === "chapter_ended" && !event.succeeded).length,
    hooks: count("hook_sent"),
    aids: count("aid_sent"),
    recastings: count("role_recast"),
  };
}
