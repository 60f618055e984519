import { WOOD } from "../../../../content/art/palette.ts";
import { BLEACHED } from "../../../../content/art/scenery/building_ramps.ts";
import { COBBLE, PLANK } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { APRON, cellOf, CHUNK, Ground, type Prop, PROP_RULES } from "../../../../sim/land/mod.ts";
import { isTownWall } from "../walls.ts";
import { drivePiles, isDock, layDock } from "./docks.ts";
import { type Easel, pigmentOf, shaded } from "./easel.ts";
import { layAsh, layFlagstones, strewRubble } from "./paving.ts";

const LAST = TILE_PIXELS - 1;

/** A tile being painted, turned so that `along` runs the way that it is crossed. */
interface Crossing {
  easel: Easel;
  column: number;
  row: number;
  runsEast: boolean;
}

/** What is built square to the tiles: paving, boardwalks, bridges, and what walls shade. */
export function paintWorks(easel: Easel): void {
  easel.eachTile((column, row) => {
    const ground = easel.groundAt(column, row), tile = { easel, column, row, runsEast: true };
    if (isDock(easel.chunk.ground, cellOf(column, row))) layDock(easel, [column, row]);
    else if (ground === Ground.boardwalk) paintBoardwalk(tile);
    else if (ground === Ground.flagstones) layFlagstones(easel, [column, row]);
    else if (ground === Ground.rubble) {
      layAsh(easel, [column, row]);
      strewRubble(easel, [column, row]);
    } else if (isTownWall(ground)) layFooting(tile);
    else if (ground === Ground.bridge) paintBridge(tile);
    else if (ground === Ground.bridgeNorth) paintBridge({ ...tile, runsEast: false });
  });
  easel.eachTile((column, row) => castShadows({ easel, column, row, runsEast: true }));
  easel.eachTile((column, row) => {
    if (easel.groundAt(column, row) === Ground.boardwalk) drivePiles(easel, [column, row]);
  });
}

/** A wall is a standing sprite. This shows where it is solid when it fades. */
function layFooting(tile: Crossing): void {
  const stone = pigmentOf(COBBLE);
  cross(tile, () => stone);
}

/** Whether the tile some steps along and across has other ground than this one. */
function ends({ easel, column, row, runsEast }: Crossing, along: number, across: number): boolean {
  const [dx, dy] = runsEast ? [along, across] : [across, along];
  return easel.groundAt(column + dx, row + dy) !== easel.groundAt(column, row);
}

/** `edge` is how far a pixel is from an open side, and `isNear` says if that is the first side. */
function cross(
  tile: Crossing,
  brush: (
    at: { along: number; across: number; edge: number; isNear: boolean },
  ) => number | undefined,
): void {
  const { easel, column, row, runsEast } = tile;
  const first = ends(tile, 0, -1), last = ends(tile, 0, 1);
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v) => {
    const along = runsEast ? u : v, across = runsEast ? v : u;
    const near = first ? across : TILE_PIXELS, far = last ? LAST - across : TILE_PIXELS;
    return brush({ along, across, edge: Math.min(near, far), isNear: near < far });
  });
}

function plankStep(tile: Crossing, along: number, across: number): number {
  const { easel, column, row, runsEast } = tile;
  // One board runs across both tiles of the way, so they share a roll.
  const worn = easel.roll(runsEast ? column : column & ~1, runsEast ? row & ~1 : row, along >> 2);
  if (along % 4 === 3) return 1;
  const grain = hashPoint(along, across >> 2, Math.floor(worn * 99)) > 0.9;
  return worn < 0.3 !== grain ? 2 : 3;
}

