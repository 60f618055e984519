import type { Random } from "../../core/mod.ts";
import { drawWords, type Lore } from "../../lore/mod.ts";
import type { Nation } from "../kinds.ts";
import type { Sex } from "../look.ts";
import type { Person } from "../people.ts";
import { isAlive, type Life } from "./life.ts";

const REMEMBERED_DRAWS = 1024;
const FRESH_TRIES = 40;
const NAMESAKE_CHANCE = 0.35;
/** So many births of a sex are a village's whole lifetime, in which it gives no name twice. */
const REMEMBERED_BIRTHS = 40;

/** Draws names from the lore's plain tables. */
export class Namer {
  readonly #draws = new Map<string, (string | undefined)[]>();
  readonly #taken = new Set<string>();
  /** The names last given in each place, from each table. */
  readonly #lately = new Map<string, string[]>();

  constructor(readonly lore: Lore, readonly random: Random) {}

  /** Draws are remembered and used again, since three centuries ask for tens of thousands. */
  any(table: string): string {
    let draws = this.#draws.get(table);
    if (!draws) this.#draws.set(table, draws = new Array(REMEMBERED_DRAWS));
    return draws[this.random.below(REMEMBERED_DRAWS)] ??= drawWords(this.lore, table, this.random);
  }

  /** A name that this has never given as unused before, if the table seems to have one left. */
  unused(table: string): string | null {
    for (let tries = 0; tries < FRESH_TRIES; tries++) {
      const name = drawWords(this.lore, table, this.random);
      if (this.#taken.has(name)) continue;
      this.#taken.add(name);
      return name;
    }
    return null;
  }

  /** An unused name, or a used one when the table has run dry. */
  fresh(table: string): string {
    return this.unused(table) ?? this.any(table);
  }

  /** Often a dead grandparent's name, and where it can be helped not a parent's, a sibling's or a neighbour's. */
  forChild<L extends Life<L>>(
    nation: Nation,
    { sex, birthplace }: { sex: Sex; birthplace: Person["birthplace"] },
    parents: readonly L[],
  ): string {
    const table = sex === "male" ? nation.mensNames : nation.womensNames;
    const isTaken = (name: string): boolean =>
      parents.some(({ person, children }) =>
        person.givenName === name ||
        children.some((child) => child.person.givenName === name && isAlive(child))
      );
    const lately = this.#lately.getOrInsertComputed(`${birthplace} ${table}`, () => []);
    const elder = parents.length > 0 && this.random.chance(NAMESAKE_CHANCE)
      ? this.random.pick(parents)[sex === "male" ? "father" : "mother"]?.person
      : undefined;
    const inherited = elder?.nation === nation.id && elder.died !== null ? elder.givenName : null;
    // The grandparent's own christening may still be remembered.
    const isCommon = (name: string): boolean =>
      lately.lastIndexOf(name) > (name === inherited ? lately.indexOf(name) : -1);
    let name = inherited ?? this.any(table);
    for (let tries = 0; tries < FRESH_TRIES && (isTaken(name) || isCommon(name)); tries++) {
      name = this.any(table);
    }
    if (lately.push(name) > REMEMBERED_BIRTHS) lately.shift();
    return name;
  }
}

/** The patronymic, among a people who use them, or else the family's name. */
export function secondNameOf(
  { patronymics }: Nation,
  { sex, father, family }: { sex: Sex; father: string; family: string },
): string {
  const rule = patronymics.find(({ ending }) => father.endsWith(ending));
  return rule ? father.slice(0, father.length - rule.ending.length) + rule[sex] : family;
}
