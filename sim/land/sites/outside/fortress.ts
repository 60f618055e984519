import type { Tile } from "../../../core/mod.ts";
import { areaUnder, tilesIn } from "../../area.ts";
import { BANNERS, Ground, Prop } from "../../tiles.ts";
import type { Precinct } from "./precinct.ts";

const WALL_TILES = 2;
const TOWER_TILES = 3;
const BREACH_TILES = 3;

/** A curtain wall with a tower at each corner, a gate, and the breach by which it was taken. */
function raiseCurtain(precinct: Precinct): void {
  const { extent: { aside, north, south }, isWest, random, grade } = precinct;
  const wall = isWest ? Ground.rampart : Ground.palisade;
  const side = random.pick([-1, 1]), breach = random.between(0, south - TOWER_TILES - BREACH_TILES);
  for (const [x, y] of precinct.offsets()) {
    const isFlank = Math.abs(x) > aside - WALL_TILES;
    if (!isFlank && y >= WALL_TILES - north && y <= south - WALL_TILES) continue;
    if (y > 0 && Math.abs(x) <= 1) precinct.lay([x, y], Ground.flagstones);
    else if (isFlank && x * side > 0 && y >= breach && y < breach + BREACH_TILES) {
      precinct.lay([x, y], Ground.rubble, random.pick([Prop.none, Prop.shards, Prop.brokenArms]));
    } else precinct.lay([x, y], wall);
  }
  const far = aside + 1 - TOWER_TILES, top = TOWER_TILES - 1 - north;
  const corners: Tile[] = [[-aside, top], [far, top], [-aside, south], [far, south]];
  const gatehouse: Tile[] = grade > 1 ? [[-1 - TOWER_TILES, south], [2, south]] : [];
  for (const corner of [...corners, ...gatehouse]) raiseTower(precinct, corner);
}

function raiseTower(precinct: Precinct, corner: Tile): void {
  const tower = precinct.isWest ? Prop.tower : Prop.timberTower;
  for (const offset of tilesIn(areaUnder(tower, corner))) precinct.lay(offset, Ground.rubble);
  precinct.put(corner, tower);
}

/** A lone keep has only a tower and the stumps of a yard wall. */
function raiseYard(precinct: Precinct): void {
  const { extent: { aside, south }, isWest, random } = precinct;
  raiseTower(precinct, [random.pick([-aside, aside + 1 - TOWER_TILES]), -1]);
  for (const [x, y] of precinct.offsets()) {
    const isEdge = y > 0 && (Math.abs(x) === aside || y === south) && Math.abs(x) > 1;
    if (!isEdge || precinct.patchAt([x, y]) > 0.62) continue;
    precinct.lay([x, y], Ground.rubble, isWest ? Prop.ruinWall : Prop.charredBeams);
  }
}

/** A keep, and a bailey that still shows how the siege ended. */
export function layCastle(precinct: Precinct): void {
  const { grade, isWest, charter, extent } = precinct;
  (grade > 0 ? raiseCurtain : raiseYard)(precinct);
  precinct.raiseFront(isWest ? Prop.keepFront : Prop.timberKeepFront, Ground.rubble);
  precinct.spread(isWest ? Ground.flagstones : Ground.path, ([x, y]) => y >= 0 && Math.abs(x) <= 1);
  precinct.spread(Ground.rubble, (offset) => offset[1] >= -1 && precinct.patchAt(offset) < 0.36);
  precinct.flank([4, 1], () => BANNERS[charter.style]);
  if (grade > 0) precinct.stand([4, 5], Prop.dryWell);
  if (grade > 1) precinct.stand([7, 9], Prop.beacon);
  precinct.bury(
    [3, 5, 7].flatMap((y) => [3, 5, 7].map((x): Tile => [-x, y])).filter(([, y]) =>
      y < extent.south
    ),
  );
  precinct.scatter(
    [Prop.charredBeams, Prop.barrel, Prop.target, Prop.cart, Prop.weaponRack],
    2 + 3 * grade,
  );
  precinct.scatter([Prop.brokenArms, Prop.brokenArms, Prop.bones], 6 + 6 * grade);
  precinct.overgrow(0.6);
}
