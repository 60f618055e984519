import * as v from "valibot";
import { DESK_LIMITS, type Haunting, type Trial } from "../../content/language/desk/mod.ts";
import type { Account } from "../accounts/accounts.ts";
import { Failure } from "../failure.ts";
import type { Log } from "../log/mod.ts";
import type { Realm } from "../realm/messages.ts";
import { HttpError } from "../web/http_error.ts";
import type { Context, Routes } from "../web/oak.ts";
import { type Rate, RateLimit, WorkQueue } from "../web/rate_limit.ts";
import { readJson, type RequestHeaders } from "../web/requests.ts";
import { requireVisitor, type Users } from "../web/visitors.ts";
import type { Desk } from "./mod.ts";

export const DESK_ROUTES = "/api/desk/";
/** A preview carries every file that its writer has not saved. */
export const MAX_DESK_BODY_BYTES = 2 * 1024 * 1024;

const REDEMPTIONS: Rate = { burst: 10, perSecond: 1 / 6 };
const REQUESTS: Rate = { burst: 300, perSecond: 20 };
/** Each of these is work for the realm. */
const CHANGES: Rate = { burst: 60, perSecond: 1 };
const TRIALS: Rate = { burst: 10, perSecond: 0.5 };
const PREVIEWS = { running: 1, waiting: 20 };

const NAME = v.pipe(v.string(), v.maxLength(4096));
const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const BODIES = {
  invitation: v.object({ key: NAME }),
  files: v.object({ known: v.array(NAME) }),
  change: v.object({ path: NAME, text: v.nullable(v.string()), base: v.nullable(NAME) }),
  versions: v.object({ path: NAME }),
  version: v.object({ id: WHOLE }),
  try: v.object({ quest: NAME }),
  haunt: v.object({ weird: NAME, places: v.boolean() }),
  preview: v.object({
    drafts: v.pipe(
      v.array(
        v.object({ path: NAME, text: v.pipe(v.string(), v.maxBytes(DESK_LIMITS.fileBytes)) }),
      ),
      v.maxLength(DESK_LIMITS.files),
    ),
    path: NAME,
    line: WHOLE,
    person: v.nullable(WHOLE),
    moves: v.pipe(
      v.array(v.union([v.object({ choose: WHOLE }), v.object({ await: NAME })])),
      v.maxLength(DESK_LIMITS.moves),
    ),
    draw: WHOLE,
  }),
};

export interface DeskServices {
  desk: Desk;
  users: Users;
  realm: Realm;
  log: Log;
  isPlaying(account: string): boolean;
}

export async function requireWriter(users: Users, headers: RequestHeaders): Promise<Account> {
  const { account } = await requireVisitor(users, headers);
  if (!account.roles.includes("writer")) {
    throw new HttpError(403, "This account is not a writer's.");
  }
  return account;
}

export function addDeskRoutes(router: Routes, services: DeskServices): void {
  const { desk, users, realm } = services;
  const requests = new RateLimit(REQUESTS, "Too many requests.");
  const changes = new RateLimit(CHANGES, "Too many saves.");
  const trials = new RateLimit(TRIALS, "Too many tries.");
  const previews = new WorkQueue(PREVIEWS);

  function route<Name extends keyof typeof BODIES>(
    name: Name,
    answer: (
      body: v.InferOutput<typeof BODIES[Name]>,
      writer: Account,
      ctx: Context,
    ) => Promise<object>,
  ): void {
    router.post(DESK_ROUTES + name, async (ctx) => {
      const writer = await requireWriter(users, ctx.request.headers);
      requests.spend(writer.id);
      ctx.response.body = await answer(await readJson(ctx, BODIES[name]), writer, ctx);
    });
  }

  addInvitationRoute(router, services);
  route("files", async ({ known }, { name }) => (
    { writer: name, ...await desk.files.run("list", known), inPlay: desk.inPlay }
  ));
  route("versions", ({ path }) => desk.files.run("versionsOf", path));
  route("version", async ({ id }) => {
    const text = await desk.files.run("textOf", id);
    if (text === null) throw new HttpError(404, "That version is not kept.");
    return { text };
  });
  route("preview", (request, writer) => previews.run(() => desk.preview(request, writer)));
  route("try", async ({ quest }, { id }): Promise<Trial> => {
    trials.spend(id);
    const outcome = await realm.ask("try", { account: id, quest });
    return { outcome, isPlaying: services.isPlaying(id) };
  });
  route("haunt", async (summoning, { id }): Promise<Haunting> => {
    trials.spend(id);
    const haunting = await realm.ask("haunt", { ...summoning, account: id });
    return { ...haunting, isPlaying: services.isPlaying(id) };
  });
  route("change", async (change, { id, name }, { response }) => {
    changes.spend(id);
    const outcome = await desk.files.run("change", { ...change, by: name }).catch((error) => {
      throw error instanceof Failure ? new HttpError(507, error.message) : error;
    });
    if (outcome.kind === "refused") throw new HttpError(outcome.status, outcome.reason);
    if (outcome.kind === "conflict") {
      response.status = 409;
      return { error: "The file has changed since you opened it.", rival: outcome.rival };
    }
    const text = change.text === null ? "Deleted at the desk" : "Saved at the desk";
    services.log({
      level: "info",
      source: "lore",
      text,
      fields: { player: name, file: change.path },
    });
    await desk.catchUp();
    return { revision: outcome.revision, inPlay: desk.inPlay };
  });
}

function addInvitationRoute(router: Routes, { desk, users, log }: DeskServices): void {
  const redemptions = new RateLimit(REDEMPTIONS, "Too many tries.");
  router.post("/api/invitation", async (ctx) => {
    const { account: { id, name, roles } } = await requireVisitor(users, ctx.request.headers);
    redemptions.spend(id);
    const { key } = await readJson(ctx, BODIES.invitation);
    // One who is a writer already leaves the link for whoever it was meant for.
    if (!roles.includes("writer")) {
      if (!await desk.invitations.redeem(key, () => users.accounts.grant(id, "writer"))) {
        throw new HttpError(403, "This link has been used already, or is out of date.");
      }
      log({ level: "info", source: "accounts", text: "New writer", fields: { player: name } });
    }
    ctx.response.body = { name };
  });
}
