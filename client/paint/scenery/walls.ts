import { DIRT, INK, STONE, tone, WOOD } from "../../../content/art/palette.ts";
import { MOSS } from "../../../content/art/scenery/building_ramps.ts";
import { CRAG, PLANK } from "../../../content/art/scenery/ramps.ts";
import { hashPoint, type Tile, TILE_PIXELS } from "../../../sim/core/mod.ts";
import { cellOf, CHUNK, type Chunk, Ground, Prop } from "../../../sim/land/mod.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { ashlar } from "./materials.ts";

/** Heights above the ground, in pixels. */
const RAMPART = { walk: 20, parapet: 23, merlon: 27 };
const PALISADE = { walk: 17, stake: 27 };
/** The thickness of a parapet, and of a stake. */
const RIM = 4;
const HALF = TILE_PIXELS / 2;
const WEATHERINGS = 4;
const NEIGHBOURS = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]] as const;
const TOWER_PARTS: readonly Prop[] = [Prop.tower, Prop.timberTower, Prop.part];

/** One tile of town wall. */
export interface WallPiece {
  isTimber: boolean;
  /** A bit for each of the eight tiles round it, in reading order, where the wall goes on. */
  joins: number;
  weathering: number;
}

/** Whether a pixel of the plan, from the tile's north-west corner, is outside the wall. */
type Outside = (x: number, y: number) => boolean;

export function isTownWall(ground: number | undefined): boolean {
  return ground === Ground.rampart || ground === Ground.palisade;
}

/** The piece on a tile of this chunk, unless a tower stands there. The tile is counted in its space. */
export function wallPieceOn(chunk: Chunk, tile: Tile): WallPiece | null {
  const x = tile[0] - chunk.x * CHUNK,
    y = tile[1] - chunk.y * CHUNK,
    ground = chunk.ground[cellOf(x, y)];
  if (!isTownWall(ground) || TOWER_PARTS.includes(chunk.prop[cellOf(x, y)] as Prop)) return null;
  return {
    isTimber: ground === Ground.palisade,
    joins: NEIGHBOURS.reduce(
      (bits, [dx, dy], n) => bits | +(chunk.ground[cellOf(x + dx, y + dy)] === ground) << n,
      0,
    ),
    weathering: Math.floor(hashPoint(...tile) * WEATHERINGS),
  };
}

/** Its origin is the centre of its tile. */
export function paintWall({ isTimber, joins, weathering }: WallPiece): Sprite {
  const isOutside: Outside = (x, y) => {
    const place = ((y >> 4) + 1) * 3 + (x >> 4) + 1;
    return place !== 4 && (joins >> (place > 4 ? place - 1 : place) & 1) === 0;
  };
  return (isTimber ? palisade : rampart)(isOutside, weathering).bake();
}

function isOnRim(isOutside: Outside, x: number, y: number): boolean {
  return NEIGHBOURS.some(([dx, dy]) => isOutside(x + dx * RIM, y + dy * RIM));
}

function rampartHeight(isOutside: Outside, x: number, y: number): number {
  if (isOutside(x, y)) return 0;
  if (!isOnRim(isOutside, x, y)) return RAMPART.walk;
  const runsEast = isOutside(x, y - RIM) || isOutside(x, y + RIM);
  const runsNorth = isOutside(x - RIM, y) || isOutside(x + RIM, y);
  const isMerlon = runsEast === runsNorth || ((runsEast ? x : y) & 7) < 5;
  return isMerlon ? RAMPART.merlon : RAMPART.parapet;
}

