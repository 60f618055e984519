import { BLOOD } from "../../content/art/figures/lights.ts";
import { type Flight, landingOf, spanOf, spotAt } from "../../sim/action/tools/flight.ts";
import { PIXEL, type Point } from "../../sim/core/mod.ts";
import type { MissileArt } from "../../sim/folk/gear.ts";
import { SPENT_TICKS } from "../../sim/game/foreseen_tools.ts";
import type { BodyView } from "../../sim/game/protocol.ts";
import {
  MISSILE_FRAMES,
  MISSILE_TURNS,
  paintChainLink,
  paintMissile,
} from "../paint/figures/mod.ts";
import type { Airborne } from "./airborne.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { glowOf, shadowOf } from "./shapes.ts";
import { markOf } from "./tells.ts";

/** How far above the ground a missile leaves the hand, and a lobbed one lies. */
export const HAND_PIXELS = 8;
const LYING_PIXELS = 3;
const HIGHEST_LOB_PIXELS = 52;
const LINK_PIXELS = 4;
const SPIN_TICKS = 4;

const REELING_TICKS = 8;

/** A fuse blinks twice as fast for the last of its ticks. */
const BLINKS = { slowTicks: 10, fastTicks: 4, lastTicks: 28 } as const;

const GLOWING: readonly MissileArt[] = ["fire_arrow", "fireball", "frost_bolt", "hex", "bomb"];

export function missileOf(atlas: Atlas, art: MissileArt, way: Point, age = 0): Picture {
  const turn = Math.round(Math.atan2(way.y, way.x) / (2 * Math.PI) * MISSILE_TURNS);
  const frame = Math.floor(age / SPIN_TICKS) % MISSILE_FRAMES;
  return atlas.get(`missile ${art} ${turn} ${frame}`, () => paintMissile(art, { turn, frame }));
}

export function addMissiles(
  frame: Frame,
  atlas: Atlas,
  { airborne, bodies }: { airborne: readonly Airborne[]; bodies: readonly BodyView[] },
): void {
  for (const missile of airborne) {
    const { flight, age, by } = missile;
    if (flight.space !== frame.camera.space) continue;
    if (flight.burstPixels > 0) {
      if (age < spanOf(flight)) addLobbed(frame, atlas, missile);
    } else if (flight.art !== "hook") addStraight(frame, atlas, missile);
    else {
      const thrower = bodies.find(({ id }) => id === by);
      const isHauled = thrower?.type === "hero" && thrower.transit === "haul";
      if (thrower && !isHauled) addHook(frame, atlas, { missile, hand: inPixels(thrower) });
    }
  }
}

/** A chain from a hand to a hook, both given by the ground under them. */
export function addChain(
  frame: Frame,
  atlas: Atlas,
  { from, to }: Record<"from" | "to", Point>,
): void {
  const way = { x: to.x - from.x, y: to.y - from.y }, length = Math.hypot(way.x, way.y);
  const link = atlas.get("chain link", paintChainLink);
  // Counted from the hook, so that the links are seen to run.
  for (let back = 2 * LINK_PIXELS; back < length - LINK_PIXELS; back += LINK_PIXELS) {
    const x = Math.round(to.x - way.x * back / length),
      y = Math.round(to.y - way.y * back / length);
    frame.standing.push({ picture: link, x, y: y - HAND_PIXELS, feet: y });
  }
  const picture = missileOf(atlas, "hook", way);
  frame.standing.push({ picture, x: to.x, y: to.y - HAND_PIXELS, feet: to.y + HAND_PIXELS });
}

function addHook(
  frame: Frame,
  atlas: Atlas,
  { missile: { flight, age }, hand }: { missile: Airborne; hand: Point },
): void {
  const out = 1 - Math.max(0, age - flight.flightTicks) / REELING_TICKS;
  if (out <= 0) return;
  const { x, y } = inPixels(spotAt(flight, age));
  const to = {
    x: Math.round(hand.x + (x - hand.x) * out),
    y: Math.round(hand.y + (y - hand.y) * out),
  };
  addChain(frame, atlas, { from: hand, to });
}

function wayOf({ stepX, stepY }: Flight): Point {
  return { x: stepX, y: stepY };
}

function addStraight(frame: Frame, atlas: Atlas, { flight, age }: Airborne): void {
  const { art, flightTicks } = flight, { x, y } = inPixels(spotAt(flight, age));
  const spent = (age - flightTicks) / SPENT_TICKS;
  if (spent > 0) {
    if (spent >= 1 || (art !== "arrow" && art !== "fire_arrow")) return;
    const picture = missileOf(atlas, "arrow", wayOf(flight)), alpha = Math.min(1, 3 * (1 - spent));
    frame.standing.push({ picture, x, y: y - LYING_PIXELS, feet: y, alpha });
    return;
  }
  const picture = missileOf(atlas, art, wayOf(flight), age);
  frame.shadows.push({ picture: shadowOf(atlas, 3, 1.5), x, y });
  addAloft(frame, atlas, { art, picture, ground: { x, y }, liftPixels: HAND_PIXELS });
}

function addLobbed(frame: Frame, atlas: Atlas, { flight, age, whose }: Airborne): void {
  const { art, flightTicks, burstPixels } = flight, ground = inPixels(spotAt(flight, age));
  const share = Math.min(1, age / flightTicks), left = spanOf(flight) - age;
  const pixels = Math.hypot(flight.stepX, flight.stepY) * flightTicks / PIXEL;
  const arc = Math.min(HIGHEST_LOB_PIXELS, pixels / 3 + flightTicks / 3) * 4 * share * (1 - share);
  const liftPixels = Math.round(LYING_PIXELS + (HAND_PIXELS - LYING_PIXELS) * (1 - share) + arc);
  const beat = left < BLINKS.lastTicks ? BLINKS.fastTicks : BLINKS.slowTicks;
  const picture = missileOf(atlas, art, wayOf(flight), age);
  frame.shadows.push({ picture: shadowOf(atlas, 4, 2), ...ground });
  addAloft(frame, atlas, { art, picture, ground, liftPixels });
  if (share === 1 && Math.floor(left / beat) % 2 === 0) {
    const flash = atlas.tinted(picture, BLOOD[left < BLINKS.lastTicks ? 4 : 3]);
    frame.signs.push({ picture: flash, x: ground.x, y: ground.y - liftPixels, alpha: 0.7 });
  }
  // Another player's bomb can do no harm here, so it has no ring.
  if (whose === "other") return;
  const mark = {
    picture: markOf(atlas, burstPixels, age / spanOf(flight)),
    ...inPixels(landingOf(flight)),
  };
  frame.flats.push({ ...mark, alpha: whose === "own" ? 0.55 : 1 });
  frame.signs.push({ ...mark, alpha: frame.moment.darkness / 2 });
}

function addAloft(
  frame: Frame,
  atlas: Atlas,
  { art, picture, ground, liftPixels }: {
    art: MissileArt;
    picture: Picture;
    ground: Point;
    liftPixels: number;
  },
): void {
  const placed = { picture, x: ground.x, y: ground.y - liftPixels };
  frame.standing.push({ ...placed, feet: ground.y + liftPixels - LYING_PIXELS });
  // The night does not dim it, or it could not be dodged.
  frame.signs.push({ ...placed, alpha: frame.moment.darkness });
  if (GLOWING.includes(art)) frame.glows.push({ ...placed, picture: glowOf(atlas, 24) });
}
