import { INK } from "../../../content/art/palette.ts";
import { ticksToSpan, type Warp } from "../../../sim/action/weird/warp_state.ts";
import { clamp, TILE_PIXELS } from "../../../sim/core/mod.ts";
import { type Hue, type Sight, SIGHTS } from "../../../sim/story/weird/senses.ts";
import type { Atlas } from "../atlas.ts";
import type { Effects } from "../effects.ts";
import type { Frame } from "../frame.ts";
import { isFlashingReduced, isMotionReduced } from "../../comfort.ts";
import type { Screen } from "../screen.ts";
import { glowOf } from "../shapes.ts";
import { cssOf, rampOf, scatter } from "./brushes.ts";
import { Distortions } from "./distortions.ts";
import { Masonry } from "./masonry.ts";
import { Omens } from "./omens.ts";
import type { Bewitching } from "./seemings.ts";
import { closeIn, SIGHT_PAINTERS, type Vision } from "./sights.ts";
import { addWarnings, AJAR_TICKS } from "./warnings.ts";

/** A sight comes and goes over this long, so that none is ever a flash. */
const FADING_MS = 1200;

/** A hint is shown this faintly, and so is what has been carried outside. */
const FAINT = 0.55;

const LID_TICKS = 8;
const JUMP_MS = 260;

/** Draws all that the weird adds to the picture. With no weird about, it does next to nothing. */
export class WeirdLayer {
  readonly omens: Omens;
  readonly #distortions = new Distortions();
  readonly #masonry = new Masonry();
  readonly #strengths = new Map<Sight, number>();
  #now: (Bewitching & { frame: Frame; elapsedMs: number }) | null = null;
  #hue: Hue = "violet";
  #jumped = { count: 0, atMs: -Infinity };

  constructor(private readonly atlas: Atlas, effects: Effects) {
    this.omens = new Omens(atlas, effects);
  }

