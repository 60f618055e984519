import { MOST_PHASES } from "../action/creatures/bosses/phases.ts";
import {
  CREATURE_ACTS,
  type CreatureDoing,
  MOST_AIM_PIXELS,
  MOST_LIFT_PIXELS,
} from "../action/creatures/kinds.ts";
import { type Bearing, IMPACTS, POSTURES } from "../action/fighter.ts";
import {
  HERO_ACTS,
  type HeroDoing,
  type HeroState,
  type Keys,
  NO_KEYS,
  WISHES,
} from "../action/hero.ts";
import { CREATURE_ART, type CreatureArt } from "../action/kinds.ts";
import { LAUNCH_BITS, type Loosed } from "../action/tools/incoming.ts";
import { type ToolShow, TRANSITS } from "../action/tools/tool_state.ts";
import { clamp, type Facing, FACINGS, TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import {
  between,
  coast,
  flag,
  int,
  oneOf,
  type Protocol,
  type Settings,
  slide,
  text,
  uint,
  type WorldObject,
} from "../engine/mod.ts";
import { GEAR_BITS } from "../folk/gear.ts";
import { MISSILE_ART } from "../folk/gear.ts";
import { type Icon, ICONS } from "../folk/kinds.ts";
import { LOOK_BITS } from "../folk/look.ts";
import {
  STACK_FIELDS,
  type StackView,
  VILLAGER_FIELDS,
  type VillagerView,
} from "./bodies/villagers.ts";
import { CART_TYPE, type CartView } from "./bodies/wayfarers.ts";
import { MAX_NAME_BYTES } from "./credentials.ts";
import { EDITION_BITS } from "./editions.ts";
import { type News, parseRequest, type Request } from "./messages.ts";
import { WARP_FIELDS } from "./weird/warp_fields.ts";

export interface HeroView extends WorldObject, HeroDoing, Bearing, ToolShow {
  readonly type: "hero";
  name: string;
  look: number;
  /** See `unpackGear`. */
  gear: number;
  facing: Facing;
}

export type { StackView, VillagerView };

/** The sides that are no faction's: beasts, guards in pursuit, and what a god has sent to help. */
export const SIDES = { wild: 0, law: 0xffff_fffe, heaven: 0xffff_ffff } as const;

export interface CreatureView extends WorldObject, CreatureDoing {
  readonly type: "creature";
  /** The tag of one of the rules' `foes`. */
  breed: number;
  /** The percentage of their damage that its moves do. */
  might: number;
  art: CreatureArt;
  /** For one of the world's people who has taken up arms, their look plus one. Otherwise 0. */
  guise: number;
  /** Whom it fights for: a faction's id, or one of `SIDES`. See `isAtPeaceWith`. */
  side: number;
  /** What a duellist holds, packed. */
  gear: number;
  facing: Facing;
  health: number;
  maxHealth: number;
}

/** A missile stays where it was loosed, and never changes: each screen works out its flight. */
export interface MissileView extends WorldObject, Loosed {
  readonly type: "missile";
  /** The tag of a foe's move. It is 0 for a hero's missile, which is no threat to those who see it. */
  move: number;
  /** The body that loosed it. */
  by: number;
  /** The percentage of its move's damage that it does. */
  might: number;
}

export interface LootView extends WorldObject {
  readonly type: "loot";
  icon: Icon;
}

/** Anything that a player can see, other than the land. */
export type BodyView =
  | HeroView
  | VillagerView
  | CreatureView
  | MissileView
  | LootView
  | CartView
  | StackView;

/** How near a hero must stand to a villager to talk. */
export const TALK_REACH = 1.75 * TILE;

export const ROPE_REACH = 1.25 * TILE;

export const READ_REACH = 1.45 * TILE;

/** The keys of a tick, and the edition of the rules that the client played it by. */
export interface Input extends Keys {
  edition: number;
}

export const NO_INPUT: Readonly<Input> = { ...NO_KEYS, edition: 0 };

export interface Wire {
  object: BodyView;
  player: HeroState;
  input: Input;
  toServer: Request;
  toClient: News;
}

/**
 * A leap starts and stops dead, and is judged a whole tick at a time. Drawn any more smoothly, it
 * would bite a tick sooner on the screen than on the server.
 */
function leaptShare(
  from: Pick<HeroView | CreatureView, "act">,
  to: Pick<HeroView | CreatureView, "act" | "actTick">,
  { share, spanTicks }: { share: number; spanTicks: number },
): number {
  const change = clamp(spanTicks - to.actTick, 0, spanTicks);
  const start = from.act === "attack" ? 0 : change, end = to.act === "attack" ? spanTicks : change;
  return clamp((Math.floor(share * spanTicks) - start) / Math.max(1, end - start), 0, 1);
}

/** Snapshots come every third tick, but an act is drawn from the very tick that it began. */
function slideAndAct<T extends HeroView | CreatureView>(
  from: T,
  to: T,
  at: { share: number; spanTicks: number },
): T {
  const isLeaping = from.type === "creature" && (from.act === "attack" || to.act === "attack");
  const { x, y } = slide(from, to, isLeaping ? { ...at, share: leaptShare(from, to, at) } : at);
  const ticksGone = at.share * at.spanTicks, ticksLeft = at.spanTicks - ticksGone;
  return to.actTick >= ticksLeft
    ? { ...to, x, y, actTick: Math.floor(to.actTick - ticksLeft) }
    : { ...from, x, y, actTick: from.actTick + Math.floor(ticksGone) };
}

const facing = oneOf(FACINGS), look = uint(LOOK_BITS), name = text(MAX_NAME_BYTES);
const actTick = uint(11), measure = uint(16);

const bearing = {
  posture: oneOf(POSTURES),
  poise: uint(8),
  ailing: uint(3),
  impact: oneOf(IMPACTS),
  impacts: uint(3),
};

const doing = {
  act: oneOf(HERO_ACTS),
  actTick,
  move: uint(32),
  isStepping: flag(),
  isCharged: flag(),
  isWinded: flag(),
  transit: oneOf(TRANSITS),
  boundX: int(14),
  boundY: int(14),
  isLit: flag(),
  ward: uint(7),
};

export function protocolOf(build: string, settings: Partial<Settings> = {}): Protocol<Wire> {
  return {
    version: build,
    types: {
      hero: {
        fields: { name, look, gear: uint(GEAR_BITS), facing, ...doing, ...bearing },
        interpolate: slideAndAct,
        extrapolate: coast,
        urgency: 2,
      },
      villager: {
        fields: VILLAGER_FIELDS,
        interpolate: slide,
        extrapolate: coast,
      },
      creature: {
        fields: {
          breed: uint(32),
          might: uint(9),
          art: oneOf(CREATURE_ART),
          guise: uint(LOOK_BITS + 1),
          side: uint(32),
          gear: uint(GEAR_BITS),
          lift: between(0, MOST_LIFT_PIXELS),
          aimX: between(-MOST_AIM_PIXELS, MOST_AIM_PIXELS),
          aimY: between(-MOST_AIM_PIXELS, MOST_AIM_PIXELS),
          isMarking: flag(),
          phase: between(0, MOST_PHASES - 1),
          transit: oneOf(TRANSITS),
          move: uint(32),
          facing,
          act: oneOf(CREATURE_ACTS),
          actTick,
          health: measure,
          maxHealth: measure,
          ...bearing,
        },
        interpolate: slideAndAct,
        extrapolate: coast,
        urgency: 4,
      },
      missile: {
        fields: {
          art: oneOf(MISSILE_ART),
          move: uint(32),
          by: uint(32),
          might: uint(9),
          launch: uint(LAUNCH_BITS),
          stepX: int(10),
          stepY: int(10),
          flightTicks: uint(11),
          burstPixels: uint(7),
          fuseTicks: uint(10),
        },
        urgency: 8,
      },
      loot: { fields: { icon: oneOf(ICONS) }, interpolate: slide },
      cart: CART_TYPE,
      stack: { fields: STACK_FIELDS },
    },
    player: {
      facing,
      ...doing,
      ...bearing,
      health: measure,
      stamina: uint(10),
      strain: uint(8),
      strainTicks: uint(8),
      bleeding: uint(7),
      poison: uint(7),
      burning: uint(7),
      ailTick: uint(6),
      pushX: int(12),
      pushY: int(12),
      pushTicks: uint(4),
      breathTicks: uint(6),
      gaspTicks: uint(5),
      mercyTicks: uint(6),
      metFrom: uint(32),
      metTicks: uint(7),
      parryTicks: uint(5),
      link: uint(3),
      linkTicks: uint(5),
      wish: oneOf(WISHES),
      wishTicks: uint(4),
      heldAttack: flag(),
      heldRoll: flag(),
      heldGuard: flag(),
      heldItem: flag(),
      aimX: between(-1, 1),
      aimY: between(-1, 1),
      transitTicks: uint(7),
      wardTicks: uint(13),
      ...WARP_FIELDS,
    },
    input: {
      x: between(-1, 1),
      y: between(-1, 1),
      attack: flag(),
      roll: flag(),
      guard: flag(),
      item: flag(),
      edition: uint(EDITION_BITS),
    },
    idleInput: NO_INPUT,
    parseMessage: parseRequest,
    settings: {
      tickRate: TICKS_PER_SECOND,
      snapshotRate: 20,
      interpolationOffsetMs: 100,
      viewHalfWidth: 20 * TILE,
      viewHalfHeight: 14 * TILE,
      clientsPerTick: 64,
      farRounds: 8,
      // With the second that a socket is given to close, a stalled reader is gone within ten.
      stallMs: 8000,
      // The rules list every item, and a writer may declare thousands.
      maxServerMessageBytes: 1 << 24,
      ...settings,
    },
  };
}
