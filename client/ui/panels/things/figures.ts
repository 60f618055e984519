import type { Move } from "../../../../sim/action/kinds.ts";
import { type Catalogue, LOADS } from "../../../../sim/action/things/kinds.ts";
import { reckon, type Reckoning } from "../../../../sim/action/things/reckoning.ts";
import { thingOf } from "../../../../sim/action/things/things.ts";
import { TICKS_PER_SECOND, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { AILMENTS, DAMAGE_TYPES } from "../../../../sim/folk/harm.ts";
import { ATTRIBUTES, type Kit, type Slot } from "../../../../sim/folk/kit.ts";

/** A figure as it is shown, and a score by which the higher of two is the better. */
type Reading = [text: string, score: number];

interface Measure {
  label: string;
  /** It is shown for every piece of this slot. Any other is shown where a piece changes it. */
  always?: Slot;
  read(hero: Reckoning): Reading;
}

export interface Comparison {
  label: string;
  /** With the piece on, and as things are now; or without it, if it is the one that is worn. */
  withIt: string;
  now: string;
  verdict: "better" | "worse" | "same";
}

const NOTHING: Reading = ["-", 0];

const plain = (figure: number): Reading => [`${figure}`, figure];
const percent = (figure = 0): Reading => [`${figure}%`, figure];
const harmOf = ({ damage, added }: Move): number => damage + (added?.damage ?? 0);

/** What a weapon is judged by: its first blow, or a bow's full draw. */
function blowOf({ weapon: { isDrawn, charged, chargeTicks, combo } }: Reckoning): Move {
  if (!isDrawn || !charged) return combo[0];
  return { ...charged, windUpTicks: chargeTicks + charged.windUpTicks };
}

/** In seconds. `sign` is -1 where the shorter is the better. */
function timed(ticks: number, sign = 1): Reading {
  return [`${(ticks / TICKS_PER_SECOND).toFixed(2)}s`, sign * ticks];
}

function ofBlow(label: string, read: (blow: Move) => Reading): Measure {
  return { label, always: "weapon", read: (hero) => read(blowOf(hero)) };
}

const WEAPON_MEASURES: Measure[] = [
  ofBlow("Damage", ({ damage, damageType }) => [`${damage} ${damageType}`, damage]),
  {
    label: "Added",
    read(hero): Reading {
      const { added } = blowOf(hero);
      return added ? [`${added.damage} ${added.type}`, added.damage] : NOTHING;
    },
  },
  {
    label: "Combo",
    always: "weapon",
    read({ weapon: { combo } }): Reading {
      const total = combo.reduce((sum, move) => sum + harmOf(move), 0);
      return [`${total} in ${combo.length}`, total];
    },
  },
  {
    label: "Charged",
    always: "weapon",
    read: ({ weapon: { charged } }) => charged ? plain(harmOf(charged)) : NOTHING,
  },
  ofBlow(
    "Swing takes",
    (blow) => timed(blow.windUpTicks + blow.activeTicks + blow.recoverTicks, -1),
  ),
  ofBlow("Stamina", ({ stamina }) => [`${stamina}`, -stamina]),
  ofBlow(
    "Reach",
    ({ reachPixels, missile }) => plain(missile ? missile.rangeTiles * TILE_PIXELS : reachPixels),
  ),
  ofBlow("Stagger", ({ poise }) => plain(poise)),
  ofBlow("Critical", ({ critical }) => [`x${critical}`, critical]),
  ...AILMENTS.map((ailment): Measure => ({
    label: ailment,
    read: (hero) => plain(blowOf(hero).buildUp[ailment] ?? 0),
  })),
];

const MEASURES: Measure[] = [
  ...WEAPON_MEASURES,
  { label: "Blocks", always: "shield", read: ({ defence }) => percent(defence.guard.absorbs) },
  {
    label: "Steadiness",
    always: "shield",
    read: ({ defence }) => percent(defence.guard.steadiness),
  },
  {
    label: "Time to parry",
    always: "shield",
    read: ({ defence }) => timed(defence.guard.parryTicks),
  },
  ...DAMAGE_TYPES.map((type): Measure => ({
    label: `Stops ${type}`,
    read: ({ defence }) => percent(defence.armour[type]),
  })),
  ...AILMENTS.map((ailment): Measure => ({
    label: `Vs ${ailment}`,
    read: ({ defence }) => percent(defence.resistance[ailment]),
  })),
  ...ATTRIBUTES.map((name): Measure => ({
    label: name,
    read: ({ attributes }) => plain(attributes[name]),
  })),
  { label: "Most health", read: ({ maxHealth }) => plain(maxHealth) },
  { label: "Most stamina", read: ({ maxStamina }) => plain(maxStamina) },
  { label: "Poise", read: ({ defence }) => plain(defence.poise) },
  { label: "Load", read: ({ weight, capacity }) => [`${weight}/${capacity}`, -weight / capacity] },
  { label: "Roll", read: ({ load }) => [load, -LOADS.indexOf(load)] },
];

/** The hero's own figures with a piece on, beside those with what else they wear, if anything. */
export function compare(
  catalogue: Catalogue,
  { kit, good }: { kit: Readonly<Kit>; good: string },
): Comparison[] {
  const slot = thingOf(catalogue, good).piece?.slot;
  if (!slot) return [];
  const wearing = (worn: string | null): Reckoning =>
    reckon(catalogue, { ...kit, worn: { ...kit.worn, [slot]: worn } });
  const hoped = wearing(good), bare = wearing(null);
  const present = kit.worn[slot] === good ? bare : wearing(kit.worn[slot]);
  return MEASURES.flatMap(({ label, always, read }): Comparison[] => {
    const [withIt, score] = read(hoped), [now, scoreNow] = read(present);
    if (always !== slot && withIt === now && withIt === read(bare)[0]) return [];
    const verdict = score > scoreNow ? "better" : score < scoreNow ? "worse" : "same";
    return [{ label, withIt, now, verdict }];
  });
}
