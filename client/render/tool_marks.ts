import { FIRE, SUNLIGHT } from "../../content/art/figures/lights.ts";
import { WOOD } from "../../content/art/palette.ts";
import { AHEAD, type Point } from "../../sim/core/mod.ts";
import type { Rope } from "../../sim/game/messages.ts";
import type { BodyView, HeroView } from "../../sim/game/protocol.ts";
import { Sketch } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { addChain, HAND_PIXELS } from "./missiles.ts";
import { isFlashingReduced } from "../comfort.ts";
import { effectOf, glowOf, speckOf } from "./shapes.ts";

const LANTERN_PIXELS = 104;
const FLICKER_MS = 130;
const WARD_MOTES = 3;
const WARD_TURN_MS = 1500;
const ROPE_SAG_PIXELS = 5;

/** How far past a hauled hero's landing their hook is lodged. */
const LODGED_PIXELS = 9;

const LANTERN = ["..#..", ".###.", "#fFf#", "#FFF#", "#fFf#", ".###."];
const PEG = [".www", ".wwW", "RRRRR", ".rrr", ".wwW", ".wwW"];
const KEY = {
  "#": WOOD[1],
  f: FIRE[3],
  F: FIRE[4],
  w: WOOD[3],
  W: WOOD[1],
  r: WOOD[2],
  R: WOOD[4],
};

/** What tools show on and around heroes: a lantern, a ward, the chain of a haul, ropes left tied. */
export function addToolMarks(
  frame: Frame,
  atlas: Atlas,
  { bodies, ropes }: { bodies: readonly BodyView[]; ropes: readonly Rope[] },
): void {
  const { space } = frame.camera;
  for (const body of bodies) {
    if (body.type !== "hero" || body.space !== space) continue;
    if (body.isLit) addLantern(frame, atlas, body);
    if (body.ward > 0) addWard(frame, atlas, inPixels(body));
    if (body.transit === "haul") addHaul(frame, atlas, body);
  }
  for (const rope of ropes) if (rope.peg.space === space) addRope(frame, atlas, rope);
}

function trinketOf(atlas: Atlas, name: string, rows: readonly string[]): Picture {
  return atlas.get(
    name,
    () => new Sketch().grid(rows, { x: -2, y: -5, key: KEY }).outline().bake(),
  );
}

function addLantern(frame: Frame, atlas: Atlas, body: HeroView): void {
  const { x, y } = inPixels(body), ahead = AHEAD[body.facing], { nowMs } = frame.moment;
  const flicker = !isFlashingReduced.value && Math.floor(nowMs / FLICKER_MS + body.id) % 3 === 0
    ? 2
    : 0;
  const hue = frame.moment.unlit && "fire";
  const glow = { picture: glowOf(atlas, LANTERN_PIXELS - flicker, hue), x, y: y - HAND_PIXELS };
  frame.glows.push(glow);
  if (body.transit !== "none" || body.act === "roll" || body.act === "fallen") return;
  // It hangs at the hip, on the side that the eye can see.
  const hip = { x: x + (ahead.x === 0 ? 11 : -8 * ahead.x), y };
  frame.standing.push({ picture: trinketOf(atlas, "hip lantern", LANTERN), ...hip, feet: y + 3 });
}

function addWard(frame: Frame, atlas: Atlas, { x, y }: Point): void {
  const { nowMs } = frame.moment;
  for (let mote = 0; mote < WARD_MOTES; mote++) {
    const turn = (nowMs / WARD_TURN_MS + mote / WARD_MOTES) * 2 * Math.PI;
    const south = Math.round(Math.sin(turn) * 5);
    frame.standing.push({
      picture: atlas.tinted(
        effectOf(atlas, "star", nowMs / FLICKER_MS),
        SUNLIGHT[3 + mote % 2] ?? 0,
      ),
      x: x + Math.round(Math.cos(turn) * 12),
      y: y - HAND_PIXELS + south,
      feet: y + 2 + south,
    });
  }
  frame.glows.push({ picture: glowOf(atlas, 24), x, y: y - HAND_PIXELS });
}

function addHaul(frame: Frame, atlas: Atlas, body: HeroView): void {
  const from = inPixels(body), left = inPixels({ x: body.boundX, y: body.boundY });
  const stretch = 1 + LODGED_PIXELS / Math.max(1, Math.hypot(left.x, left.y));
  const to = { x: from.x + Math.round(left.x * stretch), y: from.y + Math.round(left.y * stretch) };
  addChain(frame, atlas, { from, to });
}

function addRope(frame: Frame, atlas: Atlas, rope: Rope): void {
  const peg = inPixels(rope.peg), from = inPixels(rope.from);
  const pixels = Math.max(Math.abs(from.x - peg.x), Math.abs(from.y - peg.y));
  if (!frame.shows(peg, LANTERN_PIXELS * 2)) return;
  for (const end of [peg, from]) {
    frame.standing.push({ picture: trinketOf(atlas, "peg", PEG), ...end, feet: end.y - 1 });
  }
  // A rope that was spliced to an older one runs off out of sight.
  for (let along = 0; along <= Math.min(pixels, LANTERN_PIXELS * 2); along++) {
    const share = along / pixels, sag = ROPE_SAG_PIXELS * 4 * share * (1 - share);
    const x = Math.round(peg.x + (from.x - peg.x) * share);
    const y = Math.round(peg.y + (from.y - peg.y) * share + sag) - 3;
    frame.flats.push(
      { picture: speckOf(atlas, WOOD[1], 1), x, y: y + 1 },
      { picture: speckOf(atlas, WOOD[along % 3 ? 4 : 3], 1), x, y },
    );
  }
}
