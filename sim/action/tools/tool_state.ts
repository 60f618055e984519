/** How a hero can be off their feet: hauled along a line, or falling into a hazard. */
export const TRANSITS = ["none", "haul", "water", "pit"] as const;
export type Transit = typeof TRANSITS[number];

/** What others see of a hero's tools. */
export interface ToolShow {
  transit: Transit;
  /** From the hero to where their transit ends. */
  boundX: number;
  boundY: number;
  isLit: boolean;
  /** The percentage of damage that a ward keeps off. */
  ward: number;
}

export interface ToolState extends ToolShow {
  transitTicks: number;
  wardTicks: number;
}

export const MOST_WARD_SECONDS = 120;

export const AFOOT = { transit: "none", transitTicks: 0, boundX: 0, boundY: 0 } as const;

export const NO_TOOLS: Readonly<ToolState> = { ...AFOOT, isLit: false, ward: 0, wardTicks: 0 };
