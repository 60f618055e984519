import { type DuellistArt, DUELLISTS } from "../../../content/art/figures/gear.ts";
import { ARMS } from "../../../content/art/figures/wardrobes.ts";
import type { Facing, Point } from "../../../sim/core/mod.ts";
import type { Gear } from "../../../sim/folk/gear.ts";
import type { Look } from "../../../sim/folk/look.ts";
import type { Sprite } from "../sprite.ts";
import { bowAt, flaskAt, isBow, lengthOf, shieldAt, toolAt, weaponAt } from "./arms.ts";
import { bodyOf, placeOf } from "./body.ts";
import { type ArmGesture, BARE_GUARDS, GUARDS, MOTIONS, PULL_PIXELS } from "./gestures.ts";
import { type Grid, grounded, mirrored, moved, type Offset, over, turned } from "./layers.ts";
import { carriedBy, type Dressed, dressed, kitOf, weaponOf } from "./outfits.ts";
import { bakeOutlined, chosen, personKey } from "./roles.ts";
import { tumbleOf } from "./roll.ts";
import { type Bearing, BEARINGS, type Frames, LABOURS, type Stance, STANCES } from "./stances.ts";
import { TURN } from "./strokes.ts";
import { checkFrame, faced, type View, VIEW_OF } from "./views.ts";

export const PERSON_FRAMES = {
  idle: 2,
  walk: 4,
  stance: 2,
  windUp: 2,
  attack: 4,
  roll: 4,
  rise: 1,
  block: 1,
  parry: 1,
  guardBroken: 1,
  hurt: 1,
  stagger: 2,
  death: 4,
  work: 4,
} as const;
export type PersonPose = keyof typeof PERSON_FRAMES;

export interface Posing {
  pose: PersonPose;
  facing: Facing;
  frame: number;
  /** Without it, a person has what their trade and nation give them. */
  gear?: Gear;
  /** Of a wind-up or an attack. A slash, unless given. */
  gesture?: ArmGesture;
  /** A frame of the walk, for the legs of one who steps behind a guard or with a charge. */
  stride?: number;
}

/** One frame of one person, ready to be laid out. */
interface Sitting extends Omit<Posing, "facing"> {
  look: Dressed;
  view: View;
}

/** Where the middle of a shield hangs when it is not raised. */
const SHIELD_PLACES: Readonly<Record<View, Offset>> = {
  front: [-6, -4],
  side: [-1, -4],
  back: [6, -4],
};

/** A bow is gripped in the middle, and would trail on the ground. */
const BOW_LIFT_PIXELS = 4;

/** The way that a spin turns. */
const CLOCKWISE: readonly Facing[] = ["north", "east", "south", "west"];

function armOf({ look, gear }: Sitting, bearing?: Bearing): Grid {
  if (!gear) return toolAt(weaponOf(look), bearing);
  return gear.weapon ? weaponAt(gear.weapon, bearing) : [];
}

function shieldOf({ look, gear }: Sitting, view: View): Grid {
  const shield = gear ? gear.shield : ARMS[look.style].shield;
  return shield ? shieldAt(shield, view) : [];
}

function framesOf({ pose, look, gear, gesture = "slash" }: Sitting): Frames {
  switch (pose) {
    case "windUp":
    case "attack":
      return MOTIONS[gesture][pose];
    case "block":
    case "parry":
      return gear?.shield === null ? BARE_GUARDS[pose] : GUARDS[pose];
    case "guardBroken":
    case "stance":
      return GUARDS[pose];
    case "work":
      return LABOURS[kitOf(look).labour];
    default:
      return STANCES[pose === "roll" ? "idle" : pose];
  }
}

/** Standing or walking. What is carried is held out from the body, or it would hide the face. */
function atEase(sitting: Sitting, stance: Stance): Grid {
  const { look, view, gear } = sitting, tool = carriedBy(look);
  const upright = gear ? armOf(sitting) : tool ? toolAt(tool) : [];
  const out = gear ? 1 : 0;
  const hand: Offset = [
    { front: 6 + out, side: 6 + out, back: -8 - out }[view],
    Math.max(-6, stance.hand[1]) - (isBow(gear?.weapon ?? null) ? BOW_LIFT_PIXELS : 0),
  ];
  // From the side it is in the far hand, which leaves the near arm to swing.
  const offHand = view === "side" ? stance.hand : stance.offHand;
  const figure = upright.length === 0 ? bodyOf(look, { view, stance, held: [] }) : bodyOf(look, {
    view,
    stance: { ...stance, hand, offHand, bearing: "n", behind: view !== "front" },
    held: view === "back" ? mirrored(upright) : upright,
  });
  if (!gear && (!kitOf(look).bearsShield || look.build === "child")) return figure;
  const face = shieldOf(sitting, view === "back" ? "back" : "front");
  const swing = view === "side" ? stance.hand[0] >> 1 : 0;
  const shield = moved(moved(face, SHIELD_PLACES[view]), [swing, stance.lean?.[1] ?? 0]);
  return view === "back" ? over(shield, figure) : over(figure, shield);
}

