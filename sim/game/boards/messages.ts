import * as v from "valibot";
import type { QuestId, Spot } from "../../core/mod.ts";
import type { JournalEntry, Notice } from "../../story/stage.ts";

const kind = v.literal("quests");
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const QUESTS_REQUEST = v.variant("to", [
  v.strictObject({ kind, to: v.picklist(["read_board", "drop_waymark"]) }),
  /** A notice goes by its place on the page that the player last read. */
  v.strictObject({ kind, to: v.literal("seek_giver"), notice: whole }),
  v.strictObject({ kind, to: v.literal("track"), quest: whole }),
  /** A relic's heir goes by the site that it came from. */
  v.strictObject({ kind, to: v.picklist(["seek_site", "seek_heir"]), site: whole }),
]);

export type QuestsRequest = v.InferOutput<typeof QUESTS_REQUEST>;

export interface NoticeView extends Omit<Notice, "giver" | "template" | "ticksLeft" | "venues"> {
  giver: { name: string; title: string; tie: string | null; look: number };
  /** From the board to where the giver is now. */
  paces: number;
  /** As the crow flies, to the furthest place that the work names. */
  journeyPaces: number;
  hoursLeft: number | null;
}

export interface BoardPage {
  settlement: string;
  notices: NoticeView[];
}

/** The way to what the pointer leads to. */
export interface Way {
  /** Outdoors, so a doorstep for what lies under a roof. */
  goal: Spot;
  /** Where to head now, in the player's own space: the goal, a door, or a stretch of road. */
  next: Spot;
  leg: "goal" | "way_in" | "way_out" | "road";
  /** On a road: how far it is by that, to the nearest ten. */
  paces?: number;
}

/** What helps a player to find their way. It changes as people walk, so it is kept small. */
export interface Guide {
  tracked: QuestId | null;
  /** The name of what has borrowed the pointer from the tracked quest. */
  waymark: string | null;
  way: Way | null;
  /** The way to a waystone that would save much of that, and the settlement to ask it for. */
  shortcut?: { way: Way; to: string };
  /** A notice board in sight. It `isRead` until the player's quests change. */
  board: { spot: Spot; hasWork: boolean; isRead?: boolean } | null;
  /** Newer than those in the journal, which is not sent again for them. */
  pointers: [QuestId, Spot | null][];
}

export const UNGUIDED: Readonly<Guide> = {
  tracked: null,
  waymark: null,
  way: null,
  board: null,
  pointers: [],
};

export type QuestsNews = { kind: "guide"; guide: Guide } | { kind: "board"; page: BoardPage };

export function withPointers(journal: readonly JournalEntry[], guide: Guide): JournalEntry[] {
  const pointers = new Map(guide.pointers);
  return journal.map((entry) =>
    pointers.has(entry.id) ? { ...entry, pointer: pointers.get(entry.id) ?? null } : entry
  );
}
