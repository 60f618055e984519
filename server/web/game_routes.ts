import * as v from "valibot";
import type { Features } from "../../sim/folk/look.ts";
import type { Inviter } from "../../sim/game/host.ts";
import type { Users } from "../accounts/users.ts";
import type { Log } from "../log/mod.ts";
import type { Realm } from "../realm/messages.ts";
import { KEPT_SECONDS } from "../realm/tick_times.ts";
import { IMMUTABLE } from "./assets.ts";
import { HttpError } from "./http_error.ts";
import type { Routes } from "./oak.ts";
import { callerAt, type Rate, RateLimit } from "./rate_limit.ts";
import { readJson } from "./requests.ts";
import { requireVisitor } from "./visitors.ts";

const LOOK_UPS: Rate = { burst: 40, perSecond: 1 };
const BEGINNINGS: Rate = { burst: 20, perSecond: 1 };

/** Which features there are is for the game to judge. */
const BEGINNING = v.object({
  nation: v.string(),
  features: v.record(v.string(), v.union([v.string(), v.number()])),
  invitation: v.optional(v.string()),
  skipsOpening: v.optional(v.boolean()),
});

export function addGameRoutes(
  router: Routes,
  { users, realm, log }: { users: Users; realm: Realm; log: Log },
): void {
  const beginnings = new RateLimit(BEGINNINGS, "Too many tries.");
  const lookUps = new RateLimit(LOOK_UPS, "Too many invitations were tried.");

  async function inviterBy(token: string): Promise<{ account: string; inviter: Inviter }> {
    const account = await users.kinLinks.accountOf(token);
    const inviter = account && await realm.ask("inviter", account);
    if (account && inviter) return { account, inviter };
    throw new HttpError(404, "That invitation is not one of this world's. Was the link cut short?");
  }

  router.get("/api/me", async (ctx) => {
    const { account } = await requireVisitor(users, ctx.request.headers);
    ctx.response.body = { name: account.name, character: await realm.ask("sheet", account.id) };
  });

  router.get("/api/nations", async (ctx) => {
    ctx.response.body = await realm.ask("nations", null);
  });

  router.get("/api/kin-link", async (ctx) => {
    const { account } = await requireVisitor(users, ctx.request.headers);
    if (!await realm.ask("inviter", account.id)) {
      throw new HttpError(409, "You need a character before you can invite a cousin.");
    }
    ctx.response.body = { token: await users.kinLinks.tokenOf(account.id) };
  });

  // The token comes in the body, which no proxy logs.
  router.post("/api/inviter", async (ctx) => {
    lookUps.spend(callerAt(ctx.request.ip));
    const { invitation } = await readJson(ctx, v.object({ invitation: v.string() }));
    ctx.response.body = (await inviterBy(invitation)).inviter;
  });

  router.post("/api/character", async (ctx) => {
    const { account: { id, name } } = await requireVisitor(users, ctx.request.headers);
    beginnings.spend(id);
    const { nation, features, invitation, skipsOpening } = await readJson(ctx, BEGINNING);
    const invited = invitation !== undefined && { inviter: (await inviterBy(invitation)).account };
    const beginning = {
      account: id,
      name,
      nation,
      features: features as Features,
      isGuided: !skipsOpening,
      ...invited,
    };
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
    const seconds = Number(ctx.request.url.searchParams.get("seconds") ?? KEPT_SECONDS);
    if (!Number.isInteger(seconds) || seconds < 1 || seconds > KEPT_SECONDS) {
      throw new HttpError(400, `"seconds" must be a whole number from 1 to ${KEPT_SECONDS}.`);
    }
    ctx.response.body = { ok: true, ticks: realm.ticksOverLast(seconds) };
  });
}
