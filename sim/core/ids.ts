declare const brand: unique symbol;

/** A number that the compiler keeps apart from the ids of every other kind of thing. */
export type Id<Kind extends string> = number & { readonly [brand]: Kind };

export type AnnalId = Id<"annal">;
export type BuildingId = Id<"building">;
export type FamilyId = Id<"family">;
export type HeroId = Id<"hero">;
export type HouseholdId = Id<"household">;
export type PersonId = Id<"person">;
export type PlaceId = Id<"place">;
export type QuestId = Id<"quest">;
export type RelicId = Id<"relic">;
export type SettlementId = Id<"settlement">;
export type SiteId = Id<"site">;
