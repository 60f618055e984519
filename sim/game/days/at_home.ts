import { buildOf } from "../../folk/people.ts";
import type { World } from "../world.ts";
import { type Dweller, peopleOf } from "./duties.ts";
import type { Place } from "./places.ts";
import { roomOf } from "./rooms.ts";
import { aboutRoom, chain, NEAREST_PLACES, seconds, type Setting, type Task } from "./task.ts";

/** Whoever the house has no bed for has a pallet on the floor. */
export function bedsOf(world: World, { person, home }: Dweller): Place[] {
  const { beds, floor } = roomOf(home);
  // The last bed is the one in which a player of the house wakes.
  const own = beds.slice(0, -1),
    rank = peopleOf(world, home).findIndex(({ id }) => id === person.id);
  const pallets = floor.slice(NEAREST_PLACES).concat(floor);
  return [...own.slice(rank, rank + 1), ...rank < own.length ? own : [], ...pallets];
}

export function atHome({ world, dweller: { person, home }, seen, roll }: Setting): Task {
  const room = roomOf(home), places = aboutRoom(room, roll), staysTicks = seconds(30 + roll * 40);
  const rest = {
    held: "nothing",
    going: seen.going_home,
    caption: seen.at_home,
    places,
    staysTicks,
  } as const;
  if (buildOf(person, world.time) === "child") {
    return roll < 0.5 ? { ...rest, act: "sit" } : { ...rest, act: "toss", caption: seen.playing };
  }
  if (roll < 0.25) return { ...rest, act: "work", held: "broom", caption: seen.sweeping };
  return { ...rest, act: "sit", caption: seen.resting, places: chain(room.stools, places) };
}
