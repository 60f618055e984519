import portraitsText from "../../../content/art/figures/portraits.txt" with { type: "text" };
import { clamp } from "../../../sim/core/mod.ts";
import type { Look } from "../../../sim/folk/look.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { clothesOf } from "./body.ts";
import { beardOf, crownOf, shadedBy } from "./head.ts";
import { enlarged, type Grid, moved, over } from "./layers.ts";
import { personKey, readGrids, sketchOf } from "./roles.ts";

const FACES = readGrids(portraitsText, { name: "portraits", of: "person" });

const SIZE = 32;
/** The row of the enlarged figure that is the portrait's first. */
const TOP_ROW = -43;
/** A tall hat moves the picture down, as far as the chin allows. */
const TALL_TOP_ROW = -46;

function bustOf(look: Look): Grid {
  const crown = crownOf(look, "front"), beard = beardOf(look);
  const cover = enlarged(crown.hair).concat(enlarged(crown.hat));
  const face = shadedBy(cover, FACES.get("face")).concat(
    look.build === "elder" ? FACES.get("wrinkles") : [],
    FACES.get(look.build === "child" ? "child" : look.sex),
  );
  // Laid thrice, for shoulders as broad as the figure's arms make them.
  const clothes = [-1, 1, 0].flatMap((x) => moved(clothesOf(look, "front"), [x, Math.abs(x)]));
  const bare = over(enlarged(clothes).concat(FACES.get("neck")), face, "r");
  return bare.concat(beard ? FACES.get(beard) : [], cover);
}

/** Head and shoulders, 32 by 32, with the origin at the top left and a clear background. */
export function paintPortrait(look: Look): Sprite {
  const grid = bustOf(look), bust = sketchOf(grid, personKey(look)).outline();
  const top = clamp(Math.min(...grid.map(({ y }) => y)) - 1, TALL_TOP_ROW, TOP_ROW);
  const framed = new Sketch().fill(
    [0, 0, SIZE, SIZE],
    (u, v) => bust.get(u - SIZE / 2, v + top),
  );
  // A sketch is baked no larger than what is drawn, so a clear corner pixel holds the size.
  const isCornerClear = framed.get(SIZE - 1, SIZE - 1) === undefined;
  const sprite = (isCornerClear ? framed.set(SIZE - 1, SIZE - 1, 0) : framed).bake();
  if (isCornerClear) sprite.rgba.fill(0, -4);
  return sprite;
}
