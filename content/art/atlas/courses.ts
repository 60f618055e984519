import type { Geography } from "../../../sim/game/geography.ts";
import { mix, noise } from "../../../sim/land/mod.ts";
import { RIVER, ROAD } from "./colours.ts";
import { blend, Cover, type Sheet } from "./sheet.ts";

/** A point of a line, in pixels. */
interface Dab {
  x: number;
  y: number;
  width: number;
}

const DAB_PIXELS = 0.5;
const ROAD_RADIUS_TILES = 1.07;
const BEND_TILES = 17;
/** Open water is bluer than this, and the line round it is not. */
const INKED_BLUE = 0x80;
/** From here on a road is a band with edges. Below it, it is a line with a shadow. */
const BROAD_ROAD_SCALE = 0.7;

/** Visits a smooth curve near a line of points, as far as it lies on the sheet. */
function trace(
  sheet: Sheet,
  { course, stride }: { course: readonly number[]; stride: number },
  visit: (dab: Dab) => void,
): void {
  const { scale } = sheet.view, last = course.length / stride - 1;
  const at = (point: number, part: number): number =>
    course[Math.max(0, Math.min(last, point)) * stride + part] ?? 0;
  for (let point = 0; point <= last; point++) {
    const span = (part: number): number => at(point + 1, part) - at(point - 1, part);
    const length = Math.hypot(span(0), span(1)) / 2 * scale;
    if (sheet.nears(at(point, 0) * scale, at(point, 1) * scale, 2 * length + 8 * scale)) {
      const dabs = Math.ceil(length * 1.3 / DAB_PIXELS);
      for (let dab = 0; dab < dabs; dab++) {
        const t = dab / dabs, before = (1 - t) * (1 - t) / 2, after = t * t / 2;
        const curve = (part: number): number =>
          scale * (at(point - 1, part) * before + at(point, part) * (1 - before - after) +
            at(point + 1, part) * after);
        visit({ x: curve(0), y: curve(1), width: curve(2) });
      }
    }
  }
}

/** Visits the pixels of a disc, and at least the one under its middle. */
function eachUnder(sheet: Sheet, { x, y }: Dab, radius: number, visit: (n: number) => void): void {
  for (let v = Math.floor(y - radius); v <= y + radius; v++) {
    for (let u = Math.floor(x - radius); u <= x + radius; u++) {
      const dx = u + 0.5 - x, dy = v + 0.5 - y, index = sheet.indexOf(u, v);
      const isMiddle = u === Math.floor(x) && v === Math.floor(y);
      if (index >= 0 && (isMiddle || dx * dx + dy * dy <= radius * radius)) visit(index);
    }
  }
}

/** The coarse map runs its rivers straight from cell to cell, and they should wind. */
function winding(course: readonly number[], scale: number): number[] {
  // From close by they must keep to their bridges.
  const sway = BEND_TILES * Math.min(0.8, 0.4 / scale);
  const halved = course.flatMap((_, n) =>
    n % 3 !== 0
      ? []
      : [0, 0.5].flatMap((share) =>
        [n, n + 1, n + 2].map((part) =>
          mix(course[part] ?? 0, course[part + 3] ?? course[part] ?? 0, share)
        )
      )
  );
  return halved.map((value, n) => {
    const part = n % 3, x = halved[n - part] ?? 0, y = halved[n - part + 1] ?? 0;
    return part === 2 ? value : value + (noise(x / BEND_TILES, y / BEND_TILES, part) - 0.5) * sway;
  });
}

export function paintRivers(sheet: Sheet, { rivers }: Geography): void {
  const { colours, cover, view } = sheet;
  // A river's mouth breaks the line of the coast, and goes no further.
  const isCoast = (n: number): boolean => ((colours[n] ?? 0) & 255) < INKED_BLUE;
  for (const course of rivers) {
    trace(sheet, { course: winding(course, view.scale), stride: 3 }, (dab) => {
      // A true width would vanish from afar, so a river keeps some of its breadth at any scale.
      const radius = dab.width / 2 * Math.max(1, Math.sqrt(1.2 / view.scale));
      eachUnder(sheet, dab, radius, (n) => {
        if (cover[n] === Cover.land) cover[n] = Cover.river;
        else if (isCoast(n)) colours[n] = RIVER.glint;
      });
    });
  }
  for (let n = view.width; n < cover.length - view.width; n++) {
    const isBelowBank = cover[n - view.width] === Cover.land;
    if (cover[n] === Cover.river) {
      const isBroad = cover[n + view.width] === Cover.river && cover[n + 1] === Cover.river;
      const isInside = isBroad && !isBelowBank && cover[n - 1] === Cover.river;
      colours[n] = isInside ? RIVER.middle : isBroad && isBelowBank ? RIVER.bank : RIVER.water;
    } else if (cover[n] === Cover.land && cover[n + view.width] === Cover.river) {
      colours[n] = blend(colours[n] ?? 0, RIVER.bank, 0.25);
    }
  }
}

/** Keeps woods and peaks off every way that a road takes in any year. */
export function clearWays(sheet: Sheet, { roads }: Geography): void {
  for (const { course } of roads) {
    trace(
      sheet,
      { course, stride: 2 },
      (dab) => eachUnder(sheet, dab, 1 + sheet.view.scale, (n) => sheet.cover[n] ||= Cover.way),
    );
  }
}

export function paintRoads(
  sheet: Sheet,
  { roads }: Geography,
  { year, colour }: { year: number; colour: number },
): void {
  const { colours, view: { scale, width } } = sheet, isBroad = scale >= BROAD_ROAD_SCALE;
  const bed = new Set<number>();
  for (const { opened, course } of roads) {
    if (opened > year) continue;
    trace(
      sheet,
      { course, stride: 2 },
      (dab) => eachUnder(sheet, dab, isBroad ? ROAD_RADIUS_TILES * scale : 0, (n) => bed.add(n)),
    );
  }
  const edge = new Set<number>(), sides = isBroad ? [1, -1, width, -width] : [1, width];
  for (const n of bed) for (const side of sides) edge.add(n + side);
  for (const n of edge) colours[n] = blend(colours[n] ?? 0, ROAD.edge, isBroad ? 0.55 : 0.7);
  for (const n of bed) colours[n] = colour;
}
