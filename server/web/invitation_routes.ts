import * as v from "valibot";
import { ROLES } from "../accounts/accounts.ts";
import type { Invitations } from "../accounts/invitations.ts";
import type { Log } from "../log/mod.ts";
import { HttpError } from "./http_error.ts";
import type { Routes } from "./oak.ts";
import { type Rate, RateLimit } from "./rate_limit.ts";
import { readJson } from "./requests.ts";
import { requireVisitor, type Users } from "./visitors.ts";

const REDEMPTIONS: Rate = { burst: 10, perSecond: 1 / 6 };

const INVITATION = v.object({
  key: v.pipe(v.string(), v.maxLength(4096)),
  role: v.optional(v.picklist(ROLES), "writer"),
});

export function addInvitationRoute(
  router: Routes,
  { invitations, users, log }: { invitations: Invitations; users: Users; log: Log },
): void {
  const redemptions = new RateLimit(REDEMPTIONS, "Too many tries.");
  router.post("/api/invitation", async (ctx) => {
    const { account: { id, name, roles } } = await requireVisitor(users, ctx.request.headers);
    redemptions.spend(id);
    const invitation = await readJson(ctx, INVITATION), { role } = invitation;
    // One who has the role already leaves the link for whoever it was meant for.
    if (!roles.includes(role)) {
      if (!await invitations.redeem(invitation, () => users.accounts.grant(id, role))) {
        throw new HttpError(403, "This link has been used already, or is out of date.");
      }
      log({ level: "info", source: "accounts", text: `New ${role}`, fields: { player: name } });
    }
    ctx.response.body = { name };
  });
}
