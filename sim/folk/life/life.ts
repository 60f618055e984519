import type { Person } from "../people.ts";

/** A person with their nearest ties at hand: all that the rules of life need to know. */
export interface Life<L> {
  readonly person: Readonly<Person>;
  readonly mother: L | null;
  readonly father: L | null;
  readonly spouse: L | null;
  /** The eldest first, the dead included. */
  readonly children: readonly L[];
}

export function isMale({ person }: Life<unknown>): boolean {
  return person.features.sex === "male";
}

export function isAlive({ person }: Life<unknown>): boolean {
  return person.died === null;
}
