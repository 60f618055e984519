import { holds, type Role } from "../../sim/game/hosting/roles.ts";
import { type Account } from "../accounts/account.ts";
import { KNOWN_BROWSER_MS, SIGN_IN_MS, type SignIn } from "../accounts/sign_ins.ts";
import { newToken } from "../accounts/tokens.ts";
import type { Users } from "../accounts/users.ts";
import { HttpError } from "./http_error.ts";
import type { Context } from "./oak.ts";
import { type Cookie, type RequestHeaders, setToken, tokenIn } from "./requests.ts";

export const SIGN_IN_COOKIE: Cookie = { name: "wyrdmarch", path: "/", lifeMs: SIGN_IN_MS };

/** Outlives a sign-in. It gives a browser that has known a password an allowance of its own. */
export const BROWSER_COOKIE: Cookie = {
  name: "wyrdmarch_browser",
  path: "/api",
  lifeMs: KNOWN_BROWSER_MS,
};

export interface Visitor {
  account: Account;
  signIn: SignIn;
}

export const isCurrent = ({ account, signIn }: Visitor): boolean =>
  (signIn.epoch ?? 0) === account.epoch || signIn.id === account.spared;

export async function findVisitor(users: Users, headers: RequestHeaders): Promise<Visitor | null> {
  const token = tokenIn(headers, SIGN_IN_COOKIE);
  const signIn = token && await users.signIns.find(token);
  const account = signIn && await users.accounts.find(signIn.account);
  return signIn && account && isCurrent({ account, signIn }) ? { account, signIn } : null;
}

export async function requireVisitor(users: Users, headers: RequestHeaders): Promise<Visitor> {
  const visitor = await findVisitor(users, headers);
  if (!visitor) throw new HttpError(401, "You are not signed in.");
  return visitor;
}

export async function requireRole(
  users: Users,
  headers: RequestHeaders,
  role: Role,
): Promise<Account> {
  const { account } = await requireVisitor(users, headers);
  if (holds(account, role)) return account;
  throw new HttpError(403, `This account is not ${role === "admin" ? "an" : "a"} ${role}'s.`);
}

/** False without a bearer token. One that is no good gets 401, so that a host can tell. */
export async function hasHostToken(users: Users, headers: RequestHeaders): Promise<boolean> {
  const [, token] = /^Bearer (.*)$/i.exec(headers.get("authorization") ?? "") ?? [];
  if (token === undefined) return false;
  if (await users.hostTokens.find(token)) return true;
  throw new HttpError(401, "That is not a host's token. `admin token` makes one.");
}

/** Signs this browser in. */
export async function welcome(
  ctx: Context,
  { id, epoch }: Account,
  { signIns }: Users,
): Promise<void> {
  const browser = tokenIn(ctx.request.headers, BROWSER_COOKIE) ?? newToken();
  setToken(ctx, SIGN_IN_COOKIE, await signIns.begin(id, browser, epoch));
  setToken(ctx, BROWSER_COOKIE, browser);
}
