/** Falling leaves, butterflies and fireflies. Each follows from its plant and the time, and none is kept. */
import { GOLD, PLASTER } from "../../content/art/palette.ts";
import { AZURE } from "../../content/art/scenery/ramps.ts";
import { hashPoint, type Point, type Season } from "../../sim/core/mod.ts";
import { Prop } from "../../sim/land/mod.ts";
import { isMotionReduced } from "../comfort.ts";
import type { Growth } from "../paint/scenery/seasons.ts";
import { Sketch, type Sprite } from "../paint/sprite.ts";
import type { Atlas } from "./atlas.ts";
import type { Frame } from "./frame.ts";
import { glowOf } from "./shapes.ts";

interface Plant extends Point {
  prop: Prop;
  growth: Growth;
  /** From 0 to 1, and its own. */
  luck: number;
  sprite: Sprite;
}

/** Of the broad-leaved trees, the share that are letting a leaf fall at any time. */
const SHEDDING: Readonly<Record<Season, number>> = {
  spring: 0.2,
  summer: 0.14,
  autumn: 0.9,
  winter: 0,
};
const LEAF = { lifeMs: 5200, fallingShare: 0.75, driftPixels: 46 };
const LEAF_FRAMES = [["..LL", "LLd.", ".d.."], ["LLL.", ".ddd"], ["L...", "dLL.", ".dd."], [
  ".L",
  "Ld",
  "d.",
]];
const LEAF_COLOURS = {
  green: { L: 0xb8e068, d: 0x2f8244 },
  blossom: { L: 0xfcecf0, d: 0xf0a4c0 },
  gold: { L: 0xf8d860, d: 0xa86428 },
  red: { L: 0xf08c44, d: 0x983030 },
};
const BUTTERFLY = { share: 0.3, wings: [PLASTER[4], GOLD[3], AZURE[4]], beatMs: 130 };
const WINGS = [["ww.ww", "wwkww", ".wkw."], [".w.w.", ".wkw.", "..k.."]];
const FIREFLY = { share: 0.1, lifeMs: 4200, colour: 0xe8fc88 };

export function addSmallLife(frame: Frame, atlas: Atlas, plant: Plant): void {
  const { season, darkness } = frame.moment, { growth, luck, prop } = plant;
  if (isMotionReduced.value || !season || season === "winter") return;
  if (growth === "tree") addLeaf(frame, atlas, plant, season);
  else if (season === "autumn" || frame.moment.isWet) return;
  else if (darkness > 0.5) {
    const isHaunted = growth === "herb" || growth === "flower" || prop === Prop.reeds;
    if (isHaunted && luck < FIREFLY.share) addFirefly(frame, atlas, plant);
  } else if (prop === Prop.flowers && luck < BUTTERFLY.share) addButterfly(frame, atlas, plant);
}

function addLeaf(
  frame: Frame,
  atlas: Atlas,
  { x, y, prop, luck, sprite }: Plant,
  season: Season,
): void {
  const lives = frame.moment.nowMs / LEAF.lifeMs + luck * 7, life = lives % 1;
  const roll = (salt: number): number => hashPoint(x + salt, y, Math.floor(lives));
  const isBlossom = season === "spring" && prop === Prop.appleTree;
  if (roll(0) > SHEDDING[season] && !isBlossom) return;
  const fallen = Math.min(1, life / LEAF.fallingShare),
    turn = Math.floor(fallen * 14 + roll(1) * 4) % 4;
  const hue = season === "autumn"
    ? roll(2) < 0.5 ? "gold" : "red"
    : isBlossom
    ? "blossom"
    : "green";
  const picture = atlas.get(
    `leaf ${hue} ${turn}`,
    () => new Sketch().grid(LEAF_FRAMES[turn] ?? [], { x: 0, y: 0, key: LEAF_COLOURS[hue] }).bake(),
  );
  const height = sprite.originY * 0.6;
  (fallen < 1 ? frame.overhead : frame.flats).push({
    picture,
    x: Math.round(
      x + roll(3) * 16 + fallen * LEAF.driftPixels * (0.4 + roll(4)) + 4 * Math.sin(fallen * 11),
    ),
    y: Math.round(y - height + fallen * (height + 8 + roll(5) * 20)),
    alpha: Math.min(1, 10 * life, 8 * (1 - life)),
  });
}

/** A path that wanders about a plant, and is long in repeating. */
function wander({ x, y, luck }: Plant, turn: number): Point {
  const own = turn + luck * 500;
  return {
    x: Math.round(x + 16 * Math.sin(own) + 7 * Math.sin(own * 2.3)),
    y: Math.round(y - 10 + 9 * Math.sin(own * 1.4) + 2 * Math.sin(own * 7)),
  };
}

function addButterfly(frame: Frame, atlas: Atlas, plant: Plant): void {
  const { nowMs } = frame.moment, { wings, beatMs } = BUTTERFLY, own = Math.floor(plant.luck * 997);
  const beat = Math.floor(nowMs / beatMs + own) % 2,
    key = { w: wings[own % wings.length] ?? 0, k: 0x483040 };
  const picture = atlas.get(
    `butterfly ${key.w} ${beat}`,
    () => new Sketch().grid(WINGS[beat] ?? [], { x: -2, y: -1, key }).bake(),
  );
  frame.overhead.push({ picture, ...wander(plant, nowMs / 1500) });
}

function addFirefly(frame: Frame, atlas: Atlas, plant: Plant): void {
  const { nowMs, darkness } = frame.moment, at = wander(plant, nowMs / 4000);
  const alpha = Math.min(
    1,
    1.6 * Math.sin((nowMs / FIREFLY.lifeMs + plant.luck * 97) * 2 * Math.PI) + 0.6,
  );
  if (alpha <= 0) return;
  const picture = atlas.get(
    "firefly",
    () => new Sketch().fill([-1, -1, 2, 2], () => FIREFLY.colour).bake(),
  );
  frame.glows.push({ picture: glowOf(atlas, 9), ...at, alpha });
  frame.signs.push({ picture, ...at, alpha: alpha * darkness });
}
