import type { PersonId } from "../../core/mod.ts";
import type { Folk, Hero, Person } from "../people.ts";

/** Anyone who has a place in a family tree. */
export type Relative = Readonly<Person> | Readonly<Hero>;

export function isHero(who: Relative): who is Readonly<Hero> {
  return "account" in who;
}

/** Ids start at 1, so 0 can stand for an unknown parent, and for the end of a line. */
const NOBODY = 0;

/** One climb through someone's ancestors, a generation at a time, which leaves no garbage. */
class Climb {
  /** Ancestors in the order in which they were met. */
  readonly #met: Int32Array;
  readonly #climbOf: Int32Array;
  readonly #heightOf: Int32Array;
  readonly #childOf: Int32Array;
  #climb = 0;
  #start = 0;
  #end = 0;

  constructor(private readonly parents: Int32Array) {
    const column = (): Int32Array => new Int32Array(parents.length / 2);
    this.#met = column();
    this.#climbOf = column();
    this.#heightOf = column();
    this.#childOf = column();
  }

  /** The generation that was met last. */
  get top(): Int32Array {
    return this.#met.subarray(this.#start, this.#end);
  }

  /** A hero is nobody's ancestor, so their climb starts at their parents. */
  begin(who: Relative): void {
    this.#climb++;
    this.#start = this.#end = 0;
    if (!isHero(who)) return this.#meet(who.id, NOBODY, 0);
    this.#meet(who.mother, NOBODY, 1);
    this.#meet(who.father, NOBODY, 1);
  }

  rise(): void {
    const { parents } = this, end = this.#end;
    for (let at = this.#start; at < end; at++) {
      const child = this.#met[at] ?? NOBODY, height = (this.#heightOf[child] ?? 0) + 1;
      this.#meet(parents[2 * child] ?? NOBODY, child, height);
      this.#meet(parents[2 * child + 1] ?? NOBODY, child, height);
    }
    this.#start = end;
  }

  /** Generations above the start, or infinity for someone who has not been met. */
  heightOf(id: number): number {
    return this.#climbOf[id] === this.#climb ? this.#heightOf[id] ?? 0 : Infinity;
  }

  /** The people on the way up to an ancestor, that ancestor last. */
  lineTo(ancestor: number): PersonId[] {
    const line: PersonId[] = [];
    for (let id = ancestor; id !== NOBODY; id = this.#childOf[id] ?? NOBODY) {
      line.push(id as PersonId);
    }
    return line.reverse();
  }

  #meet(id: number, child: number, height: number): void {
    if (id === NOBODY || this.#climbOf[id] === this.#climb) return;
    this.#climbOf[id] = this.#climb;
    this.#heightOf[id] = height;
    this.#childOf[id] = child;
    this.#met[this.#end++] = id;
  }
}

/** Everyone's parents, side by side in memory: a search may pass thousands of ancestors. */
export class Pedigree {
  readonly #people: Folk["people"];
  readonly #stale = new Set<PersonId>();
  #parents = new Int32Array(0);
  #climbs: [Climb, Climb] = [new Climb(this.#parents), new Climb(this.#parents)];

  constructor(people: Folk["people"]) {
    this.#people = people;
    for (const person of people.values()) this.#file(person);
    people.watch((id) => this.#stale.add(id));
  }

  /** For each common ancestor who is fewest births from both, the two lines up to them. */
  meetings(first: Relative, second: Relative, mostBirths: number): [PersonId[], PersonId[]][] {
    this.#renew();
    const [ours, theirs] = this.#climbs, nearest = new Set<number>();
    let fewest = mostBirths;
    const compare = (climb: Climb, other: Climb): void => {
      for (const id of climb.top) {
        const births = climb.heightOf(id) + other.heightOf(id);
        if (births === Infinity || births > fewest) continue;
        if (births < fewest) nearest.clear();
        fewest = births;
        nearest.add(id);
      }
    };
    ours.begin(first);
    theirs.begin(second);
    for (let height = 0; height <= fewest && ours.top.length + theirs.top.length > 0; height++) {
      compare(ours, theirs);
      compare(theirs, ours);
      if (height === fewest) break;
      ours.rise();
      theirs.rise();
    }
    return [...nearest].sort((a, b) => a - b).map((id) => [ours.lineTo(id), theirs.lineTo(id)]);
  }

  /** Whether someone descends from a person. */
  isAbove(ancestor: number, who: Relative): boolean {
    this.#renew();
    const [climb] = this.#climbs;
    for (climb.begin(who); climb.top.length > 0; climb.rise()) {
      if (climb.heightOf(ancestor) < Infinity) return climb.heightOf(ancestor) > 0;
    }
    return false;
  }

  #renew(): void {
    for (const id of this.#stale) {
      const person = this.#people.find(id);
      if (person) this.#file(person);
    }
    this.#stale.clear();
  }

  #file({ id, mother, father }: Readonly<Person>): void {
    if (2 * id >= this.#parents.length) {
      const parents = new Int32Array(4 * id);
      parents.set(this.#parents);
      this.#parents = parents;
      this.#climbs = [new Climb(parents), new Climb(parents)];
    }
    this.#parents[2 * id] = mother ?? NOBODY;
    this.#parents[2 * id + 1] = father ?? NOBODY;
  }
}

const pedigrees = new WeakMap<Folk["people"], Pedigree>();

export function pedigreeOf({ people }: Pick<Folk, "people">): Pedigree {
  const pedigree = pedigrees.get(people) ?? new Pedigree(people);
  pedigrees.set(people, pedigree);
  return pedigree;
}
