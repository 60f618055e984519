import { GOLD, INK, STONE, tone } from "../../../../../content/art/palette.ts";
import type { Drawing } from "../../../../../content/art/scenery/drawing.ts";
import { IRON } from "../../../../../content/art/scenery/ramps.ts";
import * as hoard from "../../../../../content/art/scenery/sites/hoard.ts";
import { GHOSTLIGHT } from "../../../../../content/art/scenery/sites/masonries.ts";
import * as drawn from "../../../../../content/art/scenery/sites/puzzles.ts";
import { Sketch } from "../../../sprite.ts";
import { burn, flickering } from "../../props/fire.ts";
import { artOf, type PropArt, type PropPainter, sketchOf } from "../../props/painter.ts";
import { affix, single } from "./painters.ts";

type Shine = Partial<Pick<PropArt, "light" | "hue">>;

const LIGHT_PIXELS = { torch: 84, flames: 44, glimmer: 22 };
const GLIMMER: Shine = { light: LIGHT_PIXELS.glimmer, hue: "cold" };
const CORNERS = [[-4, -4], [4, -4], [-4, 4], [4, 4]] as const;

function standing(drawing: Drawing, shine: Shine = {}): PropPainter {
  return single(() => artOf(sketchOf(drawing).outline(), { shadow: 8, ...shine }));
}

function inlaid(drawing: Drawing, shine: Shine = {}): PropPainter {
  const foot = (drawing.rows.length >> 1) - 1;
  return single(() => artOf(sketchOf(drawing, { foot }), { flat: true, ...shine }));
}

/** Pips, as on a die. */
function mark(count: number): PropPainter {
  const pairs = count > 3 ? CORNERS : count > 1 ? [CORNERS[0], CORNERS[3]] : [];
  return single(() => {
    const sketch = new Sketch().fill([-7, -7, 15, 15], (u, v) => {
      if (u % 14 === 0 && v % 14 === 0) return undefined;
      return u % 14 && v % 14 ? IRON[1] : STONE[u + v < 14 ? 0 : 2];
    });
    for (const [x, y] of count % 2 ? [...pairs, [0, 0] as const] : pairs) {
      sketch.fill([x - 1, y - 1, 3, 3], (u, v) => tone(GOLD, 4.4 - (u + v) * 0.6));
    }
    return artOf(sketch, { flat: true });
  });
}

function spikeHoles(): Sketch {
  const key = { "#": INK, "+": IRON[1], "-": IRON[3] };
  const sketch = new Sketch()
    .fill([-8, -8, 16, 16], (u, v) => IRON[u === 15 || v === 15 ? 1 : u && v ? 2 : 3]);
  for (const [x, y] of CORNERS) {
    sketch.grid([".##.", "####", "#++#", ".--."], { x: x - 2, y: y - 2, key });
  }
  return sketch;
}

function spikes(): Sketch {
  return CORNERS.reduce((sketch, [x, y]) => affix(sketch, drawn.SPIKE, [x, y - 2]), spikeHoles());
}

/** It stands where the unpulled lever does, though its handle reaches further. */
function pulledLever(): Sketch {
  return new Sketch().stamp(sketchOf(drawn.PULLED_LEVER), (x, y) => [x + 2, y]).outline();
}

export const PUZZLES = {
  hookPost: standing(drawn.HOOK_POST),
  lever: standing(drawn.LEVER),
  pulledLever: single(() => artOf(pulledLever(), { shadow: 8 })),
  resetStone: standing(drawn.RESET_STONE, GLIMMER),
  redOrb: standing(drawn.RED_ORB, { light: LIGHT_PIXELS.glimmer }),
  blueOrb: standing(drawn.BLUE_ORB, GLIMMER),
  redPegs: standing(drawn.RED_PEG),
  redPegsDown: inlaid(drawn.RED_SOCKET),
  bluePegs: standing(drawn.BLUE_PEG),
  bluePegsDown: inlaid(drawn.BLUE_SOCKET),
  block: standing(drawn.BLOCK),
  blockOnPlate: standing({ ...drawn.BLOCK, ramps: drawn.BLOCK.ramps.with(1, GHOSTLIGHT) }, GLIMMER),
  plate: inlaid(drawn.PLATE),
  pressedPlate: inlaid(drawn.PRESSED_PLATE, GLIMMER),
  oneMark: mark(1),
  twoMarks: mark(2),
  threeMarks: mark(3),
  fourMarks: mark(4),
  fiveMarks: mark(5),
  torch: standing(drawn.TORCH),
  litTorch: single(() =>
    artOf(
      flickering((frame) => burn(sketchOf(drawn.LIT_TORCH).outline(), [-5, -17, 10, 15], frame)),
      { shadow: 8, light: LIGHT_PIXELS.torch },
    )
  ),
  spikeHoles: single(() => artOf(spikeHoles(), { flat: true })),
  spikes: single(() => artOf(spikes(), { flat: true })),
  vent: inlaid(drawn.VENT),
  flames: single(() =>
    artOf(
      flickering((frame) => burn(sketchOf(drawn.VENT, { foot: 4 }), [-7, -24, 14, 27], frame)),
      { light: LIGHT_PIXELS.flames },
    )
  ),
  siteChest: standing(hoard.CHEST),
  sealedChest: standing(hoard.SEALED_CHEST),
  openChest: standing(hoard.OPEN_CHEST),
  greatChest: standing(hoard.GREAT_CHEST, { light: LIGHT_PIXELS.flames }),
  bombKeg: standing(hoard.BOMB_KEG),
  tablet: standing(hoard.TABLET),
} satisfies Record<string, PropPainter>;
