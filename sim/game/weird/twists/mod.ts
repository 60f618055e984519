import type { TwistName } from "../../../story/weird/twists.ts";
import type { Twist } from "../twist.ts";
import { beat } from "./beat.ts";
import { blood } from "./blood.ts";
import { burden } from "./burden.ts";
import { bygone } from "./bygone.ts";
import { breed, exodus } from "./coin.ts";
import { conjure } from "./conjure.ts";
import { double, rival } from "./double.ts";
import { footprints } from "./footprints.ts";
import { forebears } from "./forebears.ts";
import { gaze } from "./gaze.ts";
import { loop } from "./loop.ts";
import { recall } from "./recall.ts";
import { slate } from "./slate.ts";
import { stillness } from "./stillness.ts";
import { swap } from "./swap.ts";
import { sympathy } from "./sympathy.ts";
import { tilt } from "./tilt.ts";
import { walls } from "./walls.ts";
import { watched } from "./watched.ts";

/** What each of `TWIST_WORDS` does. */
export const TWISTS: { [N in TwistName]: Twist<N> } = {
  beat,
  blood,
  breed,
  burden,
  bygone,
  conjure,
  double,
  exodus,
  footprints,
  forebears,
  gaze,
  loop,
  recall,
  rival,
  slate,
  stillness,
  swap,
  sympathy,
  tilt,
  walls,
  watched,
};
