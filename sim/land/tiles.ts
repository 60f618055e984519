/** Stored chunks hold these numbers: add new kinds at the end, and never renumber. */
export const Ground = {
  void: 0,
  grass: 1,
  road: 2,
  water: 3,
  cliff: 4,
  stairs: 5,
  bridge: 6,
  /** Under a building. */
  built: 7,
  /** Whoever steps here passes to another space. */
  doorway: 8,
  floor: 9,
  wall: 10,
} as const;
export type Ground = typeof Ground[keyof typeof Ground];

/** What stands on a tile. Stored like `Ground`. */
export const Prop = {
  none: 0,
  tallGrass: 1,
  stubble: 2,
  bush: 3,
  oak: 4,
  fir: 5,
  stump: 6,
  pot: 7,
  shards: 8,
} as const;
export type Prop = typeof Prop[keyof typeof Prop];

/** The lore's `harvest` declarations of these names say what each takes and yields. */
export const HARVESTS = ["grass", "bush", "tree", "pot"] as const;
export type HarvestName = typeof HARVESTS[number];

export interface PropRule {
  solid: boolean;
  /** Present where a blade can clear it. */
  cut?: { harvest: HarvestName; leaves: Prop };
}

export const PROP_RULES: Readonly<Record<Prop, PropRule>> = {
  [Prop.none]: { solid: false },
  [Prop.tallGrass]: { solid: false, cut: { harvest: "grass", leaves: Prop.stubble } },
  [Prop.stubble]: { solid: false },
  [Prop.bush]: { solid: true, cut: { harvest: "bush", leaves: Prop.stubble } },
  [Prop.oak]: { solid: true, cut: { harvest: "tree", leaves: Prop.stump } },
  [Prop.fir]: { solid: true, cut: { harvest: "tree", leaves: Prop.stump } },
  [Prop.stump]: { solid: false },
  [Prop.pot]: { solid: true, cut: { harvest: "pot", leaves: Prop.shards } },
  [Prop.shards]: { solid: false },
};

const SOLID_GROUND: ReadonlySet<Ground> = new Set(
  [Ground.void, Ground.water, Ground.cliff, Ground.built, Ground.wall],
);

export function isSolid(ground: Ground, prop: Prop): boolean {
  return SOLID_GROUND.has(ground) || PROP_RULES[prop].solid;
}
