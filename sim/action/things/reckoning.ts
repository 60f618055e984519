import { clamp } from "../../core/mod.ts";
import type { Gear } from "../../folk/gear.ts";
import { AILMENTS, type DamageType, HEART } from "../../folk/harm.ts";
import { ATTRIBUTES, type Attributes, type Kit, type Slot, SLOTS } from "../../folk/kit.ts";
import { BARE_GUARD, type Defence, FULL_BUILD_UP, MOST_POISE } from "../fighter.ts";
import type { Move, Moveset } from "../kinds.ts";
import { type Prowess, reforge } from "../prowess.ts";
import type { Catalogue, Load, Perks, Piece } from "./kinds.ts";
import { joinPerks, summed, thingOf } from "./things.ts";

/** What one point of an attribute gives. */
export const PER_POINT = {
  vigour: { health: HEART / 2 },
  endurance: { stamina: 5, capacity: 2 },
  strength: { capacity: 1 },
  faith: { resistance: 3 },
  /** A share of a weapon's damage, where it scales fully with the attribute. */
  scaling: 0.06,
  /** The same, for any weapon and a point spent on anything, so that every level is felt. */
  practice: 0.03,
} as const;

/** With gear on top of points, no attribute counts for more. */
const MOST_ATTRIBUTE = 30;
const MOST_RESISTANCE = 90;
const BARE_CAPACITY = 20;

/** The most of their capacity that a hero can wear, and still roll so. */
export const LOAD_SHARES = { light: 0.25, medium: 1 } as const;

/** Bare hands scale like a club. */
const FIST_SCALING: Partial<Attributes> = { strength: 0.6 };

/** Damage of these types grows with faith, whatever it is added to. */
const UNEARTHLY: readonly DamageType[] = ["fire", "frost", "holy"];

/** All that follows from what a hero wears and has learnt. */
export interface Reckoning extends Omit<Prowess, "tool" | "mercyTicks"> {
  attributes: Attributes;
  weight: number;
  capacity: number;
  load: Load;
  gear: Gear;
}

export function reckon(
  catalogue: Catalogue,
  { worn, raised }: Pick<Kit, "worn" | "raised">,
): Reckoning {
  const pieceIn = (slot: Slot): Piece | null => {
    const good = worn[slot], piece = good === null ? null : thingOf(catalogue, good).piece;
    return piece?.slot === slot ? piece : null;
  };
  const pieces = SLOTS.map(pieceIn).filter((piece) => piece !== null), { bare } = catalogue;
  // The weapon comes last, so that its own added damage wins over a trinket's.
  const perks = joinPerks(pieces.map((piece) => piece.perks).reverse()), attributes = { ...raised };
  for (const name of ATTRIBUTES) {
    attributes[name] = Math.min(MOST_ATTRIBUTE, raised[name] + (perks.raises[name] ?? 0));
  }
  const { vigour, endurance, strength, faith } = attributes, weapon = pieceIn("weapon");
  const weight = pieces.reduce((total, piece) => total + piece.weight, 0);
  const capacity = BARE_CAPACITY + endurance * PER_POINT.endurance.capacity +
    strength * PER_POINT.strength.capacity;
  const load = loadOf(weight / capacity);
  const moveset = catalogue.movesets.find(({ id }) => id === weapon?.moveset) ?? bare.fists;
  return {
    attributes,
    weight,
    capacity,
    load,
    maxHealth: bare.health + vigour * PER_POINT.vigour.health,
    maxStamina: bare.stamina + endurance * PER_POINT.endurance.stamina,
    roll: bare.rolls[load],
    weapon: wielded(moveset, { weapon, attributes, raised, perks }),
    defence: {
      armour: perks.armour,
      resistance: resistanceOf(perks, faith),
      poise: Math.min(MOST_POISE, perks.poise),
      guard: pieceIn("shield")?.guard ?? BARE_GUARD,
    },
    gear: {
      weapon: weapon?.art ?? null,
      shield: pieceIn("shield")?.art ?? null,
      armour: pieceIn("armour")?.art ?? null,
      helm: pieceIn("helm")?.art ?? null,
    } as Gear,
  };
}

function loadOf(share: number): Load {
  return share <= LOAD_SHARES.light ? "light" : share <= LOAD_SHARES.medium ? "medium" : "heavy";
}

function resistanceOf({ resistance }: Perks, faith: number): Defence["resistance"] {
  return Object.fromEntries(AILMENTS.map((ailment) => [
    ailment,
    Math.min(MOST_RESISTANCE, (resistance[ailment] ?? 0) + faith * PER_POINT.faith.resistance),
  ]));
}

function wielded(
  moveset: Moveset,
  { weapon, attributes, raised, perks }: {
    weapon: Piece | null;
    attributes: Attributes;
    raised: Attributes;
    perks: Perks;
  },
): Moveset {
  const scaling = weapon?.scaling ?? FIST_SCALING;
  const points = ATTRIBUTES.reduce((sum, name) => sum + attributes[name] * (scaling[name] ?? 0), 0);
  const spent = ATTRIBUTES.reduce((sum, name) => sum + raised[name], 0);
  const power = (weapon?.power ?? 1) *
    (1 + points * PER_POINT.scaling + spent * PER_POINT.practice);
  const fervour = perks.added && UNEARTHLY.includes(perks.added.type) ? attributes.faith : 0;
  const added = perks.added &&
    { ...perks.added, damage: Math.round(perks.added.damage * (1 + fervour * PER_POINT.scaling)) };
  return reforge(moveset, (move): Move => {
    const buildUp = summed([move.buildUp, perks.buildUp]);
    for (const ailment of AILMENTS) buildUp[ailment] &&= clamp(buildUp[ailment], 0, FULL_BUILD_UP);
    const damage = Math.round(move.damage * power);
    return { ...move, damage, added: added ?? move.added, buildUp };
  });
}
