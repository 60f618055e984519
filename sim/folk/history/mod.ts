import type { Records, Seed, Tile } from "../../core/mod.ts";
import type { Legacy, Prospect } from "../../land/charter.ts";
import { STYLES } from "../../land/plan.ts";
import type { Lore } from "../../lore/mod.ts";
import { Namer } from "../life/naming.ts";
import { nationOfStyle, temperamentsOf, tradesOf } from "../vocabulary.ts";
import { fillThrone, pressClaim } from "./crown.ts";
import { nurseGrudges } from "./feuds.ts";
import { grow, migrate } from "./growth.ts";
import { reap } from "./harvests.ts";
import { settleEstates } from "./hearths.ts";
import { believe } from "./heresies.ts";
import { land } from "./landing.ts";
import { bequeath } from "./legacy.ts";
import { bearTheYearsChildren, buryTheYearsDead, holdWeddings } from "./lives.ts";
import { runRisks } from "./mishaps.ts";
import { fillOffices } from "./offices.ts";
import { type Past, YEARS } from "./past.ts";
import { sicken } from "./plagues.ts";
import { livingSteads } from "./reckoning.ts";
import { covetRelics, handDownRelics } from "./relics.ts";
import { recallSites } from "./sites/mod.ts";
import { takeCensus } from "./steads.ts";
import { fillEssentialTrades } from "./trades.ts";
import { contend, muster } from "./wars.ts";
import { build } from "./works.ts";
import { noticeWorthies } from "./worthies.ts";

export interface Centuries {
  records: Records;
  lore: Lore;
  seed: Seed;
  /** Tiles along a side of the land. */
  size: number;
  /** Where the land could hold a dungeon, a fortress or a temple. */
  wastes: readonly Tile[];
  progress?(stage: string, share: number): void;
}

/** What the land feeds when it is all cleared, both nations together. */
const MOUTHS = { least: 150, tilesForOneMore: 700, most: 18_500 } as const;
const FEWEST_STEADS = 1.4;
const MOUTHS_PER_STEAD = { least: 152, most: 172 } as const;
const PROGRESS_YEARS = 25;

function beginPast(prospects: readonly Prospect[], { records, lore, seed, size }: Centuries): Past {
  const mouths = Math.min(MOUTHS.most, MOUTHS.least + size * size / MOUTHS.tilesForOneMore);
  const fullMouths = mouths / STYLES.length, random = seed.stream("history");
  return {
    records,
    lore,
    random,
    namer: new Namer(lore, seed.stream("names")),
    trades: [...tradesOf(lore).values()],
    temperaments: [...temperamentsOf(lore).values()],
    prospects,
    fullMouths,
    fullSteads: Math.round(FEWEST_STEADS + fullMouths / random.within(MOUTHS_PER_STEAD)),
    year: 0,
    now: 0,
    realms: [],
    steads: new Map(),
    unsettled: new Set(prospects),
    souls: [],
    living: [],
    families: [],
    entries: [],
    reigns: [],
    feuds: [],
    treasures: [],
    remains: [],
    tension: 0,
    war: null,
    peace: null,
    plague: null,
    lastPlagueYear: 0,
  };
}

/** Leaves every house with a grown head, and every office and needful trade filled. */
function putInOrder(past: Past): void {
  for (const realm of past.realms) fillThrone(past, realm);
  for (const stead of livingSteads(past)) settleEstates(past, stead);
  for (const realm of past.realms) migrate(past, realm);
  for (const stead of livingSteads(past)) {
    fillOffices(past, stead);
    fillEssentialTrades(past, stead);
  }
  handDownRelics(past);
}

function liveYear(past: Past): void {
  buryTheYearsDead(past);
  for (const realm of past.realms) {
    fillThrone(past, realm);
    grow(past, realm);
    pressClaim(past, realm);
    build(past, realm);
  }
  contend(past);
  sicken(past);
  reap(past);
  nurseGrudges(past);
  runRisks(past);
  for (const realm of past.realms) believe(past, realm);
  noticeWorthies(past);
  covetRelics(past);
  holdWeddings(past);
  bearTheYearsChildren(past);
  putInOrder(past);
  if (past.year === YEARS - 1) muster(past);
}

/**
 * Lands the founders at the first two prospects, west and east, lives the years up to the opening
 * of play, and stores the folk and the annals.
 */
export function liveCenturies(prospects: readonly Prospect[], centuries: Centuries): Legacy {
  const past = beginPast(prospects, centuries);
  for (const [index, style] of STYLES.entries()) {
    const shore = prospects[index];
    if (!shore) throw new RangeError(`The land has no prospect for the ${style} to land at.`);
    land(past, nationOfStyle(past.lore, style), shore);
  }
  takeCensus(past);
  while (past.year < YEARS) {
    if (past.year % PROGRESS_YEARS === 0) {
      centuries.progress?.("Living the centuries", past.year / YEARS);
    }
    liveYear(past);
    past.now = ++past.year;
    takeCensus(past);
  }
  const { seed, wastes, size } = centuries;
  const legends = recallSites(past, { wastes, size, random: seed.stream("sites") });
  return bequeath(past, { legends, prose: seed.stream("annals") });
}
