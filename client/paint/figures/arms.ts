import armsText from "../../../content/art/figures/arms.txt" with { type: "text" };
import toolsText from "../../../content/art/figures/tools.txt" with { type: "text" };
import type { Gear } from "../../../sim/folk/gear.ts";
import { type Cell, type Grid, moved, readerOf, turned } from "./layers.ts";
import { readGrids } from "./roles.ts";
import { type Bearing, BEARINGS } from "./stances.ts";
import type { View } from "./views.ts";

const ARMS = readGrids(armsText, { name: "arms", of: "person" });
const TOOLS = readGrids(toolsText, { name: "tools", of: "person" });

/** No weapon reaches further than this from the grip. */
const LONGEST_PIXELS = 24;
const ARROW_PIXELS = 4;

/** Sampling by diagonals, and not by nearness, keeps a slanted haft one clean pixel wide. */
function slanted(upright: Grid): Grid {
  const at = readerOf(upright), cells: Cell[] = [];
  for (let y = -LONGEST_PIXELS; y < LONGEST_PIXELS / 2; y++) {
    for (let x = -LONGEST_PIXELS / 2; x < LONGEST_PIXELS; x++) {
      const across = Math.floor((x + y + 1) * Math.SQRT1_2 + 0.35);
      const letter = at(across, Math.floor((y - x) * Math.SQRT1_2));
      if (letter) cells.push({ x, y, letter });
    }
  }
  return cells;
}

function pointed(bearing: Bearing, { up, slant }: { up: Grid; slant?: Grid }): Grid {
  const eighths = BEARINGS.indexOf(bearing);
  return turned(eighths % 2 ? slant ?? slanted(up) : up, eighths >> 1);
}

export function toolAt(tool: string, bearing: Bearing = "n"): Grid {
  return pointed(bearing, { up: TOOLS.get(`${tool}.up`), slant: TOOLS.find(`${tool}.slant`) });
}

export function isBow(weapon: Gear["weapon"]): boolean {
  return weapon?.endsWith("bow") ?? false;
}

/** A bow that shoots east, with its string pulled back so many pixels. */
function strung(bow: Grid, pullPixels: number): Grid {
  const tip = Math.max(...bow.map(({ y }) => y)), rest = Math.min(...bow.map(({ x }) => x));
  const string = Array.from({ length: 2 * tip }, (_, row): Cell => {
    const y = row - tip, slack = Math.abs(y + 0.5) / tip;
    return { x: rest - Math.round(pullPixels * (1 - slack)), y, letter: "P" };
  });
  return string.concat(bow, pullPixels > 0 ? moved(ARMS.get("nocked"), [4 - pullPixels, 0]) : []);
}

export function weaponAt(weapon: NonNullable<Gear["weapon"]>, bearing: Bearing = "n"): Grid {
  const grid = ARMS.get(`weapon.${weapon}`);
  return pointed(bearing, { up: isBow(weapon) ? strung(grid, 0) : grid });
}

/** From the grip to the point, or to the head of a drawn arrow. */
export function lengthOf(weapon: Gear["weapon"]): number {
  if (!weapon || isBow(weapon)) return weapon ? ARROW_PIXELS : 0;
  return -Math.min(...ARMS.get(`weapon.${weapon}`).map(({ y }) => y));
}

/** `bearing` is where the arrow points. */
export function bowAt(
  weapon: Gear["weapon"],
  { bearing, pullPixels }: { bearing: Bearing; pullPixels: number },
): Grid {
  const bow = strung(ARMS.get(`weapon.${isBow(weapon) ? weapon : "shortbow"}`), pullPixels);
  return pointed(bearing, { up: turned(bow, 3) });
}

export function flaskAt(bearing: Bearing = "n"): Grid {
  return pointed(bearing, { up: ARMS.get("flask") });
}

/** `shield` is a hero's, or one of a nation's own. */
export function shieldAt(shield: string, view: View): Grid {
  return ARMS.find(`${shield}.${view}`) ?? TOOLS.get(`${shield}.${view}`);
}
