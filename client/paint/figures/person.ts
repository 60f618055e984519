import toolsText from "../../../content/art/figures/tools.txt" with { type: "text" };
import { ARMS } from "../../../content/art/figures/wardrobes.ts";
import type { Facing } from "../../../sim/core/mod.ts";
import type { Look } from "../../../sim/folk/look.ts";
import type { Sprite } from "../sprite.ts";
import { bodyOf } from "./body.ts";
import { type Grid, grounded, mirrored, moved, type Offset, over, turned } from "./layers.ts";
import { carriedBy, kitOf, weaponOf } from "./outfits.ts";
import { bakeOutlined, chosen, personKey, readGrids } from "./roles.ts";
import { tumbleOf } from "./roll.ts";
import { type Bearing, BEARINGS, LABOURS, type Stance, STANCES } from "./stances.ts";
import { checkFrame, faced, type View, VIEW_OF } from "./views.ts";

export const PERSON_FRAMES = {
  idle: 2,
  walk: 4,
  windUp: 2,
  attack: 4,
  roll: 4,
  block: 1,
  hurt: 1,
  death: 4,
  work: 4,
} as const;
export type PersonPose = keyof typeof PERSON_FRAMES;

const TOOLS = readGrids(toolsText, { name: "tools", of: "person" });

function pointed(tool: string, bearing: Bearing = "n"): Grid {
  const eighths = BEARINGS.indexOf(bearing);
  return turned(TOOLS.get(`${tool}.${eighths % 2 ? "slant" : "up"}`), eighths >> 1);
}

/** Where the middle of a shield hangs when it is not raised. */
const SHIELD_PLACES: Readonly<Record<View, Offset>> = {
  front: [-6, -4],
  side: [-1, -4],
  back: [6, -4],
};

function shieldOf({ style }: Look, view: View): Grid {
  return TOOLS.get(`${ARMS[style].shield}.${view}`);
}

function shielded(
  figure: Grid,
  { look, view, stance }: { look: Look; view: View; stance: Stance },
): Grid {
  if (!kitOf(look).bearsShield || look.build === "child") return figure;
  const face = shieldOf(look, view === "back" ? "back" : "front");
  const swing = view === "side" ? stance.hand[0] >> 1 : 0;
  const shield = moved(moved(face, SHIELD_PLACES[view]), [swing, stance.lean?.[1] ?? 0]);
  return view === "back" ? over(shield, figure) : over(figure, shield);
}

/** What is carried is held out from the body, or it would hide the face. */
function carrying(look: Look, { view, stance }: { view: View; stance: Stance }): Grid {
  const carried = carriedBy(look);
  if (!carried) return bodyOf(look, { view, stance, held: [] });
  const upright = pointed(carried);
  const hand = [{ front: 6, side: 6, back: -8 }[view], Math.max(-6, stance.hand[1])] as const;
  // From the side it is in the far hand, which leaves the near arm to swing.
  const offHand = view === "side" ? stance.hand : stance.offHand;
  return bodyOf(look, {
    view,
    stance: { ...stance, hand, offHand, bearing: "n", behind: view !== "front" },
    held: view === "back" ? mirrored(upright) : upright,
  });
}

function figureOf(
  look: Look,
  { pose, view, frame }: { pose: PersonPose; view: View; frame: number },
): Grid {
  if (pose === "roll") return tumbleOf(look, { view, frame });
  const { tool, labour } = kitOf(look);
  const stance = chosen((pose === "work" ? LABOURS[labour] : STANCES[pose])[view], frame, "frame");
  const holding = (held: Grid): Grid => bodyOf(look, { view, stance, held });
  switch (pose) {
    case "idle":
    case "walk":
      return shielded(carrying(look, { view, stance }), { look, view, stance });
    case "windUp":
    case "attack":
      return holding(pointed(weaponOf(look), stance.bearing));
    case "work":
      return holding(pointed(tool, stance.bearing));
    case "block":
      return holding(shieldOf(look, view));
    case "hurt":
      return holding([]);
    case "death":
      return frame === PERSON_FRAMES.death - 1 ? grounded(turned(holding([]), 1)) : holding([]);
  }
}

/** The origin is the ground under the body's centre. */
export function paintPerson(
  look: Look,
  { pose, facing, frame }: { pose: PersonPose; facing: Facing; frame: number },
): Sprite {
  checkFrame(frame, { of: pose, count: PERSON_FRAMES[pose] });
  const figure = figureOf(look, { pose, view: VIEW_OF[facing], frame });
  return bakeOutlined(faced(figure, facing), personKey(look));
}
