import type { Tile } from "../../../core/mod.ts";
import { apart, lengthOf } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { Precinct } from "./precinct.ts";

/** Rows of plots on both sides of the aisle, the nearest to the door first. */
function plotsOf({ extent }: Precinct, from: Tile): Tile[] {
  const plots: Tile[] = [];
  for (let y = from[1]; y < extent.south; y += 2) {
    for (let x = from[0]; x < extent.aside - 1; x += 2) plots.push([x, y], [-x, y]);
  }
  return plots;
}

/** From 0 in the middle of the grounds to 1 at the edge of the largest oval that they hold. */
function outnessOf({ extent: { aside, north, south } }: Precinct, [x, y]: Tile): number {
  return lengthOf(x / aside, (2 * y + north - south) / (north + south));
}

function wearAisle(precinct: Precinct, ground: Ground): void {
  precinct.spread(
    ground,
    ([x, y]) =>
      y >= 0 && (x === 0 || Math.abs(x) === 1 && (y < 3 || precinct.patchAt([x, y]) < 0.6)),
  );
}

/** A great mound in a ring: of stones in the west, and of stone women and cairns in the east. */
export function layBarrow(precinct: Precinct): void {
  const { random, extent, isWest, grade } = precinct, ring: Tile[] = [];
  precinct.raiseFront(Prop.barrowFront, Ground.grass);
  wearAisle(precinct, Ground.path);
  const stone = (): Prop =>
    isWest ? Prop.standingStone : random.pick([Prop.cairn, Prop.standingStone]);
  for (let y = 3; y <= extent.south; y += 2) precinct.flank([2, y], stone);
  for (const offset of precinct.offsets()) {
    const isOnRing = Math.abs(outnessOf(precinct, offset) - 0.95) < 0.05;
    if (!isOnRing || ring.some((other) => apart(other, offset) < 2.5)) continue;
    if (precinct.stand(offset, random.chance(0.88) ? stone() : Prop.rock)) ring.push(offset);
  }
  precinct.flank([5, 1], () => isWest ? Prop.banner : Prop.eastBanner);
  for (let n = 0; n < grade; n++) precinct.flank([5 + n, 5 + 4 * n], () => Prop.mound);
  precinct.bury([[4, 2], [-4, 2], [6, 2], [-6, 2]]);
  precinct.scatter([Prop.pot, Prop.bones, Prop.flowers, Prop.flowers], 4 + 3 * grade);
  precinct.overgrow(0.6);
}

/** A family's own graveyard, within a wall or a fence that has fallen in places. */
export function layVault(precinct: Precinct): void {
  const { extent: { aside, north, south }, isWest, grade } = precinct;
  precinct.raiseFront(Prop.barrowFront, Ground.grass);
  wearAisle(precinct, isWest ? Ground.flagstones : Ground.path);
  for (const [x, y] of precinct.offsets()) {
    const isEdge = Math.abs(x) === aside || y === -north || y === south;
    if (isEdge && (y < 0 || Math.abs(x) > 1) && precinct.patchAt([x, y]) < 0.66) {
      precinct.put([x, y], isWest ? Prop.ruinWall : Prop.wattle);
    }
  }
  if (grade > 0) precinct.flank([5, -1], () => isWest ? Prop.statue : Prop.bellFrame);
  for (let n = 0; n < grade; n++) precinct.flank([3, south - 2 - 2 * n], () => Prop.tomb);
  precinct.bury(plotsOf(precinct, [3, 3]));
  precinct.scatter([isWest ? Prop.willow : Prop.birch, Prop.deadTree], 2 + 2 * grade);
  precinct.scatter([Prop.pot, Prop.flowers, Prop.flowers], 4 + 3 * grade);
  precinct.overgrow(0.52);
}

/** Rails run out of the hill, between spoil heaps and whatever was dropped on the last day. */
export function layMine(precinct: Precinct): void {
  const { extent, isWest, grade } = precinct;
  precinct.raiseFront(Prop.mineFront, Ground.scree);
  precinct.spread(
    Ground.scree,
    (offset) => outnessOf(precinct, offset) + precinct.patchAt(offset) / 2 < 1.1,
  );
  for (let y = 0; y < extent.south - 1; y++) precinct.put([0, y], Prop.rails);
  precinct.stand([2, 3], Prop.oreCart);
  precinct.flank([5, -1], () => Prop.rockSpire);
  if (grade > 0) precinct.stand([5, 5], isWest ? Prop.dryWell : Prop.sweepWell);
  if (grade > 1) precinct.stand([-10, 4], isWest ? Prop.tower : Prop.timberTower);
  precinct.bury(plotsOf(precinct, [4, extent.south - 2]).filter(([x]) => x < 0));
  precinct.scatter([Prop.boulder, Prop.rock, Prop.oreRock, Prop.stoneBlocks], 4 + 4 * grade);
  precinct.scatter([Prop.logs, Prop.pitProp, Prop.crate, Prop.barrel, Prop.oreCart], 3 + 3 * grade);
  precinct.overgrow(0.7);
}

/** Hasty graves in churned ground, and the cart that brought them. */
export function layCharnel(precinct: Precinct): void {
  const { grade, isWest } = precinct;
  precinct.raiseFront(Prop.barrowFront, Ground.grass);
  wearAisle(precinct, Ground.path);
  precinct.spread(
    Ground.mud,
    (offset) => outnessOf(precinct, offset) + precinct.patchAt(offset) < 1.15,
  );
  precinct.stand([3, 1], Prop.cart);
  precinct.stand([-6, -1], isWest ? Prop.marketCross : Prop.bellFrame);
  precinct.bury(plotsOf(precinct, [3, 3]));
  precinct.scatter([Prop.mound], 2 * grade);
  precinct.scatter([Prop.deadTree, Prop.deadTree, Prop.cairn, Prop.sacks], 4 + 3 * grade);
  precinct.scatter([Prop.bones, Prop.bones, Prop.mushrooms], 6 + 6 * grade);
  precinct.overgrow(0.66);
}
