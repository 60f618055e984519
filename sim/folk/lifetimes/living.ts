import type { PersonId } from "../../core/mod.ts";
import type { Life } from "../life/life.ts";
import type { Folk, Person } from "../people.ts";
import { childrenOf } from "../vocabulary/census.ts";

/** A stored person as the rules of life see them. It reads the records afresh each time. */
export class StoredLife implements Life<StoredLife> {
  constructor(private readonly folk: Folk, readonly id: PersonId) {}

  get person(): Readonly<Person> {
    return this.folk.people.get(this.id);
  }

  get mother(): StoredLife | null {
    return this.#other(this.person.mother);
  }

  get father(): StoredLife | null {
    return this.#other(this.person.father);
  }

  get spouse(): StoredLife | null {
    return this.#other(this.person.spouse);
  }

  get children(): StoredLife[] {
    return childrenOf(this.folk, this.id).map(({ id }) => lifeOf(this.folk, id));
  }

  #other(id: PersonId | null): StoredLife | null {
    return id === null ? null : lifeOf(this.folk, id);
  }
}

const lives = new WeakMap<Folk["people"], Map<PersonId, StoredLife>>();

/** Always the same object for one person, since the rules tell people apart by that. */
export function lifeOf(folk: Folk, id: PersonId): StoredLife {
  const known = lives.get(folk.people) ?? new Map<PersonId, StoredLife>();
  const life = known.get(id) ?? new StoredLife(folk, id);
  if (!known.has(id)) lives.set(folk.people, known.set(id, life));
  return life;
}
