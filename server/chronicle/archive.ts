import {
  type AnnalId,
  type Change,
  type FamilyId,
  type PersonId,
  type Records,
  type RelicId,
  type SettlementId,
  type SiteId,
  type Table,
  yearOf,
} from "../../sim/core/mod.ts";
import { type Annal, type Annals, openAnnals, type Reign } from "../../sim/folk/annals.ts";
import type { Nation, Trade } from "../../sim/folk/kinds.ts";
import { type Look, packLook } from "../../sim/folk/look.ts";
import { buildOf, type Folk, openFolk, type Person, settlementOf } from "../../sim/folk/people.ts";
import { type SitePast, sitePastsIn } from "../../sim/folk/sites/mod.ts";
import { nationsOf, temperamentsOf, tradesOf } from "../../sim/folk/vocabulary.ts";
import { clocksIn, originOf } from "../../sim/game/creation.ts";
import { type Geography, geographyOf, stateOfGeography } from "../../sim/game/geography.ts";
import type { LandPlan } from "../../sim/land/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { derived, indexOf } from "./derived.ts";
import { Society } from "./society.ts";

type People<K> = (key: K) => Readonly<Person>[];
type Events<K> = (key: K) => Readonly<Annal>[];
type Sites<K> = (key: K) => Readonly<SitePast>[];

/** The public records of a world, with every link between them made to run both ways. */
export class Archive {
  readonly folk: Folk;
  readonly annals: Annals;
  readonly society: Society;
  readonly sites: Table<SiteId, SitePast>;
  /** Those that an event made, emptied or cleared; and the one in which a relic was lost. */
  readonly sitesOfEvent: Sites<AnnalId>;
  readonly sitesOfRelic: Sites<RelicId>;
  readonly childrenOf: People<PersonId>;
  readonly membersOf: People<FamilyId>;
  /** The living, and those who died there. */
  readonly peopleOf: People<SettlementId>;
  readonly victimsOf: People<AnnalId>;
  readonly deedsOf: Events<PersonId>;
  readonly eventsAt: Events<SettlementId>;
  readonly eventsOfFamily: Events<FamilyId>;
  readonly eventsOfRelic: Events<RelicId>;
  readonly consequencesOf: Events<AnnalId>;
  readonly geography: () => Geography;
  readonly #newYearWatchers: (() => void)[] = [];

  constructor(readonly records: Records, private readonly lore: () => Lore) {
    const { people, settlements } = this.folk = openFolk(records);
    const { events } = this.annals = openAnnals(records);
    const sites = this.sites = sitePastsIn(records);
    this.sitesOfEvent = indexOf(
      sites,
      (it) => [it.rise, it.fall, it.clearing?.annal, it.finding?.annal],
    );
    this.sitesOfRelic = indexOf(sites, ({ relic }) => [relic]);
    this.childrenOf = indexOf(people, ({ mother, father }) => [mother, father]);
    this.membersOf = indexOf(people, ({ family }) => [family]);
    this.peopleOf = indexOf(people, (person) => [settlementOf(this.folk, person).id]);
    this.victimsOf = indexOf(people, ({ fate }) => [fate?.annal]);
    this.deedsOf = indexOf(events, ({ actors }) => actors);
    this.eventsAt = indexOf(events, (event) => event.settlements);
    this.eventsOfFamily = indexOf(events, ({ families }) => families);
    this.eventsOfRelic = indexOf(events, ({ relic }) => [relic]);
    this.consequencesOf = indexOf(events, ({ causes }) => causes);
    const newYear = {
      watch: (watcher: () => void): void => void this.#newYearWatchers.push(watcher),
    };
    const { factions, holdings, campaigns, faiths, shrines } = this.society = new Society(
      records,
      lore,
    );
    // Most changes to these tables, such as a day's tax, leave the map as it was.
    let drawn: { state: string; geography: Geography } | undefined;
    const sources = [settlements, factions, holdings, campaigns, faiths, shrines, newYear];
    this.geography = derived(sources, () => {
      const state = stateOfGeography(records);
      if (drawn?.state !== state) drawn = { state, geography: geographyOf(records) };
      return drawn.geography;
    });
  }

  /** Takes in a save. */
  amend(changes: Change[]): void {
    const { year } = this;
    for (const { table, key, value } of changes) {
      if (value === null) this.records.table(table).delete(key);
      else this.records.table(table).put(key, value);
    }
    if (this.year !== year) { for (const watcher of this.#newYearWatchers) watcher(); }
  }

  get time(): number {
    return clocksIn(this.records).get("world").time;
  }

  get year(): number {
    return Math.floor(yearOf(this.time));
  }

  get land(): LandPlan {
    return originOf(this.records).land;
  }

  get nations(): ReadonlyMap<string, Nation> {
    return nationsOf(this.lore());
  }

  get trades(): ReadonlyMap<string, Trade> {
    return tradesOf(this.lore());
  }

  reignsIn(nation: string): Readonly<Reign>[] {
    return [...this.annals.reigns.values()].filter((reign) => reign.nation === nation)
      .sort((a, b) => a.from - b.from);
  }

  tradeNameOf({ trade }: Pick<Person, "trade">): string | null {
    return trade && (this.trades.get(trade)?.name ?? trade);
  }

  temperamentNameOf({ temperament }: Readonly<Person>): string {
    return temperamentsOf(this.lore()).get(temperament)?.name ?? temperament;
  }

  /** As they are now, or were when they died. */
  packedLookOf(person: Readonly<Person>): number {
    const hasReigned = this.annals.reigns.values().some(({ ruler }) => ruler === person.id);
    const look: Look = {
      ...person.features,
      build: buildOf(person, this.time),
      outfit: hasReigned ? "ruler" : this.trades.get(person.trade ?? "")?.outfit ?? "plain",
      style: this.nations.get(person.nation)?.style ?? "west",
    };
    return packLook(look);
  }

  /** How much history has to say of someone. */
  renownOf({ id, title }: Readonly<Person>): number {
    return this.deedsOf(id).reduce((sum, { weight }) => sum + weight * weight, title ? 2 : 0);
  }

  mostRenowned(people: readonly Readonly<Person>[], count: number): Readonly<Person>[] {
    return people.map((person) => ({ person, renown: this.renownOf(person) }))
      .filter(({ renown }) => renown > 0)
      .sort((a, b) => b.renown - a.renown)
      .slice(0, count)
      .map(({ person }) => person);
  }
}
