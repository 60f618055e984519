import { squareAt, type Terrain } from "../../sim/action/terrain.ts";
import { type Point, type Spot, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { Area } from "../../sim/land/area.ts";
import { Prop } from "../../sim/land/mod.ts";
import { isInSecret } from "../paint/scenery/sites/secrets.ts";

/** A secret that is still drawn over with rock. */
export interface Seal {
  /** In tiles. */
  areas: readonly Area[];
  /** Round it and its walls, in pixels. */
  bounds: Area;
  /** 1 until it is found, and then fading. */
  alpha: number;
}

const REVEAL_MS = 350;
/** A wall's look depends on what is open this near to it. */
const WALL_TILES = 3;

/** Which of the secrets behind false walls the player has walked into since they came to the page. */
export class Secrets {
  readonly #foundAtMs = new Map<string, number>();

  /** Call once a frame, in a site. */
  sealsAbout(hero: Spot, { terrain, nowMs }: { terrain: Terrain; nowMs: number }): Seal[] {
    const seals = new Map<string, Seal>(), { space, x, y } = squareAt(hero);
    for (const chunk of terrain.chunks()) {
      for (const areas of chunk.space === space ? chunk.site?.secrets ?? [] : []) {
        const name = `${space} ${areas[0]?.x} ${areas[0]?.y}`;
        if (!this.#foundAtMs.has(name) && isInSecret(areas, x, y)) this.#foundAtMs.set(name, nowMs);
        const alpha = 1 - (nowMs - (this.#foundAtMs.get(name) ?? nowMs)) / REVEAL_MS;
        if (alpha > 0 && !seals.has(name)) {
          seals.set(name, { areas, bounds: boundsOf(areas), alpha });
        }
      }
    }
    return [...seals.values()];
  }
}

/** Whether a tile lies in a secret that has not been found. */
export function isSealed(seals: readonly Seal[], { x, y }: Point): boolean {
  return seals.some(({ areas, alpha }) => alpha === 1 && isInSecret(areas, x, y));
}

/** A false wall's sign shows until its secret is found, and all that is in the secret only after. */
export function isConcealed(
  prop: Prop,
  { square, seals }: { square: Point; seals: readonly Seal[] },
): boolean {
  if (prop === Prop.falseWall) return !isSealed(seals, square);
  const isHung = prop === Prop.sconce || prop === Prop.hanging;
  return isSealed(seals, { x: square.x, y: square.y + +isHung });
}

function boundsOf(areas: readonly Area[]): Area {
  const left = Math.min(...areas.map(({ x }) => x)) - WALL_TILES;
  const top = Math.min(...areas.map(({ y }) => y)) - WALL_TILES;
  const right = Math.max(...areas.map(({ x, width }) => x + width)) + WALL_TILES;
  const bottom = Math.max(...areas.map(({ y, height }) => y + height)) + WALL_TILES;
  return {
    x: left * TILE_PIXELS,
    y: top * TILE_PIXELS,
    width: (right - left) * TILE_PIXELS,
    height: (bottom - top) * TILE_PIXELS,
  };
}
