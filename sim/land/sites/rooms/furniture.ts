import type { Tile } from "../../../core/mod.ts";
import { type Area, areaUnder, cheapestFirst, grown, tilesIn } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { Chamber } from "./chamber.ts";

/** One way of furnishing a room. Whatever finds no space is left out. */
export type Arrangement = (chamber: Chamber) => void;

/** Wide enough to dodge in. */
const WALK_TILES = 2;

function sizeOf(prop: Prop): Area {
  return areaUnder(prop, [0, 0]);
}

function inTurn(props: readonly Prop[], n: number): Prop {
  return props[n % props.length] ?? Prop.none;
}

/** Visits places for props from the middle of a room outwards, east and west alike. */
function outwards(
  chamber: Chamber,
  { props, gap, aisle }: { props: readonly Prop[]; gap: number; aisle: number },
  visit: (prop: Prop, x: number) => void,
): void {
  const { area } = chamber;
  for (let n = 0, x = chamber.middle[0] + aisle / 2; x < area.x + area.width; n++) {
    const prop = inTurn(props, n), { width } = sizeOf(prop);
    visit(prop, x);
    visit(prop, chamber.mirrorOf(x, width));
    x += width + gap;
  }
}

/** The first tile of floor that is met in going from a room's bounds by some step. */
function wallFoot({ sheet, area }: Chamber, [x, y]: Tile, [dx, dy]: Tile): Tile {
  for (let steps = 0; steps < area.height / 2 && !sheet.isDug(x, y); steps++) {
    [x, y] = [x + dx, y + dy];
  }
  return [x, y];
}

function againstNorth(chamber: Chamber, prop: Prop, x: number): boolean {
  const { width, height } = sizeOf(prop);
  const feet = [x, x + width - 1].map((at) => wallFoot(chamber, [at, chamber.area.y], [0, 1])[1]);
  const y = Math.max(...feet), { sheet } = chamber;
  const isBeforePier = sheet.isDug(x - 1, y - 1) && sheet.isDug(x + width, y - 1);
  return !isBeforePier && chamber.put(prop, [x, y + height - 1]);
}

/** A row against the north wall. */
export function north(props: readonly Prop[], gap = 1): Arrangement {
  return (chamber) =>
    outwards(chamber, { props, gap, aisle: 2 }, (prop, x) => againstNorth(chamber, prop, x));
}

/** A row against the south wall. */
export function south(props: readonly Prop[], gap = 2): Arrangement {
  return (chamber) => {
    const bottom = chamber.area.y + chamber.area.height - 1;
    outwards(
      chamber,
      { props, gap, aisle: 2 },
      (prop, x) => chamber.put(prop, wallFoot(chamber, [x, bottom], [0, -1])),
    );
  };
}

/** A row down each side wall. */
export function flanks(props: readonly Prop[], gap = 1): Arrangement {
  return (chamber) => {
    const { x, y, width, height } = chamber.area;
    for (let n = 0, top = y + 1; top < y + height - 1; n++) {
      const prop = inTurn(props, n), size = sizeOf(prop), foot = top + size.height - 1;
      chamber.put(prop, wallFoot(chamber, [x, foot], [1, 0]));
      chamber.put(prop, [
        wallFoot(chamber, [x + width - 1, foot], [-1, 0])[0] - size.width + 1,
        foot,
      ]);
      top = foot + 1 + gap;
    }
  };
}

/** The place of honour, in the middle of the north wall, between two attendants. */
export function head(prop: Prop, attendant: Prop): Arrangement {
  return (chamber) => {
    const { width } = sizeOf(prop), x = chamber.middle[0] - (width + 1 >> 1);
    if (againstNorth(chamber, prop, x)) {
      againstNorth(chamber, attendant, x - 2);
      againstNorth(chamber, attendant, x + width + 1);
    } else {
      // A door has the place, and so there is one on each side of it.
      const beside = chamber.middle[0] + 2;
      for (const at of [beside, chamber.mirrorOf(beside, width)]) againstNorth(chamber, prop, at);
    }
  };
}