/** Raises each pixel of the plan to its height, from the back to the front. */
function rampart(isOutside: Outside, weathering: number): Sketch {
  const sketch = new Sketch(), stone = ashlar(STONE);
  const heightAt = (x: number, y: number): number => rampartHeight(isOutside, x, y);
  for (let y = 0; y < TILE_PIXELS; y++) {
    for (let x = 0; x < TILE_PIXELS; x++) {
      const height = heightAt(x, y),
        south = heightAt(x, y + 1),
        along = x + weathering * TILE_PIXELS;
      const west = heightAt(x - 1, y), east = heightAt(x + 1, y), north = heightAt(x, y - 1);
      const face = (up: number): number => {
        if (up === 0) return INK;
        if (south > 0) return STONE[up > RAMPART.parapet - 1 ? 2 : 1];
        if (up === RAMPART.walk - 3) return STONE[x % 4 < 2 ? 3 : 0];
        if (up < hashPoint(along >> 1, 2) * 9 - 3) return MOSS[up < 3 ? 1 : 2];
        const light = up < 5 ? 2 : up > RAMPART.walk - 3 ? 3 : up > RAMPART.walk - 6 ? 1.6 : 2.5;
        return stone(along, 59 - up, light + (west === 0 ? 1 : east === 0 ? -1 : 0));
      };
      const left = x - HALF, top = y - HALF - height;
      sketch.fill([left, top + 1, 1, height - south], (_, v) => face(height - 1 - v));
      if (height > RAMPART.walk) {
        sketch.set(left, top, STONE[east < height ? 3 : height === RAMPART.merlon ? 4 : 3]);
      } else {
        const isShaded = heightAt(x - 2, y) > height || heightAt(x, y - 2) > height;
        const isJoint = y % 8 === 7 || (x + (y >> 3) * 4) % 8 === 7;
        const isWorn = hashPoint((along + (y >> 3) * 4) >> 3, y >> 3) > 0.7;
        sketch.set(
          left,
          top,
          tone(
            CRAG,
            west > height || east > height ? 0 : 3 - +(isJoint || isWorn) - +isShaded * 1.4,
          ),
        );
      }
      if (north < height) sketch.set(left, top - 1, north === 0 ? INK : STONE[0]);
      if (west === 0) sketch.fill([left - 1, top, 1, height + 1], () => INK);
      if (east === 0) sketch.fill([left + 1, top, 1, height + 1], () => INK);
    }
  }
  return sketch;
}

/** A sharpened log, by its west edge and the row on which it stands. */
function stake(
  sketch: Sketch,
  { x, y, from, roll }: { x: number; y: number; from: number; roll: number },
): void {
  const height = PALISADE.stake - Math.floor(roll * 3), bark = roll % 0.1 < 0.03 ? -0.6 : 0;
  sketch.fill([x - 1, y - height - 1, RIM + 1, height - from + 2], (u, v) => {
    const aside = Math.abs(u - 2), up = height + 1 - v;
    if (aside > v * 0.6) return undefined;
    if (aside > v * 0.6 - 1 || aside === 2 || up === 0) return v < 4 || up === 0 ? INK : WOOD[0];
    if (v < 6) return DIRT[u < 3 ? 4 : 2];
    if (from === 0 && (up === 7 || up === 16)) return DIRT[u === 1 ? 3 : 1];
    const isKnot = hashPoint(u, v >> 1, roll * 999) > 0.92;
    return tone(WOOD, 4.1 - u * 0.8 + bark - +(isKnot || up < 4));
  });
}

/** Stakes all round the edge, and a walk of planks between them. */
function palisade(isOutside: Outside, weathering: number): Sketch {
  const sketch = new Sketch();
  for (let y = 0; y < TILE_PIXELS; y += RIM) {
    const columns = [0, 1, 2, 3].map((n) => n * RIM);
    sketch.fill([-HALF, y - HALF - PALISADE.walk, TILE_PIXELS, RIM], (u, v) => {
      const isShaded = isOutside(u - 7, y + v) || isOutside(u, y + v - 7);
      const isJoint = v === 3 || u === (y * 3 + weathering * 5) % TILE_PIXELS;
      return tone(PLANK, (isJoint ? 1 : hashPoint(y, weathering) > 0.5 ? 3 : 2) - +isShaded * 1.4);
    });
    for (const x of columns.filter((x) => isOnRim(isOutside, x, y))) {
      const from = isOutside(x, y + RIM) ? 0 : PALISADE.walk - 1;
      // Seen end on, a row of tips would be mere speckle, so only every second one is drawn.
      const isEndOn = from > 0 && isOnRim(isOutside, x, y + RIM) &&
        isOnRim(isOutside, x, y - RIM) && !isOutside(x, y - RIM);
      if (isEndOn && y % (2 * RIM) === 0) continue;
      stake(sketch, {
        x: x - HALF,
        y: y - HALF + RIM - 1,
        from,
        roll: hashPoint(x, y, weathering),
      });
    }
  }
  return sketch;
}
