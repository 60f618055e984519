import type { Grain, Part, Place, Stuff } from "../../../content/art/figures/bosses/puppet.ts";
import { hashPoint, type Point } from "../../../sim/core/mod.ts";
import type { GridFile } from "./grids.ts";
import { type Cell, edgeOf, type Grid, INK_LETTER, moved } from "./layers.ts";
import type { View } from "./views.ts";

/** The eye looks down, so a pixel nearer is this much lower on the screen, and one higher is nearer. */
const TILT = 0.32;

interface Seen extends Point {
  depth: number;
}

function seen([right, up, ahead]: Place, view: View): Seen {
  const [x, near] = view === "side"
    ? [ahead, right]
    : view === "front"
    ? [-right, ahead]
    : [right, -ahead];
  return { x: Math.round(x), y: Math.round(near * TILT - up), depth: near + up * TILT };
}

/** What each grain adds to a tone, by the place in its part. */
const GRAINS: Readonly<Record<Grain, (u: number, v: number) => number>> = {
  ribs: (u, v) => Math.abs(u + 0.5) > 1 && (v + (Math.abs(u) >> 2) & 63) % 3 === 0 ? -4 : 0.3,
  mail: (u, v) => (u + v & 1) === 0 ? -0.9 : 0.2,
  folds: (u, v) => [-1, -0.3, 0.4, 0][u + (v >> 3) & 3] ?? 0,
  fur: (u, v) => {
    const tuft = hashPoint(u, v + (u & 1) * 2 >> 2, 1);
    return tuft < 0.2 ? -0.9 : tuft > 0.85 ? 0.7 : 0;
  },
  scales: (u, v) => (u + (v & 2) & 3) === 0 && (v & 1) === 0 ? -1 : 0,
  planks: (u, v) => (u & 3) === 0 ? -1.4 : hashPoint(u, v >> 2, 2) < 0.2 ? 0.7 : 0,
  stone: (u, v) => hashPoint(u >> 1, v, 3) < 0.08 ? -0.9 : 0,
  flame: () => 0,
};

function letterOf({ letters, grain }: Stuff, tone: number, { x, y }: Point): string {
  const worked = tone + (grain ? GRAINS[grain](x, y) : 0);
  return letters.charAt(Math.max(0, Math.min(4, Math.round(worked))));
}

/** Of a round surface, `x` and `y` from its middle as shares of its radius. Fire is lit from within. */
function roundTone({ grain }: Stuff, x: number, y: number): number {
  const facing = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  return grain === "flame" ? 0.6 + 3.4 * facing ** 3 : 1.55 - 1.15 * x - 1.35 * y + 1.15 * facing;
}

function cellsAbout(
  points: readonly Point[],
  reach: number,
  letterAt: (x: number, y: number) => string | undefined,
): Grid {
  const xs = points.map(({ x }) => x), ys = points.map(({ y }) => y), cells: Cell[] = [];
  const [left, right] = [Math.floor(Math.min(...xs) - reach), Math.max(...xs) + reach];
  const [top, bottom] = [Math.floor(Math.min(...ys) - reach), Math.max(...ys) + reach];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const letter = letterAt(x + 0.5, y + 0.5);
      if (letter) cells.push({ x, y, letter });
    }
  }
  return cells;
}

/** The offset of a point from the nearest on a line, and how far along the line that is. */
function offLine(
  x: number,
  y: number,
  [from, to]: readonly [Point, Point],
): Point & { share: number } {
  const dx = to.x - from.x, dy = to.y - from.y;
  const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return { x: x - from.x - dx * share, y: y - from.y - dy * share, share };
}

function from(origin: Point, x: number, y: number): Point {
  return { x: Math.floor(x - origin.x), y: Math.floor(y - origin.y) };
}

