import { type Amount, baseOf, COIN, countOf, makeOf, type Stock } from "../core/mod.ts";

export const SLOTS = ["weapon", "shield", "armour", "helm", "trinket"] as const;
export type Slot = typeof SLOTS[number];

export const ATTRIBUTES = ["vigour", "endurance", "strength", "finesse", "faith"] as const;
export type Attribute = typeof ATTRIBUTES[number];
export type Attributes = Record<Attribute, number>;

export const PACK_PLACES = 40;
export const MOST_IN_A_PLACE = 99;

/** What a hero has made of their goods and of themselves. */
export interface Kit {
  /** Goods of the stock. They stay in it, so that putting one on moves nothing. */
  worn: Record<Slot, string | null>;
  /** The item on the item key. */
  held: string | null;
  experience: number;
  /** The points that the player has spent. */
  raised: Attributes;
  /** The part of the stock that is the props of quests, and that only a quest can take. */
  lent?: Stock;
}

/** A hero, or a household, which wears nothing. */
export interface Bearer {
  stock: Readonly<Stock>;
  kit?: Readonly<Kit>;
}

export function bareKit(): Kit {
  return {
    worn: { weapon: null, shield: null, armour: null, helm: null, trinket: null },
    held: null,
    experience: 0,
    raised: { vigour: 0, endurance: 0, strength: 0, finesse: 0, faith: 0 },
  };
}

/** How many of a good lie in the pack, and are not being worn. */
function packedOf({ stock, kit }: Bearer, good: string): number {
  const isWorn = SLOTS.some((slot) => kit?.worn[slot] === good);
  return Math.max(0, countOf(stock, good) - Number(isWorn));
}

/** How many of a good can be dropped, sold, traded or stored: none that is worn or only lent. */
export function spareOf(bearer: Bearer, good: string): number {
  return Math.max(0, packedOf(bearer, good) - countOf(bearer.kit?.lent ?? {}, good));
}

/** What takes up room: all but coin and what is worn. */
export function sparesOf(bearer: Bearer): Amount[] {
  return Object.keys(bearer.stock).map((good) => ({ good, count: packedOf(bearer, good) }))
    .filter(({ good, count }) => good !== COIN && count > 0);
}

export function placesUsedBy(bearer: Bearer): number {
  return sparesOf(bearer).reduce((used, { count }) => used + Math.ceil(count / MOST_IN_A_PLACE), 0);
}

/** Whether the pack would hold all that is in it, after an exchange. */
export function fits(
  bearer: Bearer,
  { gains, losses = [] }: { gains: readonly Amount[]; losses?: readonly Amount[] },
): boolean {
  const stock = { ...bearer.stock };
  for (const { good, count } of losses) stock[good] = countOf(stock, good) - count;
  for (const { good, count } of gains) stock[good] = countOf(stock, good) + count;
  return placesUsedBy({ stock, kit: bearer.kit }) <= PACK_PLACES;
}

/** How many more of a good the pack has room for. */
export function roomFor(bearer: Bearer, good: string): number {
  if (good === COIN) return Infinity;
  const spare = packedOf(bearer, good);
  const places = PACK_PLACES - placesUsedBy(bearer) + Math.ceil(spare / MOST_IN_A_PLACE);
  return Math.max(0, places * MOST_IN_A_PLACE - spare);
}

/** What a pack holds beyond its places: the last to have come, but never what is only lent. */
export function overflowOf(bearer: Bearer): Amount[] {
  let free = PACK_PLACES;
  const isOwn = ({ good }: Amount): number => Number(countOf(bearer.kit?.lent ?? {}, good) === 0);
  return sparesOf(bearer).sort((a, b) => isOwn(a) - isOwn(b)).flatMap(({ good, count }) => {
    const kept = Math.min(count, free * MOST_IN_A_PLACE);
    free -= Math.ceil(kept / MOST_IN_A_PLACE);
    return kept < count ? [{ good, count: count - kept }] : [];
  });
}

/**
 * The goods that someone parts with when asked for so many of an item: plain ones before those of
 * a quality or virtue, and what they wear last of all. Null if they have too few.
 */
export function piecesOf(bearer: Bearer, { good: item, count }: Amount): Amount[] | null {
  const rarity = (good: string): number => Number(makeOf(good).virtue !== null);
  const goods = Object.keys(bearer.stock).filter((good) => good === item || baseOf(good) === item)
    .sort().sort((a, b) => rarity(a) - rarity(b));
  const pieces = new Map<string, number>();
  let wanted = count;
  for (const isSparing of [true, false]) {
    for (const good of goods) {
      const had = pieces.get(good) ?? 0;
      const there = isSparing ? packedOf(bearer, good) : countOf(bearer.stock, good);
      const taken = Math.min(wanted, there - had);
      if (taken > 0) pieces.set(good, had + taken);
      wanted -= Math.max(0, taken);
    }
  }
  return wanted > 0 ? null : [...pieces].map(([good, count]) => ({ good, count }));
}
