import type { Key, PersonId, Table } from "../../core/mod.ts";
import type { Folk, Person } from "../people.ts";

/** Records grouped by something that they hold, kept current. Those that hold null are left out. */
class Index<K extends Key, V> {
  readonly #groups = new Map<unknown, K[]>();
  readonly #groupOf = new Map<K, unknown>();
  readonly #stale = new Set<K>();
  #isBuilt = false;

  /** A record for which `read` gives null is in no group. */
  constructor(readonly table: Table<K, V>, readonly read: (record: Readonly<V>) => unknown) {}

  /** In the order of their keys, which a restart does not change. */
  having(group: unknown): K[] {
    this.renew();
    return [...this.#groups.get(group) ?? []];
  }

  renew(): void {
    if (!this.#isBuilt) {
      for (const [key] of this.table.entries()) this.#file(key);
      this.table.watchFiling((key) => this.#stale.add(key));
      this.#isBuilt = true;
    }
    if (this.#stale.size === 0) return;
    for (const key of this.#stale) this.#file(key);
    this.#stale.clear();
  }

  #file(key: K): void {
    const record = this.table.find(key), group = record ? this.read(record as Readonly<V>) : null;
    const before = this.#groupOf.get(key) ?? null;
    if (group === before) return;
    const left = this.#groups.get(before);
    left?.splice(left.indexOf(key), 1);
    if (left?.length === 0) this.#groups.delete(before);
    if (group === null) return void this.#groupOf.delete(key);
    this.#groupOf.set(key, group);
    const joined = this.#groups.get(group) ?? [];
    joined.splice(joined.findLastIndex((other) => other < key) + 1, 0, key);
    this.#groups.set(group, joined);
  }
}

const indexes = new WeakMap<object, Map<unknown, unknown>>();

/** The one index of a table by `read`, which must be the same function each time. */
export function indexOf<K extends Key, V>(
  table: Table<K, V>,
  read: (record: Readonly<V>) => unknown,
): Index<K, V> {
  const kept = indexes.get(table) ?? new Map<unknown, unknown>();
  if (!kept.has(read)) indexes.set(table, kept.set(read, new Index(table, read)));
  return kept.get(read) as Index<K, V>;
}

/** The indexes from which roles are cast. Each is built when it is first asked. */
class Census {
  readonly peopleByTrade;
  readonly peopleByHousehold;
  readonly peopleByMother;
  readonly peopleByFather;
  /** Most who have ever lived are dead, and most questions are not about them. */
  readonly livingByTrade;
  readonly livingByHousehold;
  readonly heroesByHousehold;
  readonly heroesByMother;
  readonly heroesByFather;
  readonly householdsBySettlement;
  readonly householdsByHome;
  readonly placesBySettlement;

  constructor({ people, heroes, households, places }: Folk) {
    this.peopleByTrade = new Index(people, ({ trade }) => trade);
    this.peopleByHousehold = new Index(people, ({ household }) => household);
    this.peopleByMother = new Index(people, ({ mother }) => mother);
    this.peopleByFather = new Index(people, ({ father }) => father);
    this.livingByTrade = new Index(people, (who) => who.died === null ? who.trade : null);
    this.livingByHousehold = new Index(people, (who) => who.died === null ? who.household : null);
    this.heroesByHousehold = new Index(heroes, ({ household }) => household);
    this.heroesByMother = new Index(heroes, ({ mother }) => mother);
    this.heroesByFather = new Index(heroes, ({ father }) => father);
    this.householdsBySettlement = new Index(households, ({ settlement }) => settlement);
    this.householdsByHome = new Index(households, ({ home }) => home);
    this.placesBySettlement = new Index(places, ({ settlement }) => settlement);
  }

  /** Builds every index now, so that no tick has to. */
  take(): void {
    for (const index of Object.values(this)) index.renew();
  }
}

const censuses = new WeakMap<Folk["people"], Census>();

export function censusOf(folk: Folk): Census {
  const census = censuses.get(folk.people) ?? new Census(folk);
  censuses.set(folk.people, census);
  return census;
}

/** The eldest first. Heroes are not among them. */
export function childrenOf(folk: Folk, parent: PersonId): Readonly<Person>[] {
  const { peopleByMother, peopleByFather } = censusOf(folk);
  return [...peopleByMother.having(parent), ...peopleByFather.having(parent)]
    .map((id) => folk.people.get(id)).sort((a, b) => a.born - b.born);
}
