import { type Point, TILE_PIXELS } from "../../../sim/core/mod.ts";
import { cellOf, type Chunk } from "../../../sim/land/chunk.ts";
import type { Building } from "../../../sim/land/plan.ts";
import type { Prop } from "../../../sim/land/tiles.ts";
import { EFFECT_FRAMES, paintEffect, paintPerson, PERSON_FRAMES } from "../../paint/figures/mod.ts";
import { paintBuilding, paintGround, paintProp, variantOf } from "../../paint/scenery/mod.ts";
import type { Sprite } from "../../paint/sprite.ts";
import { borderVillage, VILLAGE_TILES, type Villager, VILLAGERS } from "./border_village.ts";

/** Anything drawn on the ground, at one moment. */
interface Piece extends Point {
  sprite: Sprite | undefined;
  /** Where it sorts, if not by its feet. */
  depth?: number;
  shadow?: { radiusX: number; radiusY: number } | null;
}

/** A walker moves a pixel a step. */
type Mover = (step: number) => Piece;

const STEPS_A_FRAME = { walk: 4, idle: 16, prop: 8, ripple: 8, smoke: 8 };
const SMOKE_RISE_PIXELS = 14;
const SHADOW = "#17284048";

const frameOf = <T>(frames: readonly T[], index: number): T | undefined =>
  frames[Math.floor(index) % frames.length];
const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
const middleOf = (tile: number): number => (tile + 0.5) * TILE_PIXELS;

/** Paints the village once, and gives a function that draws it at any step of its life. */
export function buildDiorama(context: CanvasRenderingContext2D): (step: number) => void {
  const chunk = borderVillage(), { base, ripples } = paintGround(chunk);
  const movers = [
    ...propsOf(chunk),
    ...chunk.buildings.flatMap(buildingOf),
    ...VILLAGERS.map(villagerOf),
  ];
  const baked = new Map<Sprite, OffscreenCanvas>();
  const draw = ({ sprite, x, y }: Piece): void => {
    if (!sprite) return;
    const picture = baked.get(sprite) ?? bake(sprite);
    baked.set(sprite, picture);
    context.drawImage(picture, x - sprite.originX, y - sprite.originY);
  };

  return (step) => {
    const pieces = movers.map((move) => move(step))
      .sort((a, b) => (a.depth ?? a.y) - (b.depth ?? b.y));
    draw({ sprite: base, x: 0, y: 0 });
    draw({ sprite: frameOf(ripples, step / STEPS_A_FRAME.ripple), x: 0, y: 0 });
    shade(context, pieces);
    pieces.forEach(draw);
  };
}

function bake({ width, height, rgba }: Sprite): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
  return canvas;
}

/** Row by row, since a canvas would blur the edge of an ellipse. */
function shade(context: CanvasRenderingContext2D, pieces: Piece[]): void {
  context.fillStyle = SHADOW;
  for (const { x, y, shadow } of pieces) {
    if (!shadow) continue;
    for (let row = -shadow.radiusY; row < shadow.radiusY; row++) {
      const half = Math.round(shadow.radiusX * Math.sqrt(1 - ((row + 0.5) / shadow.radiusY) ** 2));
      context.fillRect(x - half, y + Math.round(row), 2 * half, 1);
    }
  }
}

function propsOf(chunk: Chunk): Mover[] {
  const { width, height } = VILLAGE_TILES;
  const painted = new Map<string, ReturnType<typeof paintProp>>();
  return times(width * height, (n) => [n % width, Math.floor(n / width)] as const).flatMap(
    (tile) => {
      const prop = chunk.prop[cellOf(...tile)] as Prop, variant = variantOf(prop, { chunk, tile });
      const art = painted.get(`${prop} ${variant}`) ?? paintProp(prop, variant);
      painted.set(`${prop} ${variant}`, art);
      if (!art) return [];
      const x = middleOf(tile[0]), y = middleOf(tile[1]), { frames, shadow, flat } = art;
      return (step: number): Piece => (
        { sprite: frameOf(frames, step / STEPS_A_FRAME.prop), x, y, shadow, depth: flat ? 0 : y }
      );
    },
  );
}

function buildingOf(building: Building): Mover[] {
  const { sprite, chimneys } = paintBuilding(building);
  const x = building.x * TILE_PIXELS, y = (building.y + building.height) * TILE_PIXELS;
  const smoke = times(EFFECT_FRAMES.smoke, (frame) => paintEffect("smoke", frame));
  const puffSteps = smoke.length * STEPS_A_FRAME.smoke;
  const puffs = chimneys.map((chimney): Mover => (step) => {
    const age = step % puffSteps / puffSteps;
    return {
      sprite: frameOf(smoke, age * smoke.length),
      x: x + chimney.x,
      y: y + chimney.y - Math.round(age * SMOKE_RISE_PIXELS),
      depth: y + 1,
    };
  });
  return [() => ({ sprite, x, y }), ...puffs];
}

function villagerOf({ look, tile, does }: Villager): Mover {
  const x = middleOf(tile[0]), y = middleOf(tile[1]), shadow = { radiusX: 6, radiusY: 2 };
  if ("faces" in does) {
    const frames = times(
      PERSON_FRAMES.idle,
      (frame) => paintPerson(look, { pose: "idle", facing: does.faces, frame }),
    );
    return (step) => ({ sprite: frameOf(frames, step / STEPS_A_FRAME.idle), x, y, shadow });
  }
  const [out = [], back = []] = (["east", "west"] as const).map((facing) =>
    times(PERSON_FRAMES.walk, (frame) => paintPerson(look, { pose: "walk", facing, frame }))
  );
  const length = does.walksTiles * TILE_PIXELS;
  return (step) => {
    const gone = step % (2 * length), isOut = gone < length;
    const sprite = frameOf(isOut ? out : back, step / STEPS_A_FRAME.walk);
    return { sprite, x: x + (isOut ? gone : 2 * length - gone), y, shadow };
  };
}
