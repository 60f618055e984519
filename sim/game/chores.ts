import { type CastLine, rodIn, waterAhead } from "../action/things/angling.ts";
import { stationsNear, WORK_REACH } from "../action/things/making.ts";
import {
  type Amount,
  distance,
  type Facing,
  type Point,
  type Spot,
  stockFrom,
  TILE,
} from "../core/mod.ts";
import { homeChoresInReach } from "./homestead/chores.ts";
import type { KnownLand } from "./known_land.ts";
import type { Request, Rules } from "./messages.ts";
import { TALK_REACH } from "./protocol.ts";

interface Knowledge {
  land: KnownLand;
  rules: Rules | null;
  goods: Amount[] | null;
  line: CastLine | null;
  net: { getWorldState(): { time: number } | null };
}

/** Of all that is in reach, the talk key takes what has the lowest rank. */
interface Chore {
  spot: Spot;
  label: string;
  request: Request;
  rank: number;
}

const LINE_LABELS = { still: "Wait...", nibble: "Not yet...", bite: "Strike!" } as const;
const STATION_LABELS = { hearth: "Cook and make", forge: "Forge" } as const;

/** What the talk key could do here besides talking: work at a forge or hearth, keep house, or fish. */
export function choresInReach(
  { land, rules, goods, line, net }: Knowledge,
  { player, ahead }: { player: Spot & { facing: Facing }; ahead: Point },
): Chore[] {
  if (line) {
    const label = LINE_LABELS[line.state];
    return [{ spot: line.float, label, request: { kind: "strike" }, rank: -Infinity }];
  }
  const { terrain } = land, time = land.homes.timeAt(net.getWorldState()?.time ?? 0);
  const stations = stationsNear(player, { terrain, reach: WORK_REACH })
    .map(({ station, spot }): Chore => {
      // One who faces the anvil wants it, even if the smith beside it has business with them.
      const apart = distance(ahead, spot), rank = apart < TILE * 0.6 ? apart - TALK_REACH : apart;
      return { spot, label: STATION_LABELS[station], request: { kind: "approach", station }, rank };
    });
  const housework = homeChoresInReach(land, { hero: player, time }).map((chore): Chore => {
    const apart = distance(ahead, chore.spot);
    if (chore.isEarly) return { ...chore, rank: apart + 2 * TALK_REACH };
    return { ...chore, rank: apart < TILE * 0.6 ? apart - TALK_REACH : apart };
  });
  const chores = [...stations, ...housework], spot = waterAhead(player, terrain);
  if (!spot || !rules || !rodIn(rules.catalogue, stockFrom(goods ?? []))) return chores;
  return [...chores, { spot, label: "Fish", request: { kind: "cast" }, rank: 2 * TALK_REACH }];
}
