import { usersIn } from "./accounts/users.ts";
import { dropPermissions, openAccounts, type RunningServer, type Surroundings } from "./running.ts";
import type { Settings } from "./settings.ts";
import { listen } from "./web/adapter.ts";
import { createSite } from "./web/site.ts";

/** `start --web-only`: sign-in, the list of realms and the client. All its state is in the user database. */
export async function serveWeb(settings: Settings, around: Surroundings): Promise<RunningServer> {
  const listener = await listen({ ...settings, host: settings.address }, around.log);
  await around.firstBundle;
  const kv = await openAccounts(settings.accounts), users = usersIn(kv);
  around.book.open(kv);
  around.log({ level: "info", source: "server", text: "Web tier started" });
  dropPermissions(settings);
  listener.serve(createSite({ ...around, users, isInviteOnly: settings.isInviteOnly }));
  return { port: listener.port, users, stop: () => listener.close() };
}
