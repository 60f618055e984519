import { type Change, EventStream, OPENING_TIME, Records, Seed, type Table } from "../core/mod.ts";
import { openMarkets } from "../folk/economy/mod.ts";
import { nameWoods } from "../folk/founding.ts";
import { liveCenturies } from "../folk/history/mod.ts";
import { openFolk } from "../folk/people.ts";
import { nameRegions } from "../folk/regions.ts";
import { openTroubles } from "../folk/troubles/hour.ts";
import {
  LAND_SIZE,
  type LandPlan,
  type Progress,
  prospectsOf,
  raiseWilds,
  settleLand,
  wastesOf,
} from "../land/mod.ts";
import type { Lore } from "../lore/mod.ts";
import { sowFactions } from "../society/factions/sowing.ts";
import { sowFaiths } from "../society/faiths/sowing.ts";
import { sowWeirds } from "../story/weird/placing.ts";

export interface WorldOptions {
  seed: string;
  /** In tiles, from 512 to 8192. */
  size?: number;
  lore: Lore;
  progress?: Progress;
}

/** What never changes once a world is made. */
export interface Origin {
  seed: string;
  land: LandPlan;
}

/** What changes on every tick, kept apart so that saving it is cheap. */
export interface Clock {
  time: number;
  /** The state of the stream that fights, drops and strolls draw from. */
  luck: number;
}

export const ORIGIN_TABLE = "origin";

/** Those that hold most of a new world. */
export const BULK_TABLES = [ORIGIN_TABLE, "people", "annals"];

function originsIn(records: Records): Table<"world", Origin> {
  return records.table(ORIGIN_TABLE);
}

export function originOf(records: Records): Readonly<Origin> {
  return originsIn(records).get("world");
}

export function clocksIn(records: Records): Table<"world", Clock> {
  return records.table("clock");
}

/** Every record of a new world. The same seed, size and lore always give the same ones. */
export function createWorld({ size = LAND_SIZE.usual, lore, ...options }: WorldOptions): Change[] {
  const seed = new Seed(options.seed), records = new Records();
  const between = (from: number, to: number): Progress => (stage, share) =>
    options.progress?.(stage, from + (to - from) * share);
  const wilds = raiseWilds(seed, { size, progress: between(0, 0.15) });
  const prospects = prospectsOf(wilds, seed);
  const legacy = liveCenturies(prospects, {
    records,
    lore,
    seed,
    size,
    wastes: wastesOf(wilds),
    progress: between(0.15, 0.55),
  });
  const land = settleLand(wilds, { legacy, seed, progress: between(0.55, 1) });
  nameWoods(land.settlements, { records, lore, random: seed.stream("woods") });
  nameRegions(land, { records, lore, random: seed.stream("regions") });
  originsIn(records).put("world", { seed: seed.text, land });
  clocksIn(records).put("world", { time: OPENING_TIME, luck: seed.salt("luck") });
  // Nobody is there to hear what happens while the world is being made.
  const events = new EventStream(() => ({ id: 0, time: OPENING_TIME }));
  const folk = openFolk(records);
  const ledgers = { records, folk, lore, plan: land, seed, events, time: OPENING_TIME };
  openMarkets(ledgers);
  openTroubles(ledgers);
  sowWeirds(ledgers);
  sowFaiths(ledgers);
  sowFactions(ledgers);
  return records.all();
}
