import { AccountNews } from "../accounts/news.ts";
import type { Users } from "../accounts/users.ts";
import { addHostRoutes } from "../admin/host_routes.ts";
import { addMetricsRoute } from "../admin/metrics.ts";
import { Vitals } from "../admin/vitals.ts";
import { Backups } from "../backups/mod.ts";
import { Chronicle } from "../chronicle/mod.ts";
import { addChronicleRoutes } from "../chronicle/routes.ts";
import { Desk } from "../desk/mod.ts";
import { addDeskRoutes, DESK_ROUTES, MAX_DESK_BODY_BYTES } from "../desk/routes.ts";
import type { Log } from "../log/mod.ts";
import type { Realm } from "../realm/messages.ts";
import { MAX_BODY_BYTES } from "./adapter.ts";
import { Assets } from "./assets.ts";
import { addGameRoutes } from "./game_routes.ts";
import { Gateway } from "./gateway.ts";
import { HttpError } from "./http_error.ts";
import { keepPrivate } from "./privacy.ts";
import type { Wing } from "./site.ts";
import { requireRole } from "./visitors.ts";

export interface WingServices {
  name: string;
  users: Users;
  realm: Realm;
  assets: Assets;
  log: Log;
  maxPlayers: number;
  isInviteOnly?: boolean;
  desk?: Desk;
  chronicle?: Chronicle;
  backups?: Backups;
}

/** The part of a site that needs a world: its socket, its routes, and its share of the console. */
export function openWing(
  services: WingServices,
): Wing & { gateway: Gateway; close(): Promise<void> } {
  const { users, realm, log, desk, chronicle } = services;
  const gateway = new Gateway(services), vitals = new Vitals({ realm, gateway });
  const isPlaying = (account: string): boolean => gateway.isPlaying(account);
  const news = new AccountNews(users.accounts, {
    log,
    heed(id, account): void {
      realm.input({ kind: "rename", account: id, name: account?.name ?? null });
      gateway.heed(id, account);
    },
  });
  news.catchUp();
  return {
    realm: services.name,
    gateway,
    isPlaying,
    screen: services.isInviteOnly ? keepPrivate(services) : undefined,
    addRoutes(router): void {
      addGameRoutes(router, services);
      addHostRoutes(router, { ...services, vitals });
      addMetricsRoute(router, { ...services, vitals });
      if (chronicle) addChronicleRoutes(router, { ...services, chronicle });
      if (desk) addDeskRoutes(router, { ...services, desk, isPlaying });
      router.get("/ws", () => {
        throw new HttpError(426, "This address takes only a WebSocket.");
      });
    },
    async bodyLimitOf({ url, headers }): Promise<number> {
      if (!new URL(url).pathname.startsWith(DESK_ROUTES)) return MAX_BODY_BYTES;
      await requireRole(users, headers, "writer");
      return MAX_DESK_BODY_BYTES;
    },
    accept: (handshake) => gateway.accept(handshake),
    signedOut: (signIn) => gateway.signedOut(signIn),
    catchUp: () => news.catchUp(),
    async close(): Promise<void> {
      await Promise.all([gateway.close(), news.close()]);
    },
  };
}
