import type { Look } from "../folk/look.ts";
import { buildOf, type Person, settlementOf } from "../folk/people.ts";
import { tradesOf } from "../folk/vocabulary.ts";
import type { World } from "./world.ts";

export function lookOf({ time, lore, land, folk }: World, person: Readonly<Person>): Look {
  const { home } = folk.households.get(person.household);
  const { style } = home === null ? settlementOf(folk, person) : land.building(home);
  const outfit = tradesOf(lore).get(person.trade ?? "")?.outfit ?? "plain";
  return { ...person.features, build: buildOf(person, time), outfit, style };
}
