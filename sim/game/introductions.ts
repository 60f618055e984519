import type { HeroId, PersonId } from "../core/mod.ts";
import { nameTie, type Relative, tieBetween } from "../folk/kinship/mod.ts";
import { packLook } from "../folk/look.ts";
import { buildOf, fullNameOf, type Person } from "../folk/people.ts";
import { tradesOf } from "../folk/vocabulary.ts";
import type { Speaker } from "./messages.ts";
import { lookOf } from "./villagers.ts";
import type { World } from "./world.ts";

/** "your aunt", or null for a stranger. */
export function tieTo({ folk }: World, hero: HeroId, who: Relative): string | null {
  const tie = tieBetween(folk, folk.heroes.get(hero), who);
  return tie && nameTie(tie);
}

export function tradeOf({ lore }: World, { trade }: Readonly<Person>): string | null {
  return tradesOf(lore).get(trade ?? "")?.name ?? null;
}

export function yearsOf({ born, died }: Readonly<Person>): string {
  if (died === null) return `born ${Math.floor(born)}`;
  // The founders were born before the count of years began.
  return born < 0 ? `landed, died ${Math.floor(died)}` : `${Math.floor(born)}–${Math.floor(died)}`;
}

/** The living are known by what they do, and the dead by their years. */
export function introduce(world: World, id: PersonId, to: HeroId): Speaker {
  const person = world.folk.people.get(id), build = buildOf(person, world.time);
  const calling = person.title ?? tradeOf(world, person) ?? (build === "adult" ? "" : build);
  return {
    person: id,
    name: fullNameOf(person),
    title: person.died === null ? calling : yearsOf(person),
    tie: tieTo(world, to, person),
    look: packLook(lookOf(world, person)),
  };
}
