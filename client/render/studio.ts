import { BLOOD, FIRE, VENOM } from "../../content/art/figures/lights.ts";
import type { Ramp } from "../../content/art/palette.ts";
import { bitOf } from "../../sim/action/fighter.ts";
import type { Move } from "../../sim/action/kinds.ts";
import type { Facing, Point } from "../../sim/core/mod.ts";
import { isFlashingReduced } from "../comfort.ts";
import { paintSwing } from "../paint/figures/mod.ts";
import { Sketch, type Sprite } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { Jolts } from "./jolts.ts";
import { type PersonPosed, swingFrameOf } from "./poses.ts";

/** A picture of a body, by its name in the atlas. */
export interface Likeness {
  name: string;
  paint(): Sprite;
}

/** A body's centre is the middle of the box that it stands on; its picture stands this far south. */
export const SOLES = 2;

/** How far above a person's centre their head ends. */
export const HEAD_HEIGHT = 22;

/**
 * A crowd is painted over several frames, and not in one long one. One who has no picture yet gets
 * longer, and longest while the picture fades in, when a slow frame cannot be felt.
 */
const PAINTING_MS = { usual: 0.3, newcomer: 1, veiled: 30 };
/** For a player who is spared flashing, a hit only pales a body by this much. */
const PALLOR = 0.35;
const BLANK = (): Sprite => new Sketch().bake();
const WHITE = 0xffffff;
const WASHES = [["burning", FIRE[2]], ["poison", VENOM[2]], ["bleeding", BLOOD[2]]] as const;
export const RIM: readonly Point[] = [{ x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 }, {
  x: 0,
  y: -1,
}];

export function solesOf(body: Point): Point {
  const { x, y } = inPixels(body);
  return { x, y: y + SOLES };
}

export function nameOf({ pose, frame, gesture, stride }: PersonPosed, facing: Facing): string {
  return `${pose} ${facing} ${frame} ${gesture} ${stride}`;
}

/** What heroes, villagers and creatures are all drawn with. */
export class Studio {
  readonly jolts = new Jolts();
  #shown = new Map<number, Picture>();
  #shownBefore = new Map<number, Picture>();
  #paintedMs = 0;
  #isVeiled = false;

  constructor(readonly atlas: Atlas) {}

  beginFrame({ isVeiled }: { isVeiled: boolean }): void {
    this.#isVeiled = isVeiled;
    [this.#shownBefore, this.#shown] = [this.#shown, this.#shownBefore];
    this.#shown.clear();
    this.#paintedMs = 0;
  }

  /** Stands a body's picture at `at`, and gives it. `rim` is a colour to ring it with. */
  stand(
    frame: Frame,
    body: { id: number; impacts?: number; ailing?: number },
    { likeness, at, lift = 0, alpha = 1, rim, canWait = false }: {
      likeness: Likeness;
      at: Point;
      lift?: number;
      alpha?: number;
      rim?: number;
      /** Its last picture will do, or none as it arrives, if this frame has no more time for painting. */
      canWait?: boolean;
    },
  ): Picture {
    const { nowMs } = frame.moment, { flashes: isHit, recoil } = this.jolts.of(body, nowMs);
    const flashes = isHit && !isFlashingReduced.value;
    const place = { x: at.x + recoil.x, y: at.y + recoil.y - lift, feet: at.y, alpha };
    const picture = this.#pictureOf(body.id, likeness, canWait);
    for (const { x, y } of rim === undefined ? [] : RIM) {
      const ring = this.atlas.tinted(picture, rim ?? WHITE);
      const placed = { ...place, picture: ring, x: place.x + x, y: place.y + y };
      frame.standing.push(placed);
      frame.lights.push(placed);
    }
    frame.standing.push({
      ...place,
      picture: flashes ? this.atlas.tinted(picture, WHITE) : picture,
    });
    if (isHit && !flashes) {
      frame.standing.push({ ...place, picture: this.atlas.tinted(picture, WHITE), alpha: PALLOR });
    }
    // It is a light too, so that a flash or a ring is as plain at any hour.
    if (flashes || rim !== undefined) {
      frame.lights.push({ ...place, picture: this.atlas.tinted(picture, WHITE) });
    }
    const [, wash] = WASHES.find(([ailment]) => (body.ailing ?? 0) & bitOf(ailment)) ?? [];
    if (wash === undefined || flashes) return picture;
    const depth = 0.28 + 0.1 * Math.sin(nowMs / 160);
    frame.standing.push({
      ...place,
      picture: this.atlas.tinted(picture, wash),
      alpha: alpha * depth,
    });
    return picture;
  }

  /** The trail of a move that is `tick` ticks old. */
  swing(
    frame: Frame,
    move: Move,
    { tick, facing, at, light }: { tick: number; facing: Facing; at: Point; light: Ramp },
  ): void {
    const step = swingFrameOf(move, tick), { gesture, shape, reachPixels, widthPixels } = move;
    if (step === null) return;
    const picture = this.atlas.get(
      `swing ${gesture} ${shape} ${reachPixels} ${widthPixels} ${facing} ${step} ${light[2]}`,
      () => paintSwing(move, { facing, frame: step, light }),
    );
    frame.standing.push({ picture, ...at, feet: at.y - 1 });
    if (frame.moment.darkness > 0) frame.lights.push({ picture, ...at });
  }

  #pictureOf(body: number, { name, paint }: Likeness, canWait: boolean): Picture {
    const before = this.#shownBefore.get(body), { usual, newcomer, veiled } = PAINTING_MS;
    const isRushed = canWait &&
      this.#paintedMs > (this.#isVeiled ? veiled : before ? usual : newcomer);
    let picture = this.atlas.find(name) ?? (isRushed ? before : undefined);
    if (!picture && isRushed) return this.atlas.get("", BLANK);
    if (!picture) {
      const beganMs = performance.now();
      picture = this.atlas.get(name, paint);
      this.#paintedMs += performance.now() - beganMs;
    }
    this.#shown.set(body, picture);
    return picture;
  }
}
