import { hashPoint } from "../../../sim/core/mod.ts";
import type { Geography, Seat } from "../../../sim/game/geography.ts";
import { Mark, type Townscape } from "../../../sim/game/townscape.ts";
import { GOLD, INK, PLASTER, RED_TILE, STONE, tone, VERDIGRIS, WOOD } from "../palette.ts";
import { ROAD } from "./colours.ts";
import { Cover, type Sheet, type Stamp } from "./sheet.ts";
import { REMAINS_STAMPS, SEAT_STAMPS, SITE_STAMPS } from "./symbols.ts";
import { growthIn, isLivingIn, rankIn } from "./years.ts";

/** From this scale on a settlement is drawn street by street, and not as a sign. */
export const TOWNSCAPE_SCALE = 1.2;
/** Below this scale, what events left in the open country is not drawn. */
export const REMAINS_SCALE = 0.35;

const BUILDING_RAMPS = {
  west: { roofs: [RED_TILE, RED_TILE, GOLD], wall: PLASTER },
  east: { roofs: [VERDIGRIS, WOOD, VERDIGRIS], wall: WOOD },
};

/** The sign that a seat has in a year. Before its founding it has none. */
export function stampIn(seat: Seat, year: number): Stamp | null {
  if (isLivingIn(seat, year)) return SEAT_STAMPS[seat.style][rankIn(seat, year)];
  return year < seat.founded ? null : REMAINS_STAMPS.ruin;
}

/** Keeps woods and peaks out of the settlements. */
export function clearSeats(sheet: Sheet, { seats }: Geography): void {
  const { scale } = sheet.view;
  for (const { centre: [x, y], townscape } of seats) {
    const clear = (left: number, top: number, reach: number): void => {
      if (!sheet.nears(left, top, reach)) return;
      for (let v = -reach; v <= reach; v++) {
        for (let u = -reach; u <= reach; u++) {
          const index = sheet.indexOf(left + u, top + v);
          if (index >= 0) sheet.cover[index] ||= Cover.way;
        }
      }
    };
    clear(x * scale, y * scale + 2, 6);
    if (!townscape || scale < TOWNSCAPE_SCALE) continue;
    const { area, marks } = townscape;
    marks.forEach((mark, n) => {
      const u = area.x + n % area.width, v = area.y + Math.floor(n / area.width);
      if (mark !== Mark.none && (u + v) % 3 === 0) {
        clear(u * scale, v * scale, Math.ceil(4 * scale));
      }
    });
  }
}

export function paintSeats(sheet: Sheet, { seats, remains, sites }: Geography, year: number): void {
  const { scale } = sheet.view;
  const mark = (stamp: Stamp, [x, y]: Seat["centre"]): void =>
    sheet.stamp(stamp, x * scale, y * scale + (stamp.height >> 1));
  for (const { kind, centre, ...left } of scale < REMAINS_SCALE ? [] : remains) {
    if (kind !== "ruin" && Math.floor(left.year) <= year) mark(REMAINS_STAMPS[kind], centre);
  }
  for (const site of scale < REMAINS_SCALE ? [] : sites) {
    if (Math.floor(site.year) <= year) mark(SITE_STAMPS[site.kind], site.centre);
  }
  for (const seat of seats) {
    const stamp = stampIn(seat, year), { townscape } = seat;
    if (!stamp) continue;
    if (townscape && scale >= TOWNSCAPE_SCALE) paintTownscape(sheet, seat, { townscape, year });
    else mark(stamp, seat.centre);
  }
}

/** In an earlier year only its heart is drawn, in proportion to its people. */
function paintTownscape(
  sheet: Sheet,
  seat: Seat,
  { townscape: { area, marks, roofs }, year }: { townscape: Townscape; year: number },
): void {
  const { scale } = sheet.view, [centreX, centreY] = seat.centre;
  const span = Math.max(area.width, area.height), growth = growthIn(seat, year);
  if (!sheet.nears(centreX * scale, centreY * scale, span * scale)) return;
  const radius = growth > 0.9 ? span : 8 + Math.sqrt(growth) * span * 0.36;
  const isBuilt = (u: number, v: number): boolean =>
    Math.hypot(area.x + u - centreX, area.y + v - centreY) <= radius;
  for (let y = Math.ceil(area.y * scale); y < (area.y + area.height) * scale; y++) {
    for (let x = Math.ceil(area.x * scale); x < (area.x + area.width) * scale; x++) {
      const u = Math.floor(x / scale) - area.x, v = Math.floor(y / scale) - area.y;
      const mark = marks[v * area.width + u];
      if (!mark || !isBuilt(u, v)) continue;
      const isFoot = marks[(Math.floor((y + 2) / scale) - area.y) * area.width + u] !== mark;
      sheet.tint(x, y, markColour(mark, { isFoot, isFurrow: y % 2 === 0 }));
    }
  }
  const { roofs: ramps, wall } = BUILDING_RAMPS[seat.style];
  for (let n = 0; n < roofs.length; n += 4) {
    const [u = 0, v = 0, wide = 0, deep = 0] = roofs.slice(n, n + 4);
    if (!isBuilt(u, v)) continue;
    const roof = ramps[Math.floor(hashPoint(u, v) * ramps.length)] ?? WOOD;
    const left = Math.round((area.x + u) * scale), top = Math.round((area.y + v) * scale);
    const width = Math.round(wide * scale), height = Math.round(deep * scale);
    for (let y = -1; y <= height; y++) {
      for (let x = 0; x <= width; x++) {
        const eaves = height * 0.62, isDoor = x === width >> 1;
        if (x === width || y === height) sheet.tint(left + x, top + y, INK, 0.6);
        else if (y >= eaves) sheet.tint(left + x, top + y, isDoor ? INK : wall[3]);
        else sheet.tint(left + x, top + y, tone(roof, y < 0 ? 1 : 3.4 - 2 * y / eaves));
      }
    }
  }
}

function markColour(mark: number, at: { isFoot: boolean; isFurrow: boolean }): number {
  if (mark === Mark.field) return at.isFurrow ? 0xb89448 : 0xdcbc5c;
  if (mark === Mark.wall) return STONE[at.isFoot ? 1 : 3];
  if (mark === Mark.palisade) return WOOD[at.isFoot ? 0 : 2];
  return mark === Mark.bridge ? WOOD[4] : ROAD.bed;
}
