import { hashPoint } from "../../core/mod.ts";
import { anticOf } from "../../folk/blights.ts";
import { captionsOf } from "../../folk/vocabulary/captions.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import type { BuildingPlan } from "../../land/mod.ts";
import type { World } from "../world.ts";
import { atHome, bedsOf } from "./at_home.ts";
import { atWork } from "./at_work.ts";
import { atFeast, atRite, atWorship, inAntic } from "./at_worship.ts";
import { type Dweller, nearestOf } from "./duties.ts";
import { begunAt } from "./places.ts";
import { roomOf } from "./rooms.ts";
import { streetsOf } from "./streets.ts";
import {
  aboutRoom,
  around,
  chain,
  NEAREST_PLACES,
  seconds,
  type Setting,
  type Task,
} from "./task.ts";
import { dayOf, type Doing } from "./timetable.ts";

/** A round goes by the haunts, of which this many nearest to the square are kept to by night. */
const NIGHT_HAUNTS = 8;
/** Those whom a leak has taken scatter over so many places, and leave its heart in plain sight. */
const THRALL_SPREAD = 14, HEART_TILES = 5;

/** The children of a quarter meet at one haunt, and each hour brings another game. */
function atPlay(setting: Setting): Task {
  const { world: { time }, dweller: { person, home }, streets } = setting;
  const { haunts } = streets.near(home),
    ground = haunts.slice(0, 1),
    [x, y] = ground[0] ?? home.door;
  const play = {
    held: "nothing",
    going: setting.seen.off_to_play,
    places: around(setting, ground, 3 * NEAREST_PLACES),
  } as const;
  if (hashPoint(x, y, Math.floor(time / seconds(60))) < 0.25) {
    return {
      ...play,
      act: "skip",
      caption: setting.seen.playing_tag,
      going: setting.seen.playing_tag,
      staysTicks: seconds(1.5),
      isRun: true,
    };
  }
  const game = person.id % 2
    ? { act: "toss", caption: setting.seen.playing_ball } as const
    : { act: "skip", caption: setting.seen.hopping } as const;
  return { ...play, ...game, staysTicks: seconds(35), isRun: true };
}

function atInn(setting: Setting): Task {
  const inn = nearestOf(setting.dweller, ({ kind, isAlehouse }) => kind === "inn" || isAlehouse);
  if (!inn) return atHome(setting);
  const room = roomOf(inn),
    places = chain(begunAt(room.stools, setting.roll), aboutRoom(room, setting.roll));
  return {
    act: "drink",
    held: "nothing",
    caption: setting.seen.drinking,
    going: setting.seen.off_to_the_inn,
    places,
  };
}

function inThrall(setting: Setting): Task {
  const { world, streets, roll, dweller: { person, town, home } } = setting;
  const antic = anticOf(world, { person, settlement: town.id });
  if (!antic) return atHome(setting);
  const haunts = streets.haunts.filter((tile) => apart(tile, town.centre) > HEART_TILES);
  return {
    ...inAntic(antic),
    places: around(setting, roll < 0.5 && haunts.length > 0 ? haunts : [home.door], THRALL_SPREAD),
  };
}

const TASKS: Readonly<Record<Doing, (setting: Setting) => Task>> = {
  sleep: ({ world, dweller, seen }) => (
    {
      held: "nothing",
      act: "sleep",
      caption: seen.asleep,
      going: seen.off_to_bed,
      places: bedsOf(world, dweller),
    }
  ),
  sickbed: ({ world, dweller, seen }) => (
    {
      held: "nothing",
      act: "ail",
      caption: seen.sick_in_bed,
      going: seen.feeling_ill,
      places: bedsOf(world, dweller),
    }
  ),
  meal({ dweller: { home }, seen, roll }): Task {
    const { stools, floor } = roomOf(home), [table] = stools;
    const round = table ? cheapestFirst(floor, ({ step }) => apart(step, table.step)) : floor;
    return {
      held: "nothing",
      act: "eat",
      caption: seen.eating,
      going: seen.off_to_eat,
      places: chain(begunAt(stools, roll), round),
    };
  },
  work: atWork,
  watch(setting): Task {
    const { streets, dweller: { town } } = setting, caption = setting.seen.keeping_the_watch;
    const round = cheapestFirst(streets.haunts, (tile) => apart(tile, town.centre)).slice(
      0,
      NIGHT_HAUNTS,
    );
    return {
      act: "idle",
      held: "lantern",
      caption,
      going: caption,
      places: around(setting, round),
      staysTicks: seconds(6),
    };
  },
  market: (setting) => ({
    act: "chat",
    held: "basket",
    caption: setting.seen.at_market,
    going: setting.seen.marketing,
    places: around(setting, setting.streets.stalls),
    staysTicks: seconds(18),
  }),
  well: (setting) => ({
    act: "work",
    held: "pail",
    caption: setting.seen.drawing_water,
    going: setting.seen.fetching_water,
    places: around(setting, setting.streets.wells),
  }),
  worship: (setting) => atRite(setting) ?? atWorship(setting),
  feast: atFeast,
  inn: atInn,
  gossip(setting): Task {
    const { world, streets, dweller: { home } } = setting;
    // Neighbours make for the same corner, or each would be talking to nobody.
    const corners = streets.haunts.filter((_, n) => (n + dayOf(world.time)) % 5 === 0);
    const corner = cheapestFirst(corners, (tile) => apart(tile, home.door)).slice(0, 1);
    return {
      act: "chat",
      held: "nothing",
      caption: setting.seen.passing_the_time,
      going: setting.seen.out_for_a_walk,
      places: around(setting, corner),
    };
  },
  antic: inThrall,
  play: atPlay,
  rest: atHome,
  shelter: (setting) => (
    {
      ...atHome(setting),
      caption: setting.seen.waiting_out_the_rain,
      going: setting.seen.getting_out_of_the_rain,
      isRun: true,
    }
  ),
};

/** `turn` counts the times that they have moved on within the doing. */
export function taskFor(
  world: World,
  dweller: Dweller,
  { doing, turn }: { doing: Doing; turn: number },
): Task {
  const roll = hashPoint(dweller.person.id, dayOf(world.time), turn + 0x100);
  const streets = streetsOf(dweller.town, world.plan);
  return TASKS[doing]({ world, dweller, streets, seen: captionsOf(world.lore), roll });
}

export function hidingIn(refuge: BuildingPlan, { lore, luck }: World): Task {
  const places = aboutRoom(roomOf(refuge), luck.next()), seen = captionsOf(lore);
  return {
    act: "cower",
    held: "nothing",
    caption: seen.hiding,
    going: seen.fleeing,
    places,
    isRun: true,
  };
}
