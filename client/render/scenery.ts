import { type Square, squareKey, type Terrain } from "../../sim/action/terrain.ts";
import { centreOf, hashPoint, type Point, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { StackView } from "../../sim/game/bodies/villagers.ts";
import { Prop } from "../../sim/land/mod.ts";
import {
  paintProp,
  paintWall,
  PROP_REACH,
  type PropArt,
  variantOf,
  wallPieceOn,
} from "../paint/scenery/mod.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { alphaOf } from "./fading.ts";
import { type Frame, inPixels } from "./frame.ts";
import { isConcealed } from "./secrets.ts";
import { shadowOf } from "./shapes.ts";
import { addPropLight, addWayOutLight } from "./site_light.ts";
import { isAtWorks, quenched, WORK_FIRES } from "./stacks.ts";

const PROP_FRAME_MS = 170;
const SHAKE_MS = 260;
const SLIDE_MS_A_PIXEL = 9;
/** These must join neighbours in the next chunk that were not there when this one was made. */
const RAISED_IN_PLAY: readonly Prop[] = [Prop.stakes, Prop.battlement];

/** Puts props and town walls into a frame. */
export class Scenery {
  readonly #props = new Map<number, PropArt | null>();
  readonly #walls = new Map<string, Sprite>();
  readonly #shaken = new Map<number, number>();

  /** The block that was last pushed, and how far it had to go, in pixels. */
  #slid: Point & { key: number; atMs: number } | null = null;

  constructor(private readonly atlas: Atlas) {}

  shake(square: Square, nowMs: number): void {
    for (const [key, atMs] of this.#shaken) if (nowMs - atMs > SHAKE_MS) this.#shaken.delete(key);
    this.#shaken.set(squareKey(square), nowMs);
  }

  slide(square: Square, { from, nowMs }: { from: Point; nowMs: number }): void {
    const start = inPixels(from), end = inPixels(centreOf([square.x, square.y]));
    this.#slid = { key: squareKey(square), atMs: nowMs, x: start.x - end.x, y: start.y - end.y };
  }

  #placeOf(square: Square, nowMs: number): Point {
    const x = (square.x + 0.5) * TILE_PIXELS, y = (square.y + 0.5) * TILE_PIXELS, slid = this.#slid;
    if (slid?.key !== squareKey(square)) return { x, y };
    const left = 1 - (nowMs - slid.atMs) / (SLIDE_MS_A_PIXEL * Math.abs(slid.x + slid.y));
    if (left <= 0) this.#slid = null;
    return left > 0
      ? { x: x + Math.round(slid.x * left), y: y + Math.round(slid.y * left) }
      : { x, y };
  }

  /** A prop as it looks on a square, in the given frame of its animation. */
  look(
    prop: Prop,
    { terrain, square, frame = 0 }: { terrain: Terrain; square: Square; frame?: number },
  ): { art: PropArt; picture: Picture; sprite: Sprite; name: string } | null {
    const chunk = terrain.chunkAt(square.space, square.x, square.y);
    if (!chunk) return null;
    const mayChange = chunk.site || RAISED_IN_PLAY.includes(prop);
    const variant = variantOf(prop, {
      chunk,
      tile: [square.x, square.y],
      propAt: mayChange
        ? (dx, dy) => terrain.propAt({ ...square, x: square.x + dx, y: square.y + dy })
        : undefined,
    });
    const key = variant * 256 + prop;
    if (!this.#props.has(key)) this.#props.set(key, paintProp(prop, variant));
    const art = this.#props.get(key), index = frame % (art?.frames.length ?? 1);
    const sprite = art?.frames[index];
    if (!art || !sprite) return null;
    const name = `prop ${key} ${index}`;
    return { art, sprite, name, picture: this.atlas.get(name, () => sprite) };
  }

  /** The fires of a workshop that is `cold` are drawn out. */
  addTo(frame: Frame, terrain: Terrain, cold: readonly StackView[]): void {
    const { space, left, top, width, height } = frame.camera,
      { west, east, north, south } = PROP_REACH;
    const tile = (pixels: number): number => Math.floor(pixels / TILE_PIXELS);
    for (let y = tile(top) - south; y <= tile(top + height) + north; y++) {
      for (let x = tile(left) - east; x <= tile(left + width) + west; x++) {
        const square = { space, x, y };
        if (frame.moment.unlit) addWayOutLight(frame, this.atlas, { terrain, square });
        else this.#addWall(frame, { terrain, square });
        this.#addProp(frame, { terrain, square, cold });
      }
    }
  }

  #addProp(
    frame: Frame,
    { terrain, square, cold }: { terrain: Terrain; square: Square; cold: readonly StackView[] },
  ): void {
    const prop = terrain.propAt(square), { nowMs, seals } = frame.moment;
    if (prop === Prop.none || seals && isConcealed(prop, { square, seals })) return;
    const beat = Math.floor(nowMs / PROP_FRAME_MS + hashPoint(square.x, square.y) * 8);
    const isOut = WORK_FIRES.includes(prop) && cold.some((stack) => isAtWorks(square, stack));
    const look = this.look(prop, { terrain, square, frame: isOut ? 0 : beat });
    if (!look) return;
    const { art: { shadow, flat, light, canopy, hue, middleX = 0 }, sprite } = look;
    const picture = isOut
      ? this.atlas.get(`cold ${look.name}`, () => quenched(sprite))
      : look.picture;
    const { x, y } = this.#placeOf(square, nowMs);
    if (shadow) {
      const picture = shadowOf(this.atlas, shadow.radiusX, shadow.radiusY);
      frame.shadows.push({ picture, x: x + middleX + 1, y: y + 4 });
    }
    if (light > 0 && !isOut) addPropLight(frame, this.atlas, { x: x + middleX, y, light, hue });
    if (flat) return void frame.flats.push({ picture, x, y });
    const sinceMs = nowMs - (this.#shaken.get(squareKey(square)) ?? -Infinity);
    const quiver = sinceMs < SHAKE_MS ? Math.round(Math.sin(sinceMs / 22) * 1.5) : 0;
    const alpha = canopy ? alphaOf({ x, y, feet: y, sprite }, frame) : 1;
    frame.standing.push({ picture, x: x + quiver, y, feet: y, alpha });
  }

  #addWall(frame: Frame, { terrain, square }: { terrain: Terrain; square: Square }): void {
    const chunk = terrain.chunkAt(square.space, square.x, square.y);
    const piece = chunk && wallPieceOn(chunk, [square.x, square.y]);
    if (!piece) return;
    const name = `wall ${piece.isTimber} ${piece.joins} ${piece.weathering}`;
    const sprite = this.#walls.get(name) ?? paintWall(piece);
    this.#walls.set(name, sprite);
    const x = (square.x + 0.5) * TILE_PIXELS, y = (square.y + 0.5) * TILE_PIXELS;
    // A pixel back, so that a tower in the same row is drawn over it.
    const feet = y - 1, alpha = alphaOf({ x, y, feet, sprite }, frame);
    frame.standing.push({ picture: this.atlas.get(name, () => sprite), x, y, feet, alpha });
  }
}
