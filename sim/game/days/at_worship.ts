import type { Tile } from "../../core/mod.ts";
import { faithAtHome } from "../../society/faiths/calendar.ts";
import type { Faith } from "../../society/faiths/faith.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import { keyOfShrine, socketsIn } from "../standards/sockets.ts";
import type { Antic } from "../../folk/blights.ts";
import { atHome } from "./at_home.ts";
import { nearestOf } from "./duties.ts";
import { begunAt, type Place } from "./places.ts";
import { roomOf } from "./rooms.ts";
import { around, chain, NEAREST_PLACES, pick, seconds, type Setting, type Task } from "./task.ts";

const REVELS = [["skip", "dancing"], ["drink", "feasting"], ["eat", "feasting"], [
  "chat",
  "singing",
]] as const;

export function atWorship(setting: Setting): Task {
  const { dweller, roll } = setting,
    prayer = { act: "pray", held: "nothing", caption: setting.seen.praying } as const;
  const church = nearestOf(dweller, ({ kind }) => kind === "chapel" || kind === "minster");
  const { pews, floor } = roomOf(church ?? dweller.home);
  const kneelers = begunAt(floor.slice(NEAREST_PLACES / 2), roll, 3 * NEAREST_PLACES)
    .map((place): Place => ({ ...place, facing: "north" }));
  return {
    ...prayer,
    going: setting.seen.going_to_pray,
    places: chain(begunAt(pews, roll), kneelers),
  };
}

function shrineOf(
  { world: { records }, dweller: { person, town } }: Setting,
): { faith: Readonly<Faith>; tile: Tile } | undefined {
  const faith = faithAtHome(records, { person, settlement: town.id });
  const tile = faith &&
    socketsIn(records).find(keyOfShrine({ settlement: town.id, faith: faith.id }));
  return faith && { faith, tile: tile ?? town.centre };
}

export function inAntic({ manner, caption }: Antic): Omit<Task, "places"> {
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
export function atRite(setting: Setting): Task | undefined {
  const shrine = shrineOf(setting),
    [rite] = shrine ? partsOf(setting.world.lore, shrine.faith).rites : [];
  if (!shrine || !rite || shrine.faith.nation !== null && setting.dweller.person.id % 2 === 0) {
    return;
  }
  return {
    ...inAntic(rite.antic),
    going: setting.seen.going_to_the_shrine,
    places: around(setting, [shrine.tile], NEAREST_PLACES),
  };
}

export function atFeast(setting: Setting): Task {
  const shrine = shrineOf(setting), { roll } = setting;
  if (!shrine) return atHome(setting);
  const [act, revel] = pick(REVELS, roll) ?? REVELS[0], caption = setting.seen[revel];
  const places = around(setting, [shrine.tile], 4 * NEAREST_PLACES);
  return {
    act,
    caption,
    held: "nothing",
    going: setting.seen.off_to_the_feast,
    places,
    staysTicks: seconds(20 + 20 * roll),
  };
}
