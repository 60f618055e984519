import type { Key, Table } from "../../core/mod.ts";
import type { Folk } from "../people.ts";

/** Records grouped by something that they hold, kept current as they change. */
class Index<K extends Key, V> {
  readonly #groups = new Map<unknown, Set<K>>();
  readonly #groupOf = new Map<K, unknown>();
  readonly #stale: Set<K>;

  constructor(readonly table: Table<K, V>, readonly read: (record: Readonly<V>) => unknown) {
    this.#stale = new Set(table.entries().map(([key]) => key));
    table.watch((key) => this.#stale.add(key));
  }

  having(group: unknown): K[] {
    for (const key of this.#stale) this.#file(key);
    this.#stale.clear();
    return [...this.#groups.get(group) ?? []];
  }

  #file(key: K): void {
    this.#groups.get(this.#groupOf.get(key))?.delete(key);
    this.#groupOf.delete(key);
    const record = this.table.find(key);
    if (!record) return;
    const group = this.read(record);
    this.#groupOf.set(key, group);
    this.#groups.set(group, (this.#groups.get(group) ?? new Set<K>()).add(key));
  }
}

/** The indexes from which roles are cast. Each is built when it is first asked. */
class Census {
  readonly peopleByTrade;
  readonly peopleByHousehold;
  readonly peopleByMother;
  readonly peopleByFather;
  readonly householdsBySettlement;
  readonly placesBySettlement;

  constructor({ people, households, places }: Folk) {
    this.peopleByTrade = new Index(people, ({ trade }) => trade);
    this.peopleByHousehold = new Index(people, ({ household }) => household);
    this.peopleByMother = new Index(people, ({ mother }) => mother);
    this.peopleByFather = new Index(people, ({ father }) => father);
    this.householdsBySettlement = new Index(households, ({ settlement }) => settlement);
    this.placesBySettlement = new Index(places, ({ settlement }) => settlement);
  }
}

const censuses = new WeakMap<Folk["people"], Census>();

export function censusOf(folk: Folk): Census {
  const census = censuses.get(folk.people) ?? new Census(folk);
  censuses.set(folk.people, census);
  return census;
}
