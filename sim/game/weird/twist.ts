import type { Outcome } from "../../action/blows.ts";
import { TIERS } from "../../action/creatures/mod.ts";
import type { Chamber, Warp } from "../../action/weird/warp_state.ts";
import type { StageName } from "../../core/deeds/weird.ts";
import type { Spot, WorldEvent } from "../../core/mod.ts";
import type { Stories } from "../../story/mod.ts";
import type { ArgsOf, TwistName } from "../../story/weird/twists.ts";
import type { Visitation } from "../../story/weird/utterance.ts";
import type { Fights } from "../fights.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { OwnRules } from "../messages.ts";
import type { BodyView } from "../protocol.ts";
import type { Rulebook } from "../rulebook.ts";
import type { Saves } from "../saves.ts";
import type { Talks } from "../talks.ts";
import type { CreatureBody, Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import type { Broods } from "./broods.ts";
import type { Omen, Seeming } from "./messages.ts";

/** The systems that the weird works through. */
export interface Parties {
  foreground: Foreground;
  saves: Saves;
  rulebook: Rulebook;
  wilds: Wilds;
  fights: Fights;
  stories: Stories;
  talks: Talks;
  isDuelling(body: HeroBody): boolean;
}

/** One stage of one weird, as it has hold of one hero: all that a twist is handed. */
export interface Haunt extends Parties, Visitation {
  world: World;
  body: HeroBody;
  stage: StageName;
  /** It has been brought outside, where it must neither wound nor hinder much. */
  isCarried: boolean;
  broods: Broods;
  /** The same object for as long as they stay in it. Null in a site's passages. */
  room(): Chamber | null;
  /** The other heroes in the room, or near in a passage. */
  company(): HeroBody[];
  /** The living creatures in the room, or near in a passage. None is a villager. */
  creatures(): CreatureBody[];
  /** Call when `warp` or `bend` would give something new. */
  rebend(): void;
  /** It lasts until the stage ends, or it is set to null. */
  seem(body: BodyView, seeming: Seeming | null): void;
  show(omen: Omit<Omen, "hue">): void;
  /** Has a body be seen to speak. */
  utter(body: BodyView, text: string): void;
  /** The player has seen the rule at work, or has turned it to use. Call as often as you like. */
  teach(lesson: "rule" | "knack"): void;
}

/** What a twist does while it holds. Nothing in it is stored: after a restart it takes hold anew. */
export interface Grip {
  /** Its part in the hero's own tick. This and `bend` take effect on both sides at one tick. */
  warp?(): Omit<Warp, "take">;
  /** Changes the rest of the rules that the hero plays by. */
  bend?(own: OwnRules): OwnRules;
  /** After each of the hero's own ticks. */
  stepped?(): void;
  /** After creatures have moved, on each tick of the world. */
  tick?(): void;
  /** An event of this hero's. */
  heard?(event: WorldEvent): void;
  /** The hero has spoken to a body. */
  addressed?(body: number): void;
  /** Whether a creature near the hero is to miss this tick. */
  holds?(creature: CreatureBody): boolean;
  /** Whether a creature cannot sense the hero at all. */
  hidesFrom?(creature: CreatureBody): boolean;
  /** What a blow of the hero's really does to a creature. Null for nothing. */
  weigh?(outcome: Outcome, creature: CreatureBody): Outcome | null;
  /** The stage is over, or the hero has gone: put back whatever was changed. */
  release?(): void;
}

export type Twist<N extends TwistName> = (haunt: Haunt, ...args: ArgsOf<N>) => Grip;

/** A body's place, without the body. */
export function spotOf({ space, x, y }: Spot): Spot {
  return { space, x, y };
}

/** A creature that no twist may freeze, shove or fool, since its fight is the point of the place. */
export function isMighty({ kind }: CreatureBody): boolean {
  return kind.family === "boss" || kind.tier >= TIERS.elite;
}
