import { hashPoint, OVERWORLD, seasonOf, TICKS_PER_SECOND, type Tile } from "../../core/mod.ts";
import { faithAtHome } from "../../society/faiths/calendar.ts";
import type { Faith } from "../../society/faiths/faith.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import { keyOfShrine, socketsIn } from "../standards/sockets.ts";
import { type Antic, anticOf } from "../../folk/blights.ts";
import { buildOf } from "../../folk/people.ts";
import { tradesOf } from "../../folk/vocabulary.ts";
import { routineOf } from "../../folk/vocabulary/routines.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import type { BuildingPlan } from "../../land/mod.ts";
import type { Held, VillagerAct } from "../bodies/villagers.ts";
import { idlenessOf } from "../stacks.ts";
import type { World } from "../world.ts";
import { type Dweller, nearestOf, peopleOf, postOf } from "./duties.ts";
import { begunAt, type Place, standing } from "./places.ts";
import { type Room, roomOf } from "./rooms.ts";
import { type Streets, streetsOf } from "./streets.ts";
import { dayOf, type Doing, feelsRain } from "./timetable.ts";

/** A doing made particular: where it is done, and how it looks. */
export interface Task {
  act: VillagerAct;
  held: Held;
  caption: string;
  /** The caption while they are on their way to it. */
  going: string;
  /** The best first. */
  places: Iterable<Place>;
  /** After this long there, they move on to another of its places. */
  staysTicks?: number;
  isRun?: boolean;
}

interface Setting {
  world: World;
  dweller: Dweller;
  streets: Streets;
  /** From 0 to 1, and new each time that they move on. */
  roll: number;
}

const seconds = (count: number): number => count * TICKS_PER_SECOND;
const HOMEWARD = { held: "nothing", going: "going home" } as const;
const NEAREST_PLACES = 12;
/** The places before the throne that are kept for the ruler and the guard. */
const PLACES_OF_STATE = 3;
/** A round goes by the haunts, of which this many nearest to the square are kept to by night. */
const NIGHT_HAUNTS = 8;
/** Those whom a leak has taken scatter over so many places, and leave its heart in plain sight. */
const THRALL_SPREAD = 14, HEART_TILES = 5;

const REVELS = [["skip", "dancing"], ["drink", "feasting"], ["eat", "feasting"], [
  "chat",
  "singing",
]] as const;

function pick<T>(list: readonly T[], roll: number): T | undefined {
  return list[Math.floor(roll * list.length)];
}

function* chain(...lists: Iterable<Place>[]): Generator<Place> {
  for (const list of lists) yield* list;
}

function aboutRoom({ floor }: Room, roll: number): Place[] {
  return begunAt(floor, roll, 2 * NEAREST_PLACES);
}

function around({ streets, roll }: Setting, tiles: readonly Tile[], spread = 0): Iterable<Place> {
  const tile = pick(tiles, roll) ?? streets.haunts[0] ?? [0, 0];
  return streets.gathering(tile, Math.floor(roll * 997 % 1 * spread));
}

/** Whoever the house has no bed for has a pallet on the floor. */
export function bedsOf(world: World, { person, home }: Dweller): Place[] {
  const { beds, floor } = roomOf(home);
  // The last bed is the one in which a player of the house wakes.
  const own = beds.slice(0, -1),
    rank = peopleOf(world, home).findIndex(({ id }) => id === person.id);
  const pallets = floor.slice(NEAREST_PLACES).concat(floor);
  return [...own.slice(rank, rank + 1), ...rank < own.length ? own : [], ...pallets];
}

function atHome({ world, dweller: { person, home }, roll }: Setting): Task {
  const room = roomOf(home), places = aboutRoom(room, roll), staysTicks = seconds(30 + roll * 40);
  const rest = { ...HOMEWARD, caption: "at home", places, staysTicks };
  if (buildOf(person, world.time) === "child") {
    return roll < 0.5 ? { ...rest, act: "sit" } : { ...rest, act: "toss", caption: "playing" };
  }
  if (roll < 0.25) return { ...rest, act: "work", held: "broom", caption: "sweeping" };
  return { ...rest, act: "sit", caption: "resting", places: chain(room.stools, places) };
}

