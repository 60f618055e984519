import type { Random } from "../core/mod.ts";

const COLOURS = ["red", "blue", "green", "black", "purple"] as const;
const METALS = ["gold", "white"] as const;
export const TINCTURES = [...COLOURS, ...METALS] as const;
export type Tincture = typeof TINCTURES[number];

/** How a banner's cloth is shared between its field and its trim. */
export const DIVISIONS = [
  "plain",
  "pale",
  "fess",
  "bend",
  "quarters",
  "chevron",
  "border",
] as const;

/** The devices that the art can draw, on a banner or over a shrine. */
export const CHARGES = [
  "crown",
  "tower",
  "sword",
  "axe",
  "hammer",
  "key",
  "wheel",
  "book",
  "door",
  "bee",
  "wolf",
  "bird",
  "fish",
  "antlers",
  "tree",
  "sheaf",
  "sun",
  "moon",
  "bolt",
  "flame",
  "wave",
  "mountain",
  "skull",
  "eye",
] as const;
export type Charge = typeof CHARGES[number];

/** A faction's arms, or a faith's symbol. */
export interface Banner {
  field: Tincture;
  trim: Tincture;
  division: typeof DIVISIONS[number];
  charge: Charge;
  /** The colour of the charge. */
  ink: Tincture;
}

export function areAlike(a: Banner, b: Banner): boolean {
  const isSameCloth = a.division === b.division && (a.division === "plain" || a.trim === b.trim);
  return isSameCloth && a.field === b.field && a.charge === b.charge && a.ink === b.ink;
}

const MOST_TRIES = 50;

/** Metal on colour, as heralds ask, so that it can be read from afar; and like none that is `taken`. */
export function drawBanner(
  random: Random,
  { charges, fields = COLOURS, taken }: {
    charges: readonly Charge[];
    fields?: readonly Tincture[];
    taken: readonly Banner[];
  },
): Banner {
  for (let tries = 1;; tries++) {
    const field = random.pick(fields), isPale = METALS.some((metal) => metal === field);
    const [cloths, inks]: (readonly Tincture[])[] = isPale ? [METALS, COLOURS] : [COLOURS, METALS];
    const banner = {
      field,
      trim: random.pick(cloths?.filter((cloth) => cloth !== field) ?? []),
      division: random.pick(DIVISIONS),
      charge: random.pick(charges),
      ink: random.pick(inks ?? []),
    };
    const isNear = (other: Banner): boolean =>
      other.field === field && other.charge === banner.charge;
    if (tries === MOST_TRIES || !taken.some(isNear)) return banner;
  }
}
