import type { Gear } from "../../../sim/folk/gear.ts";
import { shieldAt, weaponAt } from "./arms.ts";
import { curledOf } from "./body.ts";
import { headOf } from "./head.ts";
import { type Grid, grounded, mirrored, moved, over, turned, upended } from "./layers.ts";
import type { Dressed } from "./outfits.ts";
import type { View } from "./views.ts";

/** A ball with the head tucked in, on the near or the far side of the body. */
function tucked(look: Dressed, view: View, head: "near" | "far"): Grid {
  const bowed = moved(
    headOf(look, view, "shut"),
    view === "side" ? [4, 4] : [0, 4],
  );
  return head === "near" ? over(curledOf(look, view), bowed) : over(bowed, curledOf(look, view));
}

/** The arms are slung on the back, and go round with it. */
function laden(ball: Grid, { view, gear }: { view: View; gear?: Gear }): Grid {
  const isSide = view === "side";
  const weapon = gear?.weapon ? weaponAt(gear.weapon, isSide ? "nw" : "ne") : [];
  const shield = gear?.shield ? shieldAt(gear.shield, isSide ? "side" : "front") : [];
  const armed = over(moved(weapon, isSide ? [-4, -7] : [5, -5]), ball);
  if (isSide) return over(armed, moved(mirrored(shield), [-6, -7]));
  return view === "back" ? over(armed, moved(shield, [0, -5])) : armed;
}

/** One frame of a forward roll, a quarter turn on from the last. */
export function tumbleOf(
  look: Dressed,
  { view, frame, gear }: { view: View; frame: number; gear?: Gear },
): Grid {
  const isSide = view === "side";
  // Upside down, someone who rolls towards the eye shows their back, and the other way about.
  const isUpended = frame === 1 || frame === 2;
  const shown = isSide ? view : isUpended === (view === "front") ? "back" : "front";
  const headLeads = !isSide && (frame < 2) === (view === "front");
  const spun = (grid: Grid): Grid =>
    isSide ? turned(grid, frame + 1) : isUpended ? upended(grid) : grid;
  const ball = tucked(look, shown, headLeads ? "near" : "far");
  return grounded(spun(laden(ball, { view: shown, gear })), spun(ball));
}