function atWork(setting: Setting): Task {
  const { world, dweller, streets, roll } = setting, { person, home } = dweller;
  const routine = routineOf(world.lore, person.trade ?? ""), post = postOf(world, dweller);
  const { building, isMaster } = post;
  const work = {
    act: "work",
    held: routine.holds ?? "tool",
    caption: routine.caption,
    going: "going to work",
  } as const;
  const isOfHouse = isMaster || tradesOf(world.lore).get(person.trade ?? "")?.worksAt === home.kind;
  const lack = isOfHouse ? idlenessOf(world, person.household) : null;
  const task = lack === null
    ? work
    : { ...work, act: "idle", held: "nothing", caption: lack } as const;
  const isRainedOff = post.workplace !== "court" && !routine.keepsPeace &&
    feelsRain(world, dweller);
  const isFallow = post.workplace === "fields" && seasonOf(world.time) === "winter";
  switch (isRainedOff ? "room" : isFallow ? "yard" : post.workplace) {
    case "court":
      return {
        ...work,
        act: "idle",
        caption: "on guard",
        places: chain(roomOf(building).benches.slice(1), roomOf(building).floor),
      };
    case "room": {
      const { benches, floor } = roomOf(building);
      const first = isMaster ? 0 : building.kind === "keep" ? PLACES_OF_STATE : 1;
      const places = chain(benches.slice(first), floor);
      if (post.workplace === "room") return { ...task, places };
      const indoors = { ...task, places, going: "getting out of the rain", isRun: true };
      const hasTools = post.workplace === "yard" && building.tools.length > 0;
      return hasTools || lack
        ? indoors
        : { ...indoors, act: "idle", caption: "waiting out the rain" };
    }
    case "yard": {
      const isStall = streets.hasStall(building), yard = streets.yardOf(building);
      const beside = streets.gathering(isStall ? building.door : building.yard, 1);
      const places = isMaster ? chain([yard], beside) : beside;
      if (!isMaster || !isStall || lack) return { ...task, places };
      return { ...task, places, act: "chat", caption: "keeping the stall" };
    }
    case "fields": {
      const rows = begunAt(streets.near(building).fields, roll).map((tile) =>
        standing(tile, OVERWORLD, tile[1] % 2 ? "east" : "west")
      );
      return {
        ...task,
        places: chain(rows, streets.gathering(building.yard)),
        staysTicks: seconds(40),
      };
    }
    case "square":
      return { ...task, places: around(setting, streets.wells, 2 * NEAREST_PLACES) };
    case "streets": {
      const places = around(
        setting,
        routine.keepsPeace ? streets.haunts : streets.near(home).haunts.concat(streets.stalls),
      );
      return {
        ...task,
        act: "idle",
        going: task.caption,
        places,
        staysTicks: seconds(routine.keepsPeace ? 3 : 15),
      };
    }
  }
}

/** The children of a quarter meet at one haunt, and each hour brings another game. */
function atPlay(setting: Setting): Task {
  const { world: { time }, dweller: { person, home }, streets } = setting;
  const { haunts } = streets.near(home),
    ground = haunts.slice(0, 1),
    [x, y] = ground[0] ?? home.door;
  const play = {
    held: "nothing",
    going: "off to play",
    places: around(setting, ground, 3 * NEAREST_PLACES),
  } as const;
  if (hashPoint(x, y, Math.floor(time / seconds(60))) < 0.25) {
    return {
      ...play,
      act: "skip",
      caption: "playing tag",
      going: "playing tag",
      staysTicks: seconds(1.5),
      isRun: true,
    };
  }
  const game = person.id % 2
    ? { act: "toss", caption: "playing ball" } as const
    : { act: "skip", caption: "hopping" } as const;
  return { ...play, ...game, staysTicks: seconds(35), isRun: true };
}

function atWorship(setting: Setting): Task {
  const { dweller, roll } = setting,
    prayer = { act: "pray", held: "nothing", caption: "praying" } as const;
  const church = nearestOf(dweller, ({ kind }) => kind === "chapel" || kind === "minster");
  const { pews, floor } = roomOf(church ?? dweller.home);
  const kneelers = begunAt(floor.slice(NEAREST_PLACES / 2), roll, 3 * NEAREST_PLACES)
    .map((place): Place => ({ ...place, facing: "north" }));
  return { ...prayer, going: "going to pray", places: chain(begunAt(pews, roll), kneelers) };
}

