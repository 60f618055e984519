import type { Look } from "../../../sim/folk/look.ts";
import { curledOf } from "./body.ts";
import { headOf } from "./head.ts";
import { type Grid, grounded, moved, over, turned, upended } from "./layers.ts";
import type { View } from "./views.ts";

/** A ball with the head tucked in, on the near or the far side of the body. */
function tucked(look: Look, view: View, head: "near" | "far"): Grid {
  const bowed = moved(
    headOf(look, view, "shut"),
    view === "side" ? [4, 4] : [0, 4],
  );
  return head === "near" ? over(curledOf(view), bowed) : over(bowed, curledOf(view));
}

/** One frame of a forward roll, a quarter turn on from the last. */
export function tumbleOf(look: Look, { view, frame }: { view: View; frame: number }): Grid {
  if (view === "side") return grounded(turned(tucked(look, view, "far"), frame + 1));
  // Upside down, someone who rolls towards the eye shows their back, and the other way about.
  const isUpended = frame === 1 || frame === 2;
  const shown = isUpended === (view === "front") ? "back" : "front";
  const headLeads = (frame < 2) === (view === "front");
  const ball = tucked(look, shown, headLeads ? "near" : "far");
  return grounded(isUpended ? upended(ball) : ball);
}
