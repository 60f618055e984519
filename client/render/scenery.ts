import { isSnowbound } from "../../content/art/scenery/seasons.ts";
import { type Square, squareKey, type Terrain } from "../../sim/action/terrain.ts";
import { centreOf, hashPoint, type Point, type Season, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { StackView } from "../../sim/game/bodies/villagers.ts";
import { type Biome, BIOMES, cellOf, CHUNK, type Chunk, Prop } from "../../sim/land/mod.ts";
import { isMotionReduced } from "../comfort.ts";
import { COMMON_PAINTERS, PROP_REACH } from "../paint/scenery/props/common.ts";
import type { PropArt } from "../paint/scenery/props/painter.ts";
import { byProp, variantBy } from "../paint/scenery/props/variants.ts";
import { type Growth, growthOf, inSeason, swayed } from "../paint/scenery/seasons.ts";
import { isTownWall, paintWall, wallPieceOn } from "../paint/scenery/walls.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { alphaOf } from "./fading.ts";
import { type Frame, inPixels } from "./frame.ts";
import { Latecomer } from "./latecomer.ts";
import { addSmallLife } from "./small_life.ts";
import { isConcealed } from "./secrets.ts";
import { shadowOf } from "./shapes.ts";
import { addPropLight, addWayOutLight } from "./site_light.ts";
import { isAtWorks, quenched, WORK_FIRES } from "./stacks.ts";

const COMMON = byProp(COMMON_PAINTERS);
const EVERY = new Latecomer(() => import("../paint/scenery/props/mod.ts"));

const PROP_FRAME_MS = 170;
const SHAKE_MS = 260;
const SLIDE_MS_A_PIXEL = 9;
/** These must join neighbours in the next chunk that were not there when this one was made. */
const RAISED_IN_PLAY: readonly Prop[] = [Prop.stakes, Prop.battlement];

/** What has not been in view for between one and two of these is painted afresh. */
const KEPT_MS = 20_000;
/** Gusts cross the land from the west, so many pixels apart, and bend what they pass for a share of that. */
const GUST = { pixels: 420, pixelsPerMs: 0.09, share: 0.3, flutterMs: 380 };
const BENDING: readonly (Growth | undefined)[] = ["herb", "crop"];
/** Trees and bushes stand up to this far off the middle of their tiles, so that the grid does not show. */
const STRAY_PIXELS = 2;
const STRAYING: readonly (Growth | undefined)[] = ["tree", "conifer", "shrub", "evergreen"];

/** A prop's art, dressed for the season, with a name in the atlas for each frame. */
interface Dressed {
  art: PropArt;
  growth: Growth | undefined;
  names: string[];
}

interface Place {
  terrain: Terrain;
  chunk: Chunk;
  square: Square;
}

export function biomeAt(terrain: Terrain, { space, x, y }: Square): Biome {
  const chunk = terrain.chunkAt(space, x, y);
  return BIOMES[chunk?.biome[cellOf(x & CHUNK - 1, y & CHUNK - 1)] ?? 0] ?? "meadow";
}

/** Puts props and town walls into a frame. */
export class Scenery {
  #props = new Map<number, Dressed>();
  #older = new Map<number, Dressed>();
  #renewedAtMs = 0;
  #hasPainted = false;
  #season: Season | null = null;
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

  /** A prop as it looks on a square. */
  look(
    prop: Prop,
    { terrain, square }: { terrain: Terrain; square: Square },
  ): { picture: Picture } | null {
    const chunk = terrain.chunkAt(square.space, square.x, square.y);
    const dressed = chunk && this.#dress(prop, { terrain, chunk, square });
    const sprite = dressed?.art.frames[0], name = dressed?.names[0];
    return sprite && name ? { picture: this.atlas.get(name, () => sprite) } : null;
  }

  /** One that `canWait` is not painted in a frame that has painted another. */
  #dress(prop: Prop, { terrain, chunk, square }: Place, canWait = false): Dressed | null {
    const mayChange = chunk.site || RAISED_IN_PLAY.includes(prop), season = this.#season;
    const painter = COMMON.get(prop) ?? EVERY.get()?.BY_PROP.get(prop);
    if (!painter) return null;
    const variant = variantBy(painter, {
      chunk,
      tile: [square.x, square.y],
      propAt: mayChange
        ? (dx, dy) => terrain.propAt({ ...square, x: square.x + dx, y: square.y + dy })
        : undefined,
    });
    const biome = season === "winter" ? biomeAt(terrain, square) : "meadow";
    const key = (variant * 256 + prop) * 2 + +isSnowbound(season, biome);
    let dressed = this.#props.get(key);
    if (dressed !== undefined) return dressed;
    dressed = this.#older.get(key);
    if (dressed === undefined) {
      if (canWait && this.#hasPainted) return null;
      this.#hasPainted = true;
      const art = painter.paint(variant);
      const dress = (sprite: Sprite): Sprite =>
        season && art.light === 0 ? inSeason(sprite, { prop, variant, season, biome }) : sprite;
      dressed = {
        art: { ...art, frames: art.frames.map(dress) },
        growth: growthOf(prop),
        names: art.frames.map((_, index) => `prop ${key} ${season} ${index}`),
      };
    }
    this.#props.set(key, dressed);
    return dressed;
  }

  /** The fires of a workshop that is `cold` are drawn out. */
  addTo(frame: Frame, terrain: Terrain, cold: readonly StackView[]): void {
    const { space, left, top, width, height } = frame.camera,
      { nowMs, season, unlit } = frame.moment;
    this.#hasPainted = false;
    if (season !== this.#season) this.#props.clear();
    if (season !== this.#season || nowMs - this.#renewedAtMs > KEPT_MS) {
      [this.#older, this.#props] = [this.#props, new Map()];
      [this.#season, this.#renewedAtMs] = [season, nowMs];
    }
    const tile = (pixels: number): number => Math.floor(pixels / TILE_PIXELS);
    const { west, east, north, south } = PROP_REACH;
    const firstX = tile(left) - east, lastX = tile(left + width) + west;
    for (let y = tile(top) - south; y <= tile(top + height) + north; y++) {
      for (let x = firstX, chunk: Chunk | undefined; x <= lastX; x++) {
        if (x === firstX || x % CHUNK === 0) chunk = terrain.chunkAt(space, x, y);
        if (!chunk) continue;
        const cell = cellOf(x & CHUNK - 1, y & CHUNK - 1), prop = chunk.prop[cell] as Prop;
        const isWall = isTownWall(chunk.ground[cell]),
          isBare = prop === Prop.none || prop === Prop.part;
        if (isBare && !isWall && !unlit) continue;
        const place = { terrain, chunk, square: { space, x, y } };
        if (unlit) addWayOutLight(frame, this.atlas, place);
        else if (isWall) this.#addWall(frame, place);
        if (!isBare) this.#addProp(frame, place, { prop, cold });
      }
    }
  }

  #addProp(
    frame: Frame,
    place: Place,
    { prop, cold }: { prop: Prop; cold: readonly StackView[] },
  ): void {
    const { nowMs, seals, season } = frame.moment, { square } = place;
    if (seals && isConcealed(prop, { square, seals })) return;
    let { x, y } = this.#placeOf(square, nowMs);
    const dressed = this.#dress(prop, place, !frame.shows({ x, y }, 2 * TILE_PIXELS));
    if (!dressed || season === "winter" && dressed.growth === "flower") return;
    const { art: { frames, shadow, flat, light, canopy, hue, middleX = 0 }, growth, names } =
      dressed;
    const luck = hashPoint(square.x, square.y);
    const isOut = light > 0 && WORK_FIRES.includes(prop) &&
      cold.some((stack) => isAtWorks(square, stack));
    const index = isOut ? 0 : Math.floor(nowMs / PROP_FRAME_MS + luck * 8) % frames.length;
    const sprite = frames[index], name = names[index];
    if (!sprite || !name) return;
    if (STRAYING.includes(growth)) {
      x += Math.round((hashPoint(square.x, square.y, 7) * 2 - 1) * STRAY_PIXELS);
      y += Math.round((hashPoint(square.x, square.y, 8) * 2 - 1) * STRAY_PIXELS);
    }
    if (light > 0 && !isOut) addPropLight(frame, this.atlas, { x: x + middleX, y, light, hue });
    if (!frame.shows({ x, y }, Math.max(sprite.width, sprite.height) + TILE_PIXELS)) return;
    const picture = isOut
      ? this.atlas.get(`cold ${name}`, () => quenched(sprite))
      : season && !flat && BENDING.includes(growth) && isInGust({ x, y }, nowMs)
      ? this.atlas.get(`bent ${name}`, () => swayed(sprite))
      : this.atlas.get(name, () => sprite);
    if (growth && season) addSmallLife(frame, this.atlas, { x, y, prop, growth, luck, sprite });
    if (shadow) {
      const picture = shadowOf(this.atlas, shadow.radiusX, shadow.radiusY);
      frame.shadows.push({ picture, x: x + middleX + 1, y: y + 4 });
    }
    if (flat) return void frame.flats.push({ picture, x, y });
    const sinceMs = nowMs - (this.#shaken.size && this.#shaken.get(squareKey(square)) || -Infinity);
    const quiver = sinceMs < SHAKE_MS ? Math.round(Math.sin(sinceMs / 22) * 1.5) : 0;
    const alpha = canopy ? alphaOf({ x, y, feet: y, sprite }, frame) : 1;
    frame.standing.push({ picture, x: x + quiver, y, feet: y, alpha });
  }

  #addWall(frame: Frame, { chunk, square }: Place): void {
    const x = (square.x + 0.5) * TILE_PIXELS, y = (square.y + 0.5) * TILE_PIXELS;
    const piece = frame.shows({ x, y }, 3 * TILE_PIXELS) &&
      wallPieceOn(chunk, [square.x, square.y]);
    if (!piece) return;
    const name = `wall ${piece.isTimber} ${piece.joins} ${piece.weathering}`;
    const sprite = this.atlas.get(name, () => paintWall(piece));
    // A pixel back, so that a tower in the same row is drawn over it.
    const feet = y - 1, alpha = alphaOf({ x, y, feet, sprite }, frame);
    frame.standing.push({ picture: sprite, x, y, feet, alpha });
  }
}

function isInGust({ x, y }: Point, nowMs: number): boolean {
  if (isMotionReduced.value) return false;
  const along = (nowMs * GUST.pixelsPerMs - x + y * 0.4) / GUST.pixels;
  return along - Math.floor(along) < GUST.share &&
    Math.floor(nowMs / GUST.flutterMs - x / 40 + y / 64) % 2 === 0;
}
