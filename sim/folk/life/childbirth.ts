import { clamp, type Random } from "../../core/mod.ts";
import { EVEN_TEMPER, type Nation, type Temperament } from "../kinds.ts";
import { type Features, LOOK_CHOICES, type Sex } from "../look.ts";
import type { Person, Traits } from "../people.ts";

export const MOTHERHOOD_YEARS = { least: 17, most: 44 } as const;
export const PREGNANCY_YEARS = 0.75;
/** From one birth to the next, at the least. */
export const NURSING_YEARS = 1.2;
export const TWINS_CHANCE = 0.012;
export const CHILDBED_DEATH_CHANCE = 0.012;

/** A wife's chance of a child in a year: where numbers just hold, and at the two extremes. */
export const BIRTH_CHANCE = { level: 0.17, least: 0.09, most: 0.55 } as const;
const BIRTHS_PER_SPARE_SHARE = 2.2;

/** `fullness` is the mouths that there are, as a share of those that the land can feed. */
export function birthChance(fullness: number): number {
  const { level, least, most } = BIRTH_CHANCE;
  return clamp(level + BIRTHS_PER_SPARE_SHARE * (1 - fullness), least, most);
}

type Parents = readonly [mother: Readonly<Person>, father: Readonly<Person>];

const MIDDLING = 50;
/** How much of the parents' distance from the middle a child keeps. */
const HEREDITY = 0.8;
const TRAIT_SCATTER = 32;

/** With no parents, those of a founder. */
export function inheritTraits(random: Random, parents: Parents | null): Traits {
  const mothers = parents?.[0].traits, fathers = parents?.[1].traits;
  const blend = (a = MIDDLING, b = MIDDLING): number => {
    const scatter = (random.next() - random.next()) * TRAIT_SCATTER;
    return clamp(Math.round(MIDDLING + HEREDITY * ((a + b) / 2 - MIDDLING) + scatter), 0, 100);
  };
  return {
    boldness: blend(mothers?.boldness, fathers?.boldness),
    warmth: blend(mothers?.warmth, fathers?.warmth),
    piety: blend(mothers?.piety, fathers?.piety),
    diligence: blend(mothers?.diligence, fathers?.diligence),
    wit: blend(mothers?.wit, fathers?.wit),
    vigour: blend(mothers?.vigour, fathers?.vigour),
  };
}

/** A colouring that skips the parents keeps a small nation from coming to look all alike. */
const THROWBACK_CHANCE = 0.06;

export function inheritFeatures(
  random: Random,
  { sex, nation, parents }: { sex: Sex; nation: Nation; parents: Parents | null },
): Features {
  const takenAfter = (): Features | null =>
    parents && !random.chance(THROWBACK_CHANCE) ? random.pick(parents).features : null;
  const isBearded = sex === "male" && random.chance(nation.beardShare);
  return {
    sex,
    skin: takenAfter()?.skin ?? random.within(nation.skins),
    hairColour: takenAfter()?.hairColour ?? random.pick(nation.hairColours),
    hair: random.below(LOOK_CHOICES.hair),
    beard: isBearded ? random.between(1, LOOK_CHOICES.beard - 1) : 0,
    cloth: random.below(LOOK_CHOICES.cloth),
  };
}

/** How far from the middle someone's traits must lean to give them a marked temperament. */
const MARKED_LEAN = 16;

export function temperamentOf(traits: Traits, temperaments: readonly Temperament[]): string {
  let best = EVEN_TEMPER, most = MARKED_LEAN;
  for (const { id, high, low } of temperaments) {
    let lean = 0;
    for (const trait of high) lean += traits[trait] - MIDDLING;
    for (const trait of low) lean -= traits[trait] - MIDDLING;
    // Dividing so makes a temperament of two traits no commoner than one of a single trait.
    lean /= Math.sqrt(high.length + low.length || 1);
    if (lean > most) {
      best = id;
      most = lean;
    }
  }
  return best;
}
