import type { Tile } from "../../../core/mod.ts";
import { contains } from "../../area.ts";
import { Prop } from "../../tiles.ts";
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

/** A ring about what stands in the middle, whose quarters fire in turn. */
const ring: Pattern = (east, south) => {
  const isWithin = (by: number): boolean =>
    contains({ x: -3 - by, y: -2 - by, width: 5 + 2 * by, height: 3 + 2 * by }, east, south);
  if (!isWithin(1) || isWithin(0)) return null;
  return (south < -1 ? east < -1 ? 0 : 1 : east < -1 ? 3 : 2) / 4;
};

interface Setting {
  hardness: number;
  flameShare: number;
  /** Whether something worth guarding stands in the middle. */
  isGuarding: boolean;
  /** Whether the way through the room runs from west to east. */
  isCrossedSideways: boolean;
}

/** Sets timed traps across a room's way, but on no threshold, and before nothing that is worked by hand. */
export function setTraps(chamber: Chamber, setting: Setting): Omit<Trap, "room" | "floor">[] {
  const { random, middle: [midX, midY] } = chamber, { isCrossedSideways } = setting;
  const pattern = setting.isGuarding
    ? ring
    : random.pick([lines, wave, chequer])(isCrossedSideways);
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
