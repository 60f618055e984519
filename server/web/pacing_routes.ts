import * as v from "valibot";
import { DESK_LIMITS } from "../../content/language/desk/mod.ts";
import type { HeroId } from "../../sim/core/mod.ts";
import type { Realm } from "../realm/messages.ts";
import { HttpError } from "./http_error.ts";
import { type Rate, RateLimit } from "./rate_limit.ts";
import type { AddRoute } from "./role_routes.ts";

/** Each of these is work for the realm, between two ticks. */
const LOOKS: Rate = { burst: 40, perSecond: 4 };

const SEARCH = v.object({ sought: v.pipe(v.string(), v.maxLength(DESK_LIMITS.soughtLength)) });
const PLAYER = v.object({ hero: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) });

/** The director's work, which the desk and the host's console both show. */
export function addPacingRoutes(route: AddRoute, realm: Realm): void {
  const looks = new RateLimit(LOOKS, "Too many requests for plots.");
  route("players", SEARCH, ({ sought }, { id }) => {
    looks.spend(id);
    return realm.ask("followed", sought.trim().normalize());
  });
  route("plot", PLAYER, async ({ hero }, { id }) => {
    looks.spend(id);
    const plot = await realm.ask("plot", hero as HeroId);
    if (!plot) throw new HttpError(404, `The director follows no player with the number ${hero}.`);
    return plot;
  });
}
