import { OVERWORLD, seasonOf } from "../../core/mod.ts";
import { tradesOf } from "../../folk/vocabulary.ts";
import { routineOf } from "../../folk/vocabulary/routines.ts";
import { idlenessOf } from "../stacks.ts";
import { postOf } from "./duties.ts";
import { begunAt, standing } from "./places.ts";
import { roomOf } from "./rooms.ts";
import { around, chain, NEAREST_PLACES, seconds, type Setting, type Task } from "./task.ts";
import { feelsRain } from "./timetable.ts";

/** The places before the throne that are kept for the ruler and the guard. */
const PLACES_OF_STATE = 3;

export function atWork(setting: Setting): Task {
  const { world, dweller, streets, roll } = setting, { person, home } = dweller;
  const routine = routineOf(world.lore, person.trade ?? ""), post = postOf(world, dweller);
  const { building, isMaster } = post;
  const work = {
    act: "work",
    held: routine.holds ?? "tool",
    caption: routine.caption,
    going: setting.seen.going_to_work,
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
        caption: setting.seen.on_guard,
        places: chain(roomOf(building).benches.slice(1), roomOf(building).floor),
      };
    case "room": {
      const { benches, floor } = roomOf(building);
      const first = isMaster ? 0 : building.kind === "keep" ? PLACES_OF_STATE : 1;
      const places = chain(benches.slice(first), floor);
      if (post.workplace === "room") return { ...task, places };
      const indoors = { ...task, places, going: setting.seen.getting_out_of_the_rain, isRun: true };
      const hasTools = post.workplace === "yard" && building.tools.length > 0;
      return hasTools || lack
        ? indoors
        : { ...indoors, act: "idle", caption: setting.seen.waiting_out_the_rain };
    }
    case "yard": {
      const isStall = streets.hasStall(building), yard = streets.yardOf(building);
      const beside = streets.gathering(isStall ? building.door : building.yard, 1);
      const places = isMaster ? chain([yard], beside) : beside;
      if (!isMaster || !isStall || lack) return { ...task, places };
      return { ...task, places, act: "chat", caption: setting.seen.keeping_the_stall };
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
