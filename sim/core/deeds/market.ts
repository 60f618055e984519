import type { HeroId, PersonId } from "../ids.ts";

/** `person` is the carter. */
export type MarketDeed = { kind: "hero_robbed"; hero: HeroId; person: PersonId; caravan: number };
