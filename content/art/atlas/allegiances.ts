/** The layers of factions and of faiths: a flag to the right of a place's sign, and symbols to its left. */
import type { Tile } from "../../../sim/core/mod.ts";
import type { Geography, Seat } from "../../../sim/game/geography.ts";
import type { Banner } from "../../../sim/society/banners.ts";
import { armsOn, clothAt, type Emblem, outlined, TINCTURE_RAMPS } from "../heraldry.ts";
import { WOOD } from "../palette.ts";
import { FLAME } from "../scenery/ramps.ts";
import { REMAINS_SCALE } from "./seats.ts";
import type { Sheet } from "./sheet.ts";
import { isLivingIn } from "./years.ts";

/** From this scale on there is room for a charge. Below it, a spot of ink stands for one. */
const CHARGED_SCALE = 0.15;
const STAFF_PIXELS = 5;
const SIEGE_PIXELS = { charged: 15, small: 9 };

function faceOf(banner: Banner, scale: number): Emblem {
  const side = scale < CHARGED_SCALE ? 5 : 11, size = { width: side, height: side };
  if (scale >= CHARGED_SCALE) return { ...size, at: armsOn(banner, size) };
  const at = (u: number, v: number): number =>
    u === 2 && v === 2 ? TINCTURE_RAMPS[banner.ink][2] : clothAt(banner, size, [u, v])[3];
  return { ...size, at };
}

function flagOf({ width, height, at }: Emblem): Emblem {
  return outlined({
    width: width + 1,
    height: height + STAFF_PIXELS,
    at: (u, v) => u === 0 ? WOOD[4] : v < height ? at(u - 1, v) : undefined,
  });
}

function discOf({ width, height, at }: Emblem): Emblem {
  const middle = width >> 1;
  const isOn = (u: number, v: number): boolean => Math.hypot(u - middle, v - middle) < middle + 0.7;
  return outlined({ width, height, at: (u, v) => isOn(u, v) ? at(u, v) : undefined });
}

/** By its bottom left corner. */
function lay(sheet: Sheet, { width, height, at }: Emblem, [x, y]: readonly [number, number]): void {
  if (!sheet.nears(x, y, width + height)) return;
  for (let v = 0; v < height; v++) {
    for (let u = 0; u < width; u++) {
      const colour = at(u, v);
      if (colour !== undefined) sheet.tint(x + u, y - height + v, colour);
    }
  }
}

function ringOf(radius: number): Emblem {
  const side = 2 * radius + 1;
  const at = (u: number, v: number): number | undefined => {
    const out = Math.hypot(u - radius, v - radius);
    return out > radius + 0.4 || out < radius - 1.4 ? undefined : FLAME[u + v & 2 ? 1 : 3];
  };
  return outlined({ width: side, height: side, at });
}

function pixelOf({ view: { scale } }: Sheet, [x, y]: Tile): [number, number] {
  return [Math.floor(x * scale), Math.floor(y * scale)];
}

function livingSeatsOf({ seats }: Geography, year: number): Map<number, Seat> {
  return new Map(seats.filter((seat) => isLivingIn(seat, year)).map((seat) => [seat.id, seat]));
}

/** Only present holders are on record, so an earlier year shows those who held their place already. */
export function paintFactions(sheet: Sheet, geography: Geography, year: number): void {
  const { scale } = sheet.view, seats = livingSeatsOf(geography, year);
  for (const { settlement, site, since, banner, besieger } of geography.allegiances.holdings) {
    const place = site === null
      ? seats.get(settlement)
      : geography.sites.find(({ id }) => id === site);
    if (!place || since > year) continue;
    const [x, y] = pixelOf(sheet, place.centre);
    if (besieger && year === geography.year) {
      const radius = SIEGE_PIXELS[scale < CHARGED_SCALE ? "small" : "charged"];
      const ring = ringOf(radius), flag = flagOf(faceOf(besieger, scale));
      lay(sheet, ring, [x - radius - 1, y + radius + 2]);
      lay(sheet, flag, [x + radius, y + radius - 2]);
    }
    // At a small scale a fortress has no sign, and its flag must mark the spot.
    const aside = site !== null && scale < REMAINS_SCALE ? -1 : 2;
    lay(sheet, flagOf(faceOf(banner, scale)), [x + aside, y - 1]);
  }
}

export function paintFaiths(sheet: Sheet, geography: Geography, year: number): void {
  const standing = geography.allegiances.shrines.filter(({ raised }) => raised <= year);
  const shrines = Map.groupBy(standing, ({ settlement }) => settlement);
  for (const { id, centre } of livingSeatsOf(geography, year).values()) {
    const [x, y] = pixelOf(sheet, centre);
    // Two abreast, so that a town of many shrines does not hide its neighbour.
    shrines.get(id)?.forEach(({ symbol }, n) => {
      const disc = discOf(faceOf(symbol, sheet.view.scale)), step = disc.width - 1;
      lay(sheet, disc, [x + 1 - step * (1 + n % 2), y - 4 - step * (n >> 1)]);
    });
  }
}
