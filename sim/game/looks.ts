import type { Look } from "../folk/look.ts";
import { ageOf, buildOf, type Person, settlementOf } from "../folk/people.ts";
import { tradesOf } from "../folk/vocabulary.ts";
import type { World } from "./world.ts";

const BEARDLESS_YEARS = 20;

export function lookOf(
  { time, lore, land, folk }: Pick<World, "time" | "lore" | "land" | "folk">,
  person: Readonly<Person>,
): Look {
  const { home } = folk.households.get(person.household);
  const { style } = home === null ? settlementOf(folk, person) : land.building(home);
  const outfit = tradesOf(lore).get(person.trade ?? "")?.outfit ?? "plain";
  const beard = ageOf(person, time) < BEARDLESS_YEARS ? 0 : person.features.beard;
  return { ...person.features, beard, build: buildOf(person, time), outfit, style };
}