/** What the leading hand holds, and what the other does. */
function handfulsOf(sitting: Sitting, { bearing = "ne", isShielding }: Stance): [Grid, Grid] {
  const { pose, frame, gesture, gear, view } = sitting;
  const shield = gear ? shieldOf(sitting, view === "front" ? "front" : "back") : [];
  if (isShielding) {
    const slung = gesture === "bash" || isBow(gear?.weapon ?? null) ? "n" : bearing;
    return [shieldOf(sitting, view), gear ? armOf(sitting, slung) : []];
  }
  if (gesture === "shoot") {
    const pullPixels = pose === "windUp" ? PULL_PIXELS[frame] ?? 0 : 0;
    return [bowAt(gear?.weapon ?? null, { bearing, pullPixels }), []];
  }
  if (gesture === "drink") return [flaskAt(bearing), shield];
  return [gesture === "throw" ? [] : armOf(sitting, bearing), shield];
}

function fighting(sitting: Sitting, stance: Stance): Grid {
  const { look, view } = sitting, [held, other] = handfulsOf(sitting, stance);
  const figure = bodyOf(look, {
    view,
    stance: stance.isShielding ? { ...stance, bearing: undefined } : stance,
    held,
  });
  const offHand = moved(moved(other, placeOf(look, stance, stance.offHand)), [1, 1]);
  return view === "front" && !stance.isShielding ? over(figure, offHand) : over(offHand, figure);
}

function figureOf(sitting: Sitting): Grid {
  const { look, pose, view, frame, gear, stride } = sitting;
  if (pose === "roll") return tumbleOf(look, { view, frame, gear });
  const posed = chosen(framesOf(sitting)[view], frame, "frame");
  const legs = stride === undefined
    ? posed.legs
    : chosen(STANCES.walk[view], stride, "stride").legs;
  const stance = { ...posed, legs };
  if (pose === "idle" || pose === "walk") return atEase(sitting, stance);
  if (pose === "work") {
    return bodyOf(look, { view, stance, held: toolAt(kitOf(look).tool, stance.bearing) });
  }
  const isEmptyHanded = pose === "death" || (!gear && pose in STANCES);
  if (!isEmptyHanded) return fighting(sitting, stance);
  const figure = bodyOf(look, { view, stance, held: [] });
  const isLying = pose === "death" && frame === PERSON_FRAMES.death - 1;
  return isLying ? grounded(turned(figure, 1)) : figure;
}

function paint(look: Dressed, posing: Posing): Sprite {
  const { pose, frame, gesture } = posing;
  checkFrame(frame, { of: pose, count: PERSON_FRAMES[pose] });
  const quarters = pose === "attack" && gesture === "spin" ? frame : 0;
  const facing = chosen(CLOCKWISE, (CLOCKWISE.indexOf(posing.facing) + quarters) % 4, "facing");
  const figure = figureOf({ ...posing, look, view: VIEW_OF[facing] });
  return bakeOutlined(faced(figure, facing), personKey(look));
}

/** The origin is the ground under the body's centre. */
export function paintPerson(look: Dressed, posing: Posing): Sprite {
  return paint(posing.gear ? dressed(look, posing.gear) : look, posing);
}

/** The place that is `share` of the way from the grip of the weapon to its point. */
export function alongWeapon(look: Look, posing: Posing, share: number): Point {
  const view = VIEW_OF[posing.facing];
  const stance = chosen(framesOf({ ...posing, look, view })[view], posing.frame, "frame");
  const [x, y] = placeOf(look, stance, stance.hand);
  const radians = BEARINGS.indexOf(stance.bearing ?? "n") / BEARINGS.length * TURN;
  const out = share * lengthOf(posing.gear?.weapon ?? null);
  return {
    x: Math.round(x + 1 + Math.sin(radians) * out) * (posing.facing === "west" ? -1 : 1),
    y: Math.round(y + 1 - Math.cos(radians) * out),
  };
}

export function isDuellist(art: string): art is DuellistArt {
  return Object.hasOwn(DUELLISTS, art);
}

/** A duellist's harness is their own, whatever they wear; `gear` says what is in their hands. */
export function paintDuellist(art: DuellistArt, posing: Posing): Sprite {
  const { look, cut, arms, isTowering } = DUELLISTS[art];
  const gear = posing.gear?.weapon ? posing.gear : { ...arms, armour: null, helm: null };
  const dye = cut[1] === "mail" ? "grey" : "cloth";
  return paint({ ...look, cut, isTowering, dye }, { ...posing, gear });
}
