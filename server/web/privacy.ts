import { holds } from "../../sim/game/hosting/roles.ts";
import type { Users } from "../accounts/users.ts";
import type { Realm } from "../realm/messages.ts";
import { HttpError } from "./http_error.ts";
import type { Context } from "./oak.ts";
import { findVisitor } from "./visitors.ts";

export const BY_INVITATION = "This world is private. Ask its host for a link.";
export const SPENT_LINK = "This link has been used already, or is out of date.";

/** What tells of the world. The router ignores case, and so must this. */
const PRIVATE = /^\/(chronicle|api\/(nations|inviter|character))(\/|$)/i;

/** Keeps a world from all but those who have a role, or had a character before it was shut. */
export function keepPrivate(
  { users, realm }: { users: Users; realm: Realm },
): (ctx: Context, next: () => Promise<unknown>) => Promise<unknown> {
  return async ({ request, response }, next) => {
    if (!PRIVATE.test(request.url.pathname)) return await next();
    const account = (await findVisitor(users, request.headers))?.account;
    if (!account || !holds(account, "player") && !await realm.ask("sheet", account.id)) {
      if (request.headers.get("accept")?.includes("text/html")) return response.redirect("/");
      throw new HttpError(account ? 403 : 401, BY_INVITATION);
    }
    await next();
    // Or a proxy would hand on to anyone what it had kept.
    const caching = response.headers.get("cache-control")?.replace(/^(public, )?/, "private, ");
    response.headers.set("cache-control", caching ?? "no-store");
  };
}
