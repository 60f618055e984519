import { PUPPETS } from "../../../content/art/figures/bosses/mod.ts";
import {
  ball,
  between,
  type Part,
  type Place,
  type Puppet,
  type Stance,
  type Stuff,
} from "../../../content/art/figures/bosses/puppet.ts";
import { REST, STANCES, STROKES } from "../../../content/art/figures/bosses/stances.ts";
import type { Ramp } from "../../../content/art/palette.ts";
import { SOIL } from "../../../content/art/scenery/ramps.ts";
import type { BossArt } from "../../../sim/action/kinds.ts";
import { type Facing, hashPoint } from "../../../sim/core/mod.ts";
import type { Sprite } from "../sprite.ts";
import { BOSS_FRAMES, type BossPosed } from "./boss_poses.ts";
import type { Bulk } from "./creature.ts";
import { GridFile } from "./grids.ts";
import { displaced, modelled } from "./modelling.ts";
import { bakeOutlined, type Key, keyOf, MATERIAL_KEY } from "./roles.ts";
import { checkFrame, faced, VIEW_OF } from "./views.ts";

const EARTH: Stuff = { letters: "67890", grain: "stone" };
const SHADOW_FLATNESS = 0.35;

/** How much of its height is left in each frame of its death. */
const COLLAPSE = [1, 1, 1, 0.8, 0.55, 0.3, 0.16];

const workshops = new Map<BossArt, { grids: GridFile; key: Key }>();

function workshopOf(art: BossArt): { grids: GridFile; key: Key } {
  const known = workshops.get(art);
  if (known) return known;
  const { text, ramps } = PUPPETS[art];
  const own = Object.entries({ ...ramps, [EARTH.letters]: SOIL }).map(([letters, ramp]) =>
    keyOf(letters, ramp)
  );
  const key: Key = Object.assign({}, MATERIAL_KEY, ...own), letters = Object.keys(key).join("");
  const made = {
    grids: new GridFile(text, { file: `content/art/figures/bosses/${art}.txt`, letters }),
    key,
  };
  workshops.set(art, made);
  return made;
}

export function bulkOfBoss(art: BossArt): Bulk {
  const { height, shadowWidth } = PUPPETS[art];
  return { height, shadowWidth, shadowHeight: 2 * Math.round(shadowWidth * SHADOW_FLATNESS / 2) };
}

export function lightOfBoss(art: BossArt): Ramp {
  return PUPPETS[art].light;
}

function blend(first: Partial<Stance>, last: Partial<Stance>, share: number): Stance {
  const from = { ...REST, ...first }, to = { ...REST, ...last };
  const mixed = (name: "crouch" | "lean" | "stride" | "gape"): number =>
    from[name] + (to[name] - from[name]) * share;
  const blade = between(from.blade, to.blade, share), length = Math.hypot(...blade) || 1;
  return {
    crouch: mixed("crouch"),
    lean: mixed("lean"),
    stride: mixed("stride"),
    gape: mixed("gape"),
    right: between(from.right, to.right, share),
    left: between(from.left, to.left, share),
    blade: between([0, 0, 0], blade, 1 / length),
  };
}

function stanceOf({ strokes }: Puppet, { pose, frame, gesture = "slash" }: BossPosed): Stance {
  const { wound, struck } = strokes?.[gesture] ?? STROKES[gesture];
  const { roar, gathered, spent, reeling, hurt } = STANCES;
  switch (pose) {
    case "walk":
      return {
        ...REST,
        lean: 2,
        crouch: frame % 2 ? -1 : 1,
        stride: [1, 0.2, -1, -0.2][frame] ?? 0,
      };
    case "roar":
      return frame === 0 ? blend(REST, gathered, 1) : blend(REST, roar, frame === 1 ? 1 : 1.12);
    case "windUp":
      return blend(REST, wound, [0.4, 0.8, 1, 1.08][frame] ?? 1);
    case "attack":
      return {
        ...blend(wound, struck, frame ? 1 : 0.72),
        ...frame ? {} : { stride: -(struck.stride ?? 0) },
      };
    case "recover":
      return blend(struck, spent, frame ? 1 : 0.35);
    case "hurt":
      return blend(REST, hurt, 1);
    case "stagger":
      return blend(reeling, { ...reeling, crouch: 10, lean: 6 }, frame);
    case "death":
      return blend(REST, [hurt, roar][frame] ?? reeling, 1);
    default:
      return { ...REST, crouch: frame };
  }
}

function moundOf(frame: number): Part[] {
  return Array.from({ length: 11 }, (_, clod) => {
    const turn = clod * 2.4 + frame * 0.5, out = clod * 1.6;
    return ball([Math.sin(turn) * out, 5 - clod / 2, Math.cos(turn) * out], [
      7 - clod / 3,
      5 - clod / 4,
      6,
    ], EARTH);
  });
}

/** Its pieces part company, and settle in a heap. */
function collapsed(parts: Part[], left: number): Part[] {
  return parts.filter((part) => left > 0.6 || !("stuff" in part) || part.stuff.grain !== "flame")
    .map((part, at) => {
      const stray = (salt: number): number => (hashPoint(at, salt, 0) - 0.5) * 16 * (1 - left);
      const fallen = displaced(
        part,
        ([right, up, ahead]): Place => [right + stray(0), up * left, ahead + stray(1)],
      );
      if (!("radii" in fallen)) return fallen;
      const [across, up, along] = fallen.radii;
      return { ...fallen, radii: [across, up * (0.4 + 0.6 * left), along] };
    });
}

/** The origin is the ground under the body's centre. */
export function paintBoss(art: BossArt, posed: BossPosed & { facing: Facing }): Sprite {
  const { pose, frame, facing, isChanged, isGuarding = false } = posed, puppet = PUPPETS[art];
  checkFrame(frame, { of: pose, count: BOSS_FRAMES[pose] });
  const { grids, key } = workshopOf(art), on = { view: VIEW_OF[facing], grids };
  if (pose === "mound") return bakeOutlined(modelled(moundOf(frame), on), key);
  const isStriking = pose === "windUp" || pose === "attack";
  const parts = puppet.build(stanceOf(puppet, posed), {
    isChanged,
    isGuarding,
    isStriking,
    flicker: frame % 2,
  });
  const left = pose === "death" ? COLLAPSE[frame] ?? 1 : 1;
  const grid = faced(modelled(left < 1 ? collapsed(parts, left) : parts, on), facing);
  if (pose !== "sink") return bakeOutlined(grid, key);
  const depth = Math.round(puppet.height * (frame + 1) / (BOSS_FRAMES.sink + 1));
  const above = grid.map((cell) => ({ ...cell, y: cell.y + depth })).filter(({ y }) => y < 0);
  return bakeOutlined([...above, ...modelled(moundOf(frame), on)], key);
}
