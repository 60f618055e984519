import * as v from "valibot";
import { UNPRINTABLE } from "../../sim/game/fellows/commands.ts";
import { MAX_ANNOUNCEMENT_LENGTH, type Overview } from "../../sim/game/hosting/console_messages.ts";
import type { Users } from "../accounts/users.ts";
import { Backups } from "../backups/mod.ts";
import type { Log } from "../log/mod.ts";
import type { Realm } from "../realm/messages.ts";
import { HttpError } from "../web/http_error.ts";
import type { Routes } from "../web/oak.ts";
import { addPacingRoutes } from "../web/pacing_routes.ts";
import { routesOfRole } from "../web/role_routes.ts";
import { ADMIN_ROUTES } from "./staff_routes.ts";
import { VITAL_SECONDS, Vitals } from "./vitals.ts";

const NOTHING = v.object({});
const SPAN = v.object({
  seconds: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(VITAL_SECONDS)),
});
const ANNOUNCEMENT = v.object({ text: v.pipe(v.string(), v.maxLength(MAX_ANNOUNCEMENT_LENGTH)) });

interface HostServices {
  users: Users;
  realm: Realm;
  vitals: Vitals;
  log: Log;
  maxPlayers: number;
  backups?: Backups;
}

/** What the console shows of one realm, and does to it. */
export function addHostRoutes(router: Routes, services: HostServices): void {
  const { users, realm, vitals, log, maxPlayers, backups } = services;
  const route = routesOfRole(router, { prefix: ADMIN_ROUTES, role: "admin", users });
  addPacingRoutes(route, realm);
  route(
    "overview",
    SPAN,
    ({ seconds }): Overview => ({
      vitals: vitals.overLast(seconds),
      maxPlayers,
      trouble: realm.trouble(),
    }),
  );
  route("map", NOTHING, () => realm.ask("whereabouts", null));
  route("announce", ANNOUNCEMENT, (body, { name }) => {
    const text = body.text.toWellFormed().replace(UNPRINTABLE, " ").trim();
    if (!text) throw new HttpError(400, "An announcement needs some words.", { field: "text" });
    realm.input({ kind: "announce", text });
    log({ level: "info", source: "realm", text: `Announced: ${text}`, fields: { by: name } });
    return { heardBy: vitals.of.gateway.counts.players };
  });
  if (!backups) return;
  route("backups", NOTHING, () => backups.list());
  route("back-up", NOTHING, () => backups.make());
}