/** Something that stands alone in the middle, with an attendant at each corner where there is space. */
export function centre(prop: Prop, attendant: Prop | null = null): Arrangement {
  return (chamber) => {
    const { width, height } = sizeOf(prop), area = chamber.centred(width, height);
    if (!chamber.put(prop, [area.x, area.y + height - 1], WALK_TILES) || !attendant) return;
    for (const x of [area.x - 3, area.x + width + 2]) {
      for (const y of [area.y - 1, area.y + height]) chamber.put(attendant, [x, y], 1);
    }
  };
}

/** Two rows across the room, parted by aisles that lead from door to door. */
export function ranks(prop: Prop, gap = 2): Arrangement {
  return (chamber) => {
    const { height } = sizeOf(prop), [, y] = chamber.middle;
    const apart = chamber.area.height - 2 * height >= 10 ? 2 : 1;
    outwards(chamber, { props: [prop], gap, aisle: 4 }, (_, x) => {
      for (const foot of [y - apart - 1, y + apart + height - 1]) chamber.put(prop, [x, foot], 1);
    });
  };
}

/** Two files up the room, on either side of its axis. */
export function files(prop: Prop, gap = 2): Arrangement {
  return (chamber) => {
    const { area, middle: [x, y] } = chamber, { width, height } = sizeOf(prop);
    const east = x + Math.max(1, (area.width >> 2) - (width >> 1));
    for (let away = 1; away < area.height / 2; away += height + gap) {
      for (const foot of [y - away - 1, y + away + height - 1]) {
        for (const at of [east, chamber.mirrorOf(east, width)]) chamber.put(prop, [at, foot], 1);
      }
    }
  };
}

function sink(chamber: Chamber, area: Area, ground: Ground): boolean {
  if (area.width < 2 || area.height < 2 || !chamber.fits(area, WALK_TILES)) return false;
  chamber.claim(tilesIn(grown(area, WALK_TILES)), "way");
  const isRounded = area.width >= 5 && area.height >= 4;
  for (const [x, y] of tilesIn(area)) {
    const isCorner = (x - area.x) % (area.width - 1) === 0 &&
      (y - area.y) % (area.height - 1) === 0;
    if (!isRounded || !isCorner) chamber.sheet.lay([x, y], ground);
  }
  return true;
}

/** Water or a pit in the middle, as large as leaves space to fight round it. */
export function pool(ground: Ground): Arrangement {
  return (chamber) => {
    const { width, height } = chamber.area;
    let area = chamber.centred(Math.min(8, width - 6), Math.min(4, height - 6));
    while (area.height >= 2 && !sink(chamber, area, ground)) area = grown(area, -1);
  };
}

/** Water or a pit on each side of the axis. */
export function twinPools(ground: Ground): Arrangement {
  return (chamber) => {
    const width = chamber.area.width >= 18 ? 3 : 2, x = chamber.middle[0] + 2;
    for (let height = chamber.area.height - 6; height >= 2; height -= 2) {
      const { y } = chamber.centred(width, height);
      const twins = [x, chamber.mirrorOf(x, width)].map((at) => ({ x: at, y, width, height }));
      if (!twins.every((twin) => chamber.fits(twin, WALK_TILES))) continue;
      for (const twin of twins) sink(chamber, twin, ground);
      return;
    }
  };
}

/** Columns of living rock, which the diggers went round. */
export function outcrops(count: number): Arrangement {
  return (chamber) => {
    const { random, tiles } = chamber;
    for (let left = count, tries = 12 * count; left > 0 && tries > 0; tries--) {
      const [x, y] = random.pick(tiles), size = { width: random.between(2, 3), height: 3 };
      if (sink(chamber, { x, y, ...size }, Ground.wall)) left--;
    }
  };
}

/** A strip up the axis. */
export function runner(ground: Ground): Arrangement {
  return (chamber) => chamber.pave(chamber.centred(2, chamber.area.height), ground);
}

