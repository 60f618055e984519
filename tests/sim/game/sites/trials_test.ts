import assert from "node:assert/strict";
import fc from "fast-check";
import type { ArmedTrap } from "../../../../sim/game/sites/messages.ts";
import { isTrapUp, TRAP_GRACE_TICKS, trapBlowOn } from "../../../../sim/game/sites/traps.ts";
import { hasLapsed, restOf, unbegun, work } from "../../../../sim/game/sites/trials.ts";
import { centreOf, type Tile } from "../../../../sim/core/mod.ts";
import { delvingOf } from "../../../../sim/action/sites/words.ts";
import type { BlockTrial } from "../../../../sim/land/sites/layout.ts";
import { shippedLore } from "../../../support/lore.ts";
import { testWithPermissions } from "../../../support/permissions.ts";

const ROOM = { room: 1, floor: 0, gives: null }, TILES = [[0, 0], [2, 0], [4, 0]];

function verdictsOf(trial, indexes, progress = unbegun()) {
  return indexes.map((index, time) => work({ ...ROOM, ...trial }, progress, { index, time }));
}

Deno.test("a lever out of turn puts them all back, and the right order passes after any botch", () => {
  const trial = { kind: "order", by: "lever", tiles: TILES };
  assert.deepEqual(verdictsOf(trial, [0, 2, 1, 0, 0]), [
    "nearer",
    "botched",
    "botched",
    "nearer",
    "nothing",
  ]);
  fc.assert(
    fc.property(
      fc.array(fc.nat(2)),
      (fumbles) => verdictsOf(trial, [...fumbles, 0, 1, 2]).includes("passed"),
    ),
    { seed: 1 },
  );
});

Deno.test("a plate that is trodden twice raises the rest", () => {
  assert.deepEqual(verdictsOf({ kind: "tread", tiles: TILES }, [2, 0, 2, 1, 0, 2]).slice(2), [
    "botched",
    "nearer",
    "nearer",
    "passed",
  ]);
});

Deno.test("a race runs out for all its plates at once, and a won one never does", () => {
  const trial = { kind: "race", tiles: TILES, ticks: 50 }, progress = unbegun();
  const lapsedAt = (time) => progress.worked.map((each) => hasLapsed(each, time));
  verdictsOf(trial, [0, 1], progress);
  assert.deepEqual([lapsedAt(49), lapsedAt(50)], [[false, false], [true, true]]);
  verdictsOf(trial, [2], progress);
  assert.deepEqual(lapsedAt(999), [false, false, false]);
});

Deno.test("a torch puts out the one that it turns", () => {
  const trial = { kind: "torches", tiles: TILES, burnTicks: null, turns: [[1], [], []] };
  assert.deepEqual(verdictsOf(trial, [1, 2, 0, 1]).slice(2), ["nearer", "passed"]);
});

Deno.test("a block goes one tile, or on glaze until the yard ends or another is in the way", () => {
  const yard = [0, 1, 2, 3, 4].map((x): Tile => [x, 0]),
    push = { block: [0, 0], step: [1, 0] } as const;
  const rest = (slides, blocks) =>
    restOf({ yard, slides, blocks } as BlockTrial, unbegun(), push)[0];
  assert.deepEqual(
    [
      rest(false, [[0, 0]]),
      rest(true, [[0, 0]]),
      rest(true, [[0, 0], [3, 0]]),
      rest(false, [[0, 0], [1, 0]]),
    ],
    [1, 4, 2, 0],
  );
});

testWithPermissions(
  "a trap is seen to be up before it hurts, and hurts only on its own tile",
  async () => {
    const { spikes } = delvingOf(await shippedLore());
    const trap = {
      tile: [3, 3],
      periodTicks: 90,
      phaseTicks: 80,
      activeTicks: 30,
      move: spikes.tag,
    } as Partial<ArmedTrap> as ArmedTrap;
    const times = Array.from({ length: 90 }, (_, time) => time);
    const hurtsAt = (tile) =>
      times.filter((time) => trapBlowOn(centreOf(tile), { traps: [trap], time, moves: [spikes] }));
    const up = times.filter((time) => isTrapUp(trap, time));
    assert.deepEqual([up[0], up.length], [10, 30]);
    assert.deepEqual([hurtsAt([3, 3]), hurtsAt([4, 3])], [up.slice(TRAP_GRACE_TICKS), []]);
  },
);
