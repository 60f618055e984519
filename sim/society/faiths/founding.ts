import {
  type AnnalId,
  type PersonId,
  type Random,
  type Records,
  SEASONS,
  type SettlementId,
} from "../../core/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { drawBanner } from "../banners.ts";
import { suits } from "./composing.ts";
import {
  type Deity,
  DEITY_FIELDS,
  faithSays,
  genesesOf,
  type Genesis,
  GENESIS_FIELDS,
} from "./deities.ts";
import { type Creed, type Faith, type FaithId, faithsIn, shrineAt, shrinesIn } from "./faith.ts";
import { DAYS_IN_A_SEASON, type Written } from "./written.ts";

export const MOST_FAITHS = 60;
/** In one settlement, the state religion's among them. */
export const MOST_SHRINES = 4;
const MOST_NAMING_TRIES = 20;

/** What a faith came of. */
export interface Revelation {
  genesis: Genesis | undefined;
  founder: PersonId | null;
  here: SettlementId;
  year: number;
  cause: AnnalId | null;
  /** As it stands in a sentence. */
  causeName: string;
}

/** The way for a deity's faith to begin where no event has a story of its own. */
export function plainGenesisOf(
  { lore }: Ledgers,
  deity: Deity,
  { random, told = [] }: { random: Random; told?: readonly Genesis[] },
): Genesis | undefined {
  const plain = [...genesesOf(lore).values()].filter((it) => it.events.length === 0 && !it.isLeak);
  const fitOf = (genesis: Genesis): number => +suits(genesis, deity) - 2 * +told.includes(genesis);
  return random.shuffled(plain).sort((a, b) => fitOf(b) - fitOf(a))[0];
}

export function hasRoomForShrine(records: Records, settlement: SettlementId): boolean {
  return (shrinesIn(records).find(settlement)?.length ?? 0) < MOST_SHRINES;
}

export function raiseShrine(
  records: Records,
  { settlement, faith, raised, by = null }:
    & { settlement: SettlementId; faith: FaithId; raised: number }
    & { by?: Faith["prophet"] },
): void {
  if (shrineAt(records, { settlement, faith })) return;
  const shrine = { faith, raised, by, ferventUntil: 0, isDevout: false };
  shrinesIn(records).put(settlement, [...shrinesIn(records).find(settlement) ?? [], shrine]);
}

/** Names a faith, gives it its symbol, myth and holy days, and raises its first shrine. */
export function foundFaith(
  ledgers: Ledgers,
  { deity, creed, written, revelation, random }: {
    deity: Deity;
    creed: Creed;
    written?: Written;
    revelation: Revelation;
    random: Random;
  },
): Readonly<Faith> {
  const { records, folk } = ledgers, faiths = faithsIn(records), others = [...faiths.values()];
  const { genesis, founder, here, year, cause, causeName } = revelation;
  const roles = { here, founder, cause: causeName, god: "" };
  const say = (name: string, field: Parameters<typeof faithSays>[1]["field"]): string =>
    faithSays(ledgers, { name, field, luck: random.below(1 << 30) }, roles);
  const fresh = (field: "god" | "faithful", taken: string[]): string => {
    const drawn = Array.from(
      { length: MOST_NAMING_TRIES },
      () => say(deity.id, DEITY_FIELDS[field]),
    );
    return drawn.find((name) => !taken.includes(name)) ?? drawn[0] ?? "";
  };
  const god = roles.god = fresh("god", others.map(({ god }) => god));
  const names = others.map(({ name }) => name), name = written?.name ?? fresh("faithful", names);
  const seasons = random.shuffled(SEASONS), id = records.nextId<FaithId>("faiths");
  const { tenets, taboos, rites, boons } = creed;
  faiths.put(id, {
    id,
    name: names.includes(name) ? `${name} of ${folk.settlements.get(here).name}` : name,
    god,
    deity: deity.id,
    ...{ tenets: [...tenets], taboos: [...taboos], rites: [...rites], boons: [...boons] },
    written: written?.id ?? null,
    nation: founder === null ? written?.nation ?? null : null,
    symbol: drawBanner(random, { ...deity, taken: others.map(({ symbol }) => symbol) }),
    myth: written?.myth ?? say(deity.id, DEITY_FIELDS.myth),
    origin: genesis ? say(genesis.id, GENESIS_FIELDS.story) : written?.origin ?? "",
    founder,
    prophet: null,
    founded: year,
    cause,
    parent: null,
    seat: here,
    holyDays: written?.holyDays.map((day) => ({ ...day })) ??
      deity.feasts.slice(0, SEASONS.length).map((name, at) => (
        { name, season: seasons[at] ?? "spring", day: random.between(1, DAYS_IN_A_SEASON) }
      )),
  });
  raiseShrine(records, { settlement: here, faith: id, raised: year });
  return faiths.get(id);
}
