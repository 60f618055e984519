import type { SignIn } from "../accounts/sign_ins.ts";
import type { Users } from "../accounts/users.ts";
import { addLogRoute } from "../admin/log_route.ts";
import { addStaffRoutes } from "../admin/staff_routes.ts";
import { LogBook } from "../log/book.ts";
import type { Log } from "../log/mod.ts";
import { addAccountRoutes } from "./account_routes.ts";
import { type Handshake, MAX_BODY_BYTES, type Site } from "./adapter.ts";
import { Assets } from "./assets.ts";
import { DevPages } from "./dev_pages.ts";
import { HttpError, httpErrorOf } from "./http_error.ts";
import { addInvitationRoute } from "./invitation_routes.ts";
import { addMishapRoute } from "./mishap_route.ts";
import { Application, type Context, Router, type Routes } from "./oak.ts";
import { addRealmRoutes } from "./realm_routes.ts";
import { isFromOwnPage, type RequestHeaders } from "./requests.ts";

const GUARD_HEADERS = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
    "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-store",
};

/** What a server with a world adds to the site. */
export interface Wing {
  realm: string;
  /** Runs before every route. */
  screen?(ctx: Context, next: () => Promise<unknown>): Promise<unknown>;
  addRoutes(router: Routes): void;
  bodyLimitOf(head: Request): Promise<number>;
  accept(handshake: Handshake): Promise<void>;
  signedOut(signIn: SignIn): void;
  catchUp(): Promise<void>;
  isPlaying(account: string): boolean;
}

export interface Services {
  users: Users;
  assets: Assets;
  log: Log;
  book: LogBook;
  isInviteOnly?: boolean;
  /** A web tier has none. */
  wing?: Wing;
  /** Only under `dev`. */
  devPages?: DevPages;
}

export function createSite(services: Services): Site {
  const { wing } = services, router = new Router();
  const catchUp = async (): Promise<void> => await wing?.catchUp();
  addAccountRoutes(router, {
    ...services,
    catchUp,
    signedOut: (signIn) => wing?.signedOut(signIn),
  });
  addInvitationRoute(router, services);
  addRealmRoutes(router, { ...services, here: wing?.realm ?? null });
  addMishapRoute(router, services);
  addStaffRoutes(router, {
    ...services,
    catchUp,
    realm: wing?.realm ?? null,
    isPlaying: (id) => wing?.isPlaying(id) ?? false,
  });
  addLogRoute(router, services);
  wing?.addRoutes(router);

  const app = new Application({ contextState: "empty" });
  app.use(guard);
  app.use((ctx, next) => services.assets.serve(ctx) || next());
  if (wing?.screen) app.use(wing.screen);
  app.use(router.routes());
  app.use(refuseUnrouted);

  /** oak would answer an error itself, in plain text, and print it. */
  async function guard(ctx: Context, next: () => Promise<unknown>): Promise<void> {
    const { request, response } = ctx;
    for (const [name, value] of Object.entries(GUARD_HEADERS)) response.headers.set(name, value);
    try {
      // A browser names the origin of every POST, so one without it comes from no site's page.
      const mayChange = request.method !== "GET" && request.method !== "HEAD";
      if (mayChange && request.headers.has("origin")) requireOwnPage(request.headers);
      await next();
    } catch (error) {
      const { status, headers, body } = httpErrorOf(error, services.log);
      for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
      response.status = status;
      response.body = body;
    }
  }

  return {
    bodyLimitOf: async (head) => await wing?.bodyLimitOf(head) ?? MAX_BODY_BYTES,
    async answer(request, address): Promise<Response> {
      const from = { transport: "tcp", hostname: address, port: 0 } as const;
      return await app.handle(request as never, from) as unknown as Response;
    },
    async upgrade(handshake: Handshake): Promise<void> {
      const { pathname } = new URL(handshake.request.url);
      requireOwnPage(handshake.request.headers);
      if (pathname === "/dev/ws" && services.devPages) return services.devPages.accept(handshake);
      if (pathname !== "/ws" || !wing) throw new HttpError(404, "No socket has that address.");
      await wing.accept(handshake);
    },
  };
}

function requireOwnPage(headers: RequestHeaders): void {
  if (!isFromOwnPage(headers)) throw new HttpError(403, "The Origin is not this server's own.");
}

function refuseUnrouted(ctx: Context & { matched?: { methods: string[] }[] }): never {
  const methods = ctx.matched?.flatMap((route) => route.methods).join(", ");
  if (!methods) throw new HttpError(404, "Nothing has that address.");
  ctx.response.headers.set("allow", methods);
  throw new HttpError(405, `This address takes only ${methods}.`);
}
