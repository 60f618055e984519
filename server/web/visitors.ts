import type { Account, Accounts, Role } from "../accounts/accounts.ts";
import type { KinLinks } from "../accounts/kin_links.ts";
import { SIGN_IN_MS, type SignIn, type SignIns } from "../accounts/sign_ins.ts";
import { HttpError } from "./http_error.ts";
import { type Cookie, type RequestHeaders, tokenIn } from "./requests.ts";

export const SIGN_IN_COOKIE: Cookie = { name: "wyrdmarch", path: "/", lifeMs: SIGN_IN_MS };

/** The user database. */
export interface Users {
  accounts: Accounts;
  signIns: SignIns;
  kinLinks: KinLinks;
}

export interface Visitor {
  account: Account;
  signIn: SignIn;
}

export async function findVisitor(users: Users, headers: RequestHeaders): Promise<Visitor | null> {
  const token = tokenIn(headers, SIGN_IN_COOKIE);
  const signIn = token && await users.signIns.find(token);
  const account = signIn && await users.accounts.find(signIn.account);
  return signIn && account ? { account, signIn } : null;
}

export async function requireVisitor(users: Users, headers: RequestHeaders): Promise<Visitor> {
  const visitor = await findVisitor(users, headers);
  if (!visitor) throw new HttpError(401, "You are not signed in.");
  return visitor;
}

const OWNER_OF: Record<Role, string> = { writer: "a writer's", admin: "an admin's" };

export async function requireRole(
  users: Users,
  headers: RequestHeaders,
  role: Role,
): Promise<Account> {
  const { account } = await requireVisitor(users, headers);
  if (account.roles.includes(role)) return account;
  throw new HttpError(403, `This account is not ${OWNER_OF[role]}.`);
}
