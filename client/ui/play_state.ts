import { type Signal, signal } from "@preact/signals";
import type { Station } from "../../sim/action/things/kinds.ts";
import type { Amount, Spot } from "../../sim/core/mod.ts";
import { bareKit, type Kit } from "../../sim/folk/kit.ts";
import { type BoardPage, type Guide, UNGUIDED } from "../../sim/game/boards/messages.ts";
import { Explored } from "../../sim/game/explored.ts";
import type { FamilyPage } from "../../sim/game/family_pages.ts";
import {
  ALONE,
  type Fellowship,
  type Greeting,
  type Verdict,
} from "../../sim/game/fellows/messages.ts";
import { NO_SITE_LORE } from "../../sim/game/legends/messages.ts";
import type { LeakView } from "../../sim/game/leaks/messages.ts";
import type { ShopView } from "../../sim/game/market/messages.ts";
import type { ChatLine, Dialogue, Landmark, Request, Rules } from "../../sim/game/messages.ts";
import type { SpellView, WeirdNote } from "../../sim/game/weird/messages.ts";
import type { JournalEntry } from "../../sim/story/stage.ts";
import type { Engagement } from "../fray/elite.ts";
import { isShortcut } from "../input/meanings.ts";
import { DestinyState } from "./destiny/state.ts";
import { HomeState } from "./homestead/state.ts";
import { SocietyState } from "./scrolls/state.ts";
import { SiteState } from "./sites/state.ts";

export type LinkState =
  | "connecting"
  | "playing"
  /** The server is out of reach, and the client keeps trying. */
  | "lost"
  /** The same character was opened in another window. */
  | "replaced"
  /** The server has a newer client. */
  | "outdated"
  /** The realm is full, and the player is in line for it. */
  | "queued"
  /** A moderator has sent the player out. */
  | "kicked"
  /** Too many are playing from this address. */
  | "crowded"
  | "signed_out";

/** One reading for the network panel, taken ten times a second. */
export interface NetworkSample {
  roundTripMs: number;
  jitterMs: number;
  bytesInPerSecond: number;
  bytesOutPerSecond: number;
  /** How many snapshots corrected the prediction since the last sample. */
  corrections: number;
  /** Inputs waiting on the server. */
  inputBufferTicks: number;
  /** How far the newest snapshot is ahead of the moment being drawn. */
  snapshotBufferMs: number;
}

export interface NetworkSwitches {
  prediction: boolean;
  smoothing: boolean;
  ghosts: boolean;
  /** Added to this player's round trip, from 0 to 500. */
  fakeLagMs: number;
}

/** What the game shows the interface. The game writes these, and the interface only reads. */
export class PlayState {
  /** The nearest that is in sight. */
  readonly waystone = signal<Spot | null>(null);
  readonly link = signal<LinkState>("connecting");
  /** In the queue, from 1. */
  readonly place = signal(0);
  /** False until the first picture of the land has been drawn. */
  readonly isDrawn = signal(false);
  /** True while the picture is held back, for land that has yet to arrive or be painted. */
  readonly isLandAwaited = signal(false);
  readonly rules = signal<Rules | null>(null);
  /** In points, of which a heart is `HEART`. */
  readonly health = signal(0);
  readonly stamina = signal(0);
  /** True for a moment after a press that found too little stamina. */
  readonly isGasping = signal(false);
  readonly isFighting = signal(false);
  readonly elite = signal<Engagement | null>(null);
  /** True from a killing blow until the hero wakes at home. */
  readonly fallen = signal(false);
  /** The middle of the hero's tile, so that it changes seldom; indoors, of the doorstep. */
  readonly spot = signal<Spot | null>(null);
  /** The world's time in ticks, to the game minute. */
  readonly time = signal(0);
  /** Coin included. Null until the server has said. */
  readonly goods = signal<Amount[] | null>(null);
  readonly kit = signal<Kit>(bareKit());
  /** The hero's own, packed. */
  readonly look = signal(0);
  /** The last few, oldest first. */
  readonly tidings = signal<{ id: number; text: string }[]>([]);
  /** What the hero last walked up to in order to make things. It is new each time. */
  readonly workplace = signal<{ station: Station } | null>(null);
  readonly lostPurse = signal<Spot | null>(null);
  readonly spell = signal<SpellView | null>(null);
  readonly weirdNotes = signal<WeirdNote[]>([]);
  readonly journal = signal<JournalEntry[]>([]);
  readonly guide = signal<Guide>(UNGUIDED);
  /** The notice board that was last read. It is new each time. */
  readonly board = signal<BoardPage | null>(null);
  readonly dialogue = signal<Dialogue | null>(null);
  /** The last answer to the family panel. */
  readonly family = signal<FamilyPage | null>(null);
  readonly fellows = signal<Fellowship>(ALONE);
  readonly shop = signal<ShopView | null>(null);
  readonly home = new HomeState();
  readonly site = new SiteState();
  readonly society = new SocietyState();
  readonly destiny = new DestinyState();
  readonly leaks = signal<readonly LeakView[]>([]);
  /** The nearest other players in sight, by name. */
  readonly neighbours = signal<{ name: string; tie: string | null }[]>([]);
  /** These two are new each time. */
  readonly greeting = signal<Greeting | null>(null);
  readonly duelEnding = signal<{ verdict: Verdict } | null>(null);
  readonly landmarks = signal<Landmark[]>([]);
  readonly siteLore = signal(NO_SITE_LORE);
  readonly explored = signal(new Explored());
  /** The last hundred lines, oldest first. */
  readonly chat = signal<(ChatLine & { id: number })[]>([]);
  /** The last ten seconds, oldest first. */
  readonly network = signal<NetworkSample[]>([]);
  /** Null unless the server offers its console. */
  readonly console = signal<{ lines: string[]; paused: boolean; tick: number } | null>(null);

  /** Whether one press is the interface's while the rest steer: B puts a card away, and does not roll. */
  takes(code: string): boolean {
    const isCardUp = this.hasRoomForCard && this.destiny.cards.peek().length > 0;
    return this.home.takes(code) || (isCardUp && isShortcut("close", code));
  }

  /** A card of the story waits for a fight, a find or a call to be over. */
  get hasRoomForCard(): boolean {
    return !this.isFighting.value && !this.site.find.value && !this.destiny.call.value;
  }
}

/** A game under way on a canvas. */
export interface Play {
  readonly state: PlayState;
  /** The interface sets this while a dialogue or a panel needs the keys that would move the hero. */
  readonly keysTaken: Signal<boolean>;
  /** The interface sets this to where the tracked quest's aim lies, for the maps. */
  readonly aim: Signal<Spot | null>;
  readonly switches: Signal<NetworkSwitches>;
  ask(request: Request): void;
  /** Eats or drinks something straight from the pack. */
  use(good: string): void;
  /** Lends the pointer, for as long as no aim has it. */
  suggest(spot: Spot | null): void;
  /** Takes the character back from another window. */
  reclaim(): void;
  /** Draws, tile by tile, the land that the hero has lately passed through. */
  drawMap(canvas: HTMLCanvasElement, view: { centre: Spot; pixelsPerTile: number }): void;
  stop(): void;
}
