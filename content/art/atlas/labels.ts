import type { Geography } from "../../../sim/game/geography.ts";
import type { Area } from "../../../sim/land/area.ts";
import { CELL } from "../../../sim/land/map/coarse_map.ts";
import { type Rank, RANKS } from "../../../sim/land/mod.ts";
import { REMAINS_SCALE, stampIn, TOWNSCAPE_SCALE } from "./seats.ts";
import { isLivingIn, rankIn } from "./years.ts";

export interface Name {
  /** `remains` have the id of the event that left them. */
  kind: Rank | "ruin" | "region" | "wood" | "site" | "remains";
  id: number;
  text: string;
}

/** A name and the pixels of the atlas that it covers. */
export type Label = Name & Area;

export interface Lettering {
  scale: number;
  year: number;
  /** In pixels of the atlas. */
  measure(name: Name): { width: number; height: number };
  /** Names that the geography does not have. */
  more?: readonly Claim[];
  /** What is marked over the atlas. */
  marks?: readonly Area[];
}

/** A name that wants a place beside the sign that it belongs to. */
export interface Claim extends Name {
  sign: Area;
}

const NAMED_REMAINS_SCALE = 2;
const NAMED_SITES_SCALE = 0.8;
const LEAST_REGION_PIXELS = 56;
/** The most of the whole world that names may cover, so that a small map is not all names. */
const NAMED_SHARE = 0.08;
const PRECEDENCE: Name["kind"][] = [
  ...RANKS.toReversed(),
  "region",
  "ruin",
  "site",
  "wood",
  "remains",
];
/** How far from its sign a name may stand, in pixels, when all nearer room is taken. */
const GAPS = [0, 6, 12];

/** Names as much as will fit, the greatest first. No label covers another, or any sign or mark. */
export function placeLabels(geography: Geography, lettering: Lettering): Label[] {
  const claims = [...claimsOf(geography, lettering), ...lettering.more ?? []]
    .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));
  const taken = claims.filter(({ kind }) => kind !== "region").map(({ sign }) => sign)
    .concat(lettering.marks ?? []);
  const labels: Label[] = [];
  let room = (lettering.scale * geography.size) ** 2 * NAMED_SHARE;
  for (const { sign, ...name } of claims) {
    if (name.kind === "remains" && lettering.scale < NAMED_REMAINS_SCALE) continue;
    if (name.kind === "site" && lettering.scale < NAMED_SITES_SCALE) continue;
    if (room <= 0) break;
    const { width, height } = lettering.measure(name);
    const spot = GAPS.values().flatMap((gap) => spotsAround(sign, { width, height, gap }))
      .find((area) => taken.every((other) => other === sign || !overlaps(area, other)));
    if (!spot) continue;
    taken.push(spot);
    room -= width * height;
    labels.push({ ...name, ...spot });
  }
  return labels;
}

/** Below, above and beside, and then at the corners. */
function spotsAround(
  sign: Area,
  { width, height, gap }: { width: number; height: number; gap: number },
): Area[] {
  const x = sign.x + (sign.width - width) / 2, y = sign.y + (sign.height - height) / 2;
  const rows = [sign.y + sign.height + gap, sign.y - height - gap];
  const columns = [sign.x + sign.width + gap, sign.x - width - gap];
  return [
    ...rows.map((y) => ({ x, y })),
    ...columns.map((x) => ({ x, y })),
    ...rows.flatMap((y) => columns.map((x) => ({ x, y }))),
  ].map((corner) => ({ ...corner, width, height }));
}

function claimsOf(
  { seats, regions, remains, sites }: Geography,
  { scale, year }: Lettering,
): Claim[] {
  const around = ([x, y]: readonly [number, number], width: number, height: number): Area => (
    { x: x * scale - width / 2, y: y * scale - height / 2, width, height }
  );
  return [
    ...seats.flatMap((seat): Claim[] => {
      const stamp = stampIn(seat, year), { id, name: text, centre, townscape } = seat;
      if (!stamp) return [];
      const kind = isLivingIn(seat, year) ? rankIn(seat, year) : "ruin";
      const size = townscape && scale >= TOWNSCAPE_SCALE ? { width: 0, height: 0 } : stamp;
      return [{ kind, id, text, sign: around(centre, size.width, size.height) }];
    }),
    ...regions.filter(({ size }) => Math.sqrt(size) * CELL * scale >= LEAST_REGION_PIXELS).toSorted(
      (a, b) => b.size - a.size,
    ).map(({ id, name, centre }): Claim => (
      { kind: "region", id, text: name, sign: around(centre, 0, 0) }
    )),
    ...sites.filter((site) => scale >= REMAINS_SCALE && Math.floor(site.year) <= year)
      .map(({ id, name, centre }): Claim => ({
        kind: "site",
        id,
        text: name,
        sign: around(centre, 9, 8),
      })),
    ...remains
      .filter((left) => left.kind !== "ruin" && Math.floor(left.year) <= year)
      .filter(() => scale >= REMAINS_SCALE)
      .map(({ annal, title, centre }): Claim => (
        { kind: "remains", id: annal, text: title, sign: around(centre, 7, 7) }
      )),
  ];
}

function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
