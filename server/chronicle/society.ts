import type { HeroId, Records, SettlementId, Table } from "../../sim/core/mod.ts";
import { type Annal, openAnnals } from "../../sim/folk/annals.ts";
import { openFolk, settlementOf } from "../../sim/folk/people.ts";
import { itemsOf, nationsOf } from "../../sim/folk/vocabulary.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import {
  type Faction,
  type FactionId,
  factionsIn,
  liegemenIn,
} from "../../sim/society/factions/faction.ts";
import { holdingsIn, holdingsOf } from "../../sim/society/factions/holdings.ts";
import { kindOf } from "../../sim/society/factions/kinds.ts";
import { relationsIn } from "../../sim/society/factions/relations.ts";
import type { Service } from "../../sim/society/factions/service.ts";
import { allWorksOf } from "../../sim/society/factions/works.ts";
import {
  believersIn,
  type Faith,
  type FaithId,
  faithOfPerson,
  faithsIn,
  shrinesIn,
} from "../../sim/society/faiths/faith.ts";
import { isHunted } from "../../sim/society/law/code.ts";
import { campaignsIn } from "../../sim/society/war/campaign.ts";
import { derived, indexOf } from "./derived.ts";

/** A name without its article, which a sentence may have given a capital. */
export function stemOf({ name }: { name: string }): string {
  return name.replace(/^the (?=\S)/i, "");
}

function names({ text, year }: Readonly<Annal>, it: { name: string; founded: number }): boolean {
  return year >= Math.floor(it.founded) && text.includes(stemOf(it));
}

/** The public records of factions and faiths. */
export class Society {
  readonly factions: ReturnType<typeof factionsIn>;
  readonly liegemen: ReturnType<typeof liegemenIn>;
  readonly holdings: ReturnType<typeof holdingsIn>;
  readonly campaigns: ReturnType<typeof campaignsIn>;
  readonly faiths: ReturnType<typeof faithsIn>;
  readonly shrines: ReturnType<typeof shrinesIn>;
  /** These two are the `PUBLIC_EXCERPTS`. */
  readonly #heroNames: Table<HeroId, { name: string }>;
  readonly #enlistments: Table<HeroId, Pick<Service, "faction" | "rank">>;
  readonly #relationsCiting;
  readonly #flocks;

  constructor(private readonly records: Records, readonly lore: () => Lore) {
    this.factions = factionsIn(records);
    this.liegemen = liegemenIn(records);
    this.holdings = holdingsIn(records);
    this.campaigns = campaignsIn(records);
    this.faiths = faithsIn(records);
    this.shrines = shrinesIn(records);
    this.#heroNames = records.table("hero_names");
    this.#enlistments = records.table("enlistments");
    this.#relationsCiting = indexOf(
      relationsIn(records),
      ({ annal, causes }) => [annal, ...causes.map((cause) => cause.annal)],
    );
    const folk = openFolk(records);
    this.#flocks = derived([folk.people, believersIn(records), this.faiths], () => {
      const flocks = new Map<FaithId | undefined, Map<SettlementId, number>>();
      for (const person of folk.people.values().filter(({ died }) => died === null)) {
        const faith = faithOfPerson(records, person)?.id, home = settlementOf(folk, person).id;
        const homes = flocks.get(faith) ?? new Map<SettlementId, number>();
        flocks.set(faith, homes.set(home, (homes.get(home) ?? 0) + 1));
      }
      return flocks;
    });
  }

  nameOfHero(hero: HeroId): string {
    return this.#heroNames.find(hero)?.name ?? "a stranger";
  }

  kindNameOf(faction: Readonly<Faction>): string {
    return kindOf(this.lore(), faction)?.name ?? faction.nature;
  }

  rankNameOf(faction: Readonly<Faction>, rank: number): string {
    const ranks = (faction.charter ?? kindOf(this.lore(), faction))?.ranks ?? [];
    return (ranks[rank] ?? ranks.at(-1))?.name ?? "";
  }

  workNameOf(work: string): string {
    return allWorksOf(this.lore()).get(work)?.name ?? work;
  }

  goodNameOf(good: string): string {
    return itemsOf(this.lore()).get(good)?.plural ?? good;
  }

  /** The highest in rank first. */
  playersOf(faction: FactionId): { hero: HeroId; rank: number }[] {
    return [...this.#enlistments.entries()].filter(([, it]) => it.faction === faction)
      .map(([hero, { rank }]) => ({ hero, rank })).sort((a, b) => b.rank - a.rank);
  }

  /** How many of its living followers each settlement has. */
  flocksOf(faith: FaithId): ReadonlyMap<SettlementId, number> {
    return this.#flocks().get(faith) ?? new Map();
  }

  followersOf(faith: FaithId): number {
    return this.flocksOf(faith).values().reduce((sum, count) => sum + count, 0);
  }

  /** The nations whose law bans it. */
  huntersOf(faith: Readonly<Faith>): string[] {
    const lore = this.lore();
    return [...nationsOf(lore).keys()].filter((nation) => isHunted(lore, { faith, nation }));
  }

  factionsOf(event: Readonly<Annal>): Readonly<Faction>[] {
    return [...this.factions.values()].filter((faction) => this.#hasPart(faction, event));
  }

  faithsOf(event: Readonly<Annal>): Readonly<Faith>[] {
    return [...this.faiths.values()].filter((faith) => this.#isToldOf(faith, event));
  }

  eventsOfFaction(faction: Readonly<Faction>): Readonly<Annal>[] {
    return this.#events().filter((event) => this.#hasPart(faction, event)).toArray();
  }

  eventsOfFaith(faith: Readonly<Faith>): Readonly<Annal>[] {
    return this.#events().filter((event) => this.#isToldOf(faith, event)).toArray();
  }

  #events(): IteratorObject<Readonly<Annal>> {
    return openAnnals(this.records).events.values();
  }

  /** A player may name a company after any common word, so its name counts only on its own ground. */
  #hasPart(faction: Readonly<Faction>, event: Readonly<Annal>): boolean {
    const { id, charter, seat } = faction;
    if (this.#relationsCiting(event.id).some(({ pair }) => pair.includes(id))) return true;
    if (!names(event, faction)) return false;
    const ground = [seat, ...holdingsOf(this.records, id).map(({ settlement }) => settlement)];
    return charter === null || event.settlements.some((place) => ground.includes(place));
  }

  /** And so with a player's sect. */
  #isToldOf(faith: Readonly<Faith>, event: Readonly<Annal>): boolean {
    return faith.cause === event.id ||
      names(event, faith) && (faith.prophet === null || event.settlements.includes(faith.seat));
  }
}
