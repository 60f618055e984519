import type { Random } from "../../../core/mod.ts";
import type { GraphDoor } from "../graph.ts";
import { isBeside } from "./footprints.ts";
import { DOOR_OF_TOOL, duesOf, nextToken, toolsOf } from "./locks.ts";
import { bestOf, type Taste } from "./tastes.ts";
import { type Node, type Plot, wayBetween } from "./tree.ts";

const ROOMS_A_LOOP = 4;

/**
 * Breaks through between neighbours wherever that skips no lock, the longest ways round first.
 * Returns how many doors' walk the new ones save.
 */
export function closeLoops(plot: Plot, random: Random): number {
  const dues = duesOf(plot), tools = toolsOf(plot);
  const rooms = plot.nodes.filter(({ room }) => !["lair", "goal", "secret"].includes(room.role));
  const pairs = rooms.flatMap((a) =>
    rooms.filter((b) =>
      a.room.id < b.room.id && a.room.floor === b.room.floor && isBeside(a.room.cell, b.room.cell)
    ).map((b) => ({ a, b, doors: wayBetween(a, b).length }))
  ).filter(({ doors }) => doors > 1);
  let saved = 0, left = Math.ceil(plot.nodes.length / ROOMS_A_LOOP);
  for (const { a, b, doors } of random.shuffled(pairs).sort((p, q) => q.doors - p.doors)) {
    const lateness = ({ room }: Node): number => 10 * room.gives.length + room.depth;
    const isBLater = (dues(b).size - dues(a).size || lateness(b) - lateness(a)) > 0;
    const [near, far] = isBLater ? [a, b] : [b, a];
    const apart = dues(a).symmetricDifference(dues(b));
    const tool = tools.find(({ tool, giver }) => apart.isSubsetOf(new Set([tool, ...dues(giver)])));
    const isKeyRun = far.room.gives.length > 0 && near.room.depth < far.room.depth;
    if (apart.size === 0 && !isKeyRun) plot.join(near, far, { kind: "open", needs: null });
    else if (tool && random.chance(0.5)) {
      plot.join(near, far, { kind: DOOR_OF_TOOL[tool.tool], needs: tool.tool });
    } else if (dues(near).isSubsetOf(dues(far))) {
      const needs = nextToken("bar", plot);
      far.room.gives.push(needs);
      plot.join(near, far, { kind: "barred", needs });
    } else continue;
    saved += doors - 1;
    if (--left === 0) break;
  }
  return saved;
}

/**
 * Lets the victor out from the goal to the entrance, and opens a hole in one floor. Whoever falls can
 * walk back to the hole, or out, with nothing in their hands.
 */
export function openDrops(plot: Plot, { taste, random }: { taste: Taste; random: Random }): void {
  plot.join(plot.goal, plot.entrance, { kind: "drop", needs: null });
  const dues = duesOf(plot),
    isFree = (way: GraphDoor[]): boolean =>
      way.every(({ kind }) => kind === "open" || kind === "stairs");
  const rooms = plot.nodes.filter(({ room }) => room.role === "passage");
  const falls = rooms.filter(({ room }) => room.gives.every((token) => token.startsWith("bar")))
    .flatMap((top) =>
      rooms.filter((foot) =>
        foot.room.floor === top.room.floor + (taste.climbs ? -1 : 1) &&
        dues(foot).isSubsetOf(dues(top)) &&
        (isFree(wayBetween(foot, top)) || isFree(wayBetween(foot, plot.entrance)))
      ).map((foot) => ({ top, foot }))
    );
  const fall = bestOf(falls, ({ top, foot }) => wayBetween(top, foot).length + random.next());
  if (fall) plot.join(fall.top, fall.foot, { kind: "drop", needs: null });
}
