import * as v from "valibot";
import { type Account, Rejection } from "../accounts/accounts.ts";
import { KNOWN_BROWSER_MS, newToken, type SignIn } from "../accounts/sign_ins.ts";
import type { Log } from "../log/mod.ts";
import { HttpError } from "./http_error.ts";
import type { Context, Routes } from "./oak.ts";
import { callerAt, type Rate, RateLimit, WorkQueue } from "./rate_limit.ts";
import { type Cookie, readJson, setToken, tokenIn } from "./requests.ts";
import { findVisitor, SIGN_IN_COOKIE, type Users } from "./visitors.ts";

const SIGN_UPS: Rate = { burst: 30, perSecond: 1 / 120 };
const SIGN_INS: Rate = { burst: 60, perSecond: 1 };
const GUESSES_AT_A_NAME: Rate = { burst: 10, perSecond: 1 / 60 };
const GUESSES_AT_ANY_NAME: Rate = { burst: 35, perSecond: 1 / 30 };
/** Each hash takes 19 MiB, and a core that the tick may need. */
const HASHES = { running: 1, waiting: 100 };

/** Outlives a sign-in. It gives a browser that has known a password an allowance of its own. */
const BROWSER_COOKIE: Cookie = {
  name: "wyrdmarch_browser",
  path: "/api",
  lifeMs: KNOWN_BROWSER_MS,
};

const CREDENTIALS = v.object({ name: v.string(), password: v.string() });
const STATUS_OF = { invalid: 400, wrong: 401, taken: 409 };

export interface AccountServices {
  users: Users;
  log: Log;
  signedOut(signIn: SignIn): void;
}

export function addAccountRoutes(router: Routes, services: AccountServices): void {
  const { users, log } = services;
  const hashes = new WorkQueue(HASHES);
  const signUps = new RateLimit(SIGN_UPS, "Too many accounts were made from this address.");
  const signIns = new RateLimit(SIGN_INS, "Too many tries.");
  const guessesAtName = new RateLimit(GUESSES_AT_A_NAME, "Too many wrong passwords.");
  const guesses = new RateLimit(GUESSES_AT_ANY_NAME, "Too many wrong passwords.");

  router.post("/api/accounts", async (ctx) => {
    const credentials = await readJson(ctx, CREDENTIALS), caller = callerAt(ctx.request.ip);
    signUps.spend(caller);
    const account = await hashes.run(() => users.accounts.create(credentials)).catch((error) => {
      signUps.refund(caller);
      throw asHttpError(error);
    });
    log({
      level: "info",
      source: "accounts",
      text: "New account",
      fields: { player: account.name },
    });
    await welcome(ctx, account, users);
    ctx.response.status = 201;
  });

  router.post("/api/login", async (ctx) => {
    const credentials = await readJson(ctx, CREDENTIALS);
    const id = (await users.accounts.named(credentials.name))?.id;
    const browser = tokenIn(ctx.request.headers, BROWSER_COOKIE);
    // No limit is on a name alone, or a stranger's guesses would lock its owner out.
    const isKnown = id && browser && await users.signIns.knowsBrowser(id, browser);
    const caller = isKnown ? `known to ${id}` : callerAt(ctx.request.ip);
    // A try counts as wrong until it proves right, so that tries sent together gain nothing.
    signIns.spend(caller);
    if (id) {
      guessesAtName.spend(`${caller} ${id}`);
      guesses.spend(caller);
    }
    const account = await hashes.run(() => users.accounts.verify(credentials)).catch((error) => {
      throw asHttpError(error);
    });
    guessesAtName.refund(`${caller} ${id}`);
    guesses.refund(caller);
    await welcome(ctx, account, users);
  });

  router.post("/api/logout", async (ctx) => {
    const visitor = await findVisitor(users, ctx.request.headers);
    if (visitor) {
      await users.signIns.end(visitor.signIn);
      services.signedOut(visitor.signIn);
    }
    setToken(ctx, SIGN_IN_COOKIE, null);
    ctx.response.status = 204;
  });
}

async function welcome(ctx: Context, account: Account, { signIns }: Users): Promise<void> {
  const browser = tokenIn(ctx.request.headers, BROWSER_COOKIE) ?? newToken();
  setToken(ctx, SIGN_IN_COOKIE, await signIns.begin(account.id, browser));
  setToken(ctx, BROWSER_COOKIE, browser);
  ctx.response.body = { name: account.name };
}

function asHttpError(error: unknown): unknown {
  if (!(error instanceof Rejection)) return error;
  return new HttpError(STATUS_OF[error.reason], error.message, { field: error.field });
}