/** A field in the middle, some way in from the walls. */
export function carpet(ground: Ground): Arrangement {
  return (chamber) => chamber.pave(grown(chamber.area, -3), ground);
}

/** A track up the room, off its axis, with a cart on it. */
export function railway(chamber: Chamber): void {
  const { random, middle } = chamber, x = middle[0] + random.pick([-3, 2]);
  const track = chamber.tiles.filter((tile) => tile[0] === x);
  if (track.length > 0) chamber.put(Prop.oreCart, random.pick(track), 1);
  for (const tile of track) chamber.put(Prop.rails, tile);
}

function putMirrored(chamber: Chamber, prop: Prop, [x, y]: Tile): boolean {
  if (!chamber.put(prop, [x, y])) return false;
  if (chamber.isMirrored) chamber.put(prop, [chamber.mirrorOf(x, sizeOf(prop).width), y]);
  return true;
}

/** One in each quarter of the room, in the corner that lies furthest out. */
export function corners(prop: Prop): Arrangement {
  return (chamber) => {
    const { nooks, middle: [midX, midY] } = chamber;
    for (const [dx, dy] of [[1, 1], [1, -1], [-1, 1], [-1, -1]] as const) {
      // Of two that are as far out, each quarter takes the one nearer the side wall.
      const [nook] = cheapestFirst(nooks, ([x, y]) => -1.1 * dx * (x - midX) - dy * (y - midY));
      if (nook) chamber.put(prop, nook);
    }
  };
}

/** So many heaps of a few things, each in a corner. */
export function heaps(props: readonly Prop[], count = 2): Arrangement {
  return (chamber) => {
    const { random } = chamber;
    const nooks = chamber.nooks.filter((tile) => chamber.isFree(...tile));
    for (const [x, y] of random.shuffled(nooks).slice(0, count)) {
      const near = cheapestFirst(
        tilesIn({ x: x - 2, y: y - 2, width: 5, height: 5 }),
        (tile) => Math.abs(tile[0] - x) + Math.abs(tile[1] - y) + random.next(),
      );
      let left = random.between(2, 4);
      for (const tile of near.slice(0, 13)) {
        if (left > 0 && putMirrored(chamber, random.pick(props), tile)) left--;
      }
    }
  };
}

/** Things that stand anywhere, each with a walk round it. */
export function scatter(props: readonly Prop[], count: number): Arrangement {
  return (chamber) => {
    const { random, tiles } = chamber;
    for (let left = count, tries = 8 * count; left > 0 && tries > 0; tries--) {
      if (chamber.put(random.pick(props), random.pick(tiles), WALK_TILES)) left--;
    }
  };
}

/** Things underfoot, on a share of the floor, and thicker by the walls. */
export function litter(props: readonly Prop[], share: number): Arrangement {
  return (chamber) => {
    const { random, isMirrored } = chamber;
    for (const tile of chamber.tiles) {
      const chance = share * (chamber.rim.has(tile) ? 2 : 0.6) / (isMirrored ? 2 : 1);
      if (random.chance(chance)) putMirrored(chamber, random.pick(props), tile);
    }
  };
}

/** Something in some of the corners. */
export function inNooks(prop: Prop, share: number): Arrangement {
  return (chamber) => {
    for (const tile of chamber.nooks) {
      if (chamber.random.chance(share)) chamber.put(prop, tile);
    }
  };
}

/** Sconces and hangings along the face of the north wall. */
export function onWalls(props: readonly Prop[]): Arrangement {
  return (chamber) => {
    const { sheet, area } = chamber;
    outwards(chamber, { props, gap: 2, aisle: 4 }, (prop, x) => {
      const [, y] = wallFoot(chamber, [x, area.y], [0, 1]);
      const isFace = sheet.isDug(x, y) && sheet.groundAt(x, y - 1) === Ground.wall;
      const isHidden = prop === Prop.hanging && sheet.isSolid(x, y);
      if (isFace && !isHidden) sheet.set([x, y - 1], prop);
    });
  };
}
