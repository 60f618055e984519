import * as v from "valibot";
import type { AccountRow, Staff } from "../../sim/game/hosting/console_messages.ts";
import { holds, ROLES } from "../../sim/game/hosting/roles.ts";
import { type Account } from "../accounts/account.ts";
import { accountNamed, MEASURE, type Measure, takeMeasure } from "../accounts/moderation.ts";
import type { Users } from "../accounts/users.ts";
import type { Log } from "../log/mod.ts";
import { HttpError } from "../web/http_error.ts";
import type { Routes } from "../web/oak.ts";
import { routesOfRole } from "../web/role_routes.ts";

export const ADMIN_ROUTES = "/api/admin/";

const MOST_LISTED = 50;

interface StaffServices {
  users: Users;
  log: Log;
  realm: string | null;
  catchUp(): Promise<void>;
  isPlaying(account: string): boolean;
}

/** What the console does to accounts. It needs no world, so a web tier has it too. */
export function addStaffRoutes(
  router: Routes,
  { users, log, realm, catchUp, isPlaying }: StaffServices,
): void {
  const { accounts } = users, prefix = ADMIN_ROUTES;
  const moderate = routesOfRole(router, { prefix, role: "moderator", users });
  const administer = routesOfRole(router, { prefix, role: "admin", users });
  const rowOf = ({ id, name, roles, ban, createdAt }: Account): AccountRow => ({
    name,
    roles,
    ban,
    createdAt,
    isPlaying: isPlaying(id),
  });

  moderate(
    "me",
    v.object({}),
    (_, account): Staff => ({ name: account.name, isAdmin: holds(account, "admin"), realm }),
  );
  moderate(
    "accounts",
    v.object({ sought: v.pipe(v.string(), v.maxLength(100)) }),
    async ({ sought }) => (await accounts.startingWith(sought, MOST_LISTED)).map(rowOf),
  );
  moderate("measure", MEASURE, async (measure, taker) => {
    checkRight(taker, measure, await accountNamed(accounts, measure.name));
    const { account, text } = await takeMeasure(measure, { accounts, log, by: taker.name });
    await catchUp();
    return { account: rowOf(account), text };
  });
  administer("invite", v.object({ role: v.picklist(ROLES) }), async ({ role }, { name }) => {
    log({
      level: "info",
      source: "accounts",
      text: `Made a link for one ${role}`,
      fields: { by: name },
    });
    return { path: await users.invitations.issue({ role }) };
  });
}

function checkRight(taker: Account, measure: Measure, target: Account): void {
  const isLockingOut = measure.act === "ban" ||
    measure.act === "revoke" && measure.role === "admin";
  if (target.id === taker.id && isLockingOut) {
    throw new HttpError(403, "That would lock you out. Another admin can do it.");
  }
  if (holds(taker, "admin")) return;
  if ("role" in measure) throw new HttpError(403, "Only an admin gives and takes roles.");
  if (holds(target, "moderator")) {
    throw new HttpError(403, "Only an admin can do that to a moderator or an admin.");
  }
}
