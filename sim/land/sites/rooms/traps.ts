import type { Tile } from "../../../core/mod.ts";
import { type Area, contains } from "../../area.ts";
import { Prop } from "../../tiles.ts";
import type { Mouth } from "../floors/passages.ts";
import type { Trap } from "../layout.ts";
import type { Chamber } from "./chamber.ts";

/** By hardness. Even the shortest leaves a tile safe for over a second, which is a walk of six. */
const PERIODS_TICKS = [180, 160, 140, 120];
const ACTIVE_TICKS = 45;

/** The share of the period by which a tile lags, or null where there is no trap. */
type Pattern = (east: number, south: number) => number | null;

/** Lines from wall to wall with a safe strip between, which fire in turn. */
function lines(isNorthSouth: boolean): Pattern {
  return (east, south) => {
    const at = isNorthSouth ? east : south, last = isNorthSouth ? 4 : 1;
    return at >= -last - 1 && at <= last && (at + 5) % 3 === 0 ? (at + 5) / 12 : null;
  };
}

/** A broad belt of squares that fire by turns, as on a chessboard. */
function chequer(isNorthSouth: boolean): Pattern {
  return (east, south) =>
    Math.abs((isNorthSouth ? east : south) + 0.5) < 2 ? ((east >> 1) + (south >> 1) & 1) / 2 : null;
}

/** A belt across the room, along which a wave runs. */
function wave(isNorthSouth: boolean): Pattern {
  return (east, south) => {
    const [across, along] = isNorthSouth ? [east, south] : [south, east];
    return across === -1 || across === 0 ? (along + 12) % 12 / 12 : null;
  };
}

/** Arms from the middle to each corner, which fire in turn. */
function saltire({ width, height }: Area): Pattern {
  return (east, south) =>
    Math.abs(Math.abs(east + 0.5) * height / width - Math.abs(south + 0.5)) < 0.9
      ? quarterOf(east < 0, south < 0)
      : null;
}

/** The lag of a quarter of a room, going round as a clock does. */
function quarterOf(isWest: boolean, isNorth: boolean): number {
  return (isNorth ? isWest ? 0 : 1 : isWest ? 3 : 2) / 4;
}

/** A ring about what stands in the middle, whose quarters fire in turn. */
const ring: Pattern = (east, south) => {
  const isWithin = (by: number): boolean =>
    contains({ x: -3 - by, y: -2 - by, width: 5 + 2 * by, height: 3 + 2 * by }, east, south);
  if (!isWithin(1) || isWithin(0)) return null;
  return quarterOf(east < -1, south < -1);
};

interface Setting {
  hardness: number;
  flameShare: number;
  /** Whether something worth guarding stands in the middle. */
  isGuarding: boolean;
  mouths: readonly Mouth[];
}

function patternFor({ area, random }: Chamber, { isGuarding, mouths }: Setting): Pattern {
  if (isGuarding) return ring;
  const sideways = mouths.filter(({ isNorthSouth }) => !isNorthSouth).length;
  // A belt that ended at a door could be walked round on that door's threshold.
  if (sideways > 0 && sideways < mouths.length) return saltire(area);
  return random.pick([lines, wave, chequer])(sideways > 0);
}

/** Sets timed traps across a room's way, but on no threshold, and before nothing that is worked by hand. */
export function setTraps(chamber: Chamber, setting: Setting): Omit<Trap, "room" | "floor">[] {
  const { random, middle: [midX, midY] } = chamber, pattern = patternFor(chamber, setting);
  const [before, after] = random.chance(setting.flameShare)
    ? [Prop.vent, Prop.flames]
    : [Prop.spikeHoles, Prop.spikes];
  const periodTicks = PERIODS_TICKS[setting.hardness - 1] ?? Math.min(...PERIODS_TICKS);
  const traps = chamber.tiles.flatMap((tile: Tile) => {
    const lag = pattern(tile[0] - midX, tile[1] - midY);
    if (lag === null || !chamber.put(before, tile)) return [];
    chamber.claim([tile], "trap");
    const phaseTicks = Math.round((1 - lag) * periodTicks) % periodTicks;
    return [{ tile, before, after, periodTicks, phaseTicks, activeTicks: ACTIVE_TICKS }];
  });
  // Anything tall that stood just south of a trap would hide it.
  chamber.claim(traps.map(({ tile: [x, y] }) => [x, y + 1]), "way");
  return traps;
}
