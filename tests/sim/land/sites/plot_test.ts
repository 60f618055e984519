import assert from "node:assert/strict";
import { explore, graphOf, type SiteGraph, type Token } from "../../../../sim/land/sites/mod.ts";
import { manySites, siteOf } from "./plans.ts";

const SITES = manySites(156).map((site) => ({ site, graph: graphOf(site) }));
const GRAPHS = SITES.map(({ graph }) => graph);

const keysOf = ({ rooms }: SiteGraph): Token[] =>
  rooms.flatMap(({ gives }) => gives).filter((token) => !/^(bar|boss)/.test(token));

Deno.test("a site has as many rooms as its plan says, and all can be reached", () => {
  for (const { site, graph } of SITES) {
    assert.equal(graph.rooms.length, site.rooms);
    assert.equal(explore(graph).reached.size, site.rooms);
  }
  for (const rooms of [4, 31, 5.5]) {
    assert.throws(() => graphOf(siteOf("mine", { rooms, tier: 1, salt: 1 })), /5 to 30 rooms/);
  }
});

Deno.test("no loop or shortcut lets anyone reach the goal without every key", () => {
  for (const graph of GRAPHS) {
    for (const without of [...keysOf(graph), "boss" as const]) {
      assert.ok(!explore(graph, { without }).reached.has(graph.goal), without);
    }
  }
});

Deno.test("most locks are seen before their keys, and few lie in the same room", () => {
  const locks = GRAPHS.flatMap((graph) =>
    keysOf(graph).map((token) => {
      const { from } = graph.doors.find(({ needs, to }) =>
        needs === token && graph.rooms[to].role !== "secret"
      )!;
      const giver = graph.rooms.findIndex(({ gives }) => gives.includes(token));
      const doors = graph.doors.filter((door) => door.from !== from && door.to !== from);
      return { isSeen: !explore({ ...graph, doors }).reached.has(giver), isBeside: giver === from };
    })
  );
  assert.ok(
    locks.filter(({ isSeen, isBeside }) => isSeen && !isBeside).length > 0.55 * locks.length,
  );
  assert.ok(locks.filter(({ isBeside }) => isBeside).length < 0.15 * locks.length);
});

Deno.test("a large site has a loop besides its drops, and every goal a back stair", () => {
  for (const { rooms, doors, goal, entrance } of GRAPHS) {
    assert.ok(rooms.length < 12 || doors.filter(({ oneWay }) => !oneWay).length >= rooms.length);
    assert.ok(doors.some(({ from, to, oneWay }) => from === goal && to === entrance && oneWay));
  }
});

Deno.test("whoever falls through a hole can walk out with empty hands, or back to it", () => {
  const falls = GRAPHS.flatMap((graph) =>
    graph.doors.filter(({ oneWay, from }) => oneWay && from !== graph.goal).map((door) => ({
      graph,
      door,
    }))
  );
  assert.ok(falls.length > 20);
  for (const { graph, door } of falls) {
    const doors = graph.doors.filter(({ needs }) => needs === null);
    const { reached } = explore({ ...graph, doors }, { from: door.to });
    assert.ok(reached.has(graph.entrance) || reached.has(door.from));
  }
});

Deno.test("nobody comes to torches or a dark room before they have found fire", () => {
  const needsFire = ({ isDark, trial }) => isDark || trial === "torches";
  assert.ok(GRAPHS.filter(({ rooms }) => rooms.some(needsFire)).length > 30);
  for (const graph of GRAPHS) {
    const { reached } = explore(graph, { without: "fire" });
    assert.ok(!graph.rooms.some((room) => needsFire(room) && reached.has(room.id)));
  }
});

Deno.test("five rooms are one floor with one key, one puzzle and no trap", () => {
  for (const site of manySites(30)) {
    const graph = graphOf({ ...site, rooms: 5 }),
      trials = graph.rooms.flatMap(({ trial }) => trial ?? []);
    assert.deepEqual([graph.floors, keysOf(graph), trials.length], [1, ["great key"], 1]);
    assert.ok(trials[0] !== "fight" && !graph.rooms.some(({ isTrapped }) => isTrapped));
  }
});
