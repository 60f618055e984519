import { hashPoint } from "../../core/mod.ts";
import { DANGER } from "../../land/danger.ts";
import type { Lair } from "../../land/plan.ts";
import { type CreatureKind, TIERS } from "./kinds.ts";

export interface Band {
  kind: CreatureKind;
  count: number;
}

export interface Circumstances {
  /** By day, and at this hour. */
  danger: { usual: number; present: number };
  isNight: boolean;
  salt: number;
}

/** Of the haunts beyond quiet country, those where an elite waits. */
const ELITE_SHARE = 0.35;

/** How often each tier is met in the open, by how far it falls short of the country's danger. */
const ODDS_BY_SHORTFALL = [6, 3, 1, 0.5];
const ELITE_ODDS = 1;
const CHAMPION_ODDS = 100;

/** A band has all that it can have when the danger is this far above its tier. */
const FULL_BAND_SURPLUS = 2;

/** Who is in a lair. It is the same on every day, and on every night, so a player can learn it. */
export function bandOf(
  lair: Lair,
  kinds: readonly CreatureKind[],
  circumstances: Circumstances,
): Band | null {
  const { danger, isNight, salt } = circumstances;
  const roll = (purpose: number): number => hashPoint(...lair.tile, salt + purpose);
  const about = kinds.filter(({ hours }) => hours !== (isNight ? "day" : "night"));
  const isChampioned = danger.usual > DANGER.quiet && roll(1) < ELITE_SHARE;
  const odds = about.map((kind) => oddsOf(kind, lair, { danger: danger.present, isChampioned }));
  let left = roll(2) * odds.reduce((total, each) => total + each, 0);
  const kind = about.find((_, index) => (left -= odds[index] ?? 0) < 0);
  if (!kind) return null;
  const { least, most } = kind.band, surplus = danger.present - kind.tier + Number(isNight);
  const share = lair.kind === "glade" ? Math.min(1, (surplus + roll(3)) / FULL_BAND_SURPLUS) : 1;
  const count = least + Math.floor(((most - least) * share + 1) * roll(4));
  return { kind, count: lair.kind === "den" ? 1 : Math.min(most, count) };
}

function oddsOf(
  { tier, livesIn, haunts }: CreatureKind,
  { kind, biome }: Lair,
  { danger, isChampioned }: { danger: number; isChampioned: boolean },
): number {
  const isElite = tier === TIERS.elite, usual = ODDS_BY_SHORTFALL[danger - tier] ?? 0;
  if (kind === "pasture") return Number(tier === TIERS.harmless && livesIn.includes(biome));
  if (kind === "glade") {
    if (tier === TIERS.harmless || !livesIn.includes(biome)) return 0;
    return isElite ? Math.min(usual, ELITE_ODDS) : usual;
  }
  if (!haunts.includes(kind)) return 0;
  if (kind === "den") return 1;
  // The dead keep a haunt that no elite would.
  return isElite ? Number(isChampioned) * CHAMPION_ODDS : usual;
}
