import type { Outcome } from "../../action/blows.ts";
import type { Chamber } from "../../action/weird/warp_state.ts";
import type { StageName } from "../../core/deeds/weird.ts";
import type { WorldEvent } from "../../core/mod.ts";
import type { Stories } from "../../story/mod.ts";
import type { ArgsOf, TwistName } from "../../story/weird/twists.ts";
import type { Visitation } from "../../story/weird/utterance.ts";
import type { Fights } from "../fights.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Heroes } from "../heroes.ts";
import type { OwnRules } from "../messages.ts";
import type { BodyView } from "../protocol.ts";
import type { Rulebook } from "../rulebook.ts";
import type { Saves } from "../saves.ts";
import type { Talks } from "../talks.ts";
import type { CreatureBody, Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import type { Omen, Seeming } from "./messages.ts";

/** The systems that the weird works through. */
export interface Parties {
  foreground: Foreground;
  saves: Saves;
  rulebook: Rulebook;
  heroes: Heroes;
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
  /** The same object for as long as they stay in it. Null in a site's passages. */
  room(): Chamber | null;
  /** The other heroes in the room, or near in a passage. */
  company(): HeroBody[];
  /** The living creatures in the room, or near in a passage. */
  creatures(): CreatureBody[];
  /** Call when `bend` would give something new. */
  rebend(): void;
  /** It lasts until the stage ends, or it is set to null. */
  seem(body: BodyView, seeming: Seeming | null): void;
  show(omen: Omit<Omen, "hue">): void;
  /** The player has seen the rule at work, or has turned it to use. Call as often as you like. */
  teach(lesson: "rule" | "knack"): void;
}

/** What a twist does while it holds. Nothing in it is stored: after a restart it takes hold anew. */
export interface Grip {
  /** Changes the rules that the hero plays by, on both sides at one tick. */
  bend?(own: OwnRules): OwnRules;
  /** After each of the hero's own ticks. */
  stepped?(): void;
  /** After creatures have moved, on each tick of the world. */
  tick?(): void;
  /** An event of this hero's. */
  heard?(event: WorldEvent): void;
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
