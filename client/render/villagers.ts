import { GOLD, PLASTER } from "../../content/art/palette.ts";
import { AHEAD, type Point } from "../../sim/core/mod.ts";
import { type Outfit, unpackLook } from "../../sim/folk/look.ts";
import type { VillagerAct, VillagerView } from "../../sim/game/bodies/villagers.ts";
import { type Effect, EFFECT_FRAMES } from "../paint/figures/mod.ts";
import { isLying, paintVillager, VILLAGER_FRAMES } from "../paint/figures/villager.ts";
import { Sketch } from "../paint/sprite.ts";
import type { Atlas } from "./atlas.ts";
import type { Frame } from "./frame.ts";
import { effectOf, glowOf, shadowOf, signOf } from "./shapes.ts";
import { HEAD_HEIGHT, SOLES, solesOf, type Studio } from "./studio.ts";
import { addStars } from "./symptoms.ts";

const FRAME_MS: Readonly<Record<VillagerAct, number>> = {
  idle: 620,
  walk: 170,
  run: 100,
  work: 210,
  fight: 187,
  hurt: 620,
  stunned: 620,
  cower: 90,
  sit: 800,
  sleep: 700,
  ail: 500,
  eat: 380,
  drink: 650,
  pray: 900,
  chat: 420,
  toss: 200,
  skip: 130,
};

/** What flies from the work as each outfit's tool comes down. */
const CHIPS: Partial<Record<Outfit, Effect>> = {
  smith: "spark",
  miner: "dull",
  mason: "dull",
  woodsman: "dust",
  carpenter: "dust",
  farmer: "clods",
  plain: "dust",
};
const STRIKING_FRAME = 2;
const TOOL_REACH_PIXELS = 13;
const SEAT_PIXELS = 3;
const LANTERN_PIXELS = 56;
const DRIFT_MS = 2400;

const GLYPHS = {
  snore: { rows: ["#####", "...#.", "..#..", ".#...", "#####"], colour: PLASTER[4] },
  note: { rows: ["..##", "..#.", "..#.", "###.", "##.."], colour: GOLD[4] },
};

export function addVillager(frame: Frame, studio: Studio, body: VillagerView): void {
  const { nowMs } = frame.moment, { atlas } = studio, at = solesOf(body);
  const { look, act, perch, held, facing } = body, ownMs = nowMs + look % 97 * 137;
  const beats = ownMs / FRAME_MS[act] % VILLAGER_FRAMES;
  const posing = { act, perch, held, facing, frame: Math.floor(beats) };
  const likeness = {
    name: `villager ${look} ${act} ${perch} ${held} ${facing} ${posing.frame}`,
    paint: () => paintVillager(unpackLook(look), posing),
  };
  if (perch === "ground" && !isLying(body)) {
    frame.shadows.push({ picture: shadowOf(atlas, 7, 3), ...at });
  }
  // One who sits in a pew is behind its back, and shows above it.
  const sunk = perch === "seat" && facing === "north" ? SOLES + 1 : 0;
  studio.stand(frame, body, {
    likeness,
    at: { x: at.x, y: at.y - sunk },
    lift: perch === "seat" ? SEAT_PIXELS + sunk : 0,
    canWait: true,
  });
  const head = { x: at.x, y: at.y - HEAD_HEIGHT };
  if (held === "lantern") {
    frame.glows.push({ picture: glowOf(atlas, LANTERN_PIXELS), x: at.x, y: at.y - 4 });
  }
  if (act === "stunned") addStars(frame, atlas, { x: at.x + 5, y: at.y, width: 14, height: 16 });
  else if (act === "hurt") {
    frame.signs.push({ picture: signOf(atlas, "alarm"), x: head.x, y: head.y - 3 });
  } else if (act === "sleep") addDrifting(frame, atlas, { glyph: "snore", from: head, ownMs });
  else if (act === "ail" || act === "cower") {
    frame.signs.push({
      picture: effectOf(atlas, "drip", ownMs / 260),
      x: head.x + 8,
      y: head.y + 6,
    });
  } else if (act === "work") {
    const outfit = held === "broom" ? "plain" : held === "tool" ? unpackLook(look).outfit : null;
    if (outfit === "minstrel") addDrifting(frame, atlas, { glyph: "note", from: head, ownMs });
    const chips = outfit && CHIPS[outfit],
      share = (beats - STRIKING_FRAME) / (VILLAGER_FRAMES - STRIKING_FRAME);
    if (!chips || share < 0) return;
    const picture = effectOf(atlas, chips, share * EFFECT_FRAMES[chips]), way = AHEAD[facing];
    const struck = {
      picture,
      x: at.x + way.x * TOOL_REACH_PIXELS,
      y: at.y - 4 + way.y * TOOL_REACH_PIXELS / 2,
    };
    frame.standing.push({ ...struck, feet: at.y + (way.y < 0 ? -1 : 1) });
    if (chips === "spark") frame.lights.push(struck);
  }
}

/** Two of a glyph, which rise from a head in turn and fade. */
function addDrifting(
  frame: Frame,
  atlas: Atlas,
  { glyph, from, ownMs }: { glyph: keyof typeof GLYPHS; from: Point; ownMs: number },
): void {
  const { rows, colour } = GLYPHS[glyph];
  const picture = atlas.get(
    glyph,
    () => new Sketch().grid(rows, { x: 0, y: 0, key: { "#": colour } }).outline().bake(),
  );
  for (const lead of [0, 0.5]) {
    const age = (ownMs / DRIFT_MS + lead) % 1;
    const x = from.x + 5 + Math.round(age * 7), y = from.y + 1 - Math.round(age * 13);
    frame.signs.push({ picture, x, y, alpha: Math.min(1, 3 * (1 - age)) });
  }
}
