import { hashPoint, type Tile } from "../../core/mod.ts";
import { type Area, around, everyTile } from "../area.ts";
import { biomeOf } from "../map/biomes.ts";
import { CELL, cellsBeside, Water } from "../map/coarse_map.ts";
import { Ground, Prop } from "../tiles.ts";
import { cellsNear } from "./cells.ts";
import { stairsOver } from "./cliffs.ts";
import { Claim, type Country } from "./country.ts";
import { FLORA, type Flora } from "./flora.ts";
import { gladeOf, hasDryGlade } from "./footpaths.ts";
import { HOLLOWS, LANDMARKS, SECRETS, type SetPiece, WAYMARK } from "./set_pieces.ts";

/** A set piece reaches this far from the middle of its glade... */
const REACH_TILES = 3;
/** ...and so keeps this far inside its cell. */
const INSET_TILES = 3;
/** Of the cells that no path crosses. A ledge is a cell that stands over three of its sides. */
const SECRET_SHARE = { anywhere: 0.125, ledge: 0.7 };
const HOLLOW_SHARE = 0.2;
/** One way in might lead only to another cell that has none. */
const SURE_WAYS_IN = 2;

/** A glade this wide holds any set piece. */
export const SET_PIECE_RADIUS_TILES = 4.3;

/** An area grown by a margin, and further to hold the whole of any set piece that reaches it. */
export function withSetPieces({ x, y, width, height }: Area, margin: number): Area {
  const before = (at: number): number => {
    const inCell = at & CELL - 1, cutsPiece = inCell > INSET_TILES && inCell < CELL - INSET_TILES;
    return at - Math.max(margin, cutsPiece ? inCell - INSET_TILES : 0);
  };
  const left = before(x), top = before(y);
  return { x: left, y: top, width: -before(-x - width) - left, height: -before(-y - height) - top };
}

/** Raises each parish's landmark, and hides a cache in some of the glades that no path finds. */
export function raiseLandmarks(country: Country): void {
  const { wilds, patch, footpaths } = country;
  for (const cell of cellsNear(wilds, patch.area)) {
    const choice = piecesFor(country, cell);
    if (choice.length === 0) continue;
    const middle = gladeOf(wilds, cell), roll = hashPoint(cell, 1, wilds.salts.plants + 50);
    const first = Math.floor(roll * choice.length);
    const isHollow = choice === HOLLOWS[biomeOf(wilds.map, cell)];
    const standIns = footpaths.hasLandmark(cell) ? [WAYMARK] : isHollow ? [] : [SECRETS.cramped];
    const piece = [choice[first] ?? [], ...standIns]
      .find((piece) => fits(country, { piece, middle }));
    if (piece) stand(country, { piece, middle, flora: FLORA[biomeOf(wilds.map, cell)] });
  }
}

/** The set pieces of which one will stand in a cell's glade, if there is room. Mostly none. */
export function piecesFor(
  { wilds, levels, footpaths }: Country,
  cell: number,
): readonly SetPiece[] {
  if (!hasDryGlade(wilds, cell)) return [];
  const { map, salts } = wilds, biome = biomeOf(map, cell);
  if (footpaths.hasLandmark(cell)) return LANDMARKS[biome];
  const roll = hashPoint(cell, 0, salts.plants + 50);
  if (footpaths.sidesOf(cell) !== 0) return [];
  if (roll > 1 - HOLLOW_SHARE) return HOLLOWS[biome] ?? [];
  if (roll > SECRET_SHARE.ledge) return [];
  const here = map.level[cell] ?? 0;
  const besides = cellsBeside(map.side, cell);
  const isLedge = besides.filter((next) => (map.level[next] ?? 0) < here).length >= 3;
  if (!isLedge && roll > SECRET_SHARE.anywhere) return [];
  const waysIn = besides.filter((next, towards) =>
    map.water[next] === Water.none &&
    (map.level[next] === here || stairsOver(wilds, { cell, towards }, levels).length > 0)
  );
  if (waysIn.length < SURE_WAYS_IN) return [];
  return isLedge ? SECRETS.ledge : SECRETS.anywhere;
}

const FOOTINGS: readonly Ground[] = [Ground.grass, Ground.path, Ground.scree, Ground.mud];

interface Placing {
  piece: SetPiece;
  middle: Tile;
}

function letterAt({ piece, middle: [left, top] }: Placing, x: number, y: number): string {
  return piece[y - top + REACH_TILES]?.[x - left + REACH_TILES] ?? " ";
}

function fits({ patch, claims }: Country, placing: Placing): boolean {
  return everyTile(around(placing.middle, REACH_TILES), (x, y) => {
    if (letterAt(placing, x, y) === " ") return true;
    if (!patch.has(x, y)) return false;
    const ground = patch.groundAt(x, y), claim = claims[patch.indexOf(x, y)];
    return claim !== Claim.tame && claim !== Claim.taken && FOOTINGS.includes(ground);
  });
}

function stand({ patch }: Country, placing: Placing & { flora: Flora }): void {
  const { x: left, y: top, width, height } = around(placing.middle, REACH_TILES);
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const letter = letterAt(placing, x, y), index = patch.indexOf(x, y);
      if (letter === " ") continue;
      const prop = propOf(letter, placing.flora);
      if (letter === ":") patch.ground[index] = Ground.path;
      else if (letter === "#") patch.ground[index] = Ground.pit;
      else if (prop !== Prop.none && patch.ground[index] === Ground.path) {
        patch.ground[index] = Ground.grass;
      }
      patch.prop[index] = prop;
    }
  }
}

const PROPS: Readonly<Record<string, Prop>> = {
  "$": Prop.cache,
  "+": Prop.part,
  "E": Prop.elderOak,
  "A": Prop.rockSpire,
  "O": Prop.boulder,
  "L": Prop.fallenLog,
  "I": Prop.standingStone,
  "C": Prop.cairn,
  "D": Prop.deadTree,
  "f": Prop.flowers,
  "m": Prop.mushrooms,
  "x": Prop.bones,
  "s": Prop.stump,
  "y": Prop.berryBush,
};

function propOf(letter: string, flora: Flora): Prop {
  if (letter === "b") return flora.thicket === Prop.reeds ? Prop.bush : flora.thicket;
  if (letter === "r") return flora.rock;
  if (letter === "T") return flora.trees[0] ?? Prop.oak;
  return letter === '"' ? flora.cover : PROPS[letter] ?? Prop.none;
}
