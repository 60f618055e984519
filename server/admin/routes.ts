import * as v from "valibot";
import type { Realm } from "../realm/messages.ts";
import type { Routes } from "../web/oak.ts";
import { addPacingRoutes } from "../web/pacing_routes.ts";
import { routesOfRole } from "../web/role_routes.ts";
import type { Users } from "../web/visitors.ts";

/** All that is behind `/admin`, the host's console. */
export function addAdminRoutes(
  router: Routes,
  { users, realm }: { users: Users; realm: Realm },
): void {
  const route = routesOfRole(router, { prefix: "/api/admin/", role: "admin", users });
  route("me", v.object({}), (_, { name }) => ({ name }));
  addPacingRoutes(route, realm);
}
