import type { AnnalId, Random } from "../../../core/mod.ts";
import type { AnnalKind } from "../../annal_kinds.ts";
import { ADULT_YEARS } from "../../people.ts";
import type { Roles } from "../chronicle.ts";
import { type Entry, type Past, type Realm, type Soul, type Stead, YEARS } from "../past.ts";

/** No site fell later than this, so every one has stood empty for a while. */
const LAST_FALL_YEAR = YEARS - 12;
const GROWN_YEARS = ADULT_YEARS + 8;
const MOST_COMPANIONS = 7;

export function deathOf({ person }: Soul): number {
  return person.died ?? Infinity;
}

export function wasGrown(soul: Soul, year: number): boolean {
  return soul.person.born + ADULT_YEARS <= year && year <= deathOf(soul);
}

/**
 * The past once it is over. A site's story is fitted to lives that were lived already: it explains
 * deaths that nothing else had claimed, and changes no birth, wedding or date.
 */
export class Hindsight {
  /** Those whom a site's story has taken. */
  readonly #spoken = new Set<Soul | Entry>();

  constructor(readonly past: Past, readonly random: Random) {}

  isFree(part: Soul | Entry): boolean {
    return !this.#spoken.has(part);
  }

  take(...parts: readonly (Soul | Entry)[]): void {
    for (const part of parts) this.#spoken.add(part);
  }

  /** Those of a settlement who died grown, uncrowned and of nothing that the annals tell. */
  quietDeadOf({ dead }: Stead): Soul[] {
    return dead.filter((soul) =>
      soul.person.fate?.annal === null && soul.office !== "ruler" && this.isFree(soul) &&
      deathOf(soul) < LAST_FALL_YEAR && deathOf(soul) - soul.person.born >= GROWN_YEARS
    );
  }

  /** Those of the district who died in the same year as someone, and no later. */
  companionsOf(last: Soul, here: Stead): Soul[] {
    const end = deathOf(last);
    return [here, ...here.near.filter(({ realm }) => realm === here.realm)]
      .flatMap((stead) => this.quietDeadOf(stead))
      .filter((soul) => soul !== last && deathOf(soul) <= end && deathOf(soul) >= Math.floor(end))
      .slice(0, MOST_COMPANIONS);
  }

  realmOf({ settlement, realm }: Stead, year: number): Realm {
    const held = settlement.holders.findLast(({ from }) => from <= year)?.nation;
    return this.past.realms.find(({ nation }) => nation.id === held) ?? realm;
  }

  rulerOf({ nation }: Realm, year: number): Soul | undefined {
    const reign = this.past.reigns.findLast((each) =>
      each.nation === nation.id && each.from <= year
    );
    return this.past.souls.find(({ person }) => person.id === reign?.ruler);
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
