import type { Tile } from "../../../core/mod.ts";
import { apart, SIDES } from "../../area.ts";
import { isCarried, type SiteGraph } from "../graph.ts";
import type { FoePost } from "../layout.ts";
import { SITE_ROOMS } from "../site_plan.ts";
import type { Brief } from "./briefs.ts";
import type { Chamber } from "./chamber.ts";

type Rank = FoePost["rank"];

/** Further than this from a door or another foe is no better. */
const ELBOW_ROOM_TILES = 5;

const FLOOR_TILES_A_FOE = 60;

/** A foe takes the best of so many places. */
const PLACES_TRIED = 20;

/** Who holds a room. Puzzles and traps are left nearly alone, so that they can be thought about. */
function ranksOf({ room, puzzle, hardness }: Brief, chamber: Chamber, graph: SiteGraph): Rank[] {
  const { random } = chamber, isGentle = graph.rooms.length === SITE_ROOMS.fewest;
  const minions = (count: number): Rank[] => Array<Rank>(count).fill("minion");
  if (room.role === "lair") return ["boss"];
  if (room.role === "entrance" || room.role === "goal") return [];
  if (room.role === "secret") return random.chance(0.3) ? ["guard"] : [];
  if (room.trial === "fight") {
    const isPrized = room.gives.some(isCarried) && !isGentle;
    return [isPrized ? "champion" : "guard", ...minions(2 + (hardness >> 1))];
  }
  if (puzzle) return minions(hardness > 1 ? random.below(2) : Number(isGentle));
  if (room.isTrapped) return minions(random.below(2));
  // The foes of the mildest sites are frail, and make up for it in numbers.
  const isMild = hardness === 1 && !isGentle;
  const count = Number(isMild) +
    Math.min(4, Math.round(chamber.tiles.length / FLOOR_TILES_A_FOE + random.next()));
  const isAtLair = graph.doors.some(({ from, to }) => from === room.id && to === graph.lair);
  const isLed = !isGentle && (isAtLair || random.chance(Math.max(0.45, 0.15 * hardness)));
  return isLed ? ["guard", ...minions(count - 1)] : minions(count);
}

/** Posts a room's foes on open floor, away from each other and from where players arrive. */
export function postFoes(
  chamber: Chamber,
  { brief, graph, arrivals }: { brief: Brief; graph: SiteGraph; arrivals: readonly Tile[] },
): Pick<FoePost, "rank" | "tile">[] {
  const { random, middle } = chamber, shunned = [...arrivals];
  const places = chamber.tiles.filter(([x, y]) =>
    chamber.isOpen(x, y) && chamber.claimAt(x, y) !== "trap"
  );
  const worthOf = (tile: Tile): number =>
    Math.min(ELBOW_ROOM_TILES, ...shunned.map((other) => apart(tile, other))) +
    SIDES.filter(([dx, dy]) => chamber.isOpen(tile[0] + dx, tile[1] + dy)).length -
    apart(tile, middle) / 8;
  return ranksOf(brief, chamber, graph).map((rank) => {
    let tile: Tile = [middle[0], middle[1] - 1], most = -Infinity;
    for (let tries = rank === "boss" ? 0 : PLACES_TRIED; tries > 0; tries--) {
      const place = random.pick(places);
      const worth = worthOf(place);
      if (worth > most) [tile, most] = [place, worth];
    }
    shunned.push(tile);
    return { rank, tile };
  });
}
