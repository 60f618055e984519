import { GOLD, INK, PLASTER, type Ramp, STONE, tone } from "../../../../content/art/palette.ts";
import { AZURE, CRIMSON, FLAME } from "../../../../content/art/scenery/ramps.ts";
import { type Arms, flag } from "../heraldry.ts";
import { castShadow } from "../parts.ts";
import type { Facade, Span } from "./facade.ts";

/** A wheel of coloured glass, by its middle. */
export function roseWindow(
  facade: Facade,
  { x, y, radius }: { x: number; y: number; radius: number },
): void {
  facade.fill([x - radius, y - radius, 2 * radius, 2 * radius], (u, v) => {
    const dx = u - radius + 0.5, dy = v - radius + 0.5, out = Math.hypot(dx, dy);
    if (out > radius) return undefined;
    if (out > radius - 1.5) return STONE[dx + dy < 0 ? 4 : 1];
    const petal = Math.atan2(dy, dx) * 4 / Math.PI + 8.5, share = out / (radius - 2.4);
    const fromRib = Math.abs(petal % 1 - 0.5), isLarge = radius > 8;
    if (share > 1) return INK;
    if (isLarge && (share > 0.3 && fromRib > 0.5 - 0.6 / out || Math.abs(share - 0.32) < 0.05)) {
      return STONE[4];
    }
    const isInner = isLarge ? share < 0.66 : Math.floor(petal) % 2 === 1;
    const pane = share < 0.36 ? GOLD : isInner ? CRIMSON : AZURE;
    return facade.light(x - radius + u, y - radius + v, pane[fromRib < 0.25 ? 3 : 2], pane[4]);
  });
}

/** Arch within arch round the door, pointed or round. The door is painted after it. */
export function portal(
  facade: Facade,
  { rings, isPointed }: { rings: readonly Ramp[]; isPointed: boolean },
): void {
  const half = 8 + rings.length * 3, spring = 15, height = spring + Math.ceil(half * 1.35);
  facade.part(
    (sketch) =>
      sketch.fill([facade.doorX - half, -height, 2 * half, height - 1], (u, v) => {
        const aside = Math.abs(u - half + 0.5), up = Math.max(0, height - spring - v);
        const out = isPointed ? Math.hypot(aside + 6, up) - 6 : Math.hypot(aside, up);
        const ring = rings[Math.floor((half - out) / 3)];
        if (out > half) return undefined;
        if (ring === undefined) return INK;
        return tone(ring, 4.4 - (half - out) % 3 * 1.1 - (u < half ? 0 : 0.5) - +(up === 1));
      }),
    STONE[0],
  );
}

/** A striped cloth over a stretch of wall, from a height. */
export function awning(facade: Facade, { x, width }: Span, cloth: Ramp, head = 25): void {
  castShadow(facade.sketch, [x, 8 - head, width, 3]);
  facade.part((sketch) =>
    sketch.fill([x, -head, width, 8], (u, v) => {
      if (v === 7 && u % 4 % 3 === 0) return undefined;
      const isPale = (u >> 2) % 2 === 1;
      return tone(isPale ? PLASTER : cloth, (v < 5 ? 3 : 2) + +(isPale && v > 0 && v < 5));
    })
  );
}

/** A small deep window with a round head, by its middle and its top. */
export function loophole(facade: Facade, x: number, y: number, frame: Ramp = STONE): void {
  facade.fill([x - 3, y, 6, 10], (u, v) => {
    const side = Math.min(u, 5 - u), depth = Math.min(side, 9 - v, side + v - 2, v);
    if (depth < 0) return undefined;
    if (depth === 0) return frame[v === 9 || u < 3 ? 4 : 1];
    return facade.light(x - 3 + u, y + v, v < 4 || u === 1 ? INK : AZURE[0], FLAME[v < 4 ? 3 : 4]);
  });
}

/** A waving flag whose pole stands at a height. */
export function hoist(
  facade: Facade,
  { x, foot, arms, isGreat = false }: { x: number; foot: number; arms: Arms; isGreat?: boolean },
): void {
  const pole = isGreat ? 20 : 12, length = isGreat ? 20 : 11;
  facade.moving((sketch, turn) => flag(sketch, { x, y: -foot - pole, pole, length, arms, turn }));
}
