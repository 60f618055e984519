import * as v from "valibot";
import { holds } from "../../sim/game/hosting/roles.ts";
import type { Users } from "../accounts/users.ts";
import { HttpError } from "./http_error.ts";
import type { Routes } from "./oak.ts";
import { callerAt, type Rate, RateLimit } from "./rate_limit.ts";
import { readJson } from "./requests.ts";
import { findVisitor, requireVisitor, welcome } from "./visitors.ts";

const TICKETS: Rate = { burst: 20, perSecond: 0.5 };
const LISTS: Rate = { burst: 60, perSecond: 2 };

/** How a player passes from a web tier, or from one realm, to another. `here` is null on a web tier. */
export function addRealmRoutes(
  router: Routes,
  { users, here, isInviteOnly }: { users: Users; here: string | null; isInviteOnly?: boolean },
): void {
  const tickets = new RateLimit(TICKETS, "Too many tickets."),
    lists = new RateLimit(LISTS, "Too many requests.");

  router.get("/api/realms", async ({ request, response }) => {
    lists.spend(callerAt(request.ip));
    const account = (await findVisitor(users, request.headers))?.account;
    const isInvited = !!account && holds(account, "player");
    response.body = (await users.realms.running()).filter((realm) =>
      isInvited || !realm.isInviteOnly && !isInviteOnly
    );
  });

  router.post("/api/tickets", async (ctx) => {
    const { account: { id, epoch } } = await requireVisitor(users, ctx.request.headers);
    tickets.spend(id);
    const { realm } = await readJson(ctx, v.object({ realm: v.string() }));
    const listing = (await users.realms.running()).find(({ name }) => name === realm);
    if (!listing) throw new HttpError(404, "No realm of that name is running.");
    ctx.response.body = {
      url: `${listing.url}/#ticket=${await users.tickets.issue({ account: id, epoch, realm })}`,
    };
  });

  if (here === null) {
    router.get("/api/me", async (ctx) => {
      const { account } = await requireVisitor(users, ctx.request.headers);
      ctx.response.body = { name: account.name, character: null, isWebOnly: true };
    });
    // The front page links to it, and only a realm has one.
    router.get("/chronicle", async ({ response }) => {
      const open = (await users.realms.running()).find((realm) =>
        !realm.isInviteOnly && !isInviteOnly
      );
      response.redirect(open ? `${open.url}/chronicle` : "/");
    });
    router.get("/healthz", async (ctx) => {
      ctx.response.body = { ok: true, realms: (await users.realms.running()).length };
    });
    return;
  }

  router.post("/api/ticket", async (ctx) => {
    tickets.spend(callerAt(ctx.request.ip));
    const { ticket } = await readJson(ctx, v.object({ ticket: v.string() }));
    const terms = await users.tickets.find(ticket),
      account = terms && await users.accounts.find(terms.account);
    const isGood = terms?.realm === here && account?.epoch === terms.epoch &&
      await users.tickets.spend(ticket);
    if (!account || !isGood) {
      throw new HttpError(403, "That ticket has been used, or is too old. Sign in here.");
    }
    tickets.refund(callerAt(ctx.request.ip));
    await welcome(ctx, account, users);
    ctx.response.body = { name: account.name };
  });
}
