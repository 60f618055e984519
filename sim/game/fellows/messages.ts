import * as v from "valibot";
import type { Amount, Spot, Tile } from "../../core/mod.ts";
import { MAX_NAME_BYTES } from "../credentials.ts";

export const OCCASIONS = ["trade", "party", "duel", "part"] as const;
export type Occasion = typeof OCCASIONS[number];

export const MOST_IN_A_PARTY = 6;

/** Coin is one of them. */
export const MOST_KINDS_LAID = 12;
export const MOST_LAID_AT_ONCE = 1_000_000_000;
const LONGEST_GOOD = 240;

const kind = v.literal("fellows");
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_BYTES));
const good = v.pipe(v.string(), v.maxLength(LONGEST_GOOD));
const count = v.pipe(whole, v.minValue(1), v.maxValue(MOST_LAID_AT_ONCE));

export const FELLOWS_REQUEST = v.variant("to", [
  v.strictObject({ kind, to: v.literal("invite"), name, occasion: v.picklist(OCCASIONS) }),
  v.strictObject({ kind, to: v.picklist(["accept", "decline"]), invitation: whole }),
  v.strictObject({ kind, to: v.picklist(["lay", "take_back"]), good, count }),
  v.strictObject({ kind, to: v.literal("agree"), version: whole }),
  v.strictObject({ kind, to: v.literal("share"), quest: whole }),
  v.strictObject({
    kind,
    to: v.picklist(["greet", "remove", "promote", "join", "ignore", "unignore"]),
    name,
  }),
  v.strictObject({ kind, to: v.picklist(["end_trade", "leave_party", "go_back", "yield"]) }),
]);

export type FellowsRequest = v.InferOutput<typeof FELLOWS_REQUEST>;

export interface InvitationView {
  id: number;
  occasion: Occasion | "quest";
  from: string;
  /** The title of the quest that is to be shared, or the `part` that is offered in a chapter. */
  title?: string;
}

export interface Offer {
  goods: Amount[];
  hasAgreed: boolean;
}

export interface TradeView {
  id: number;
  partner: string;
  /** Changes with either offer. An agreement names it, and so cannot be to goods that it never saw. */
  version: number;
  yours: Offer;
  theirs: Offer;
  /** Why the trade could not be made as it lies. */
  hitch: string | null;
}

export interface PartyView {
  leader: string;
  isLeading: boolean;
  /** All but the player. */
  others: string[];
}

/** How a member of the party who is in the world fares. Indoors, `spot` is the doorstep. */
export interface Mate {
  name: string;
  health: number;
  maxHealth: number;
  spot: Spot;
  /** Where they are in the site that the player is in, if they are in it too. */
  below?: { floor: number; tile: Tile };
}

export interface DuelView {
  rival: string;
  body: number;
  /** Seconds until blows count, and 0 once they do. */
  countdown: number;
  /** The rival's, now and as the duel began. */
  health: number;
  maxHealth: number;
}

/** What a player knows of their dealings with others. News replaces a part of it at a time. */
export interface Fellowship {
  invitations: InvitationView[];
  trade: TradeView | null;
  party: PartyView | null;
  mates: Mate[];
  /** `towards` is null on the way back. */
  journey: { towards: string | null; secondsLeft: number } | null;
  canGoBack: boolean;
  duel: DuelView | null;
  ignored: string[];
}

export const ALONE: Readonly<Fellowship> = {
  invitations: [],
  trade: null,
  party: null,
  mates: [],
  journey: null,
  canGoBack: false,
  duel: null,
  ignored: [],
};

export type Verdict = "won" | "lost" | "none";

export interface Greeting {
  name: string;
  look: number;
  /** "your cousin", or null for a stranger. */
  tie: string | null;
}

export type FellowsNews =
  | { kind: "fellows"; part: Partial<Fellowship> }
  | { kind: "duel_ended"; verdict: Verdict }
  | { kind: "greeting"; greeting: Greeting };
