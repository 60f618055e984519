import * as v from "valibot";
import { holds, ROLES } from "../../sim/game/hosting/roles.ts";
import type { Users } from "../accounts/users.ts";
import type { Log } from "../log/mod.ts";
import { HttpError } from "./http_error.ts";
import type { Routes } from "./oak.ts";
import { SPENT_LINK } from "./privacy.ts";
import { type Rate, RateLimit } from "./rate_limit.ts";
import { readJson } from "./requests.ts";
import { requireVisitor } from "./visitors.ts";

const REDEMPTIONS: Rate = { burst: 10, perSecond: 1 / 6 };
const INVITATION = v.object({
  key: v.pipe(v.string(), v.maxLength(4096)),
  role: v.optional(v.picklist(ROLES), "writer"),
});

export function addInvitationRoute(
  router: Routes,
  { users, log }: { users: Users; log: Log },
): void {
  const redemptions = new RateLimit(REDEMPTIONS, "Too many tries.");
  router.post("/api/invitation", async (ctx) => {
    const { account } = await requireVisitor(users, ctx.request.headers), { id, name } = account;
    redemptions.spend(id);
    const { key, role: sought } = await readJson(ctx, INVITATION),
      offered = await users.invitations.roleOf(key);
    const role = offered && holds({ roles: [offered] }, sought) ? offered : null;
    // One who has the role already leaves the link for whoever it was meant for.
    if (!holds(account, role ?? sought)) {
      const isGranted = role &&
        await users.invitations.redeem(key, async () => void await users.accounts.grant(id, role));
      if (!isGranted) throw new HttpError(403, SPENT_LINK);
      log({ level: "info", source: "accounts", text: `New ${role}`, fields: { player: name } });
    }
    ctx.response.body = { name };
  });
}
