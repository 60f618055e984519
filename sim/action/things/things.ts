import { type Amount, countOf, goodOf, makeOf, type Random, type Stock } from "../../core/mod.ts";
import type { Catalogue, Item, Perks, Piece, Temper, Virtue } from "./kinds.ts";

/** An item as one good of a stock: with its quality and virtue worked into its name and figures. */
export interface Thing extends Item {
  good: string;
  quality: Temper | null;
  virtue: Virtue | null;
}

/** However well it is made, a shield takes some stamina to hold. */
const MOST_STEADINESS = 90;

const places = new WeakMap<Catalogue, Map<string, number>>();

/** Where an item comes in the order of the lore, or -1. */
function placeIn(catalogue: Catalogue, id: string): number {
  let known = places.get(catalogue);
  if (!known) places.set(catalogue, known = new Map(catalogue.items.map(({ id }, at) => [id, at])));
  return known.get(id) ?? -1;
}

export function itemIn(catalogue: Catalogue, id: string): Item | undefined {
  const place = placeIn(catalogue, id);
  return place < 0 ? undefined : catalogue.items[place];
}

/** The plain items of which a stock has any, in the order of the lore. */
export function itemsIn(catalogue: Catalogue, stock: Readonly<Stock>): Item[] {
  return Object.keys(stock).filter((good) => countOf(stock, good) > 0)
    .sort((a, b) => placeIn(catalogue, a) - placeIn(catalogue, b))
    .flatMap((good) => itemIn(catalogue, good) ?? []);
}

export function wordsFor({ name, plural }: Item, count: number): string {
  return `${count} ${count === 1 ? name : plural}`;
}

/** A good that the lore no longer declares is still held, and is itself again if it comes back. */
function forgotten(id: string): Item {
  const name = id.replaceAll("_", " "), about = "Nobody remembers what this was for.";
  const uses = { use: null, piece: null, clears: {}, catches: [] };
  return { id, name, plural: name, about, icon: "bundle", worthCoin: 0, ...uses };
}

export function thingOf(catalogue: Catalogue, good: string): Thing {
  const make = makeOf(good), item = itemIn(catalogue, make.item) ?? forgotten(make.item);
  const quality = catalogue.qualities.find(({ id }) => id === make.quality) ?? null;
  const virtue = catalogue.virtues.find(({ id }) => id === make.virtue) ?? null;
  const named = (noun: string): string =>
    [quality?.name, ...virtue?.isAfter ? [noun, virtue.name] : [virtue?.name, noun]]
      .filter(Boolean).join(" ");
  return {
    ...item,
    good,
    quality,
    virtue,
    name: named(make.title ?? item.name),
    plural: named(make.title ?? item.plural),
    worthCoin: Math.round(item.worthCoin * (quality?.price ?? 1) * (virtue?.price ?? 1)),
    piece: item.piece && tempered(item.piece, { quality, virtue }),
  };
}

/** A piece as it would be with the next better quality, plain being one. Null if there is none. */
export function betteredFrom(catalogue: Catalogue, good: string): Thing | null {
  const { piece, quality } = thingOf(catalogue, good);
  if (!piece || piece.slot === "trinket") return null;
  const [next] = [...catalogue.qualities, { id: null, potency: 1 }]
    .filter(({ potency }) => potency > (quality?.potency ?? 1))
    .sort((a, b) => a.potency - b.potency);
  return next ? thingOf(catalogue, goodOf({ ...makeOf(good), quality: next.id })) : null;
}

function tempered(piece: Piece, { quality, virtue }: Pick<Thing, "quality" | "virtue">): Piece {
  const potency = (quality?.potency ?? 1) * (virtue?.potency ?? 1), { guard, perks } = piece;
  const own = { ...perks, armour: scaled(perks.armour, potency) };
  return {
    ...piece,
    weight: Math.round(piece.weight * (virtue?.heft ?? 1)),
    power: piece.power * potency,
    guard: guard &&
      { ...guard, steadiness: Math.min(MOST_STEADINESS, Math.round(guard.steadiness * potency)) },
    perks: joinPerks(virtue ? [own, virtue.perks] : [own]),
  };
}

type Figures<K extends string> = Partial<Record<K, number>>;

function entriesOf<K extends string>(figures: Figures<K>): [K, number][] {
  return Object.entries(figures) as [K, number][];
}

export function scaled<K extends string>(figures: Figures<K>, times: number): Figures<K> {
  const result: Figures<K> = {};
  for (const [key, figure] of entriesOf(figures)) result[key] = Math.round(figure * times);
  return result;
}

export function summed<K extends string>(parts: readonly Figures<K>[]): Figures<K> {
  const sum: Figures<K> = {};
  for (const [key, figure] of parts.flatMap(entriesOf)) sum[key] = (sum[key] ?? 0) + figure;
  return sum;
}

/** A blow has room for one added type of damage, which is the last. */
export function joinPerks(all: readonly Perks[]): Perks {
  return {
    raises: summed(all.map(({ raises }) => raises)),
    armour: summed(all.map(({ armour }) => armour)),
    resistance: summed(all.map(({ resistance }) => resistance)),
    poise: all.reduce((total, { poise }) => total + poise, 0),
    added: all.findLast(({ added }) => added)?.added ?? null,
    buildUp: summed(all.map(({ buildUp }) => buildUp)),
  };
}

/** One of the tempers, each by its chance, or none. */
function drawTemper(tempers: readonly Temper[], random: Random): string | null {
  let left = random.next() * Math.max(1, tempers.reduce((sum, { chance }) => sum + chance, 0));
  return tempers.find(({ chance }) => (left -= chance) < 0)?.id ?? null;
}

/** Goods as they are found: each piece of gear with a quality and a virtue of its own, or none. */
export function asFound(catalogue: Catalogue, amount: Amount, random: Random): Amount[] {
  const { good: item, count } = amount, slot = itemIn(catalogue, item)?.piece?.slot;
  if (!slot) return [amount];
  const qualities = slot === "trinket" ? [] : catalogue.qualities;
  const virtues = catalogue.virtues.filter(({ suits }) => suits.includes(slot));
  return Array.from({ length: count }, () => ({
    good: goodOf({
      item,
      quality: drawTemper(qualities, random),
      virtue: drawTemper(virtues, random),
    }),
    count: 1,
  }));
}