function slabOf({ corners, girth, stuff }: Part & { shape: "slab" }, view: View): Grid {
  const points = corners.map((corner) => seen(corner, view));
  const edges = points.map((point, at) => [point, points.at(at - 1) ?? point] as const);
  const xs = points.map(({ x }) => x), left = Math.min(...xs), width = Math.max(...xs) - left + 1;
  return cellsAbout(points, girth + 1, (x, y) => {
    const crossings = edges.filter(([a, b]) =>
      a.y > y !== b.y > y && x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)
    );
    const inset = Math.min(
      ...edges.map((edge) => offLine(x, y, edge)).map((off) => Math.hypot(off.x, off.y)),
    );
    if (crossings.length % 2 === 0 && inset > girth) return;
    const tone = 2.9 - 1.3 * (x - left) / width, place = from(points[0] ?? { x, y }, x, y);
    return letterOf(stuff.rim && inset < 1.1 ? { letters: stuff.rim } : stuff, tone, place);
  });
}

function gridOf(part: Part, { view, grids }: { view: View; grids: GridFile }): Grid {
  if (part.shape === "slab") return slabOf(part, view);
  if (part.shape === "limb") {
    const ends = [seen(part.from, view), seen(part.to, view)] as const, [first, last] = part.girths;
    return cellsAbout(ends, Math.max(first, last), (x, y) => {
      const off = offLine(x, y, ends), girth = Math.max(0.75, first + (last - first) * off.share);
      if (Math.hypot(off.x, off.y) > girth) return;
      const tone = roundTone(part.stuff, off.x / girth, off.y / girth);
      return letterOf(part.stuff, tone, from(ends[0], x, y));
    });
  }
  const centre = seen(part.at, view);
  if (part.shape === "stamp") {
    return moved(grids.find(`${part.name}.${view}`) ?? [], [centre.x, centre.y]);
  }
  const { stuff, radii: [across, up, along] } = part;
  const [wide, deep] = view === "side" ? [along, across * TILT] : [across, along * TILT];
  if (part.shape === "ball") {
    const tall = Math.hypot(up, deep);
    return cellsAbout([centre], Math.max(wide, tall), (x, y) => {
      const u = (x - centre.x) / wide, v = (y - centre.y) / tall;
      if (u * u + v * v <= 1) return letterOf(stuff, roundTone(stuff, u, v), from(centre, x, y));
    });
  }
  return cellsAbout([centre], Math.max(wide, up + deep), (x, y) => {
    const u = x - centre.x,
      v = y - centre.y,
      inX = wide - Math.abs(u),
      inY = up + deep - Math.abs(v);
    if (inX < 0 || inY < 0 || inX + inY < 1.6) return;
    const tone = v < deep - up ? 4 : inY < 1.2 || inX < 2 && u > 0 ? 1 : u > wide * 0.45 ? 2 : 3;
    return letterOf(stuff, tone, from(centre, x, y));
  });
}

function placesOf(part: Part): readonly Place[] {
  if (part.shape === "slab") return part.corners;
  return part.shape === "limb" ? [part.from, part.to] : [part.at];
}

/** The same part, with each of its places put somewhere else. */
export function displaced(part: Part, move: (place: Place) => Place): Part {
  if (part.shape === "slab") return { ...part, corners: part.corners.map(move) };
  if (part.shape === "limb") return { ...part, from: move(part.from), to: move(part.to) };
  return { ...part, at: move(part.at) };
}

/** Shades parts and lays them from far to near, with a line wherever one stuff crosses another. */
export function modelled(parts: readonly Part[], on: { view: View; grids: GridFile }): Grid {
  const depthOf = (part: Part): number => {
    const depths = placesOf(part).map((place) => seen(place, on.view).depth);
    return depths.reduce((sum, depth) => sum + depth) / depths.length + (part.proud ?? 0);
  };
  const laid = new Map<number, Cell>(), keyOf = ({ x, y }: Point): number => y * 1024 + x;
  for (const part of parts.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    const grid = gridOf(part, on);
    if (part.shape === "stamp" ? part.isLined : part.stuff.grain !== "flame") {
      const stuff = part.shape === "stamp" ? null : part.stuff;
      for (const cell of edgeOf(grid)) {
        const beneath = laid.get(keyOf(cell));
        if (!beneath) continue;
        const isSame = stuff?.letters.includes(beneath.letter);
        // The joints of a serpent must run together.
        if (isSame && stuff?.grain === "scales") continue;
        laid.set(keyOf(cell), {
          ...cell,
          letter: stuff && isSame ? stuff.letters.charAt(0) : INK_LETTER,
        });
      }
    }
    for (const cell of grid) laid.set(keyOf(cell), cell);
  }
  return [...laid.values()];
}
