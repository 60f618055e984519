import * as v from "valibot";
import type { Users } from "../accounts/users.ts";
import type { Log } from "../log/mod.ts";
import type { Routes } from "./oak.ts";
import { callerAt, type Rate, RateLimit } from "./rate_limit.ts";
import { readJson } from "./requests.ts";
import { findVisitor } from "./visitors.ts";

const FROM_ONE: Rate = { burst: 5, perSecond: 1 / 120 };

/** So that no crowd of browsers can push the rest out of the log. */
const FROM_ALL: Rate = { burst: 50, perSecond: 1 / 20 };

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const MISHAP = v.object({ text: text(500), stack: text(3000), page: text(200) });

/** Takes the errors that pages meet. */
export function addMishapRoute(router: Routes, { users, log }: { users: Users; log: Log }): void {
  const fromOne = new RateLimit(FROM_ONE, "Too many errors."),
    fromAll = new RateLimit(FROM_ALL, "Too many errors.");
  router.post("/api/errors", async (ctx) => {
    const { headers, ip } = ctx.request, { page, ...mishap } = await readJson(ctx, MISHAP);
    fromOne.spend(callerAt(ip));
    fromAll.spend("all");
    const player = (await findVisitor(users, headers))?.account.name;
    const fields = {
      page,
      browser: headers.get("user-agent")?.slice(0, 200) ?? "",
      ...player && { player },
    };
    log({ level: "error", source: "browser", ...mishap, fields });
    ctx.response.status = 204;
  });
}
