import { type Style, STYLES } from "../land/plan.ts";

export const BUILDS = ["adult", "child", "elder"] as const;
export type Build = typeof BUILDS[number];

export const SEXES = ["female", "male"] as const;
export type Sex = typeof SEXES[number];

/** How many of each the art can draw. A look holds an index below each count. */
export const LOOK_CHOICES = { skin: 4, hair: 8, hairColour: 8, beard: 3, cloth: 8 } as const;

/** What writers call each `hairColour`. */
export const HAIR_SHADES = [
  "brown",
  "golden",
  "black",
  "ginger",
  "chestnut",
  "flaxen",
  "auburn",
  "ashen",
] as const;

/** What a player picks, and what a child takes after its parents in. Beard 0 is none. */
export type Features = Record<keyof typeof LOOK_CHOICES, number> & { sex: Sex };

/** The outfits that the art can draw. A trade names the one that it wears. */
export const OUTFITS = [
  "plain",
  "adventurer",
  "woodsman",
  "farmer",
  "smith",
  "host",
  "priest",
  "guard",
  "ruler",
  "noble",
  "miller",
  "baker",
  "fisher",
  "hunter",
  "herder",
  "miner",
  "mason",
  "carpenter",
  "weaver",
  "tanner",
  "merchant",
  "healer",
  "scribe",
  "brewer",
  "potter",
  "minstrel",
  "beekeeper",
] as const;
export type Outfit = typeof OUTFITS[number];

export interface Look extends Features {
  build: Build;
  outfit: Outfit;
  style: Style;
}

const indexes = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const DIGITS: readonly (readonly [keyof Look, readonly (string | number)[]])[] = [
  ["sex", SEXES],
  ["build", BUILDS],
  ["style", STYLES],
  ...Object.entries(LOOK_CHOICES).map(([part, count]) =>
    [part as keyof Look, indexes(count)] as const
  ),
  ["outfit", OUTFITS],
];

export const LOOK_BITS = 24;

/** A look as one number, for snapshots and as a key to baked sprites. Saves hold the parts. */
export function packLook(look: Look): number {
  return DIGITS.reduceRight(
    (packed, [part, values]) => packed * values.length + values.indexOf(look[part]),
    0,
  );
}

export function unpackLook(packed: number): Look {
  const parts = DIGITS.map(([part, values]) => {
    const value = values[packed % values.length];
    packed = Math.floor(packed / values.length);
    return [part, value];
  });
  return Object.fromEntries(parts);
}
