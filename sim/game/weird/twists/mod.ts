import type { TwistName } from "../../../story/weird/twists.ts";
import type { Twist } from "../twist.ts";
import { burden } from "./burden.ts";
import { double, rival } from "./double.ts";
import { footprints } from "./footprints.ts";
import { loop } from "./loop.ts";
import { recall } from "./recall.ts";
import { stillness } from "./stillness.ts";
import { swap } from "./swap.ts";
import { tilt } from "./tilt.ts";
import { walls } from "./walls.ts";

/** What each of `TWIST_WORDS` does. */
export const TWISTS: { [N in TwistName]: Twist<N> } = {
  burden,
  double,
  footprints,
  loop,
  recall,
  rival,
  stillness,
  swap,
  tilt,
  walls,
};
