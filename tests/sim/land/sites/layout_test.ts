import assert from "node:assert/strict";
import { Random } from "../../../../sim/core/mod.ts";
import { Ground, Prop } from "../../../../sim/land/mod.ts";
import { graphOf, layOut, type SiteLayout } from "../../../../sim/land/sites/mod.ts";
import { PUZZLES } from "../../../../sim/land/sites/trials/mod.ts";
import {
  contentFaults,
  doorFaults,
  fittingFaults,
  lairFaults,
  wallFaults,
} from "./floor_faults.ts";
import { manySites, siteOf } from "./plans.ts";
import { hookFaults, lockFaults } from "./trespass.ts";
import { trialFaults } from "./trial_faults.ts";

const SITES = manySites(24).map((site) => ({ site, layout: layOut(site) }));

function assertNone(faultsOf: (layout: SiteLayout) => Iterable<string>) {
  for (const { site, layout } of SITES) {
    assert.deepEqual([...faultsOf(layout)], [], `salt ${site.salt}`);
  }
}

Deno.test("a layout follows from its plan alone, and is of the graph that the world exports", () => {
  const [{ site, layout }] = SITES.slice(-1);
  assert.deepEqual(layOut(site), layout);
  assert.notDeepEqual(layOut({ ...site, salt: site.salt + 1 }).rooms, layout.rooms);
  for (const { site, layout } of SITES) assert.deepEqual(layout.graph, graphOf(site));
});

Deno.test("each door opens its own two rooms, and nothing else joins any", () =>
  assertNone(doorFaults));

Deno.test("every room is walled in, with a north wall two tiles tall", () =>
  assertNone(wallFaults));

Deno.test("doors, chests and posts are reached without touching a puzzle", () =>
  assertNone(fittingFaults));

Deno.test("each room holds what the graph says that it gives", () => assertNone(contentFaults));

Deno.test("a lair is a clear arena with no nook to hide in", () => assertNone(lairFaults));

Deno.test("every kind of trial is passed by its solution, and none shuts a player in", () => {
  const kinds = SITES.flatMap(({ layout }) => layout.trials).map((trial) =>
    "by" in trial ? `${trial.kind} by ${trial.by}` : trial.kind
  );
  assert.equal(new Set(kinds).size, 9);
  assertNone(trialFaults);
});

Deno.test("no lock is walked, rolled or thrown past, and each is passed once it is open", () => {
  const tried = SITES.slice(0, 12), gates = tried.flatMap(({ layout }) => layout.gates);
  assert.equal(new Set(gates.filter(({ needs }) => needs).map(({ kind }) => kind)).size, 9);
  for (const { site, layout } of tried) assert.deepEqual([...lockFaults(site, layout)], []);
});

Deno.test("in a site the hook hauls to a gap's posts, and nowhere else", () => {
  const gapped = SITES.filter(({ layout }) => layout.gates.some(({ kind }) => kind === "gap"));
  assert.ok(gapped.length >= 3);
  for (const { site, layout } of gapped.slice(0, 3)) {
    assert.deepEqual([...hookFaults(site, layout)], []);
  }
});

Deno.test("half a door that is missing is found out, on the tiles and on foot", () => {
  const [{ site }] = SITES, layout = layOut(site);
  const { floor, changes: [{ tile: [x, y] }] } = layout.gates.find(({ kind }) => kind === "great")!;
  layout.floors[floor].prop[y * layout.floors[floor].width + x] = Prop.none;
  assert.match([...doorFaults(layout)].join(), /leaks/);
  assert.match([...lockFaults(site, layout)].join(), /great/);
});

Deno.test("a temple's walls mirror each other about its axis, and a mine's do not", () => {
  const likenessOf = (form) => {
    const layout = layOut(siteOf(form, { rooms: 11, tier: 1, salt: 5 }));
    const [{ width, ground }] = layout.floors, { area } = layout.rooms[0];
    const isDug = (at: number) => ![Ground.void, Ground.wall].some((rock) => rock === ground[at]);
    const dug = [...ground.keys()].filter(isDug);
    return dug.filter((at) => isDug(at - 2 * (at % width - area.x) + area.width - 1)).length /
      dug.length;
  };
  assert.ok(likenessOf("sanctum") > 0.8);
  assert.ok(likenessOf("mine") < 0.7);
});

Deno.test("every puzzle takes more steps at the top tier than at the first", () => {
  const board = { at: (tile) => tile, lay() {}, set() {} };
  for (const [kind, puzzleOf] of Object.entries(PUZZLES)) {
    const [easy, hard] = [1, 4].map((hardness) => {
      const setting = { hardness, stump: Prop.urn, random: new Random(1) };
      return Array.from({ length: 8 }, () => puzzleOf(setting).setOn(board))
        .flatMap((rules): unknown[] =>
          "solution" in rules ? rules.solution : "tiles" in rules ? rules.tiles : []
        )
        .length;
    });
    assert.ok(hard > easy, `${kind}: ${easy} and ${hard}`);
  }
});
