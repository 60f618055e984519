import armourText from "../../../content/art/figures/armour.txt" with { type: "text" };
import clothesText from "../../../content/art/figures/clothes.txt" with { type: "text" };
import garmentsText from "../../../content/art/figures/garments.txt" with { type: "text" };
import legsText from "../../../content/art/figures/legs.txt" with { type: "text" };
import type { Look } from "../../../sim/folk/look.ts";
import { headOf } from "./head.ts";
import { type Cell, edgeOf, type Grid, moved, type Offset, over, readerOf } from "./layers.ts";
import { assembled, cutOf, type Dressed, sleeveOf } from "./outfits.ts";
import { readGrids } from "./roles.ts";
import type { Stance } from "./stances.ts";
import type { View } from "./views.ts";

const ARMOUR = readGrids(armourText, { name: "armour", of: "person" });
const CLOTHES = readGrids(clothesText, { name: "clothes", of: "person" });
const GARMENTS = readGrids(garmentsText, { name: "garments", of: "person" });
const LEGS = readGrids(legsText, { name: "legs", of: "person" });

const SHOULDERS: Readonly<Record<View, { hand: Offset; offHand: Offset }>> = {
  front: { hand: [4, -8], offHand: [-6, -8] },
  side: { hand: [-1, -8], offHand: [-1, -8] },
  back: { hand: [-6, -8], offHand: [4, -8] },
};

/** A child is an adult without these rows of chest, hip and shin, and a giant has them twice. */
const GROWN_ROWS = [-7, -4, -2];

const HEM_ROW = -3;

export function clothesOf(look: Look, view: View): Grid {
  const [clothes] = cutOf(look);
  return assembled(
    clothes,
    (name) =>
      ARMOUR.find(`${name}.${view}`) ?? CLOTHES.find(`${name}.${view}`) ??
        GARMENTS.get(`${name}.${view}`),
  );
}

export function curledOf({ dye = "cloth" }: Dressed, view: View): Grid {
  return assembled(`curled:${dye}`, (name) => CLOTHES.get(`${name}.${view}`));
}

/** How far below its place on an adult a row lies. */
function dropOf({ build, isTowering }: Dressed, y: number): number {
  const rows = GROWN_ROWS.filter((row) => row > y).length;
  return isTowering ? -rows : build === "child" ? rows : 0;
}

/** Where a hand of a stance comes to be, on this person. */
export function placeOf(look: Dressed, { lean = [0, 0] }: Stance, [x, y]: Offset): Offset {
  return [x + lean[0], y + lean[1] + dropOf(look, y)];
}

function fitted(look: Dressed, grid: Grid): Grid {
  if (look.isTowering) {
    return grid.flatMap((cell) =>
      (GROWN_ROWS.includes(cell.y) ? [0, -1] : [0])
        .map((up) => ({ ...cell, y: cell.y + dropOf(look, cell.y) + up }))
    );
  }
  if (look.build !== "child") return grid;
  return grid.filter(({ y }) => !GROWN_ROWS.includes(y))
    .map((cell) => ({ ...cell, y: cell.y + dropOf(look, cell.y) }));
}

function square([x, y]: Offset, letters: string): Cell[] {
  return [...letters].map((letter, at) => ({ x: x + at % 2, y: y + (at >> 1), letter }));
}

function sleeveBetween([fromX, fromY]: Offset, [toX, toY]: Offset, letters: string): Grid {
  const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
  const lit = letters.charAt(0), shaded = letters.charAt(1);
  return Array.from({ length: steps }, (_, step) => {
    const x = Math.round(fromX + (toX - fromX) * step / steps);
    const y = Math.round(fromY + (toY - fromY) * step / steps);
    return square([x, y], lit + lit + lit + shaded);
  }).flat();
}

/** A person in a stance. `held` is drawn about the middle of the hand. */
export function bodyOf(
  look: Dressed,
  { view, stance, held }: { view: View; stance: Stance; held: Grid },
): Grid {
  const lean = stance.lean ?? [0, 0], [nodX, nodY] = stance.nod ?? [0, 0];
  const placed = (point: Offset): Offset => placeOf(look, stance, point);
  const sleeve = sleeveOf(look);

  const withArm = (body: Grid, which: "hand" | "offHand", behind: boolean): Grid => {
    const shoulder = placed(SHOULDERS[view][which]), hand = placed(stance[which]);
    const arm = sleeveBetween(shoulder, hand, sleeve).concat(square(hand, "SSSs"));
    if (behind) return arm.concat(body);
    // The line stops short of the shoulder, where the sleeve is sewn on.
    const beneath = readerOf(body);
    const line = edgeOf(arm, sleeve.charAt(2)).filter(({ x, y }) =>
      y > shoulder[1] && beneath(x, y)
    );
    return body.concat(line, arm);
  };

  const stoop = look.build === "elder" ? 1 : 0;
  const head = moved(headOf(look, view, stance.expression), [
    lean[0] + nodX + (view === "side" ? stoop : 0),
    lean[1] + nodY + stoop + dropOf(look, -Infinity),
  ]);
  const clothes = clothesOf(look, view).map((cell) =>
    cell.y >= HEM_ROW ? { ...cell, x: cell.x + (stance.hem ?? 0) } : cell
  );
  const trunk = fitted(look, LEGS.get(`${stance.legs}.${view}`))
    .concat(moved(fitted(look, clothes), lean));
  const armed = withArm(
    withArm(trunk, "offHand", view === "side" && !stance.behind),
    "hand",
    !!stance.behind,
  );
  const body = over(armed, head);
  if (held.length === 0) return body;

  const [handX, handY] = placed(stance.hand);
  const thing = moved(held, [handX + 1, handY + 1]), fist = square([handX, handY], "SSSs");
  if (stance.behind) return over(thing.concat(fist), body);
  return over(body, thing).concat(stance.bearing ? fist : []);
}
