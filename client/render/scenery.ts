import { type Square, squareKey, type Terrain } from "../../sim/action/terrain.ts";
import { hashPoint, type Point, TILE_PIXELS } from "../../sim/core/mod.ts";
import { type Building, Prop } from "../../sim/land/mod.ts";
import { EFFECT_FRAMES, paintEffect } from "../paint/figures/mod.ts";
import { paintBuilding, paintProp, variantOf } from "../paint/scenery/mod.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { type Frame, type Placed, SEE_THROUGH } from "./frame.ts";
import { glowOf, shadowOf } from "./shapes.ts";

type PropArt = NonNullable<ReturnType<typeof paintProp>>;
type BuildingArt = ReturnType<typeof paintBuilding>;

/** A tree stands this many tiles outside the screen and still shows in it. */
const MARGIN_TILES = { side: 3, above: 2, below: 5 };
const BUILDING_MARGIN = 12 * TILE_PIXELS;
const MOST_BUILDINGS_KEPT = 64;
const PROP_FRAME_MS = 170;
const SHAKE_MS = 260;
const SMOKE_MS = 2600;

/** In pixels from a body's centre. More than one, since leaves have gaps. */
const BODY_POINTS = [[-4, -5], [4, -5], [0, -8], [0, -14]] as const;

/** Puts props and buildings into a frame. */
export class Scenery {
  readonly #props = new Map<number, PropArt | null>();
  readonly #buildings = new Map<number, BuildingArt>();
  readonly #shaken = new Map<number, number>();

  constructor(private readonly atlas: Atlas) {}

  shake(square: Square, nowMs: number): void {
    for (const [key, atMs] of this.#shaken) if (nowMs - atMs > SHAKE_MS) this.#shaken.delete(key);
    this.#shaken.set(squareKey(square), nowMs);
  }

  /** A prop as it looks on a square, in the given frame of its animation. */
  look(
    prop: Prop,
    { terrain, square, frame = 0 }: { terrain: Terrain; square: Square; frame?: number },
  ): { art: PropArt; picture: Picture; sprite: Sprite } | null {
    const chunk = terrain.chunkAt(square.space, square.x, square.y);
    if (!chunk) return null;
    const variant = variantOf(prop, { chunk, tile: [square.x, square.y] });
    const key = variant * 256 + prop;
    if (!this.#props.has(key)) this.#props.set(key, paintProp(prop, variant));
    const art = this.#props.get(key), index = frame % (art?.frames.length ?? 1);
    const sprite = art?.frames[index];
    if (!art || !sprite) return null;
    return { art, sprite, picture: this.atlas.get(`prop ${key} ${index}`, () => sprite) };
  }

  addTo(frame: Frame, terrain: Terrain): void {
    const { space, left, top, width, height } = frame.camera, { side, above, below } = MARGIN_TILES;
    const tile = (pixels: number): number => Math.floor(pixels / TILE_PIXELS);
    for (let y = tile(top) - above; y <= tile(top + height) + below; y++) {
      for (let x = tile(left) - side; x <= tile(left + width) + side; x++) {
        this.#addProp(frame, { terrain, square: { space, x, y } });
      }
    }
    for (const chunk of terrain.chunks()) {
      if (chunk.space !== space) continue;
      for (const building of chunk.buildings) this.#addBuilding(frame, building);
    }
  }

  #addProp(frame: Frame, { terrain, square }: { terrain: Terrain; square: Square }): void {
    const prop = terrain.propAt(square), { nowMs } = frame.moment;
    if (prop === Prop.none) return;
    const beat = Math.floor(nowMs / PROP_FRAME_MS + hashPoint(square.x, square.y) * 8);
    const look = this.look(prop, { terrain, square, frame: beat });
    if (!look) return;
    const { art: { shadow, flat, light, canopy }, picture, sprite } = look;
    const x = (square.x + 0.5) * TILE_PIXELS, y = (square.y + 0.5) * TILE_PIXELS;
    if (shadow) {
      const picture = shadowOf(this.atlas, shadow.radiusX, shadow.radiusY);
      frame.shadows.push({ picture, x: x + 1, y: y + 4 });
    }
    if (light > 0) frame.lights.push({ picture: glowOf(this.atlas, light), x, y });
    if (flat) return void frame.flats.push({ picture, x, y });
    const sinceMs = nowMs - (this.#shaken.get(squareKey(square)) ?? -Infinity);
    const quiver = sinceMs < SHAKE_MS ? Math.round(Math.sin(sinceMs / 22) * 1.5) : 0;
    const alpha = canopy ? alphaOf({ x, y, feet: y, sprite }, frame) : 1;
    frame.standing.push({ picture, x: x + quiver, y, feet: y, alpha });
  }

  #addBuilding(frame: Frame, building: Building): void {
    const { id } = building, { darkness } = frame.moment;
    const x = building.x * TILE_PIXELS, y = (building.y + building.height) * TILE_PIXELS;
    if (!frame.shows({ x, y }, BUILDING_MARGIN)) return;
    if (this.#buildings.size > MOST_BUILDINGS_KEPT) this.#buildings.clear();
    const art = this.#buildings.get(id) ?? paintBuilding(building), { sprite } = art;
    this.#buildings.set(id, art);

    // Sorted by the back of its doorway, so that whoever steps in is seen in front of the door.
    const feet = y - TILE_PIXELS;
    const alpha = alphaOf({ x, y, feet, sprite }, frame);
    frame.standing.push({
      picture: this.atlas.get(`building ${id}`, () => sprite),
      x,
      y,
      feet,
      alpha,
    });
    if (darkness > 0) {
      const picture = this.atlas.get(`windows ${id}`, () => art.litWindows);
      frame.standing.push({ picture, x, y, feet, alpha: alpha * darkness });
      const [doorX, doorY] = building.door;
      frame.lights.push({ picture, x, y }, {
        picture: glowOf(this.atlas, 36),
        x: (doorX + 0.5) * TILE_PIXELS,
        y: doorY * TILE_PIXELS - 4,
        alpha: 0.7,
      });
    }
    for (const chimney of art.chimneys) {
      frame.overhead.push(...this.#smoke({ x: x + chimney.x, y: y + chimney.y }, frame));
    }
  }

  #smoke({ x, y }: Point, { moment }: Frame): Placed[] {
    return [0, 1 / 3, 2 / 3].map((lead) => {
      const age = (moment.nowMs / SMOKE_MS + lead + hashPoint(x, y)) % 1;
      const frame = Math.floor(age * EFFECT_FRAMES.smoke);
      return {
        picture: this.atlas.get(`smoke ${frame}`, () => paintEffect("smoke", frame)),
        x: x + Math.round(age * age * 12),
        y: y - 2 - Math.round(age * 22),
        alpha: 0.85 * (1 - age * age),
      };
    });
  }
}

/** A sprite fades where it stands in front of something watched and covers it. */
function alphaOf(
  { x, y, feet, sprite }: Point & { feet: number; sprite: Sprite },
  { moment }: Frame,
): number {
  const covers = (body: Point, [dx, dy]: readonly [number, number]): boolean => {
    const u = body.x + dx - x + sprite.originX, v = body.y + dy - y + sprite.originY;
    return u >= 0 && u < sprite.width && (sprite.rgba[(v * sprite.width + u) * 4 + 3] ?? 0) > 0;
  };
  const hides = (body: Point): boolean =>
    body.y < feet && BODY_POINTS.some((point) => covers(body, point));
  return moment.watched.some(hides) ? SEE_THROUGH : 1;
}