function paintBoardwalk(tile: Crossing): void {
  const { easel, column, row } = tile, plank = pigmentOf(BLEACHED);
  const starts = ends(tile, -1, 0), stops = ends(tile, 1, 0);
  cross(tile, ({ along, across, edge, isNear }) => {
    // Boards run with the street, and are jointed on every second tile in turn.
    const board = across >> 2,
      stagger = board % 2,
      short = Math.floor(easel.roll(column, row, board) * 7);
    const fromEnd = Math.min(starts ? along : LAST, stops ? LAST - along : LAST) - short;
    if (fromEnd < 0) return undefined;
    if (edge < 2 && !isNear) return plank + edge;
    const fromJoint = (column + stagger) % 2 === 0 ? along - 7 : LAST;
    if (fromEnd === 0 || edge === 0 || across % 4 === 3 || fromJoint === 0) return plank + 1;
    if (Math.abs(fromJoint) === 2 && across % 4 === 1) return plank + 1;
    const joint = (column + stagger - +(fromJoint < 0)) >> 1;
    const isDark = easel.roll(joint * 2 - stagger, row, board + 4) < 0.3;
    const isWorn = easel.roll(column, row, across * 4 + (along >> 2)) > 0.85;
    return plank + (isDark ? 2 : 3) + +(isWorn && across % 4 === 0);
  });
}

function paintBridge(tile: Crossing): void {
  const plank = pigmentOf(PLANK), wood = pigmentOf(WOOD);
  const starts = ends(tile, -1, 0), stops = ends(tile, 1, 0);
  cross(tile, ({ along, across, edge, isNear }) => {
    const fromEnd = Math.min(starts ? along : LAST, stops ? LAST - along : LAST);
    const post = fromEnd < 5 ? fromEnd : starts || stops ? -1 : along - 6;
    if (post >= 0 && post < 5 && edge < 6) {
      const isRim = post === 0 || post === 4 || edge === 0 || edge === 5;
      return wood + (isRim ? 0 : (isNear ? edge < 3 : edge > 2) ? 4 : 2);
    }
    if (edge < 4) return wood + ((isNear ? [0, 4, 2, 0] : [0, 2, 4, 0])[edge] ?? 0);
    if (fromEnd === 0) return plank;
    return plank + (isNear && edge < 6 ? 1 : plankStep(tile, along, across));
  });
}

/** Props too wide for the shadow that moves with a sprite. None of them can be cleared. */
export function shadeWideProps(easel: Easel): void {
  const shade = (column: number, row: number): void => {
    const { span } = PROP_RULES[easel.chunk.prop[cellOf(column, row)] as Prop];
    if (span === undefined || easel.groundAt(column, row) === Ground.water) return;
    // The next chunk could not tell that one so wide reached into it.
    if (span[0] > APRON + 1) return;
    const width = span[0] * TILE_PIXELS, height = 12, left = column * TILE_PIXELS;
    easel.fill([left, (row + 1) * TILE_PIXELS - 9, width, height], (u, v, was) => {
      const corner = Math.min(u, width - 1 - u) + Math.min(v, height - 1 - v) * 1.5;
      return corner < 4 ? undefined : shaded(was);
    });
  };
  for (let row = -1; row < CHUNK; row++) {
    for (let column = -APRON; column < CHUNK; column++) shade(column, row);
  }
}

function castShadows({ easel, column, row }: Crossing): void {
  const isAt = (dx: number, dy: number, ...grounds: Ground[]): boolean =>
    grounds.includes(easel.groundAt(column + dx, row + dy));
  const isHouse = (dx: number, dy: number): boolean =>
    isAt(dx, dy, Ground.built, Ground.doorway, Ground.rampart, Ground.palisade);
  const isWater = isAt(0, 0, Ground.water, Ground.ford);
  const above = isHouse(0, -1)
    ? 3
    : isWater && isAt(0, -1, Ground.bridge, Ground.boardwalk)
    ? 5
    : 0;
  const isBesideDeck = isWater && isAt(-1, 0, Ground.bridgeNorth, Ground.boardwalk);
  const beside = isTownWall(easel.groundAt(column - 1, row))
    ? 13
    : isHouse(-1, 0)
    ? 7
    : isBesideDeck
    ? 4
    : 0;
  const corner = isHouse(-1, -1), under = isHouse(0, 0);
  if (!above && !beside && !corner && !under) return;
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v, was) => {
    const isShaded = under || v < above || u < beside || corner && v < 3 && u < 7 - v;
    return !isShaded ? undefined : isWater ? (was & ~7) + ((was & 7) > 1 ? 1 : 0) : shaded(was);
  });
}
