import type { Tile } from "../../core/mod.ts";
import { apart, around, tilesIn } from "../area.ts";
import type { Charter } from "../charter.ts";
import { noise } from "../noise.ts";
import type { RoadPlan } from "../plan.ts";
import { layRoad } from "../route.ts";
import type { Survey } from "../survey.ts";
import { Ground } from "../tiles.ts";
import { BLOCK } from "../wild/cliffs.ts";
import { guideThrough } from "./corridor.ts";
import { cellUnder, linksOf, middleOf, STEP_X, STEP_Y } from "./country.ts";
import { Network } from "./network.ts";
import { chooseRoads } from "./roadbook.ts";
import { trek } from "./trek.ts";

const Traffic = { none: 0, beside: 1, road: 2 } as const;
/** What a cell costs along a road that is there already, and on top of the usual beside one. */
const CELL_COST = { road: 0.7, beside: 1.2 };
/** Woods, bogs and boundaries that the coarse map does not show, and that bend a road. */
const WHIM = { cells: 3.5, cost: 1.5 };
/** A new road pays to run this near an old one, so it either joins it or keeps away. */
const VERGE = { blocks: 3, toll: 2.5 };
/** So near its end a road takes its own way, or each town would lie up one dead end. */
const FAN_TILES = 52;
/** A recorded course keeps one block in so many. */
const BLOCKS_A_POINT = 2;

/** The roads while they are being built. */
interface Roadworks {
  survey: Survey;
  salt: number;
  /** For each cell of the coarse map. */
  traffic: Uint8Array;
  /** The keys of the blocks near a road. */
  verges: Set<number>;
}

/** Joins the charters' centres: the highway between the capitals first, and then the byways. */
export function buildRoads(
  survey: Survey,
  { charters, salt }: { charters: readonly Charter[]; salt: number },
): { roads: RoadPlan[]; network: Network } {
  const { map } = survey.wilds, network = new Network(), roads: RoadPlan[] = [];
  const traffic = new Uint8Array(map.water.length);
  const works: Roadworks = { survey, salt, traffic, verges: new Set() };
  const links = linksOf(map, charters.map(({ prospect }) => prospect.centre));
  for (const { a, b, isHighway } of chooseRoads(links)) {
    const from = charters[a], to = charters[b];
    if (from === undefined || to === undefined) continue;
    const course = buildRoad(works, [from.prospect.centre, to.prospect.centre], isHighway);
    noteTraffic(works, network.add(course));

    roads.push({ from: from.id, to: to.id, isHighway, ...measured(course) });
  }
  return { roads, network };
}

function buildRoad(works: Roadworks, [from, to]: [Tile, Tile], isHighway: boolean): Tile[] {
  const { survey, salt, traffic, verges } = works, { map } = survey.wilds;
  const cells = trek(map, {
    from: cellUnder(map, from),
    to: cellUnder(map, to),
    weigh: (toil, step) => {
      const middle = middleOf(map, step.to);
      const isInTown = Math.min(apart(middle, from), apart(middle, to)) < FAN_TILES;
      const there = isInTown ? Traffic.none : traffic[step.to];
      if (there === Traffic.road && traffic[step.from] === Traffic.road) {
        return Math.min(toil, Math.SQRT2) * CELL_COST.road;
      }
      const x = step.to % map.side / WHIM.cells, y = Math.floor(step.to / map.side) / WHIM.cells;
      return toil + noise(x, y, salt) * WHIM.cost + (there ? CELL_COST.beside : 0);
    },
  });
  const hasRoad = (cell: number): boolean => traffic[cell] === Traffic.road;
  const guide = guideThrough(map, { from, to, cells, salt, hasRoad });
  const course = layRoad(survey, {
    from,
    to,
    salt,
    surface: isHighway ? Ground.cobbles : Ground.road,
    guide: (x, y) => {
      const advice = guide(x, y);
      if (advice && verges.has(survey.keyOf(x, y))) advice.toll += VERGE.toll;
      return advice;
    },
  });
  // Nothing but the last tile of a river bars a road before the towns stand, and a corridor is 48 tiles wide.
  if (course === null) throw new Error(`No road can be laid from ${from} to ${to}.`);
  return course;
}

function noteTraffic({ survey, traffic, verges }: Roadworks, course: readonly Tile[]): void {
  const { map } = survey.wilds, near = tilesIn(around([0, 0], VERGE.blocks));
  for (const tile of course) {
    const cell = cellUnder(map, tile);
    traffic[cell] = Traffic.road;
    STEP_X.forEach((dx, n) => traffic[cell + dx + (STEP_Y[n] ?? 0) * map.side] ||= Traffic.beside);
    for (const [dx, dy] of near) {
      verges.add(survey.keyOf(tile[0] + dx * BLOCK, tile[1] + dy * BLOCK));
    }
  }
}

function measured(course: readonly Tile[]): Pick<RoadPlan, "lengthTiles" | "course"> {
  const length = course.reduce((sum, tile, n) => sum + apart(tile, course[n - 1] ?? tile), 0);
  const points = course.filter((_, n) => n % BLOCKS_A_POINT === 0 || n === course.length - 1);
  return { lengthTiles: Math.round(length), course: Uint16Array.from(points.flat()) };
}
