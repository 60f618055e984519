import { BEASTS } from "../../../content/art/figures/creatures/beasts.ts";
import type { Design } from "../../../content/art/figures/creatures/design.ts";
import { MONSTERS } from "../../../content/art/figures/creatures/monsters.ts";
import type { CreatureArt } from "../../../sim/action/kinds.ts";
import type { Facing } from "../../../sim/core/mod.ts";
import type { Sprite } from "../sprite.ts";
import { GridFile } from "./grids.ts";
import type { Grid } from "./layers.ts";
import { bakeOutlined, type Key, keyOf, MATERIAL_KEY, sketchOf } from "./roles.ts";
import { checkFrame, faced, VIEW_OF } from "./views.ts";

export const CREATURE_FRAMES = {
  idle: 2,
  walk: 4,
  notice: 1,
  windUp: 2,
  attack: 2,
  recover: 1,
  hurt: 1,
  stagger: 2,
  death: 4,
  guard: 1,
  hidden: 2,
  emerge: 2,
  graze: 2,
} as const;
export type CreaturePose = keyof typeof CREATURE_FRAMES;

/** What stands in for a pose that an art lacks. Every art draws the rest. */
const NEAREST: Readonly<Partial<Record<CreaturePose, CreaturePose>>> = {
  notice: "idle",
  windUp: "notice",
  attack: "walk",
  recover: "idle",
  stagger: "hurt",
  guard: "idle",
  hidden: "idle",
  emerge: "notice",
  graze: "idle",
};

const FOLDER = "content/art/figures/creatures";
const DESIGNS: Readonly<Partial<Record<CreatureArt, Design>>> = { ...BEASTS, ...MONSTERS };
/** A shadow is a little narrower than the body, and flattened by the angle of view. */
const SHADOW_SHARE = 0.8, SHADOW_FLATNESS = 0.35;

/** In pixels, standing idle. */
export interface Bulk {
  height: number;
  shadowWidth: number;
  shadowHeight: number;
}

interface Figure {
  /** By name, as x, y and letter for each cell. As objects, one creature's took a megabyte. */
  frames: ReadonlyMap<string, Int8Array>;
  key: Key;
  bulk: Bulk;
}

const FRAME_NAME = /^(front|side|back)\.\w+\.\d+$/;

function packed(grid: Grid): Int8Array {
  const cells = new Int8Array(3 * grid.length);
  grid.forEach(({ x, y, letter }, at) => cells.set([x, y, letter.charCodeAt(0)], 3 * at));
  return cells;
}

function frameOf(art: CreatureArt, name: string): Grid {
  const cells = figureOf(art).frames.get(name);
  if (!cells) throw new Error(`${FOLDER}/${art}.txt has no grid named "${name}"`);
  return Array.from({ length: cells.length / 3 }, (_, at) => ({
    x: cells[3 * at] ?? 0,
    y: cells[3 * at + 1] ?? 0,
    letter: String.fromCharCode(cells[3 * at + 2] ?? 0),
  }));
}

const figures = new Map<CreatureArt, Figure>();

function figureOf(art: CreatureArt): Figure {
  const known = figures.get(art);
  if (!known) throw new Error(`The art of ${art} has not been loaded.`);
  return known;
}

/** For the gallery and the tests. A game loads only what it meets. */
export async function loadEveryCreature(): Promise<void> {
  await Promise.all((Object.keys(DESIGNS) as CreatureArt[]).map(loadCreature));
}

/** Nothing else here can be asked of an art until this has ended. */
export async function loadCreature(art: CreatureArt): Promise<void> {
  const design = DESIGNS[art];
  if (!design) throw new RangeError(`No creature is drawn as ${art}. A duellist is a person.`);
  const { file, gait, ramps } = design;
  const [{ default: text }, shared] = await Promise.all([file(), gait?.file()]);
  const own = Object.entries(ramps).map(([letters, ramp]) => keyOf(letters, ramp));
  const key: Key = Object.assign({}, MATERIAL_KEY, ...own);
  const letters = Object.keys(key).join("");
  const grids = new GridFile(text, { file: `${FOLDER}/${art}.txt`, letters });
  if (gait && shared) grids.fillFrom(shared.default, `${FOLDER}/gaits/${gait.name}.txt`);
  const frames = [...grids.entries()].filter(([name]) => FRAME_NAME.test(name))
    .map(([name, grid]) => [name, packed(grid)] as const);
  const bulk = measure(grids.get("side.idle.0"), grids.get("front.idle.0"));
  figures.set(art, { frames: new Map(frames), key, bulk });
}

function measure(side: Grid, front: Grid): Bulk {
  const widthOf = (grid: Grid): number =>
    Math.max(...grid.map(({ x }) => x)) - Math.min(...grid.map(({ x }) => x)) + 1;
  const shadowWidth = 2 * Math.round((widthOf(side) + widthOf(front)) / 4 * SHADOW_SHARE);
  return {
    height: 1 - Math.min(...side.concat(front).map(({ y }) => y)),
    shadowWidth,
    shadowHeight: 2 * Math.max(2, Math.round(shadowWidth * SHADOW_FLATNESS / 2)),
  };
}

export function bulkOf(art: CreatureArt): Bulk {
  return figureOf(art).bulk;
}

/** Whether an art has a pose of its own, rather than a near one in its place. */
export function hasPose(art: CreatureArt, pose: CreaturePose): boolean {
  return figureOf(art).frames.has(`side.${pose}.0`);
}

/** The origin is the ground under the body's centre. A flier is drawn there too, to be lifted. */
export function paintCreature(
  art: CreatureArt,
  { pose, facing, frame }: { pose: CreaturePose; facing: Facing; frame: number },
): Sprite {
  checkFrame(frame, { of: pose, count: CREATURE_FRAMES[pose] });
  const nearest = hasPose(art, pose) ? undefined : NEAREST[pose];
  if (nearest) {
    return paintCreature(art, { pose: nearest, facing, frame: frame % CREATURE_FRAMES[nearest] });
  }
  const { key } = figureOf(art), { disguiseOutline }: Partial<Design> = DESIGNS[art] ?? {};
  if (pose === "hidden" && disguiseOutline !== undefined) {
    // Scenery has no facing, and a mirror would light it from the wrong side.
    return sketchOf(frameOf(art, `front.hidden.${frame}`), key).outline(disguiseOutline).bake();
  }
  return bakeOutlined(faced(frameOf(art, `${VIEW_OF[facing]}.${pose}.${frame}`), facing), key);
}
