import type { Random } from "../../../core/mod.ts";
import { cheapestFirst } from "../../area.ts";
import type { Shape, Size } from "../floors/shapes.ts";
import type { GraphRoom, SiteGraph } from "../graph.ts";
import { SITE_ROOMS, type SitePlan } from "../site_plan.ts";
import { type Puzzle, PUZZLES } from "../trials/mod.ts";
import { MANNERS } from "./manners/mod.ts";
import { type Manner, type Purpose, SIZES } from "./purpose.ts";

/** All that is settled about a room before it has a place. */
export interface Brief extends Pick<Purpose, "furniture"> {
  purpose: string;
  room: GraphRoom;
  size: Size;
  shape: Shape;
  puzzle: Puzzle | null;
  /** From 1 to 4: the site's tier, or one more on its furthest floors. */
  hardness: number;
}

/** The walk that is kept all round a puzzle. */
export const PUZZLE_WALK_TILES = 2;

/** The smallest room that a trap or a fight to the death is set in. */
const LEAST_FOR_DANGER = SIZES.middling;

/** Gives each room a purpose, and a size that holds its puzzle. Purposes repeat only when they run out. */
export function briefsOf(site: SitePlan, graph: SiteGraph, random: Random): Brief[] {
  const manner = MANNERS[site.form], used: Purpose[] = [];
  const briefs = graph.rooms.map((room): Brief => {
    const hardness = site.rooms === SITE_ROOMS.fewest
      ? 1
      : Math.min(4, site.tier + (room.floor >= 2 ? 1 : 0));
    if (room.trial && room.trial !== "fight") {
      const { stump, puzzleRoom: { shapes, furniture } } = manner;
      const puzzle = PUZZLES[room.trial]({ hardness, stump, random });
      const shape = random.pick(shapes), purpose = manner.puzzlePurposes[room.trial];
      return { room, purpose, furniture, shape, size: sizeAround(puzzle, shape), puzzle, hardness };
    }
    const purposes = purposesFor(room, { site, graph, manner });
    const [purpose = random.pick(purposes)] = cheapestFirst(
      purposes,
      (each) => used.lastIndexOf(each) + random.next(),
    );
    used.push(purpose);
    const { id, furniture } = purpose, shape = random.pick(purpose.shapes);
    let size: Size = SIZES[purpose.size];
    if (room.isTrapped || room.trial) size = largerOf(size, LEAST_FOR_DANGER);
    // Its rough walls take up some of a cave.
    if (shape === "cave") size = { width: size.width + 2, height: size.height + 2 };
    return { room, purpose: id, furniture, shape, size, puzzle: null, hardness };
  });
  return site.kind === "temple" ? briefs.map((brief) => twinned(brief, briefs)) : briefs;
}

function purposesFor(
  room: GraphRoom,
  { site, graph, manner }: { site: SitePlan; graph: SiteGraph; manner: Manner },
): readonly Purpose[] {
  const [x, y] = room.cell;
  const isBuilt = (dx: number, dy: number): boolean =>
    graph.rooms.some(({ floor, cell }) =>
      floor === room.floor && cell[0] === x + dx && cell[1] === y + dy
    );
  if (room.role !== "passage") return manner.roles[room.role];
  const isCorner = isBuilt(1, 0) !== isBuilt(-1, 0) && isBuilt(0, 1) !== isBuilt(0, -1);
  if (isCorner && manner.towers) return manner.towers;
  const doors = graph.doors.filter(({ from, to }) => from === room.id || to === room.id);
  return (site.kind === "temple" ? x === 0 : doors.length >= 3) ? manner.halls : manner.chambers;
}

/** Beyond the walk there is a rim for furniture, and more for a cave's rough walls. */
function sizeAround({ width, height }: Puzzle, shape: Shape): Size {
  const even = (tiles: number): number => tiles + tiles % 2, margin = 2 * (PUZZLE_WALK_TILES + 1);
  return largerOf(SIZES.square, {
    width: Math.min(WIDEST_TILES, even(width + margin + (shape === "cave" ? 2 : 0))),
    height: even(height + margin),
  });
}

/** As wide as the screen. Five such rooms side by side still fit on a floor. */
const WIDEST_TILES = 24;

function largerOf(a: Size, b: Size): Size {
  return { width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) };
}

/** A temple's room has the outline of the one that faces it across the axis. */
function twinned(brief: Brief, briefs: readonly Brief[]): Brief {
  const { floor, cell: [x, y] } = brief.room;
  const twin =
    briefs.find(({ room }) => room.floor === floor && room.cell[0] === -x && room.cell[1] === y) ??
      brief;
  // A secret would be none if the plan's symmetry gave it away.
  if ([brief, twin].some(({ room }) => room.role === "secret")) return brief;
  const leader = (x > 0 ? [brief, twin] : [twin, brief]).find(({ puzzle }) => puzzle) ??
    (x > 0 ? brief : twin);
  return { ...brief, shape: leader.shape, size: largerOf(brief.size, twin.size) };
}
