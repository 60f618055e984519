// Forty players live out their destinies in one world, while a fifth of their cast dies around them.
import { type PersonId, TICKS_PER_SECOND } from "../../core/mod.ts";
import { isProtected } from "../../folk/lifetimes/protection.ts";
import { PERSON } from "../../folk/vocabulary/nouns.ts";
import { capitalised } from "../../lore/mod.ts";
import { chaptersPlayedIn, latestSagaOf, openChapterOf, sagaOf } from "../../story/destiny/saga.ts";
import { withBlindDirector } from "../../story/destiny/weights.ts";
import { Pilgrim, type PlayStyle } from "../destiny/pilgrim.ts";
import { Sandbox } from "../sandbox.ts";
import { type Destined, figuresOf, strugglersDeathsIn } from "./destiny_figures.ts";
import type { Playtest, Trials } from "./playtest.ts";

const CROWD: Readonly<Record<PlayStyle, number>> = {
  rusher: 10,
  wanderer: 12,
  struggler: 10,
  drifter: 8,
};
const KILLED_SHARE = 0.2;
const KILLING_TICKS = 45 * TICKS_PER_SECOND;
/** A destiny that is not over by then counts as unfinished. */
const LIMIT_MINUTES = 260;
const ATTENDING_MS = 500;

export interface Pilgrimage {
  players: readonly { name: string; style: PlayStyle }[];
  limitMinutes: number;
  /** Of all who are ever cast. */
  killedShare: number;
  note(line: string): void;
}

/** Has players play until all who follow their hooks have reached an ending. */
export function playDestinies(
  sandbox: Sandbox,
  { players, limitMinutes, killedShare, note }: Pilgrimage,
): { pilgrims: Pilgrim[]; killedShare: number } {
  const { world, theatre: { shelf } } = sandbox.game, nations = sandbox.game.nations();
  const pilgrims = players.map((player, at) =>
    new Pilgrim(sandbox, { ...player, nation: nations[at % nations.length]?.id }, note)
  );
  const followers = pilgrims.filter(({ who }) => who.style !== "drifter");
  const random = world.seed.stream("burials"), everCast = new Set<PersonId>();
  const end = world.time + limitMinutes * 60 * TICKS_PER_SECOND;
  let killed = 0, killsAt = world.time, last = world.time;
  while (world.time < end && followers.some(({ isDone }) => !isDone)) {
    sandbox.run(ATTENDING_MS);
    const passed = world.time - last;
    last = world.time;
    for (const pilgrim of pilgrims) pilgrim.attend(passed);
    if (world.time < killsAt) continue;
    killsAt = world.time + KILLING_TICKS;
    const living = pilgrims.flatMap((
      { hero },
    ) => [sagaOf(world.records, hero) ?? [], openChapterOf(shelf, hero) ?? []])
      .flat().flatMap(({ roles }) => roles)
      .flatMap(([, { noun, value }]) => noun === PERSON.name ? [value as PersonId] : [])
      .filter((person) => world.folk.people.get(person).died === null);
    for (const person of living) everCast.add(person);
    const mortal = living.filter((person) => !isProtected(world, person));
    // One at a time, and a few minutes apart, so that they fall all through the stories.
    if (killed >= killedShare * everCast.size || mortal.length === 0 || random.chance(0.4)) {
      continue;
    }
    sandbox.apply({ kind: "bury", person: random.pick(mortal) });
    killed++;
  }
  return { pilgrims, killedShare: killed / Math.max(1, everCast.size) };
}

function crowdOf(length: number): Pilgrimage["players"] {
  return Object.entries(CROWD).flatMap(([style, count]) =>
    Array.from({ length: Math.ceil(count * length) }, (_, at) => (
      { name: `${capitalised(style)}${at}`, style: style as PlayStyle }
    ))
  );
}

function playTrials({ run, note, time, lore, length }: Trials): Record<string, number> {
  const players = crowdOf(length);
  const play = (
    sandbox: Sandbox,
    among: Pilgrimage["players"],
    limitMinutes: number,
  ): Destined & { killedShare: number; strugglersMinutes: number } => {
    const played = playDestinies(sandbox, {
      players: among,
      limitMinutes,
      killedShare: KILLED_SHARE,
      note,
    });
    const { world } = sandbox.game,
      minutes = (ticks: number): string => (ticks / 60 / TICKS_PER_SECOND).toFixed(0);
    for (const { hero, who, embodiedTicks } of played.pilgrims) {
      const tale = latestSagaOf(world.records, hero);
      const deaths = sandbox.events.filter((event) =>
        event.kind === "hero_died" && event.hero === hero
      );
      note(
        `${who.name}, ${minutes(world.folk.heroes.get(hero).playedTicks)} min, ${
          minutes(embodiedTicks)
        } with a ` +
          `body, ${deaths.length} deaths, ${tale?.arc}: ${
            tale ? chaptersPlayedIn(tale).join(" ") : ""
          }`,
      );
    }
    const styles = new Map(played.pilgrims.map(({ hero, who }) => [hero, who.style]));
    const struggles = played.pilgrims.filter(({ who }) => who.style === "struggler")
      .map(({ hero }) => world.folk.heroes.get(hero).playedTicks / 60 / TICKS_PER_SECOND);
    return {
      strugglersMinutes: Math.max(...struggles),
      events: sandbox.events,
      styles,
      endedAt: world.time,
      killedShare: played.killedShare,
    };
  };
  const directed = time(
    "The crowd",
    () => run("crowd", (sandbox) => play(sandbox, players, LIMIT_MINUTES * length)),
  );
  note("The same strugglers, with a director that notices nothing:");
  const strugglers = players.filter(({ style }) => style === "struggler");
  const blind = time(
    "The strugglers alone",
    () =>
      run("blind", (sandbox) => play(sandbox, strugglers, directed.strugglersMinutes), {
        lore: withBlindDirector(lore),
      }),
  );
  const [deaths, deathsWithout] = [strugglersDeathsIn(directed), strugglersDeathsIn(blind)];
  return {
    ...figuresOf(directed),
    strugglerDeathRatio: deaths / Math.max(1, deathsWithout),
    strugglerDeaths: deaths,
    strugglerDeathsWithout: deathsWithout,
    castKilledShare: directed.killedShare,
  };
}

export const DESTINY: Playtest = { play: playTrials };
