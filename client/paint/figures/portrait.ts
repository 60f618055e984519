import portraitsText from "../../../content/art/figures/portraits.txt" with { type: "text" };
import type { Look } from "../../../sim/folk/look.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { clothesOf } from "./body.ts";
import { type Grid, moved } from "./grids.ts";
import { beardOf, crownOf, shadedBy } from "./head.ts";
import { enlarged, over } from "./layers.ts";
import { personKey, readGrids, sketchOf } from "./roles.ts";

const FACES = readGrids(portraitsText, { name: "portraits", of: "person" });

const SIZE = 32;
/** The row of the enlarged figure that is the portrait's first. */
const TOP_ROW = -43;

function bustOf(look: Look): Grid {
  const crown = crownOf(look, "front"), beard = beardOf(look);
  const cover = enlarged(crown.hair).concat(enlarged(crown.hat));
  const head = shadedBy(cover, FACES.get("face")).concat(
    look.build === "elder" ? FACES.get("wrinkles") : [],
    FACES.get(look.build === "child" ? "child" : look.sex),
    beard ? FACES.get(beard) : [],
    cover,
  );
  const shoulders = moved(enlarged(clothesOf(look, "front")), [0, 1]);
  return over(shoulders.concat(FACES.get("neck")), head);
}

/** Head and shoulders, 32 by 32, with the origin at the top left and a clear background. */
export function paintPortrait(look: Look): Sprite {
  const bust = sketchOf(bustOf(look), personKey(look)).outline();
  const framed = new Sketch().fill(
    [0, 0, SIZE, SIZE],
    (u, v) => bust.get(u - SIZE / 2, v + TOP_ROW),
  );
  // A sketch is baked no larger than what is drawn, so a clear corner pixel holds the size.
  const isCornerClear = framed.get(SIZE - 1, SIZE - 1) === undefined;
  const sprite = (isCornerClear ? framed.set(SIZE - 1, SIZE - 1, 0) : framed).bake();
  if (isCornerClear) sprite.rgba.fill(0, -4);
  return sprite;
}