  /** Call once a frame, before either of the others. */
  addTo(frame: Frame, bewitching: Bewitching): void {
    const { known: { spell }, hero, warp } = bewitching, { nowMs } = frame.moment;
    const elapsedMs = nowMs - (this.#now?.frame.moment.nowMs ?? nowMs);
    this.#now = { ...bewitching, frame, elapsedMs };
    this.#hue = spell?.hue ?? this.#hue;
    const full = spell?.stage === "hint" || spell?.stage === "carried" ? FAINT : 1;
    for (const sight of SIGHTS) {
      const was = this.#strengths.get(sight) ?? 0, step = elapsedMs / FADING_MS;
      const wanted = spell?.sights.includes(sight) ? full : 0;
      this.#strengths.set(sight, was + clamp(wanted - was, -step, step));
    }
    if (hero.jumps !== this.#jumped.count) {
      this.#jumped = { count: hero.jumps, atMs: hero.jumps === 0 ? -Infinity : nowMs };
    }
    this.omens.addTo(frame);
    if (!warp || hero.take !== warp.take || hero.act === "fallen") return;
    addWarnings({ frame, atlas: this.atlas, hero, hue: this.#hue }, warp);
    const { refuge } = warp;
    if (refuge?.space !== frame.camera.space) return;
    // Its lamps are still lit.
    for (const [across, down] of [[1, 1], [3, 1], [1, 3], [3, 3]] as const) {
      const x = Math.round((refuge.x + refuge.width * across / 4) * TILE_PIXELS);
      const y = Math.round((refuge.y + refuge.height * down / 4) * TILE_PIXELS);
      frame.glows.push({ picture: glowOf(this.atlas, 88), x, y, alpha: 0.5 });
    }
  }

  /** What stands in the world, and is lit with it. */
  drawWalls(rework: Screen["rework"]): void {
    if (!this.#now) return;
    const { warp, hero: { din }, frame: { camera }, elapsedMs } = this.#now;
    this.#masonry.draw(rework, { walls: warp?.walls, din, camera, elapsedMs });
  }

  /** What is in the hero's own eyes, over the lit picture. */
  drawSights(rework: Screen["rework"]): void {
    if (!this.#now) return;
    const isJolted = this.#now.frame.moment.nowMs - this.#jumped.atMs < JUMP_MS;
    const isSeeing = this.#strengths.values().some((strength) => strength > 0);
    if (this.#now.warp || isJolted || isSeeing) rework((on) => this.#drawSights(on));
  }

  #drawSights(on: CanvasRenderingContext2D): void {
    if (!this.#now) return;
    const { warp, hero, frame: { camera, moment } } = this.#now, isCalm = isMotionReduced.value;
    const vision: Vision = {
      on,
      atlas: this.atlas,
      camera,
      hero: { x: moment.hero.x - camera.left, y: moment.hero.y - camera.top - 6 },
      hue: this.#hue,
      strength: 1,
      seconds: isCalm ? 0 : moment.nowMs / 1000,
    };
    for (const [sight, strength] of this.#strengths) {
      if (strength === 0) continue;
      if (sight === "ripples" || sight === "afterimages") {
        if (!isCalm) this.#distortions[sight]({ ...vision, strength });
      } else if (sight === "sepia" && warp?.refuge) {
        drawOldRoom({ ...vision, strength }, warp.refuge);
      } else SIGHT_PAINTERS[sight]({ ...vision, strength });
    }
    const isGentle = isCalm || isFlashingReduced.value;
    if (warp && hero.take === warp.take) {
      drawWarp(vision, { warp, pulse: hero.pulse, isCalm: isGentle });
    }
    // The camera has been snatched away, and the dark says that it was meant.
    const jolt = 1 - (moment.nowMs - this.#jumped.atMs) / JUMP_MS;
    if (jolt > 0 && !isGentle) {
      closeIn({ ...vision, strength: jolt }, { colour: INK, clearPixels: 20 });
    }
    on.globalAlpha = 1;
  }
}

/** Only the room where it is long ago is brown with age, so the player can see where today begins. */
function drawOldRoom(vision: Vision, room: NonNullable<Warp["refuge"]>): void {
  const { on, camera } = vision, { space, x, y, width, height } = room;
  if (space !== camera.space) return;
  on.save();
  on.beginPath();
  // With the face of its north wall.
  const [left, top] = [x * TILE_PIXELS - camera.left, (y - 2) * TILE_PIXELS - camera.top];
  on.rect(left, top, width * TILE_PIXELS, (height + 2) * TILE_PIXELS);
  on.clip();
  SIGHT_PAINTERS.sepia(vision);
  on.restore();
}

function drawWarp(
  vision: Vision,
  { warp: { slope, gaze, blink }, pulse, isCalm }: { warp: Warp; pulse: number; isCalm: boolean },
): void {
  const { on, camera: { width, height }, hue } = vision;
  if (slope && (slope.x !== 0 || slope.y !== 0)) drawSlope(vision, slope);
  if (gaze && !isCalm) {
    const strength = clamp(1 - ticksToSpan(pulse, gaze) / AJAR_TICKS, 0, 1);
    if (strength > 0) {
      closeIn({ ...vision, strength: 0.6 * strength }, { colour: rampOf(hue)[0], clearPixels: 56 });
    }
  }
  if (!blink) return;
  const shutTicks = -ticksToSpan(pulse, blink);
  const shut = clamp(
    Math.min(shutTicks + LID_TICKS, blink.spanTicks - shutTicks) / LID_TICKS,
    0,
    1,
  );
  // Lids that are spared to one who wants less motion or flashing are a thin frame, which is no flash.
  const lid = Math.ceil(shut * height / (isCalm ? 14 : 2));
  on.fillStyle = cssOf(INK);
  on.globalAlpha = 0.92;
  on.fillRect(0, 0, width, lid);
  on.fillRect(0, Math.max(lid, height - lid), width, lid);
}

/** Arrowheads that run downhill, as fast as the hero would slide. */
function drawSlope({ on, camera, hue, seconds }: Vision, slope: { x: number; y: number }): void {
  const speed = Math.abs(slope.x + slope.y),
    [wayX, wayY] = [Math.sign(slope.x), Math.sign(slope.y)];
  const wrap = (value: number, span: number): number => Math.round((value % span + span) % span);
  on.fillStyle = cssOf(rampOf(hue)[4]);
  on.globalAlpha = Math.min(0.6, speed / 10);
  for (let arrow = 0; arrow < 22; arrow++) {
    const run = seconds * speed * 6;
    const x = wrap(scatter(arrow, 40) * 4096 + wayX * run - camera.left, camera.width);
    const y = wrap(scatter(arrow, 41) * 4096 + wayY * run - camera.top, camera.height);
    for (let side = -3; side <= 3; side++) {
      const back = Math.abs(side);
      on.fillRect(x - wayX * back + wayY * side, y - wayY * back + wayX * side, 1, 1);
    }
  }
}
