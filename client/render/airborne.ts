import { type Flight, sinksIn } from "../../sim/action/tools/flight.ts";
import { ageOf } from "../../sim/action/tools/incoming.ts";
import type { PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView } from "../../sim/game/protocol.ts";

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
    }))
    .filter(({ flight, age }) =>
      age >= 0 && (age <= flight.flightTicks || !sinksIn(flight, land.terrain))
    );
  const own = tools.shots.map((shot): Airborne => (
    { key: shot, flight: shot.flight, age: shot.age, whose: "own", by: playerId }
  ));
  return [...others, ...own];
}