function shrineOf(
  { world: { records }, dweller: { person, town } }: Setting,
): { faith: Readonly<Faith>; tile: Tile } | undefined {
  const faith = faithAtHome(records, { person, settlement: town.id });
  const tile = faith &&
    socketsIn(records).find(keyOfShrine({ settlement: town.id, faith: faith.id }));
  return faith && { faith, tile: tile ?? town.centre };
}

function inAntic({ manner, caption }: Antic): Omit<Task, "places"> {
  const isRun = manner === "run";
  return {
    act: isRun || manner === "stand" ? "idle" : manner,
    held: "nothing",
    caption,
    going: caption,
    ...isRun && { isRun, staysTicks: seconds(1) },
  };
}

/** A minor faith has no chapel, and half of a state religion's people prefer the open air. */
function atRite(setting: Setting): Task | undefined {
  const shrine = shrineOf(setting),
    [rite] = shrine ? partsOf(setting.world.lore, shrine.faith).rites : [];
  if (!shrine || !rite || shrine.faith.nation !== null && setting.dweller.person.id % 2 === 0) {
    return;
  }
  return {
    ...inAntic(rite.antic),
    going: "going to the shrine",
    places: around(setting, [shrine.tile], NEAREST_PLACES),
  };
}

function atFeast(setting: Setting): Task {
  const shrine = shrineOf(setting), { roll } = setting;
  if (!shrine) return atHome(setting);
  const [act, caption] = pick(REVELS, roll) ?? REVELS[0];
  const places = around(setting, [shrine.tile], 4 * NEAREST_PLACES);
  return {
    act,
    caption,
    held: "nothing",
    going: "off to the feast",
    places,
    staysTicks: seconds(20 + 20 * roll),
  };
}

function atInn(setting: Setting): Task {
  const inn = nearestOf(setting.dweller, ({ kind, isAlehouse }) => kind === "inn" || isAlehouse);
  if (!inn) return atHome(setting);
  const room = roomOf(inn),
    places = chain(begunAt(room.stools, setting.roll), aboutRoom(room, setting.roll));
  return { act: "drink", held: "nothing", caption: "drinking", going: "off to the inn", places };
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
  sleep: ({ world, dweller }) => (
    {
      ...HOMEWARD,
      act: "sleep",
      caption: "asleep",
      going: "off to bed",
      places: bedsOf(world, dweller),
    }
  ),
  sickbed: ({ world, dweller }) => (
    {
      ...HOMEWARD,
      act: "ail",
      caption: "sick in bed",
      going: "feeling ill",
      places: bedsOf(world, dweller),
    }
  ),
  meal({ dweller: { home }, roll }): Task {
    const { stools, floor } = roomOf(home), [table] = stools;
    const round = table ? cheapestFirst(floor, ({ step }) => apart(step, table.step)) : floor;
    return {
      ...HOMEWARD,
      act: "eat",
      caption: "eating",
      going: "off to eat",
      places: chain(begunAt(stools, roll), round),
    };
  },
  work: atWork,
  watch(setting): Task {
    const { streets, dweller: { town } } = setting, caption = "keeping the watch";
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
    caption: "at market",
    going: "marketing",
    places: around(setting, setting.streets.stalls),
    staysTicks: seconds(18),
  }),
  well: (setting) => ({
    act: "work",
    held: "pail",
    caption: "drawing water",
    going: "fetching water",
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
      caption: "passing the time",
      going: "out for a walk",
      places: around(setting, corner),
    };
  },
  antic: inThrall,
  play: atPlay,
  rest: atHome,
  shelter: (setting) => (
    {
      ...atHome(setting),
      caption: "waiting out the rain",
      going: "getting out of the rain",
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
  return TASKS[doing]({ world, dweller, streets: streetsOf(dweller.town, world.plan), roll });
}

export function hidingIn(refuge: BuildingPlan, roll: number): Task {
  const places = aboutRoom(roomOf(refuge), roll);
  return {
    act: "cower",
    held: "nothing",
    caption: "hiding",
    going: "fleeing",
    places,
    isRun: true,
  };
}
