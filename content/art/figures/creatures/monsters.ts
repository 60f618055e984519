import type { Design } from "./design.ts";

/** Shield bearers, archers, ambushers, casters and burrowers. */
export const MONSTERS = {} as const satisfies Record<string, Design>;
