import * as v from "valibot";
import type { Role } from "../../sim/game/hosting/roles.ts";
import type { Account } from "../accounts/account.ts";
import type { SignIn } from "../accounts/sign_ins.ts";
import { newRecoveryCode } from "../accounts/tokens.ts";
import type { Users } from "../accounts/users.ts";
import type { Log } from "../log/mod.ts";
import { HttpError } from "./http_error.ts";
import type { Context, Routes } from "./oak.ts";
import { Porter } from "./porter.ts";
import { BY_INVITATION, SPENT_LINK } from "./privacy.ts";
import { callerAt, type Rate, RateLimit } from "./rate_limit.ts";
import { readJson, setToken } from "./requests.ts";
import { findVisitor, hasHostToken, requireVisitor, SIGN_IN_COOKIE, welcome } from "./visitors.ts";

const SIGN_UPS: Rate = { burst: 30, perSecond: 1 / 120 };

const PASSWORD = v.object({ password: v.string() });
const CREDENTIALS = v.object({ name: v.string(), ...PASSWORD.entries });
const BODIES = {
  signUp: v.object({ ...CREDENTIALS.entries, invitation: v.optional(v.string()) }),
  recover: v.object({ ...CREDENTIALS.entries, code: v.string() }),
  password: v.object({ ...PASSWORD.entries, newPassword: v.string() }),
};

export interface AccountServices {
  users: Users;
  log: Log;
  isInviteOnly?: boolean;
  signedOut(signIn: SignIn): void;
  /** Resolves once this server's sockets and realm have followed a change to an account. */
  catchUp(): Promise<void>;
}

export function addAccountRoutes(router: Routes, services: AccountServices): void {
  const { users, catchUp } = services, { accounts } = users, porter = new Porter(users);
  const signUps = new RateLimit(SIGN_UPS, "Too many accounts were made from this address.");
  const note = (text: string, { name }: Account): void =>
    services.log({ level: "info", source: "accounts", text, fields: { player: name } });

  async function signUp(
    { invitation, ...credentials }: v.InferOutput<typeof BODIES.signUp>,
    marks: { isBot: boolean; recoveryCode: string },
  ): Promise<Account> {
    const create = (roles: Role[]): Promise<Account> =>
      porter.hash(() => accounts.create(credentials, { ...marks, roles }));
    if (marks.isBot) return await create(["player"]);
    if (!services.isInviteOnly) return await create([]);
    let made: Account | undefined;
    await users.invitations.redeem(
      invitation ?? "",
      async (role) => void (made = await create([role])),
    );
    if (made) return made;
    throw new HttpError(403, invitation ? SPENT_LINK : BY_INVITATION);
  }

  /** For what a borrowed sign-in must not be enough to do. */
  async function withPassword<T>(
    ctx: Context,
    password: string,
    act: (account: Account, signIn: SignIn) => Promise<T>,
  ): Promise<T> {
    const { account: { name }, signIn } = await requireVisitor(users, ctx.request.headers);
    return await porter.guess(
      ctx,
      name,
      async () => act(await accounts.verify({ name, password }), signIn),
    );
  }

  async function leave(ctx: Context): Promise<void> {
    await catchUp();
    setToken(ctx, SIGN_IN_COOKIE, null);
    ctx.response.status = 204;
  }

  router.post("/api/accounts", async (ctx) => {
    const body = await readJson(ctx, BODIES.signUp), caller = callerAt(ctx.request.ip);
    const isBot = await hasHostToken(users, ctx.request.headers), recoveryCode = newRecoveryCode();
    if (!isBot) signUps.spend(caller);
    const account = await signUp(body, { isBot, recoveryCode }).catch((error) => {
      if (!isBot) signUps.refund(caller);
      throw error;
    });
    note("New account", account);
    await welcome(ctx, account, users);
    ctx.response.status = 201;
    ctx.response.body = { name: account.name, recoveryCode };
  });

  router.post("/api/login", async (ctx) => {
    const credentials = await readJson(ctx, CREDENTIALS);
    const account = await porter.guess(ctx, credentials.name, () => accounts.verify(credentials));
    note("Signed in", account);
    await welcome(ctx, account, users);
    ctx.response.body = { name: account.name };
  });

  router.post("/api/logout", async (ctx) => {
    const visitor = await findVisitor(users, ctx.request.headers);
    if (visitor) {
      await users.signIns.end(visitor.signIn);
      services.signedOut(visitor.signIn);
    }
    await leave(ctx);
  });

  router.post("/api/logout-everywhere", async (ctx) => {
    const { account } = await requireVisitor(users, ctx.request.headers);
    note("Signed out everywhere", await accounts.signOutEverywhere(account.id));
    await leave(ctx);
  });

  router.post("/api/password", async (ctx) => {
    const { password, newPassword } = await readJson(ctx, BODIES.password);
    const account = await withPassword(
      ctx,
      password,
      ({ id }, signIn) => accounts.setPassword(id, { wanted: newPassword, spared: signIn.id }),
    );
    note("Changed their password", account);
    await catchUp();
    ctx.response.status = 204;
  });

  router.post("/api/recovery-code", async (ctx) => {
    const { password } = await readJson(ctx, PASSWORD);
    ctx.response.body = {
      recoveryCode: await withPassword(ctx, password, ({ id }) => accounts.renewRecoveryCode(id)),
    };
  });

  router.post("/api/recover", async (ctx) => {
    const claim = await readJson(ctx, BODIES.recover);
    const { account, recoveryCode } = await porter.guess(
      ctx,
      claim.name,
      () => accounts.recover(claim),
    );
    note("Used their recovery code", account);
    await welcome(ctx, account, users);
    await catchUp();
    ctx.response.body = { name: account.name, recoveryCode };
  });

  router.post("/api/delete-account", async (ctx) => {
    const { password } = await readJson(ctx, PASSWORD);
    await withPassword(ctx, password, async (account) => {
      await accounts.delete(account.id);
      note("Deleted their account", account);
    });
    await leave(ctx);
  });
}
