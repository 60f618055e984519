import { BLOOD } from "../../../content/art/figures/lights.ts";
import { INK } from "../../../content/art/palette.ts";
import type { HeroState } from "../../../sim/action/hero.ts";
import { ticksToSpan, type Warp } from "../../../sim/action/weird/warp_state.ts";
import { BEAT_GRACE_TICKS } from "../../../sim/action/weird/wounds.ts";
import { AHEAD, TICKS_PER_SECOND } from "../../../sim/core/mod.ts";
import { HEART } from "../../../sim/folk/harm.ts";
import { WATCHED_COVER } from "../../../sim/game/weird/twists/watched.ts";
import type { Hue } from "../../../sim/story/weird/senses.ts";
import { Sketch } from "../../paint/sprite.ts";
import type { Atlas } from "../atlas.ts";
import { type Frame, inPixels } from "../frame.ts";
import { speckOf } from "../shapes.ts";
import { HEAD_HEIGHT, solesOf } from "../studio.ts";
import { along, glyphOf, rampOf, ringOf } from "./brushes.ts";

/** An eye shows that it is about to open for this long. */
export const AJAR_TICKS = TICKS_PER_SECOND;

/** A ring closes on the hero over this long before a bill falls due. */
const BILL_TICKS = 1.5 * TICKS_PER_SECOND;

const RING_PIXELS = { closed: 9, widest: 36 };
const MOST_TALLIES = 15;
const GLANCE_PIXELS = { from: 14, to: 64 };

interface Portent {
  frame: Frame;
  atlas: Atlas;
  hero: HeroState;
  hue: Hue;
}

/** What the player needs in order to answer a warp in time. It is drawn from their own prediction. */
export function addWarnings(portent: Portent, { recall, beat, slate, gaze, blink }: Warp): void {
  const { frame, atlas, hero, hue } = portent, { pulse } = hero, ramp = rampOf(hue);
  if (recall && hero.markHealth > 0 && hero.markSpace === hero.space) {
    const mark = solesOf({ x: hero.markX, y: hero.markY });
    const share = 1 + ticksToSpan(pulse, recall) / recall.spanTicks;
    for (const radius of [4, 4 + 16 * share]) {
      frame.signs.push({ picture: ringOf(atlas, radius, ramp[3]), ...mark });
    }
    for (const point of along(mark, solesOf(hero), 6)) {
      frame.signs.push({ picture: speckOf(atlas, ramp[3], 1), ...point, alpha: 0.8 });
    }
  }
  if (beat) {
    const gone = pulse % beat.periodTicks, left = beat.periodTicks - gone;
    addClosingRing(portent, {
      share: left / beat.periodTicks,
      isDue: Math.min(gone, left) <= BEAT_GRACE_TICKS,
    });
  }
  if (slate && hero.owed > 0) {
    const left = slate.periodTicks - pulse % slate.periodTicks;
    addTallies(portent);
    if (left < BILL_TICKS) addClosingRing(portent, { share: left / BILL_TICKS, isDue: left < 20 });
  }
  if (gaze) {
    const ticks = ticksToSpan(pulse, gaze), { x, y } = inPixels(hero);
    const name = ticks <= 0 ? "eyeOpen" : ticks <= AJAR_TICKS ? "eyeAjar" : "eyeShut";
    const picture = glyphOf(atlas, name, { hue, isOutlined: true });
    frame.signs.push({ picture, x, y: y - HEAD_HEIGHT - 12, alpha: name === "eyeShut" ? 0.7 : 1 });
  }
  if (blink) addGlance(portent);
}

function addClosingRing(
  { frame, atlas, hero, hue }: Portent,
  { share, isDue }: { share: number; isDue: boolean },
): void {
  const { closed, widest } = RING_PIXELS, at = solesOf(hero), ramp = rampOf(hue);
  const closing = ringOf(atlas, closed + (widest - closed) * share, ramp[4]);
  frame.signs.push({ picture: closing, ...at, alpha: 1 - share * share });
  for (const radius of isDue ? [closed, closed + 1] : [closed]) {
    frame.signs.push({ picture: ringOf(atlas, radius, ramp[isDue ? 4 : 2]), ...at });
  }
}

/** A stroke for each quarter of a heart that is owed. They turn red as the credit runs out. */
function addTallies({ frame, atlas, hero, hue }: Portent): void {
  const count = Math.min(MOST_TALLIES, Math.ceil(hero.owed * 4 / HEART)), { x, y } = inPixels(hero);
  const colour = hero.owed > hero.health / 2 ? BLOOD[3] : rampOf(hue)[4];
  const picture = atlas.get(`tallies ${count} ${colour}`, () => {
    const sketch = new Sketch(), left = -Math.round(count * 1.1);
    for (let stroke = 0; stroke < count; stroke++) {
      const gate = left + Math.floor(stroke / 5) * 11, place = stroke % 5;
      if (place < 4) sketch.fill([gate + 2 * place, -7, 1, 7], () => colour);
      else for (let step = -1; step < 8; step++) sketch.set(gate + step, -2 - step / 2, colour);
    }
    return sketch.outline(INK).bake();
  });
  frame.signs.push({ picture, x, y: y - HEAD_HEIGHT - 3 });
}

/** The two edges of what the hero is watching. */
function addGlance({ frame, atlas, hero, hue }: Portent): void {
  const at = solesOf(hero), ahead = AHEAD[hero.facing], picture = speckOf(atlas, rampOf(hue)[4], 1);
  for (const side of [-1, 1]) {
    const angle = Math.atan2(ahead.y, ahead.x) + side * Math.acos(WATCHED_COVER);
    const [near, far] = [GLANCE_PIXELS.from, GLANCE_PIXELS.to].map((pixels) => (
      { x: at.x + pixels * Math.cos(angle), y: at.y + pixels * Math.sin(angle) }
    ));
    for (const { x, y, share } of near && far ? along(near, far, 4) : []) {
      frame.signs.push({ picture, x, y, alpha: 0.8 * (1 - share) });
    }
  }
}
