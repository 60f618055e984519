import { BLOOD } from "../../../content/art/figures/lights.ts";
import { GOLD, STONE } from "../../../content/art/palette.ts";
import { isWithin, TICKS_PER_SECOND } from "../../../sim/core/mod.ts";
import type { Omen } from "../../../sim/game/weird/messages.ts";
import type { Atlas } from "../atlas.ts";
import type { Effects } from "../effects.ts";
import { type Frame, inPixels } from "../frame.ts";
import { isMotionReduced } from "../../comfort.ts";
import { speckOf } from "../shapes.ts";
import { along, glyphOf, rampOf, ringOf } from "./brushes.ts";

const PASSING_MS = 550;
const FADING_MS = 600;
const CHEST_PIXELS = 9;

/** A footprint bares its teeth about when the server lets it bite its maker. */
const WAKING_MS = 350;

/** Those that are drawn as a thread from one end to the other, and those that ring the ground. */
const THREADED: readonly Omen["is"][] = ["swapped", "rewound", "shared", "reprieved"];
const RINGED: readonly Omen["is"][] = [
  "looped",
  "swapped",
  "rewound",
  "reprieved",
  "rung",
  "dodged",
  "smitten",
  "conjured",
];

/** What the weird has just done, where it did it. */
export class Omens {
  #shown: (Omen & { atMs: number; lastsMs: number })[] = [];

  constructor(private readonly atlas: Atlas, private readonly effects: Effects) {}

  show(omen: Omen, nowMs: number): void {
    const { effects } = this, { is, at, to, ticks } = omen, ramp = rampOf(omen.hue);
    const lastsMs = ticks ? ticks * 1000 / TICKS_PER_SECOND : PASSING_MS;
    if (is === "bitten") this.#shown = this.#shown.filter((each) => !isWithin(each.at, at, 0));
    if (ticks || THREADED.includes(is) || RINGED.includes(is)) {
      this.#shown.push({ ...omen, atMs: nowMs, lastsMs });
    }
    if (is === "bitten") effects.burst("shatter", at, 2);
    else if (is === "conjured" || is === "looped") effects.burst("puff", at, 4);
    else if (is === "stamped") effects.burst("dust", at);
    else if (is === "crushed") effects.scatter(at, { ramp: STONE, count: 6, liftPixels: 8 });
    else if (is === "bred") effects.scatter(at, { ramp: GOLD, count: 4, liftPixels: 8 });
    else if (is === "bled") effects.scatter(at, { ramp: BLOOD, count: 4, liftPixels: 8 });
    else if (is === "billed" || is === "dodged" || is === "smitten") {
      effects.scatter(at, { ramp, count: 10, liftPixels: 20 });
    } else if (is === "reprieved" && to) effects.scatter(to, { ramp, count: 18, liftPixels: 12 });
  }

  /** Footprints lose their teeth with the stage that they were made in. */
  lift(): void {
    this.#shown = this.#shown.filter(({ ticks }) => !ticks);
  }

  addTo(frame: Frame): void {
    const { atlas } = this, { nowMs } = frame.moment;
    this.#shown = this.#shown.filter(({ atMs, lastsMs }) => nowMs - atMs < lastsMs);
    for (const { is, at, to, hue, atMs, lastsMs } of this.#shown) {
      if (at.space !== frame.camera.space) continue;
      const ageMs = nowMs - atMs, share = ageMs / lastsMs, colour = rampOf(hue)[3];
      const ends = [at, ...to ? [to] : []].map(inPixels), [from = at, end = from] = ends;
      if (is === "footprint" || is === "toothprint") {
        const isGaping = isMotionReduced.value || Math.floor(ageMs / 380) % 2 === 1;
        const jaws = isGaping ? "jawsOpen" : "jawsShut";
        const name = is === "toothprint" && ageMs > WAKING_MS ? jaws : "footprint";
        const alpha = Math.min(1, (lastsMs - ageMs) / FADING_MS);
        const placed = { picture: glyphOf(atlas, name, { hue }), ...from, alpha };
        frame.flats.push(placed);
        frame.lights.push(placed);
        continue;
      }
      const alpha = 1 - share, radius = isMotionReduced.value ? 12 : 4 + 2 * Math.round(share * 8);
      for (const point of RINGED.includes(is) ? ends : []) {
        frame.signs.push({ picture: ringOf(atlas, radius, colour), ...point, alpha });
      }
      for (const { x, y, share: way } of THREADED.includes(is) ? along(from, end, 3) : []) {
        const rise = CHEST_PIXELS + Math.round(28 * way * (1 - way));
        frame.signs.push({ picture: speckOf(atlas, colour, 2), x, y: y - rise, alpha });
      }
    }
  }
}
