import { BLOOD, SORCERY } from "../../../content/art/figures/lights.ts";
import { STONE } from "../../../content/art/palette.ts";
import type { CreatureAct } from "../../../sim/action/creatures/kinds.ts";
import type { HeroAct, HeroState } from "../../../sim/action/hero.ts";
import type { Warp } from "../../../sim/action/weird/warp_state.ts";
import { isInRefuge } from "../../../sim/action/weird/wounds.ts";
import type { BodyView, CreatureView, HeroView } from "../../../sim/game/protocol.ts";
import type { KnownWeird, Seeming } from "../../../sim/game/weird/messages.ts";
import { isDuellist } from "../../paint/figures/mod.ts";
import type { Atlas } from "../atlas.ts";
import { isOverHero } from "../fading.ts";
import { type Frame, SEE_THROUGH } from "../frame.ts";
import { isMotionReduced } from "../../comfort.ts";
import { glowOf, speckOf } from "../shapes.ts";
import { solesOf } from "../studio.ts";
import { rampOf, TURN } from "./brushes.ts";

/** `unborn` is the client's own: a creature of today, seen from a room where it is long ago. */
export type Guise = Seeming | { as: "unborn" };

/** What the player knows of the weird at one moment. */
export interface Bewitching {
  known: KnownWeird;
  hero: HeroState;
  playerId: number;
  warp: Warp | null | undefined;
}

const BEAST_ACTS: Record<HeroAct, CreatureAct> = {
  idle: "idle",
  walk: "walk",
  attack: "attack",
  roll: "walk",
  use: "idle",
  charge: "idle",
  guard: "idle",
  hurt: "hurt",
  stagger: "stagger",
  fallen: "dead",
};

const HAUNTING_MOTES = 4;

/** How a body is to be drawn, if not as what it is. */
export function guiseOf(
  body: BodyView,
  { known, hero, playerId, warp }: Bewitching,
): Guise | undefined {
  if (body.type === "creature" && isInRefuge(hero, warp)) return { as: "unborn" };
  const seeming = known.seemings.get(body.id);
  // The player has the whole screen to tell them that they are haunted.
  return seeming?.as === "haunted" && body.id === playerId ? undefined : seeming;
}

/** The body to draw in place of one that wears another's shape. */
function shapeOf(body: BodyView, guise: Guise): BodyView {
  if (guise.as === "beast" && body.type === "hero") return beastOf(body, guise.art);
  if (guise.as !== "person") return body;
  if (body.type === "hero") return { ...body, look: guise.look };
  if (body.type !== "creature") return body;
  const art = isDuellist(body.art) ? body.art : "cutthroat";
  return { ...body, art, guise: guise.look + 1, lift: 0 };
}

function beastOf(hero: HeroView, art: CreatureView["art"]): CreatureView {
  const unaimed = { lift: 0, aimX: 0, aimY: 0, isMarking: false };
  const unnamed = { breed: 0, might: 0, side: 0, guise: 0, phase: 0, health: 1, maxHealth: 1 };
  return { ...hero, ...unaimed, ...unnamed, type: "creature", art, act: BEAST_ACTS[hero.act] };
}

/** In pixels. */
const GHOST = { width: 14, height: 22 };

/** Whether a body holds its pose, without so much as breathing. */
export function isFrozen(guise?: Guise): boolean {
  return guise?.as === "stone" || guise?.as === "stilled";
}

/** The colour that is laid over a body and how thickly, and how solid the whole is. */
function washOf(guise: Guise): { colour: number; depth: number; alpha: number } | null {
  switch (guise.as) {
    case "shadow":
      return { colour: SORCERY[1], depth: 0.7, alpha: 0.85 };
    case "spite":
      return { colour: BLOOD[1], depth: 0.75, alpha: 1 };
    case "stone":
      return { colour: STONE[4], depth: 0.4, alpha: 1 };
    case "stilled":
      return { colour: rampOf(guise.hue)[3], depth: 0.4, alpha: 1 };
    case "ghost":
      return { colour: rampOf(guise.hue)[4], depth: 0.6, alpha: 0.6 };
    case "unborn":
      return { colour: STONE[4], depth: 1, alpha: 0.14 };
    default:
      return null;
  }
}

/** Has `add` put a body into the frame, and then dresses whatever it put there. */
export function addGuised(
  frame: Frame,
  atlas: Atlas,
  { body, guise, add }: { body: BodyView; guise: Guise; add(shape: BodyView): void },
): void {
  const { standing, shadows, signs } = frame, wash = washOf(guise);
  const before = { standing: standing.length, shadows: shadows.length, signs: signs.length };
  add(shapeOf(body, guise));
  if (guise.as === "haunted") addHaunting(frame, atlas, { body, colour: rampOf(guise.hue)[3] });
  if (!wash) return;
  const { x, y } = solesOf(body);
  const isInTheWay = guise.as === "ghost" && isOverHero({ x, y, ...GHOST }, frame);
  for (const placed of standing.splice(before.standing)) {
    const alpha = (placed.alpha ?? 1) * wash.alpha * (isInTheWay ? SEE_THROUGH : 1);
    const picture = atlas.tinted(placed.picture, wash.colour);
    standing.push({ ...placed, alpha }, { ...placed, picture, alpha: alpha * wash.depth });
  }
  if (wash.alpha < 1) shadows.length = before.shadows;
  if (guise.as === "unborn") signs.length = before.signs;
  if (guise.as === "ghost") frame.glows.push({ picture: glowOf(atlas, 32), x, y: y - 10 });
}

/** Specks that circle the head of somebody whom a weird has hold of. */
function addHaunting(
  frame: Frame,
  atlas: Atlas,
  { body, colour }: { body: BodyView; colour: number },
): void {
  const { x, y } = solesOf(body), turn = isMotionReduced.value ? 0.4 : frame.moment.nowMs / 700;
  for (let mote = 0; mote < HAUNTING_MOTES; mote++) {
    const angle = turn + mote / HAUNTING_MOTES * TURN;
    const at = {
      x: Math.round(x + 11 * Math.cos(angle)),
      y: Math.round(y - 14 + 4 * Math.sin(angle)),
    };
    frame.signs.push({ picture: speckOf(atlas, colour, 2), ...at, alpha: 0.9 });
  }
}
