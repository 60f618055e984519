import type { Invitations } from "../accounts/invitations.ts";
import { addAdminRoutes } from "../admin/routes.ts";
import type { Chronicle } from "../chronicle/mod.ts";
import { addChronicleRoutes } from "../chronicle/routes.ts";
import type { Desk } from "../desk/mod.ts";
import { addDeskRoutes, DESK_ROUTES, MAX_DESK_BODY_BYTES } from "../desk/routes.ts";
import type { Log } from "../log/mod.ts";
import { type Realm, RealmBusy } from "../realm/messages.ts";
import { addAccountRoutes } from "./account_routes.ts";
import { type Handshake, MAX_BODY_BYTES, type Site } from "./adapter.ts";
import type { Assets } from "./assets.ts";
import type { DevPages } from "./dev_pages.ts";
import { addGameRoutes } from "./game_routes.ts";
import { Gateway } from "./gateway.ts";
import { HttpError, httpErrorOf } from "./http_error.ts";
import { addInvitationRoute } from "./invitation_routes.ts";
import { Application, type Context, Router } from "./oak.ts";
import { isFromOwnPage, type RequestHeaders } from "./requests.ts";
import { requireRole, type Users } from "./visitors.ts";

const GUARD_HEADERS = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
    "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-store",
};

export interface Services {
  users: Users;
  realm: Realm;
  assets: Assets;
  log: Log;
  invitations?: Invitations;
  desk?: Desk;
  chronicle?: Chronicle;
  /** Only under `dev`. */
  devPages?: DevPages;
}

export function createSite(services: Services): Site & { close(): Promise<void> } {
  const gateway = new Gateway(services);
  const router = new Router();
  addAccountRoutes(router, { ...services, signedOut: (signIn) => gateway.signedOut(signIn) });
  addGameRoutes(router, services);
  addAdminRoutes(router, services);
  const { desk, chronicle, invitations, users } = services;
  if (invitations) addInvitationRoute(router, { ...services, invitations });
  if (chronicle) addChronicleRoutes(router, { ...services, chronicle });
  if (desk) addDeskRoutes(router, { ...services, desk, isPlaying: (id) => gateway.isPlaying(id) });
  router.get("/ws", () => {
    throw new HttpError(426, "This address takes only a WebSocket.");
  });

  const app = new Application({ contextState: "empty" });
  app.use(guard);
  app.use((ctx, next) => services.assets.serve(ctx) || next());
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
      const { status, headers, body } = httpErrorOf(fromRealm(error), services.log);
      for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
      response.status = status;
      response.body = body;
    }
  }

  return {
    async bodyLimitOf({ url, headers }): Promise<number> {
      if (!new URL(url).pathname.startsWith(DESK_ROUTES)) return MAX_BODY_BYTES;
      await requireRole(users, headers, "writer");
      return MAX_DESK_BODY_BYTES;
    },
    async answer(request, address): Promise<Response> {
      const from = { transport: "tcp", hostname: address, port: 0 } as const;
      return await app.handle(request as never, from) as unknown as Response;
    },
    async upgrade(handshake: Handshake): Promise<void> {
      const { pathname } = new URL(handshake.request.url);
      requireOwnPage(handshake.request.headers);
      if (pathname === "/dev/ws" && services.devPages) return services.devPages.accept(handshake);
      if (pathname !== "/ws") throw new HttpError(404, "No socket has that address.");
      await gateway.accept(handshake).catch((error) => Promise.reject(fromRealm(error)));
    },
    close: () => gateway.close(),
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

function fromRealm(error: unknown): unknown {
  if (!(error instanceof RealmBusy)) return error;
  return new HttpError(503, error.message, { retryAfterSeconds: 2 });
}
