import type { Point } from "../../sim/core/mod.ts";

/** What a blow does to a body's picture. */
export interface Jolt {
  flashes: boolean;
  /** Pixels. The server's own knockback takes its place when that comes. */
  recoil: Point;
  /** The body is shown hurt before the server says that it is. */
  flinches: boolean;
  /** It made the blow, and is shown with its weapon in the wound. */
  connects: boolean;
}

interface Borne extends Jolt {
  atMs: number;
  /** Set by the first frame that draws it, so that a slow frame cannot skip the flash. */
  shownAtMs?: number;
  /** The body's count of impacts when it was struck, and when that count was seen to change. */
  impacts?: number;
  confirmedAtMs?: number;
}

const FLASH_MS = 80;
const RECOIL_MS = 50;
const SETTLING_MS = 130;

/** A blow that the server has not borne out by now was a mistake. */
const GUESS_MS = 450;

const UNMOVED: Readonly<Jolt> = {
  flashes: false,
  recoil: { x: 0, y: 0 },
  flinches: false,
  connects: false,
};

/** Shows each blow on its target at once, a round trip before the target is known to have moved. */
export class Jolts {
  readonly #borne = new Map<number, Borne>();

  add(body: number, jolt: Partial<Jolt>, nowMs: number): void {
    for (const [id, { atMs }] of this.#borne) {
      if (nowMs - atMs > GUESS_MS + SETTLING_MS) this.#borne.delete(id);
    }
    this.#borne.set(body, { ...UNMOVED, ...jolt, atMs: nowMs });
  }

  of({ id, impacts }: { id: number; impacts?: number }, nowMs: number): Jolt {
    const borne = this.#borne.get(id);
    if (!borne) return UNMOVED;
    const ageMs = nowMs - (borne.shownAtMs ??= nowMs);
    if (impacts !== (borne.impacts ??= impacts) || ageMs > GUESS_MS) borne.confirmedAtMs ??= nowMs;
    const settled = Math.min(1, (nowMs - (borne.confirmedAtMs ?? nowMs)) / SETTLING_MS);
    const share = Math.min(1, ageMs / RECOIL_MS) * (1 - settled), { x, y } = borne.recoil;
    return {
      flashes: borne.flashes && ageMs < FLASH_MS,
      connects: borne.connects && ageMs < FLASH_MS,
      recoil: { x: Math.round(x * share), y: Math.round(y * share) },
      flinches: borne.flinches && borne.confirmedAtMs === undefined,
    };
  }
}
