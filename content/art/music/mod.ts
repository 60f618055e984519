import { BEES_AND_LEDGERS, REEVES_ROUND } from "./aldmark.ts";
import { WHAT_KEEPS_THE_HALL } from "./boss.ts";
import { HIGH_PASTURE, LONG_ROAD, MARCH_STONES } from "./country.ts";
import { BANKED_EMBERS, OWL_LIGHT } from "./night.ts";
import { COLD_GARRISON, NAMELESS_OFFICE, UNDER_THE_HOWE } from "./sites.ts";
import { WYRDMARCH } from "./title.ts";
import { BREAD_AND_SALT, OVER_THE_RIVER } from "./zarechye.ts";

export interface Theme {
  /** They take turns. */
  scores: readonly string[];
  /** How long it must be called for before it takes over, so that a border can be brushed. */
  waitSeconds: number;
  /** The least and the most silence after each piece. */
  restSeconds: readonly [number, number];
}

/** A settlement's theme goes by the style that its nation builds in. */
export const THEMES = {
  title: { scores: [WYRDMARCH], waitSeconds: 0, restSeconds: [8, 12] },
  west: { scores: [REEVES_ROUND, BEES_AND_LEDGERS], waitSeconds: 2, restSeconds: [30, 60] },
  east: { scores: [OVER_THE_RIVER, BREAD_AND_SALT], waitSeconds: 2, restSeconds: [30, 60] },
  country: {
    scores: [LONG_ROAD, HIGH_PASTURE, MARCH_STONES],
    waitSeconds: 6,
    restSeconds: [40, 90],
  },
  night: { scores: [OWL_LIGHT, BANKED_EMBERS], waitSeconds: 6, restSeconds: [50, 100] },
  dungeon: { scores: [UNDER_THE_HOWE], waitSeconds: 0, restSeconds: [25, 50] },
  fortress: { scores: [COLD_GARRISON], waitSeconds: 0, restSeconds: [25, 50] },
  temple: { scores: [NAMELESS_OFFICE], waitSeconds: 0, restSeconds: [25, 50] },
  boss: { scores: [WHAT_KEEPS_THE_HALL], waitSeconds: 0, restSeconds: [0, 0] },
} as const satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;
