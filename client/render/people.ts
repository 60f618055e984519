import { GLEAM, SUNLIGHT } from "../../content/art/figures/lights.ts";
import { STONE } from "../../content/art/palette.ts";
import type { HeroState } from "../../sim/action/hero.ts";
import { AHEAD, type Point } from "../../sim/core/mod.ts";
import { unpackGear } from "../../sim/folk/gear.ts";
import { unpackLook } from "../../sim/folk/look.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { HeroView, VillagerView } from "../../sim/game/protocol.ts";
import { alongWeapon, lightOf, paintPerson } from "../paint/figures/mod.ts";
import type { Frame } from "./frame.ts";
import { isFlashingReduced, isMotionReduced } from "../comfort.ts";
import { addPlunge, isPlunging } from "./plunges.ts";
import { contactTickOf, type PersonPosed, poseOfHero, weightOf } from "./poses.ts";
import { ownMoveOf, seenMoveOf } from "./repertoire.ts";
import { effectOf, glowOf, shadowOf, twinkleOf } from "./shapes.ts";
import { HEAD_HEIGHT, type Likeness, nameOf, solesOf, type Studio } from "./studio.ts";
import { addAilments, addStars } from "./symptoms.ts";

/** How far a hero sees in a dark room without a light. */
const GROPING_PIXELS = 24;
const SIGHT_PIXELS = { own: 52, other: 24 };
/** Others' glows begin to fade with this many bodies about, and are gone with twice as many. */
const CROWD = 30;
const SIZE = { width: 14, height: HEAD_HEIGHT };
const BLINK_TICKS = 4;
const GLEAM_MS = 70;

/** Another player's charge is taken to need this long. */
const USUAL_CHARGE_TICKS = 32;

/** How far behind a light roll its shadows are, in pixels. */
const AFTERIMAGES = [14, 7];

export function likenessOfPerson(body: HeroView | VillagerView, posed: PersonPosed): Likeness {
  const { look, facing } = body, gear = body.type === "hero" ? body.gear : undefined;
  return {
    name: `person ${look} ${gear} ${nameOf(posed, facing)}`,
    paint: () =>
      paintPerson(unpackLook(look), {
        ...posed,
        facing,
        gear: gear === undefined ? gear : unpackGear(gear),
      }),
  };
}

/** `own` is given for the player's hero, of whom more is known. `crowd` counts the bodies about. */
export function addHero(
  frame: Frame,
  studio: Studio,
  { body, own, rules, crowd }: { body: HeroView; own?: HeroState; rules: Rules; crowd: number },
): void {
  const { atlas } = studio, { facing, act } = body, at = solesOf(body);
  const move = own ? ownMoveOf(body, rules) : seenMoveOf(body, rules);
  // The picture pauses on a hit, and must not catch the blade still on its way.
  const isLanding = move && act === "attack" && body.actTick >= move.windUpTicks &&
    studio.jolts.of(body, frame.moment.nowMs).connects;
  const actTick = Math.max(body.actTick, isLanding ? contactTickOf(move) : 0);
  const posed = poseOfHero({ ...body, actTick }, { move, nowMs: frame.moment.nowMs });
  const likeness = likenessOfPerson(body, posed), outline = { ...at, ...SIZE };
  if (isPlunging(body)) return addPlunge(frame, atlas, { body, likeness });
  frame.shadows.push({ picture: shadowOf(atlas, 7, 3), ...at });
  addGlow(frame, studio, { at, isOwn: own !== undefined, crowd });
  const isDarting = move && act === "roll" && body.posture === "beyond" &&
    weightOf(move) === "light";
  if (isDarting) {
    addAfterimages(frame, studio, {
      likeness,
      at,
      way: own ? { x: own.aimX, y: own.aimY } : AHEAD[facing],
    });
  }
  studio.stand(frame, body, {
    likeness,
    at,
    alpha: own ? opacityOf(own) : 1,
    rim: body.posture === "parry" ? GLEAM[3] : body.isCharged ? SUNLIGHT[3] : undefined,
    canWait: !own,
  });
  addAilments(frame, atlas, { body: own ?? body, outline });
  if (act === "stagger") addStars(frame, atlas, outline);
  if (!move) return;
  if (act !== "charge") {
    const light = body.isWinded ? STONE : lightOf(move);
    return studio.swing(frame, move, { tick: actTick, facing, at, light });
  }
  const share = Math.min(1, actTick / (own ? rules.weapon.chargeTicks : USUAL_CHARGE_TICKS));
  addGleam(frame, studio, { body, posed, share });
}

/** Others' glows are small, and fade out in a crowd, where they would be most of a frame's work. */
function addGlow(
  frame: Frame,
  { atlas }: Studio,
  { at, isOwn, crowd }: { at: Point; isOwn: boolean; crowd: number },
): void {
  const { darkness, unlit } = frame.moment, isGroping = frame.isUnlit(at);
  const alpha = isGroping ? 1 : 0.6 * (isOwn ? 1 : Math.min(1, 2 - crowd / CROWD));
  if (darkness === 0 || alpha <= 0) return;
  const picture = isGroping
    ? glowOf(atlas, GROPING_PIXELS, "faint")
    : glowOf(atlas, isOwn ? SIGHT_PIXELS.own : SIGHT_PIXELS.other, unlit && "fire");
  frame.glows.push({ picture, x: at.x, y: at.y - 8, alpha });
}

/** A hero blinks for as long as a wound keeps further blows off. */
function opacityOf({ mercyTicks, act }: HeroState): number {
  if (mercyTicks === 0 || act === "hurt" || act === "fallen") return 1;
  if (isFlashingReduced.value) return 0.75;
  return Math.floor(mercyTicks / BLINK_TICKS) % 2 ? 0.65 : 1;
}

function addAfterimages(
  frame: Frame,
  { atlas }: Studio,
  { likeness, at, way }: { likeness: Likeness; at: Point; way: Point },
): void {
  if (isMotionReduced.value) return;
  const picture = atlas.tinted(atlas.get(likeness.name, likeness.paint), GLEAM[3]);
  AFTERIMAGES.forEach((back, index) => {
    const x = at.x - way.x * back, y = at.y - way.y * back;
    frame.standing.push({ picture, x, y, feet: at.y - 1, alpha: 0.2 * (index + 1) });
  });
}

/** A spark that runs up the blade as the charge builds, and blazes at its point when it is full. */
function addGleam(
  frame: Frame,
  { atlas }: Studio,
  { body, posed, share }: { body: HeroView; posed: PersonPosed; share: number },
): void {
  const { look, gear, facing, isCharged } = body, at = solesOf(body);
  const posing = { ...posed, facing, gear: unpackGear(gear) };
  const { x, y } = alongWeapon(unpackLook(look), posing, isCharged ? 1 : share);
  const picture = isCharged
    ? twinkleOf(atlas, "tell", frame.moment.nowMs / GLEAM_MS)
    : effectOf(atlas, "glint", Math.min(2, share * 3));
  frame.signs.push({ picture, x: at.x + x, y: at.y + y });
}
