import type { Icon } from "../../../sim/folk/kinds.ts";
import type { Look } from "../../../sim/folk/look.ts";
import type { Vacancy } from "../../../sim/story/mod.ts";
import type { WeirdPreview } from "../../../sim/story/weird/preview.ts";
import type { DestinyPreview } from "../rehearsal/destiny_text.ts";

// A path here is a folder's id and then a name in it, such as `world/quests/lost_ring.lore`. No path
// of the host's machine is ever sent. A revision is a hash of a file's bytes, and null means no file.

export interface DeskFolder {
  id: string;
  title: string;
  isWritable: boolean;
}

/** One state of a file. */
export interface Edition {
  revision: string | null;
  /** Null for a change that was made on the server's disk. */
  by: string | null;
  /** Milliseconds since 1970. */
  at: number;
}

export interface Version extends Edition {
  id: number;
}

export interface DeskFile extends Edition {
  path: string;
  revision: string;
  /** Left out when the asker has this revision already. */
  text?: string;
  /** Why it cannot be changed at the desk, if so. */
  lock: string | null;
}

export interface DeskFault {
  path: string;
  line: number;
  text: string;
}

/** The content that players have. */
export interface InPlay {
  since: number;
  /** By path. */
  revisions: Record<string, string>;
  /** What keeps the saved files out of play. */
  errors: DeskFault[];
}

export interface Listing {
  folders: DeskFolder[];
  files: DeskFile[];
  /** Files that are gone, and have versions to bring back. */
  deleted: string[];
}

export interface Change {
  path: string;
  /** Null deletes the file. */
  text: string | null;
  /** The revision that the writer has seen. */
  base: string | null;
}

/** What stands in the way of a change. */
export interface Rival extends Edition {
  text: string | null;
}

export type Move = { choose: number } | { await: string };

export interface PreviewRequest {
  /** Files whose text is not the one in play. */
  drafts: { path: string; text: string }[];
  /** The cursor. Lines count from 1. */
  path: string;
  line: number;
  /** The giver or speaker whom the writer has picked. */
  person: number | null;
  moves: Move[];
  /** Another number gives other words. */
  draw: number;
}

export interface Villager {
  id: number;
  name: string;
  trade: string;
  village: string;
  look: Look;
}

export interface Goods {
  /** Such as "5 logs". */
  text: string;
  icon: Icon | null;
}

/** One thing that happens in a run through a story. */
export type Beat =
  | { is: "speech"; speaker: Villager; text: string }
  | { is: "narration" | "note"; text: string }
  /** The player's move of that number, from 0. */
  | { is: "move"; number: number; text: string; isChoice: boolean }
  /** `supposed` is what the preview has put in the pack, to make a condition true. */
  | { is: "gain" | "loss" | "pledge" | "supposed"; goods: Goods[] }
  | { is: "step"; name: string; aim: string }
  | { is: "success" | "failure"; text: string }
  | { is: "fault"; fault: DeskFault };

export interface RunThrough {
  beats: Beat[];
  /** How many of the moves could be made. An edit may have taken the rest away. */
  made: number;
  next: { move: Move; text: string }[];
  progress: { have: number; need: number } | null;
}

/** A quest or some chatter, with the villagers who could play it. */
export interface Performance {
  /** The first of those who fit, of `fitting` in all. */
  villagers: Villager[];
  fitting: number;
  /** Who gives it, or speaks it, in this run. */
  person: number | null;
  cast: { role: string; text: string }[];
  vacancy: Vacancy | null;
  journal: { title: string; about: string } | null;
  run: RunThrough | null;
}

/** A destiny or a chapter, cast for the writer's character. */
export interface Foretelling extends DestinyPreview {
  /** Where the vacancy is, which may be in a chapter of this destiny or the destiny of this chapter. */
  vacantIn: { name: string; path: string } | null;
}

export type Preview =
  | { kind: "nothing" }
  | { kind: "broken" }
  | { kind: "stopped"; name: string; fault: DeskFault }
  | { kind: "words"; name: string; sayings: string[] }
  | { kind: "weird" } & WeirdPreview
  | { kind: "destiny" | "chapter" } & Foretelling
  | { kind: "quest" | "chatter"; name: string } & Performance;

/** What came of starting a quest, a destiny or a chapter for a writer's own character. */
export interface Trial {
  /** `stalled`: a destiny has begun, but no first chapter of it can be cast. */
  outcome: "started" | "stalled" | "no_character" | "not_in_play" | "uncast";
  /** Whether they have the game open. */
  isPlaying: boolean;
}

/** What came of trying a weird on a writer's own character, or of placing it near them. */
export interface Haunting extends Trial {
  /** The name of the site that it has been given. */
  site: string | null;
}
