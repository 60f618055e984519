import type { AnnalId, PersonId, Random } from "../../../core/mod.ts";
import type { AnnalKind } from "../../annal_kinds.ts";
import { isMale } from "../../life/life.ts";
import { ADULT_YEARS } from "../../people.ts";
import type { Roles } from "../chronicle.ts";
import { type Entry, type Past, type Realm, type Soul, type Stead, YEARS } from "../past.ts";

/** No site fell later than this, so every one has stood empty for a while. */
const LAST_FALL_YEAR = YEARS - 12;
const GROWN_YEARS = ADULT_YEARS + 8;
const MOST_COMPANIONS = 7;
const NEIGHBOURS = 2;

export function deathOf({ person }: Soul): number {
  return person.died ?? Infinity;
}

export function wasGrown(soul: Soul, year: number): boolean {
  return soul.person.born + ADULT_YEARS <= year && year <= deathOf(soul);
}

function diedQuietly(soul: Soul): boolean {
  const { person, office, children } = soul, end = deathOf(soul);
  return person.fate?.annal === null && office !== "ruler" && end < LAST_FALL_YEAR &&
    end - person.born >= GROWN_YEARS &&
    // A mother who died in childbed cannot have been down a mine that day.
    (isMale(soul) || children.every((child) => child.person.born < Math.floor(end)));
}

/** What only one site's story may have: a person, an event or a name. */
type Part = Soul | Entry | string;

/**
 * The past once it is over. A site's story is fitted to lives that were lived already: it explains
 * deaths that nothing else had claimed, and changes no birth, wedding or date.
 */
export class Hindsight {
  readonly #spoken = new Set<Part>();
  readonly #quietDead = new Map<Stead, Soul[]>();

  constructor(readonly past: Past, readonly random: Random) {}

  isFree(part: Part): boolean {
    return !this.#spoken.has(part);
  }

  take(...parts: readonly Part[]): void {
    for (const part of parts) this.#spoken.add(part);
  }

  /** Those of a settlement who died grown, uncrowned and of nothing that the annals tell. */
  quietDeadOf(stead: Stead): Soul[] {
    let dead = this.#quietDead.get(stead);
    if (!dead) this.#quietDead.set(stead, dead = stead.dead.filter(diedQuietly));
    return dead.filter((soul) => this.isFree(soul));
  }

  /** Those of the settlement and its nearest neighbours who died in someone's last year, and no later. */
  companionsOf(last: Soul, here: Stead): Soul[] {
    const end = deathOf(last),
      isThen = (year: number): boolean => year <= end && year >= Math.floor(end);
    return [here, ...here.near.filter(({ realm }) => realm === here.realm).slice(0, NEIGHBOURS)]
      .flatMap(({ dead }) => dead.filter((soul) => isThen(deathOf(soul))))
      .filter((soul) => soul !== last && diedQuietly(soul) && this.isFree(soul))
      .slice(0, MOST_COMPANIONS);
  }

  realmOf({ settlement, realm }: Stead, year: number): Realm {
    const held = settlement.holders.findLast(({ from }) => from <= year)?.nation;
    return this.past.realms.find(({ nation }) => nation.id === held) ?? realm;
  }

  /** Souls are listed in the order of their ids. */
  soulOf(id: PersonId): Soul | undefined {
    const { souls } = this.past;
    return souls[id - (souls[0]?.person.id ?? 0)];
  }

  rulerOf({ nation }: Realm, year: number): Soul | undefined {
    const reign = this.past.reigns.findLast((each) =>
      each.nation === nation.id && each.from <= year
    );
    return reign && this.soulOf(reign.ruler);
  }

  /** Adds an annal of a year gone by. Its victims are dead already. */
  recall<K extends AnnalKind>(
    kind: K,
    happening: Roles<K> & { year: number; after?: Entry; victims?: Soul[] },
  ): Entry {
    const { year, after, victims = [], ...roles } = happening, { here } = happening;
    const cast = { ...roles as Partial<Entry["cast"]>, here, realm: this.realmOf(here, year) };
    const causes = [...new Set([after, cast.cause])].filter((cause) => !!cause);
    const id = this.past.records.nextId<AnnalId>("annals");
    const entry: Entry = {
      id,
      year,
      kind,
      weight: victims.length > 2 ? 2 : 1,
      cast,
      causes,
      victims,
    };
    this.past.entries.push(entry);
    this.take(...victims);
    return entry;
  }

  /** Makes the ids of all annals rise with the years again. */
  renumber(): void {
    const { entries, reigns, remains } = this.past, ids = entries.map(({ id }) => id);
    const renumbered = new Map<AnnalId, AnnalId>();
    entries.toSorted((a, b) => a.year - b.year).forEach((entry, n) => {
      const id = ids[n] ?? entry.id;
      renumbered.set(entry.id, id);
      entry.id = id;
    });
    for (const each of [...reigns, ...remains]) {
      each.annal = renumbered.get(each.annal) ?? each.annal;
    }
  }
}
