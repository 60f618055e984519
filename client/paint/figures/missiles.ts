import { FIRE, FROST, SORCERY, VENOM } from "../../../content/art/figures/lights.ts";
import missilesText from "../../../content/art/figures/missiles.txt" with { type: "text" };
import { PLASTER, type Ramp, RED_TILE, STONE, tone, WOOD } from "../../../content/art/palette.ts";
import type { MissileArt } from "../../../sim/folk/gear.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { turned } from "./layers.ts";
import { bakeOutlined, MATERIAL_KEY, readGrids, sketchOf } from "./roles.ts";
import { addTurned, TURN } from "./strokes.ts";
import { checkFrame } from "./views.ts";

export const MISSILE_FRAMES = 4;
export const MISSILE_TURNS = 16;

const GRIDS = readGrids(missilesText, { name: "missiles", of: "thing" });
const LONGEST_PIXELS = 16;

/** The colour of a missile that flies east, at a point from its centre. */
type Shape = (ahead: number, aside: number) => number | undefined;

const arrow: Shape = (ahead, aside) => {
  const out = Math.abs(aside);
  if (ahead >= 3 && out <= (7.2 - ahead) * 0.42) return STONE[4];
  if (ahead < -3.5 && ahead > -7 && out < 1.6) return out < 0.6 ? PLASTER[4] : RED_TILE[2];
  return Math.abs(ahead) < 4 && out < 0.6 ? WOOD[4] : undefined;
};

const hook: Shape = (ahead, aside) => {
  const out = Math.hypot(ahead, aside), isFluke = ahead > -1.5 && Math.abs(out - 3.8) < 0.8;
  return isFluke || (out < 6 && Math.abs(aside) < 0.7) ? STONE[ahead > 1 ? 4 : 3] : undefined;
};

const icicle = (frame: number): Shape => (ahead, aside) => {
  const depth = 1 - Math.abs(ahead - 1) / 7.5 - Math.abs(aside) / 3;
  if (depth > 0) return tone(FROST, 2 + depth * 3.5 + (aside < 0 ? 0.6 : 0));
  const flake = Math.hypot(ahead + 8 + frame * 2, aside - (frame % 2 ? 2 : -2));
  return flake < 1 ? FROST[4] : undefined;
};

/** A glowing ball, with a tail that wags. */
function comet(frame: number, { radius, ramp }: { radius: number; ramp: Ramp }): Shape {
  return (ahead, aside) => {
    const behind = Math.max(0, -ahead),
      wag = Math.sin(behind * 0.7 - frame / MISSILE_FRAMES * TURN);
    const out = Math.hypot(
      ahead > 0 ? ahead : ahead / 3,
      (aside + wag * behind * 0.16) * (1 + behind * 0.06),
    ) / radius;
    return out <= 1 ? tone(ramp, 5 - 3.4 * out) : undefined;
  };
}

function sketchOfMissile(
  art: MissileArt,
  { radians, frame }: { radians: number; frame: number },
): Sketch {
  const flying = (shape: Shape, under = new Sketch()): Sketch =>
    addTurned(under, { radians, reach: LONGEST_PIXELS }, shape);
  switch (art) {
    case "arrow":
    case "hook":
      return flying(art === "hook" ? hook : arrow).outline();
    case "fire_arrow": {
      const flame = comet(frame, { radius: 2.8, ramp: FIRE });
      return flying((ahead, aside) => flame(ahead - 5, aside), flying(arrow).outline());
    }
    case "fireball":
      return flying(comet(frame, { radius: 4.6, ramp: FIRE })).outline(FIRE[0]);
    case "hex":
      return flying(comet(frame, { radius: 4, ramp: SORCERY })).outline(SORCERY[0]);
    case "spit":
      return flying(comet(frame, { radius: 3, ramp: VENOM })).outline(VENOM[0]);
    case "frost_bolt":
      return flying(icicle(frame)).outline(FROST[0]);
    case "stone":
    case "boulder":
      return sketchOf(turned(GRIDS.get(art), frame), MATERIAL_KEY).outline();
    case "bomb":
      return sketchOf(GRIDS.get(art), MATERIAL_KEY).outline()
        .stamp(sketchOf(GRIDS.get(`fuse.${frame}`), MATERIAL_KEY), (x, y) => [x, y]);
  }
}

/** `turn` counts clockwise from east. The origin is the centre. */
export function paintMissile(
  art: MissileArt,
  { turn, frame }: { turn: number; frame: number },
): Sprite {
  checkFrame(frame, { of: art, count: MISSILE_FRAMES });
  return sketchOfMissile(art, { radians: turn / MISSILE_TURNS * TURN, frame }).bake();
}

export function paintChainLink(): Sprite {
  return bakeOutlined(GRIDS.get("link"), MATERIAL_KEY);
}
