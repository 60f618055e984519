import { IRON } from "../../../../../content/art/scenery/ramps.ts";
import { CARVINGS } from "../../../../../content/art/scenery/sites/carvings.ts";
import { BONE } from "../../../../../content/art/scenery/sites/masonries.ts";
import { STEP_LETTERS } from "../../../../../content/art/scenery/drawing.ts";
import { hashPoint, TILE_PIXELS } from "../../../../../sim/core/mod.ts";
import { Prop } from "../../../../../sim/land/mod.ts";
import { pigmentOf, shifted } from "../../ground/easel.ts";
import { groundTextures, texelOf } from "../../ground/textures.ts";
import { nth } from "../../props/painter.ts";
import type { Face } from "./facings.ts";
import { gapTo, type Plot } from "./plot.ts";

/** How tall each face is drawn, by the wall's thickness in tiles: a thin one leaves room for its top. */
const FACE_PIXELS = { north: [10, 22, 27], south: [1, 4, 11], side: [4, 11, 11] } as const;
/** The steps of a wall's top, from its face to its back. */
const CAP = [4, 3, 3, 2, 0];
/** What lies behind the walls, which is also the colour of all beyond the floor's edge. */
const BEDROCK = pigmentOf(IRON);
const UNCARVED_SHARE = 0.3;
/** The nearest that a carving's foot comes to the floor. */
const CARVING_FOOT_PIXELS = 6;

/** An open tile from which a wall leans away, and how tall the faces that look onto it are. */
interface Outlook {
  dx: number;
  dy: number;
  wide: number;
  tall: number;
}

function outlooksOf(plot: Plot): Outlook[] {
  const outlooks: Outlook[] = [];
  for (let dy = -1; dy <= 2; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const back = -Math.sign(dy);
      // A nearer open tile speaks for this one.
      if (plot.isWall(dx, dy) || dx && !plot.isWall(0, dy) || dy && !plot.isWall(dx, dy + back)) {
        continue;
      }
      const thickness = !plot.isWall(dx, dy + 2 * back)
        ? 0
        : !plot.isWall(dx, dy + 3 * back)
        ? 1
        : 2;
      const wide = FACE_PIXELS.side[plot.isWall(-dx, dy) ? 1 : 0];
      outlooks.push({ dx, dy, wide, tall: FACE_PIXELS[dy > 0 ? "north" : "south"][thickness] });
    }
  }
  return outlooks;
}

/** Every wall leans out from the floor that it bounds, so that all four sides of a room show. */
export function raiseWall(plot: Plot, face: Face): void {
  const outlooks = outlooksOf(plot), { isRough, wall } = plot.masonry, stone = pigmentOf(wall);
  const { medium } = groundTextures();
  if (outlooks.length === 0) return plot.fill(() => BEDROCK);
  // A rough wall draws back here and there from the floor, which then lies in its shadow.
  if (isRough) plot.fill(() => pigmentOf(plot.masonry.floor));
  let wasFrontal: boolean | null = null;
  plot.fill((u, v) => {
    const x = plot.x + u, y = plot.y + v;
    const wobble = isRough ? Math.round(1 + (medium[texelOf(x, y)] ?? 0) * 3.4) : 0;
    let nearest: Outlook | undefined, rise = Infinity, behind = Infinity, isFrontal = false;
    for (const outlook of outlooks) {
      const across = gapTo(outlook.dx, u), down = gapTo(outlook.dy, v);
      const aside = (across + 0.5) / outlook.wide, ahead = (down + 0.5) / outlook.tall;
      behind = Math.min(behind, Math.max(across - outlook.wide, down - outlook.tall));
      if (Math.max(aside, ahead) >= rise) continue;
      [nearest, rise, isFrontal] = [outlook, Math.max(aside, ahead), ahead >= aside];
    }
    const isMitre = u > 0 && wasFrontal === !isFrontal;
    wasFrontal = behind < 0 ? isFrontal : null;
    if (!nearest || behind >= CAP.length) return BEDROCK;
    const along = isFrontal ? x : y;
    if (behind + wobble >= 0) {
      const inward = isRough ? Math.min(behind + wobble, CAP.length) : behind;
      if (inward === CAP.length) return BEDROCK;
      const isJoint = isRough ? hashPoint(along, 9) > 0.87 : (along & 15) === 3;
      return stone + Math.max(0, (CAP[inward] ?? 0) - (isJoint ? 2 : 0));
    }
    const tall = isFrontal ? nearest.tall : nearest.wide, up = Math.floor(rise * tall);
    const foot = isRough && tall > 4 ? 2 - wobble : 0;
    if (up < foot) return undefined;
    if (up === foot || isMitre || behind + wobble === -1) return stone;
    // The light comes from the upper left, so the west and south walls are in shade.
    const paint = face(along, tall - 1 - up, tall);
    const isShaded = isFrontal ? nearest.dy < 0 : nearest.dx > 0;
    return isShaded || !isFrontal && (paint & 7) > 2 ? shifted(paint, -1) : paint;
  });
}

/** Cuts a carving here and there in a north wall that is straight and bears nothing else. */
export function carveWall(plot: Plot): void {
  const { carvings, wall, trim, facing } = plot.masonry, column = plot.x / TILE_PIXELS;
  const isStraight = [-1, 0, 1].every((dx) =>
    plot.isWall(dx, 0) && plot.isWall(dx, -1) && plot.isWall(dx, -2) && !plot.isWall(dx, 1)
  );
  const isBare = plot.propAt(0, 0) === Prop.none && plot.propAt(0, -1) === Prop.none;
  // Clear of the piers and timbers, and never side by side.
  const isBay = facing === "pilasters" ? column % 3 === 1 : column % 4 === 1 + +(facing === "rock");
  if (!isStraight || !isBare || !isBay || carvings.length === 0 || plot.roll(1) < UNCARVED_SHARE) {
    return;
  }
  const { rows } = CARVINGS[nth(carvings, Math.floor(plot.roll(2) * 6))];
  const ramps = [wall, trim, BONE].map(pigmentOf), letters = STEP_LETTERS.join("");
  const width = rows[0]?.length ?? 0,
    top = TILE_PIXELS - CARVING_FOOT_PIXELS - 7 - (rows.length >> 1);
  plot.fill((u, v) => {
    const letter = letters.indexOf(rows[v]?.[u] ?? ".");
    return letter < 0 ? undefined : nth(ramps, Math.floor(letter / 5)) + letter % 5;
  }, [TILE_PIXELS - width >> 1, top, width, rows.length]);
}
