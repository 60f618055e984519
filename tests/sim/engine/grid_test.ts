import assert from "node:assert/strict";
import fc from "fast-check";
import { Random } from "../../../sim/core/random.ts";
import { MAX_COORDINATE } from "../../../sim/engine/mod.ts";
import { type Area, contains, Grid, NO_AREA, NOWHERE } from "../../../sim/engine/server/grid.ts";
import { resolveSettings } from "../../../sim/engine/settings.ts";

Deno.test("the grid finds just what a search of everything finds to have crossed an edge", () => {
  const trial = fc.record({
    seed: fc.nat(),
    slots: fc.constantFrom(3, 100, 2000),
    half: fc.constantFrom(1, 8, 37, 256),
    step: fc.constantFrom(0, 1, 5, 400),
    corner: fc.constantFrom(0, 5000, MAX_COORDINATE - 500),
    newShare: fc.constantFrom(0, 0.002, 0.3),
  });
  let crossings = 0;
  fc.assert(
    fc.property(trial, ({ seed, slots, half, step, corner, newShare }) => {
      const random = new Random(seed), spot = () => corner + random.below(Math.min(6 * half, 501));
      const stepped = (at: number) =>
        Math.min(Math.max(at + random.between(-step, step), 0), MAX_COORDINATE);
      const column = (value: () => number) => Int32Array.from({ length: slots }, value);
      const spaces = column(() => random.pick([0, 0, 0, 7, NOWHERE])),
        xs = column(spot),
        ys = column(spot);
      const now = { spaces, xs, ys };
      const before = {
        spaces: spaces.map((space) => random.chance(newShare) ? NOWHERE : space),
        xs: xs.map(stepped),
        ys: ys.map(stepped),
      };
      const grid = new Grid(resolveSettings({ viewHalfWidth: half, viewHalfHeight: half }));
      grid.rebuild(now, before, slots);
      const around = (x: number, y: number): Area => (
        { space: 0, left: x - half, right: x + half - 1, top: y - half, bottom: y + half - 1 }
      );
      for (let view = 0; view < 20; view++) {
        const x = spot(), y = spot(), area = around(x, y), found = new Int32Array(slots);
        const last = view === 0 ? NO_AREA : around(stepped(x), stepped(y));
        const truth = [...spaces.keys()].flatMap((slot) => {
          const inside = contains(area, now, slot);
          const crossed = spaces[slot] !== NOWHERE && inside !== contains(last, before, slot);
          return crossed ? [inside ? slot : ~slot] : [];
        });
        const count = grid.query(area, last, step, found);
        assert.deepEqual(found.subarray(0, count).toSorted(), Int32Array.from(truth).sort());
        crossings += count;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  assert.ok(crossings > 1000);
});
