import { ripeAt } from "../../action/homestead/designs.ts";
import { squareAt } from "../../action/terrain.ts";
import {
  centreOf,
  isWithin,
  OVERWORLD,
  seasonOf,
  type Spot,
  TICKS_PER_HOUR,
  TILE,
  type Tile,
} from "../../core/mod.ts";
import { around, tilesIn } from "../../land/area.ts";
import { Prop } from "../../land/tiles.ts";
import type { KnownLand } from "../known_land.ts";
import { BED_HOURS, isBedtime } from "./bedtime.ts";
import type { HomeRequest, PlotView } from "./messages.ts";
import { isAtPlot, type Piece, standingOn } from "./plot.ts";

/** How near a hero must stand to a chest, a bed or a crop. */
export const HAND_REACH = 1.45 * TILE;

interface HomeChore {
  spot: Spot;
  label: string;
  request: HomeRequest;
  /** It cannot be done yet, so anything else in reach comes first. */
  isEarly?: boolean;
}

type Found = Omit<HomeChore, "spot"> | null;

/** The chests, beds and crops that are within a hero's reach. */
export function homeChoresInReach(
  land: KnownLand,
  { hero, time }: { hero: Spot; time: number },
): HomeChore[] {
  const { space, x, y } = squareAt(hero);
  const plots = [...land.homes.plots.values()].filter(({ centre }) =>
    space === OVERWORLD && isAtPlot(centre, [x, y])
  );
  if (space === OVERWORLD && plots.length === 0) return [];
  return tilesIn(around([x, y], 1)).flatMap((tile) => {
    const spot = centreOf(tile, space);
    if (!isWithin(hero, spot, HAND_REACH)) return [];
    const found = space === OVERWORLD
      ? plots.map((plot) => choreOnPlot(land, { plot, tile, time })).find(Boolean)
      : bedIndoors(land, { space, tile, time });
    return found ? [{ ...found, spot }] : [];
  });
}

function choreOnPlot(
  land: KnownLand,
  { plot, tile, time }: { plot: PlotView; tile: Tile; time: number },
): Found {
  const piece = standingOn(plot, tile), isOwn = plot === land.homes.own;
  if (piece?.shape === "chest") {
    const label = isOwn ? "Open your chest" : `Open ${plot.name}'s chest`;
    return { label, request: { kind: "home", to: "open", x: piece.x, y: piece.y } };
  }
  if (!piece || !isOwn) return null;
  return piece.shape === "bed"
    ? sleeping([piece.x, piece.y], { whose: "Your bed", time })
    : reaping(land, piece, time);
}

function reaping({ homes }: KnownLand, { design: id, since, x, y }: Piece, time: number): Found {
  const design = homes.design(id), request = { kind: "home", to: "reap", x, y } as const;
  if (!design?.growing) return null;
  const hours = Math.ceil((ripeAt(design.growing, since) - time) / TICKS_PER_HOUR);
  if (hours <= 0) return { label: `Harvest the ${design.name}`, request };
  const label = design.growing.seasons.includes(seasonOf(time))
    ? `Ripe in ${
      hours > 48 ? `${Math.round(hours / 24)} days` : hours === 1 ? "an hour" : `${hours} hours`
    }`
    : `Resting through ${seasonOf(time)}`;
  return { label, request, isEarly: true };
}

function bedIndoors(
  { terrain }: KnownLand,
  { space, tile: [x, row], time }: { space: number; tile: Tile; time: number },
): Found {
  const y = terrain.propAt({ space, x, y: row }) === Prop.part ? row + 1 : row;
  const prop = terrain.propAt({ space, x, y });
  if (prop === Prop.ownBed) return sleeping([x, y], { whose: "Your bed", time });
  const isAtInn = prop === Prop.bed &&
    terrain.chunks().some(({ buildings }) =>
      buildings.some(({ id, kind, isAlehouse }) => id === space && (kind === "inn" || isAlehouse))
    );
  return isAtInn ? sleeping([x, y], { whose: "A guest's bed", time }) : null;
}

function sleeping([x, y]: Tile, { whose, time }: { whose: string; time: number }): Found {
  const isEarly = !isBedtime(time);
  const label = isEarly ? `${whose}: sleep from ${BED_HOURS.from}:00` : "Sleep";
  return { label, request: { kind: "home", to: "sleep", x, y }, isEarly };
}
