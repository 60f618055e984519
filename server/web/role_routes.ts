import type * as v from "valibot";
import type { Role } from "../../sim/game/hosting/roles.ts";
import type { Account } from "../accounts/account.ts";
import type { Users } from "../accounts/users.ts";
import type { Context, Routes } from "./oak.ts";
import { type Rate, RateLimit } from "./rate_limit.ts";
import { readJson } from "./requests.ts";
import { requireRole } from "./visitors.ts";

const REQUESTS: Rate = { burst: 300, perSecond: 20 };

/** Adds a `POST` that takes JSON and gives JSON. */
export type AddRoute = <Body extends v.GenericSchema>(
  name: string,
  body: Body,
  answer: (body: v.InferOutput<Body>, account: Account, ctx: Context) => Promise<object> | object,
) => void;

/** Routes under one prefix for one role. They share an allowance for each account. */
export function routesOfRole(
  router: Routes,
  { prefix, role, users }: { prefix: string; role: Role; users: Users },
): AddRoute {
  const requests = new RateLimit(REQUESTS, "Too many requests.");
  return (name, body, answer) => {
    router.post(prefix + name, async (ctx) => {
      const account = await requireRole(users, ctx.request.headers, role);
      requests.spend(account.id);
      ctx.response.body = await answer(await readJson(ctx, body), account, ctx);
    });
  };
}
