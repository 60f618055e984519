import {
  FLOORS,
  isAmong,
  PLANTS,
  RIPE_STAGE,
  type Shape,
  WALLS,
} from "../../../sim/action/homestead/designs.ts";
import {
  centreOf,
  isWithin,
  type Point,
  type Spot,
  TILE,
  type Tile,
  TILE_PIXELS,
  tileOf,
} from "../../../sim/core/mod.ts";
import { keyOf } from "../../../sim/game/homestead/ground.ts";
import type { KnownHomes } from "../../../sim/game/homestead/known_homes.ts";
import type { Plot } from "../../../sim/game/homestead/plot.ts";
import {
  type FloorLook,
  paintCrop,
  paintFloor,
  paintHomeWall,
  paintRoof,
  type WallLook,
} from "../../paint/scenery/homestead/mod.ts";
import type { Sprite } from "../../paint/sprite.ts";
import type { Atlas, Picture } from "../atlas.ts";
import { alphaOf } from "../fading.ts";
import { Frame } from "../frame.ts";
import { glowOf } from "../shapes.ts";
import { type House, Layout } from "./layout.ts";
import { middleOf } from "./marks.ts";

const OPENING_REACH = 1.2 * TILE;
const LIFTING_MS = 180;
const WINDOW_LIGHT_PIXELS = 24;

/** A piece with all that does not change between frames. */
interface Fitted {
  tile: Tile;
  floor?: FloorLook;
  wall?: WallLook;
  house?: House;
  /** It would hide some of the room behind it. */
  isInFront?: boolean;
}

interface Moment {
  homes: KnownHomes;
  time: number;
  hero: Spot;
  /** Doors open for these. */
  walkers: readonly Spot[];
  /** Its roofs are off, for its owner to work. */
  isBare: boolean;
}

/** Puts a plot's floors, walls, crops and roofs into a frame. Its furniture is among the land's props. */
export class Works {
  readonly #layout: Layout;
  readonly #fitted: Fitted[];
  readonly #roofs = new Map<House, { name: string; sprite: Sprite; alpha: number; atMs: number }>();

  constructor(private readonly plot: Plot, private readonly atlas: Atlas) {
    const layout = this.#layout = new Layout(plot);
    this.#fitted = plot.pieces.map(({ shape, x, y }) => {
      const fitted = this.#fit(shape, [x, y]),
        threshold = shape === "door" && layout.thresholdOf([x, y]);
      return threshold ? { ...fitted, floor: layout.floorLook(threshold, [x, y]) } : fitted;
    });
  }

  /** How a floor or a wall would look on a tile. */
  pictureOf(shape: Shape, tile: Tile): Picture | undefined {
    const { floor, wall } = this.#fit(shape, tile);
    return floor ? this.#floor(floor) : wall && this.#wall(wall);
  }

  addTo(frame: Frame, moment: Moment): void {
    const { hero, walkers, isBare } = moment, here = keyOf([tileOf(hero.x), tileOf(hero.y)]);
    const isOpen = (house: House): boolean => isBare || house.covers.has(here);
    for (const house of this.#layout.houses) this.#addRoof(frame, { house, isOff: isOpen(house) });
    for (const { tile, floor, wall, house, isInFront } of this.#fitted) {
      const at = middleOf(tile);
      if (floor) frame.flats.push({ picture: this.#floor(floor), ...at });
      if (!wall) continue;
      const isLit = wall.shape === "window" && !!house?.roof.chimneys.length &&
        frame.moment.darkness > 0.4;
      const isRoused = wall.shape === "door" || wall.shape === "gate"
        ? walkers.some((body) => isWithin(body, centreOf(tile), OPENING_REACH))
        : isLit;
      const isLow = !!isInFront && (!house || isOpen(house));
      frame.standing.push({ picture: this.#wall({ ...wall, isLow, isRoused }), ...at, feet: at.y });
      if (isLit) frame.glows.push({ picture: glowOf(this.atlas, WINDOW_LIGHT_PIXELS), ...at });
    }
    this.#addCrops(frame, moment);
  }

  #fit(shape: Shape, tile: Tile): Fitted {
    const layout = this.#layout;
    if (isAmong(FLOORS, shape)) return { tile, floor: layout.floorLook(shape, tile) };
    if (!isAmong(WALLS, shape)) return { tile };
    const joins = layout.joinsOf(shape, tile), fabric = layout.fabricOf(shape, tile);
    const house = layout.houses.find(({ covers }) => covers.has(keyOf(tile)));
    const isInFront = layout.isInFront(tile);
    return {
      tile,
      wall: { shape, fabric, joins, isLow: false, isRoused: false },
      house,
      isInFront,
    };
  }

  #floor(look: FloorLook): Picture {
    return this.atlas.get(`floor ${Object.values(look)}`, () => paintFloor(look));
  }

  #wall(look: WallLook): Picture {
    return this.atlas.get(`home wall ${Object.values(look)}`, () => paintHomeWall(look));
  }

  #addCrops(frame: Frame, { homes, time }: Moment): void {
    for (const piece of this.plot.pieces) {
      const { shape } = piece;
      if (!isAmong(PLANTS, shape)) continue;
      const stage = homes.stageOf(piece, time), { x, y } = middleOf([piece.x, piece.y]);
      const picture = this.atlas.get(`crop ${shape} ${stage}`, () => paintCrop(shape, stage));
      // What is ripe gives a little hop, to catch its grower's eye.
      const hop = stage === RIPE_STAGE &&
        (frame.moment.nowMs + piece.x * 130 + piece.y * 310) % 2200 < 160;
      if (stage === 0) frame.flats.push({ picture, x, y });
      else frame.standing.push({ picture, x, y: y - +hop, feet: y - 2 });
    }
  }

  #addRoof(frame: Frame, { house, isOff }: { house: House; isOff: boolean }): void {
    const { nowMs } = frame.moment,
      x = house.corner[0] * TILE_PIXELS,
      y = house.corner[1] * TILE_PIXELS;
    if (isOff && !this.#roofs.has(house)) return;
    const roof = this.#roofs.get(house) ??
      {
        name: `roof ${JSON.stringify(house.roof)}`,
        sprite: paintRoof(house.roof),
        alpha: 1,
        atMs: nowMs,
      };
    const feet = (house.bottom + 0.5) * TILE_PIXELS + 1, { sprite } = roof;

    // It keeps in the firelight, and does not fade for what it is there to cover.
    const isOut = (at: Point): boolean =>
      !house.covers.has(keyOf([Math.floor(at.x / TILE_PIXELS), Math.floor(at.y / TILE_PIXELS)]));
    for (const lights of isOff ? [] : [frame.glows, frame.lights]) {
      lights.splice(0, Infinity, ...lights.filter(isOut));
    }
    const outside = new Frame(frame.camera, {
      ...frame.moment,
      watched: frame.moment.watched.filter(isOut),
    });
    const wanted = isOff ? 0 : alphaOf({ x, y, feet, sprite }, outside);
    const step = (nowMs - roof.atMs) / LIFTING_MS;
    const alpha = wanted > roof.alpha
      ? Math.min(wanted, roof.alpha + step)
      : Math.max(wanted, roof.alpha - step);
    this.#roofs.set(house, { ...roof, alpha, atMs: nowMs });
    if (alpha > 0) {
      frame.standing.push({ picture: this.atlas.get(roof.name, () => sprite), x, y, feet, alpha });
    }
  }
}
