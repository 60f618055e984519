/**
 * Each kind of annal, with the roles that its prose may speak of. Every one also has `here`, where
 * it happened, and `realm`, the nation that held that place.
 */
export const ANNAL_ROLES = {
  landing: ["who", "other", "house", "count"],
  founding: ["who", "there", "count"],
  exodus: ["who", "there", "count", "cause"],
  consecration: ["who", "years"],
  charter: ["who", "other", "years"],
  abandonment: ["who", "there", "years", "cause"],
  succession: ["who", "other", "years", "tie"],
  election: ["who", "other", "house"],
  regency: ["who", "other", "tie"],
  majority: ["who", "other", "years"],
  usurpation: ["who", "other", "tie"],
  coup: ["who", "other", "cause"],
  revolt: ["who", "other", "cause"],
  overthrow: ["who", "other", "count"],
  execution: ["who", "other", "count"],
  burial: ["who", "other", "years", "cause"],
  drought: [],
  frost: [],
  blight: [],
  famine: ["who", "count", "cause"],
  relief: ["who", "cause"],
  riot: ["who", "other", "cause"],
  plague: ["who", "count", "thing"],
  contagion: ["who", "there", "count", "thing"],
  nursing: ["who", "thing"],
  vow: ["who", "cause"],
  fire: ["who", "count"],
  flood: ["who", "count"],
  wolves: ["who", "count"],
  hunt: ["who", "other", "cause"],
  quarrel: ["who", "other", "house", "rival"],
  blame: ["who", "other", "house", "rival", "cause"],
  killing: ["who", "other", "house", "rival", "cause"],
  vengeance: ["who", "other", "house", "rival", "cause"],
  banishment: ["who", "other", "there", "cause"],
  reconciliation: ["who", "other", "house", "rival", "cause"],
  raid: ["who", "other", "there", "foe"],
  war: ["who", "other", "foe", "cause"],
  battle: ["who", "other", "foe", "victor", "count"],
  siege: ["who", "other", "foe", "count"],
  deliverance: ["who", "foe"],
  conquest: ["who", "foe"],
  razing: ["who", "there", "foe", "count"],
  peace: ["who", "other", "foe", "years", "count"],
  alliance: ["who", "other", "foe"],
  muster: ["who", "other", "foe", "cause"],
  preaching: ["who", "thing", "cause"],
  schism: ["who", "other", "thing"],
  martyrdom: ["who", "other", "thing"],
  concord: ["who", "other", "thing", "years"],
  forging: ["who", "other", "relic", "cause"],
  theft: ["who", "other", "relic"],
  plunder: ["who", "other", "relic", "cause"],
  loss: ["who", "relic", "cause"],
  finding: ["who", "relic", "years", "cause"],
  walls: ["who", "cause"],
  minster: ["who", "other"],
  monument: ["who", "years", "cause"],
  ballad: ["who", "years", "cause"],
  lode: ["who"],
  invention: ["who"],
  voyage: ["who"],
  longevity: ["who", "years", "count"],
  barrow_breaking: ["who", "other", "site", "years", "count"],
  vaulting: ["who", "site", "house"],
  entombment: ["who", "other", "site", "house"],
  sinking: ["who", "site"],
  cave_in: ["who", "site", "years", "count"],
  charnel: ["who", "site", "count", "cause"],
  shutting: ["who", "site", "years", "count"],
  fortifying: ["who", "site"],
  storming: ["who", "other", "site", "foe", "count", "cause"],
  slighting: ["who", "other", "site", "house", "rival", "count", "cause"],
  cult: ["who", "site", "thing", "cause"],
  purge: ["who", "other", "site", "thing", "years", "count"],
  vigil: ["who", "site", "thing", "years", "count"],
  bestowal: ["who", "other", "relic"],
} as const satisfies Record<string, readonly AnnalRole[]>;

export type AnnalKind = keyof typeof ANNAL_ROLES;

export type AnnalRole =
  | "who"
  | "other"
  | "here"
  | "there"
  | "realm"
  | "foe"
  | "victor"
  | "house"
  | "rival"
  | "relic"
  | "site"
  | "cause"
  | "thing"
  | "tie"
  | "count"
  | "years";

/** The kinds that can make a site, and so must name it. */
export const SITE_MAKERS = [
  "burial",
  "vaulting",
  "sinking",
  "charnel",
  "fortifying",
  "cult",
] as const satisfies AnnalKind[];

/** The deaths that no event is to blame for. */
export const FATES = ["in_infancy", "in_childhood", "in_childbed", "of_illness", "of_age"] as const;
export type Fate = typeof FATES[number];

/** What history names, besides what each nation names in its own tongue. */
export const MOTIFS = ["plagues", "heresies", "idols"] as const;
