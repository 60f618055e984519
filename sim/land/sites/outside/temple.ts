import { Ground, Prop } from "../../tiles.ts";
import type { Precinct } from "./precinct.ts";

/** Long pools lie beside the way to a temple that is large enough, this far from its middle. */
const POOL = { near: 5, far: 7, from: 3 } as const;

function digPools(precinct: Precinct): void {
  const { extent, random } = precinct;
  for (const [x, y] of precinct.offsets()) {
    const aside = Math.abs(x);
    if (aside < POOL.near || aside > POOL.far || y < POOL.from || y > extent.south - 2) continue;
    precinct.lay([x, y], Ground.water, random.chance(0.18) ? Prop.lily : Prop.none);
  }
}

/** A paved way between columns in the west, and in the east a plank one between carved posts. */
export function laySanctum(precinct: Precinct): void {
  const { extent: { aside, south }, isWest, grade, random } = precinct;
  const paving = isWest ? Ground.flagstones : Ground.boardwalk;
  precinct.raiseFront(isWest ? Prop.templeFront : Prop.timberTempleFront, paving);
  if (grade > 0) digPools(precinct);
  precinct.spread(paving, ([x, y]) => {
    const isForecourt = y >= -1 && y <= 1 && Math.abs(x) <= 5 + grade;
    return y >= 0 && Math.abs(x) <= 1 || isForecourt && precinct.patchAt([x, y]) < 0.78;
  });
  const column = (): Prop =>
    !isWest ? Prop.idol : random.chance(0.75) ? Prop.pillar : Prop.stoneBlocks;
  for (let y = 3; y <= south; y += 2) precinct.flank([3, y], column);
  precinct.flank([4, 1], () => Prop.candles);
  precinct.flank([5, -2], () => isWest ? Prop.statue : Prop.bellFrame);
  for (let y = -3; grade > 0 && y <= south; y += 3) precinct.flank([aside - 1, y], column);
  if (grade > 1) precinct.flank([8, 0], () => Prop.brazier);
  precinct.scatter([isWest ? Prop.deadTree : Prop.birch, Prop.pot, Prop.pot], 3 + 2 * grade);
  precinct.scatter([Prop.flowers, Prop.mushrooms, Prop.shards], 6 + 6 * grade);
  precinct.overgrow(0.58);
}
