import * as v from "valibot";
import type { Features } from "../../sim/folk/look.ts";
import type { Log } from "../log/mod.ts";
import type { Realm } from "../realm/messages.ts";
import { IMMUTABLE } from "./assets.ts";
import { HttpError } from "./http_error.ts";
import type { Routes } from "./oak.ts";
import { type Rate, RateLimit } from "./rate_limit.ts";
import { readJson } from "./requests.ts";
import { requireVisitor, type Users } from "./visitors.ts";

const BEGINNINGS: Rate = { burst: 20, perSecond: 1 };

/** Which features there are is for the game to judge. */
const BEGINNING = v.object({
  nation: v.string(),
  features: v.record(v.string(), v.union([v.string(), v.number()])),
});

export function addGameRoutes(
  router: Routes,
  { users, realm, log }: { users: Users; realm: Realm; log: Log },
): void {
  const beginnings = new RateLimit(BEGINNINGS, "Too many tries.");

  router.get("/api/me", async (ctx) => {
    const { account } = await requireVisitor(users, ctx.request.headers);
    ctx.response.body = { name: account.name, character: await realm.ask("sheet", account.id) };
  });

  router.get("/api/nations", async (ctx) => {
    ctx.response.body = await realm.ask("nations", null);
  });

  router.post("/api/character", async (ctx) => {
    const { account: { id, name } } = await requireVisitor(users, ctx.request.headers);
    beginnings.spend(id);
    const { nation, features } = await readJson(ctx, BEGINNING);
    const beginning = { account: id, name, nation, features: features as Features };
    const outcome = await realm.ask("begin", beginning);
    if (outcome.kind === "exists") throw new HttpError(409, "You already have a character.");
    if (outcome.kind === "refused") throw new HttpError(400, outcome.reason);
    log({ level: "info", source: "realm", text: "New character", fields: { player: name } });
    ctx.response.status = 201;
    ctx.response.body = { name, character: outcome.sheet };
  });

  router.get("/land/:address", async (ctx) => {
    const { address } = ctx.params;
    const bytes = /^[0-9a-f]{16}$/.test(address) ? await realm.ask("chunk", address) : null;
    if (!bytes) throw new HttpError(404, "No land has that address.");
    ctx.response.headers.set("cache-control", IMMUTABLE);
    ctx.response.headers.set("content-type", "application/octet-stream");
    ctx.response.body = bytes;
  });

  router.get("/healthz", (ctx) => {
    const trouble = realm.trouble();
    if (trouble) throw new HttpError(503, trouble);
    ctx.response.body = { ok: true };
  });
}
