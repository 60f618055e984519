import { BLOOD, GLEAM } from "../../content/art/figures/lights.ts";
import { isRush } from "../../sim/action/creatures/attacks.ts";
import { ACT_TICKS, isBossArt } from "../../sim/action/creatures/mod.ts";
import type { Move } from "../../sim/action/kinds.ts";
import { unpackGear } from "../../sim/folk/gear.ts";
import { unpackLook } from "../../sim/folk/look.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { CreatureView } from "../../sim/game/protocol.ts";
import type { Banner } from "../../sim/society/banners.ts";
import {
  type Bulk,
  bulkOf,
  isDuellist,
  lightOf,
  paintCreature,
  paintDuellist,
  paintPerson,
} from "../paint/figures/mod.ts";
import { addBoss, likenessOfBoss, poseOfBoss } from "./bosses.ts";
import type { Frame } from "./frame.ts";
import { addPlunge, isPlunging } from "./plunges.ts";
import { poseOfCreature, poseOfDuellist, tickInMove, type Timing } from "./poses.ts";
import { seenMoveOf } from "./repertoire.ts";
import { glowOf, healthBarOf, shadowOf, signOf } from "./shapes.ts";
import { addPennant } from "./standards.ts";
import { BOSS_PAINTER, isStranger, STRANGER, STRANGER_BULK } from "./strangers.ts";
import { type Likeness, nameOf, solesOf, type Studio } from "./studio.ts";
import { addAilments, addStars, type Outline } from "./symptoms.ts";
import { addTell } from "./tells.ts";

const DUELLIST_BULK: Bulk = { height: 29, shadowWidth: 18, shadowHeight: 6 };

/** These are a light in the dark, and so is a duellist, whose every move must be read. */
const GLOWING: readonly CreatureView["art"][] = ["wisp", "fire_beetle", "hob_firebrand"];

/** These are drawn already off the ground. */
const HOVERING: readonly CreatureView["art"][] = ["wasp", "wisp", "frost_wraith"];

/** A blow that is carried further than this is made with the body, and leaves no trail. */
const LEAP_PIXELS = 20;

const REARING_PIXELS = 10;

export function sizeOf({ art }: Pick<CreatureView, "art">): Bulk {
  if (isBossArt(art)) return BOSS_PAINTER.get()?.bulkOfBoss(art) ?? STRANGER_BULK;
  if (isDuellist(art)) return DUELLIST_BULK;
  return isStranger(art) ? STRANGER_BULK : bulkOf(art);
}

export function likenessOfCreature(body: CreatureView, timing: Timing): Likeness {
  const { art, facing, gear, guise } = body;
  if (isBossArt(art)) return likenessOfBoss(art, poseOfBoss(body, timing), body);
  if (isDuellist(art)) {
    const posed = poseOfDuellist(body, timing),
      posing = { ...posed, facing, gear: unpackGear(gear) };
    return {
      name: `${art} ${guise} ${gear} ${nameOf(posed, facing)}`,
      paint: () => guise ? paintPerson(unpackLook(guise - 1), posing) : paintDuellist(art, posing),
    };
  }
  if (isStranger(art)) return STRANGER;
  const posed = poseOfCreature(body, timing);
  return {
    name: `${art} ${posed.pose} ${facing} ${posed.frame}`,
    paint: () => paintCreature(art, { ...posed, facing }),
  };
}

export function addCreature(
  frame: Frame,
  studio: Studio,
  { body, rules, isFrozen, banner }: {
    body: CreatureView;
    rules: Rules;
    isFrozen?: boolean;
    /** Of the side that it fights on, if it is a soldier. */
    banner?: Banner;
  },
): void {
  const { atlas } = studio, { nowMs } = frame.moment, { art, act, actTick, posture } = body;
  const { flinches } = studio.jolts.of(body, nowMs), move = seenMoveOf(body, rules);
  if (isBossArt(art)) {
    addBoss(frame, studio, { body, art, rules });
    if (move && (act === "attack" || act === "recover")) addTrail(frame, studio, { body, move });
    return;
  }
  const shown = flinches && act !== "dead" ? { ...body, act: "hurt" as const } : body;
  const likeness = likenessOfCreature(shown, {
    move,
    nowMs: (isFrozen ? 0 : nowMs) + body.id * 137,
  });
  const { height, shadowWidth, shadowHeight } = sizeOf(body), at = solesOf(body);
  if (isPlunging(body)) return addPlunge(frame, atlas, { body, likeness });
  const lift = HOVERING.includes(art) ? 0 : body.lift;
  const isBuried = posture === "beyond" && act === "windUp";
  const alpha = act === "blink" ? Math.max(0, 1 - actTick / ACT_TICKS.blink) : 1;
  const rim = act === "stance" ? BLOOD[3] : posture === "parry" ? GLEAM[3] : undefined;
  const { originY } = studio.stand(frame, body, { likeness, at, lift, alpha, rim });
  // A wind-up rears above the usual height, and its sign must clear it.
  const top = act === "windUp" && !isDuellist(art)
    ? Math.min(originY, height + REARING_PIXELS)
    : height;
  const outline = { x: at.x, y: at.y - lift, width: shadowWidth, height: top };
  if (act === "hidden") return;
  if (!isBuried) {
    frame.shadows.push({ picture: shadowOf(atlas, shadowWidth / 2, shadowHeight / 2), ...at });
  }
  if (act === "dead") return;
  if (banner) addPennant(frame, atlas, { banner, at, facing: body.facing });
  if (GLOWING.includes(art) || isDuellist(art)) {
    frame.glows.push({ picture: glowOf(atlas, 32), x: at.x, y: outline.y - 8 });
  }
  addAilments(frame, atlas, { body, outline });
  if (move && (act === "attack" || act === "recover")) addTrail(frame, studio, { body, move });
  if (move && (shown.act === "windUp" || shown.act === "stance")) {
    addTell(frame, atlas, { body, move, outline });
  } else addSigns(frame, studio, { body, outline });
}

function addSigns(
  frame: Frame,
  { atlas }: Studio,
  { body: { act, health, maxHealth }, outline }: { body: CreatureView; outline: Outline },
): void {
  const above = { x: outline.x, y: outline.y - outline.height - 3 };
  if (act === "stagger") addStars(frame, atlas, outline);
  else if (act === "notice") frame.signs.push({ picture: signOf(atlas, "alarm"), ...above });
  else if (health < maxHealth && act !== "blink") {
    // In a dark room a bar would give its foe away, so there it needs light like anything else.
    const layer = frame.isUnlit(outline) ? frame.overhead : frame.signs;
    layer.push({ picture: healthBarOf(atlas, health / maxHealth), ...above });
  }
}

/** A foe's trail is red, so that in a melee it is not taken for the player's own. */
function addTrail(
  frame: Frame,
  studio: Studio,
  { body, move }: { body: CreatureView; move: Move },
): void {
  const isArmed = isDuellist(body.art) || isBossArt(body.art) && !isRush(move);
  if (move.lungePixels > LEAP_PIXELS && !isArmed) return;
  const { x, y } = solesOf(body), { facing, isMarking, aimX, aimY } = body, light = lightOf(move);
  studio.swing(frame, move, {
    tick: tickInMove(body, move),
    facing,
    at: isMarking ? { x: x + aimX, y: y + aimY } : { x, y },
    light: light === GLEAM ? BLOOD : light,
  });
}
