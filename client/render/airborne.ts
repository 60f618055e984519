import { type Flight, sinksIn } from "../../sim/action/tools/flight.ts";
import { ageOf } from "../../sim/action/tools/incoming.ts";
import type { PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView } from "../../sim/game/protocol.ts";

/** Long enough for some frame to see it land. */
const SINKING_TICKS = 4;

/** A missile at the moment being drawn. */
export interface Airborne {
  /** The same from frame to frame. */
  key: number | object;
  flight: Flight;
  age: number;
  whose: "own" | "foe" | "other";
  /** The body that loosed it. */
  by: number;
}

/** The player's own shots as they are predicted, and all others as the screen's time has them. */
export function airborneIn(
  { tools, land }: PlayerView,
  { objects, time, playerId }: { objects: readonly BodyView[]; time: number; playerId: number },
): Airborne[] {
  const others = objects.filter((body) => body.type === "missile")
    .filter((missile) => missile.by !== playerId && !tools.incoming.hasMet(missile))
    .map((missile): Airborne => ({
      key: missile.id,
      flight: missile,
      age: ageOf(missile, time),
      whose: missile.move === 0 ? "other" : "foe",
      by: missile.by,
    }));
  const own = [...tools.shots, ...tools.spent].map((shot): Airborne => (
    { key: shot, flight: shot.flight, age: shot.age, whose: "own", by: playerId }
  ));
  const isSunk = ({ flight, age }: Airborne): boolean =>
    age > flight.flightTicks + SINKING_TICKS && flight.art !== "hook" &&
    (flight.burstPixels === 0 || flight.fuseTicks > 0) && sinksIn(flight, land.terrain) !== null;
  return [...others, ...own].filter((missile) => missile.age >= 0 && !isSunk(missile));
}
