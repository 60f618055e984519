import FlatQueue from "flatqueue";
import type { SettlementId } from "../../core/mod.ts";
import type { Prospect } from "../../land/charter.ts";
import { CENSUS_YEARS } from "../people.ts";
import { leave } from "./chronicle.ts";
import { resettle } from "./hearths.ts";
import type { Entry, Past, Realm, Stead } from "./past.ts";
import { bestOf, livingSteads, walkBetween } from "./reckoning.ts";

const NEIGHBOURS = 3;
const GROUND_NAME_CHANCE = 0.55;

/** How well the land rewards settling, from 0 to 1. */
export function meritOf({ riches, water, defence }: Prospect): number {
  const { soil, fish, game, timber, ore, stone } = riches;
  const food = Math.min(1, 0.75 * soil + 0.4 * fish + 0.2 * game);
  return 0.5 * food + 0.1 * timber + 0.2 * Math.max(ore, stone / 2) + (water ? 0.12 : 0) +
    0.08 * defence;
}

function walksFrom(start: Prospect, prospects: readonly Prospect[]): Float64Array {
  const walks = new Float64Array(prospects.length).fill(Infinity), queue = new FlatQueue<number>();
  walks[start.id] = 0;
  for (let at: number | undefined = start.id; at !== undefined; at = queue.pop()) {
    for (const { prospect, tiles } of prospects[at]?.neighbours ?? []) {
      const walk = (walks[at] ?? 0) + tiles;
      if (walk >= (walks[prospect] ?? 0)) continue;
      walks[prospect] = walk;
      queue.push(prospect, walk);
    }
  }
  return walks;
}

function meetNeighbours(past: Past): void {
  const steads = livingSteads(past);
  const nearness = (from: Stead) => (a: Stead, b: Stead): number =>
    walkBetween(from, a) - walkBetween(from, b);
  const nearest = new Map(steads.map((stead) => [
    stead,
    steads.filter((other) => other !== stead).sort(nearness(stead)).slice(0, NEIGHBOURS),
  ]));
  for (const stead of steads) {
    stead.near = steads.filter((other) =>
      nearest.get(stead)?.includes(other) || nearest.get(other)?.includes(stead)
    ).sort(nearness(stead));
  }
}

function nameFor({ namer, random }: Past, { nation }: Realm, { biome, water }: Prospect): string {
  const apt = nation.groundNames.filter(({ ground }) => ground === biome || ground === water);
  const fromGround = apt.length > 0 && random.chance(GROUND_NAME_CHANCE);
  return (fromGround ? namer.unused(random.pick(apt).table) : null) ??
    namer.fresh(nation.settlementNames);
}

/** A hamlet with no people yet. */
export function breakGround(past: Past, realm: Realm, prospect: Prospect): Stead {
  const id = past.records.nextId<SettlementId>("settlements"), { nation } = realm;
  const stead: Stead = {
    settlement: {
      id,
      name: nameFor(past, realm, prospect),
      nation: nation.id,
      centre: prospect.centre,
      style: nation.style,
      rank: "hamlet",
      riches: prospect.riches,
      founded: past.now,
      abandoned: null,
      holders: [{ from: past.now, nation: nation.id }],
      census: Array.from({ length: Math.floor(past.now / CENSUS_YEARS) + 1 }, () => 0),
      lord: null,
    },
    prospect,
    walks: walksFrom(prospect, past.prospects),
    realm,
    near: [],
    hearths: [],
    roofs: 0,
    mouths: 0,
    lord: null,
    isWalled: false,
    stores: 0,
    woe: 0,
    sorrow: null,
    rise: null,
    entries: [],
    monuments: [],
    dead: [],
  };
  past.steads.set(id, stead);
  past.unsettled.delete(prospect);
  realm.steads.push(stead);
  meetNeighbours(past);
  return stead;
}

export function takeCensus({ steads, year }: Past): void {
  if (year % CENSUS_YEARS !== 0) return;
  for (const { settlement, mouths } of steads.values()) {
    settlement.census[year / CENSUS_YEARS] = mouths;
  }
}

export function changeHands(stead: Stead, realm: Realm, from: number): void {
  stead.realm.steads = stead.realm.steads.filter((other) => other !== stead);
  realm.steads.push(stead);
  stead.realm = realm;
  stead.settlement.nation = realm.nation.id;
  stead.settlement.holders.push({ from, nation: realm.nation.id });
}

/** Where a settlement's people would run to. */
export function refugeFrom(stead: Stead): Stead | undefined {
  const others = stead.realm.steads.filter((other) => other !== stead);
  return bestOf(others, (other) => -walkBetween(stead, other));
}

/** Sends all its people away, and leaves a ruin. */
export function desert(past: Past, entry: Entry, refuge: Stead): void {
  const stead = entry.cast.here, { realm, hearths, prospect, dead } = stead;
  leave(past, entry, {
    kind: "ruin",
    near: prospect.centre,
    graves: dead,
    buildings: hearths.length,
  });
  realm.steads = realm.steads.filter((other) => other !== stead);
  stead.lord = null;
  stead.settlement.abandoned = entry.year;
  for (const { members } of hearths) if (members.length > 0) resettle(past, [...members], refuge);
  stead.hearths = [];
  stead.near = [];
  meetNeighbours(past);
}
