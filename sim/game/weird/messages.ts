import type { CreatureArt } from "../../action/kinds.ts";
import type { Lesson, StageName } from "../../core/deeds/weird.ts";
import type { Spot } from "../../core/mod.ts";
import type { Hue, Sight, Sound } from "../../story/weird/senses.ts";
import type { TwistName } from "../../story/weird/twists.ts";

/** What has hold of the player now. */
export interface SpellView {
  /** Its name in the lore. */
  weird: string;
  name: string;
  stage: StageName;
  hue: Hue;
  sights: Sight[];
  sounds: Sound[];
  twists: TwistName[];
}

/** How a body is to be drawn, where that is not as what it is. */
export type Seeming =
  | { as: "shadow" | "spite" | "stone" }
  /** A hero in the skin of a creature, or a creature in a hero's packed look. */
  | { as: "beast"; art: CreatureArt }
  | { as: "person"; look: number }
  /** `haunted` is somebody whom a weird has hold of, as others see them. */
  | { as: "haunted" | "ghost" | "stilled"; hue: Hue };

export const OMENS = [
  "looped",
  "swapped",
  "rewound",
  "tilted",
  "crushed",
  "footprint",
  "toothprint",
  "bitten",
  "conjured",
  "reprieved",
  "rung",
  "billed",
  "dodged",
  "smitten",
  "shared",
  "bled",
  "bred",
  "stamped",
] as const;

/** Something that happens once, at a spot, for everyone near to see and hear. */
export interface Omen {
  is: typeof OMENS[number];
  at: Spot;
  /** The other end of it, if it has two. */
  to?: Spot;
  /** How long it stays, if it does. */
  ticks?: number;
  hue: Hue;
}

/** A page of the journal: what the player has worked out about one weird. */
export interface WeirdNote {
  weird: string;
  name: string;
  lessons: Partial<Record<Lesson, string>>;
}

export type WeirdNews =
  /** Null in a lull, and when it has let go. */
  | { kind: "spell"; spell: SpellView | null }
  /** Of all the bodies near. */
  | { kind: "seemings"; seemings: [body: number, seeming: Seeming][] }
  | { kind: "omen"; omen: Omen }
  | { kind: "utterance"; body: number; text: string }
  | { kind: "weird_notes"; notes: WeirdNote[] };

const KINDS: ReadonlySet<string> = new Set<WeirdNews["kind"]>(
  ["spell", "seemings", "omen", "utterance", "weird_notes"],
);

export function isWeirdNews(news: { kind: string }): news is WeirdNews {
  return KINDS.has(news.kind);
}

/** The weird as one player knows it. */
export class KnownWeird {
  spell: SpellView | null = null;
  seemings = new Map<number, Seeming>();
  notes: WeirdNote[] = [];

  learn(news: WeirdNews | { kind: string }): void {
    if (!isWeirdNews(news)) return;
    if (news.kind === "spell") this.spell = news.spell;
    else if (news.kind === "seemings") this.seemings = new Map(news.seemings);
    else if (news.kind === "weird_notes") this.notes = news.notes;
  }
}
