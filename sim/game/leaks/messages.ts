import { type Amount, distance, isWithin, type Point, type Spot, TILE } from "../../core/mod.ts";
import type { Hue } from "../../story/weird/senses.ts";

/** How near to the heart of a blight, or to the door of its source, a remedy is offered. */
export const RITE_REACH = 2 * TILE;

/** A leak that a player can see: in the settlement round them, on themselves, or at a site's door. */
export interface LeakView {
  name: string;
  /** What it was called inside its site. */
  weird: string;
  hue: Hue;
  is: "omen" | "blight" | "carried" | "source";
  /** It is the carrier's alone, and passes to nobody. */
  isPrivate: boolean;
  /** Where its remedy can be offered. Null while it is too newly out to be called back. */
  at: Spot | null;
  /** Of the settlement or the site, whichever it is in. */
  place: string;
  /** For one that is carried: the most that is left of it. */
  minutesLeft?: number;
  /** Null until the player has traced it. */
  cure: { remedy: Amount; source: string } | null;
}

export type LeakNews =
  | { kind: "leaks"; leaks: LeakView[]; carriers: [body: number, hue: Hue][] }
  | { kind: "leak_cured"; at: Spot; hue: Hue };

/** What the talk key could do about a leak. */
export function ritesInReach(
  { leaks, goods }: { leaks: readonly LeakView[]; goods: readonly Amount[] | null },
  { player, ahead }: { player: Spot; ahead: Point },
): { spot: Spot; label: string; request: { kind: "rite" }; rank: number }[] {
  return leaks.flatMap(({ name, at, cure }) => {
    if (!at || !isWithin(player, at, RITE_REACH)) return [];
    const isReady = goods?.some(({ good, count }) =>
      good === cure?.remedy.good && count >= cure.remedy.count
    );
    const label = isReady ? `Cure ${name}` : `Look into ${name}`;
    // Its victims crowd round it, and must not take the key from it.
    return { spot: at, label, request: { kind: "rite" }, rank: distance(ahead, at) - RITE_REACH };
  });
}
