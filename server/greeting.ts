import type { Role } from "../sim/game/hosting/roles.ts";
import type { Users } from "./accounts/users.ts";
import { hostAndPort, isEveryAddress, type Settings } from "./settings.ts";

/** What a server prints once it can be played. A link holds a key, so it never goes to the log. */
export async function greeting(
  settings: Settings,
  { port, users }: { port: number; users: Users },
): Promise<string[]> {
  const { host, publicUrl, isDev } = settings;
  const origin = publicUrl ?? ownOrigin(settings, port);
  const link = async (role: Role, isReusable = false): Promise<string> =>
    origin + await users.invitations.issue({ role, isReusable, isPassing: true });
  const lines = [`Listening on http://${hostAndPort(host, port)}`];
  if (!isDev) lines.push(howToJoin(settings, port));
  if (!await users.accounts.isHeld("admin")) {
    lines.push(`This link makes the first admin: ${await link("admin")}`);
  }
  for (let count = 0; count < settings.invitations; count++) {
    lines.push(`This link makes one writer: ${await link("writer")}`);
  }
  if (isDev) {
    lines.push(
      "Press ` (backquote) in the game to open the console. The art is at /gallery.",
      `Write quests at ${await link("writer", true)}`,
    );
  }
  return lines;
}

/** Nobody can open 0.0.0.0, so one of the addresses that it stands for is named. */
export function ownOrigin({ host, address, reachedAt }: Settings, port: number): string {
  return `http://${
    hostAndPort(isEveryAddress(address) ? reachedAt[0] ?? "127.0.0.1" : host, port)
  }`;
}

function howToJoin({ publicUrl, reachedAt, isInviteOnly }: Settings, port: number): string {
  const urls = publicUrl
    ? [publicUrl]
    : reachedAt.map((address) => `http://${hostAndPort(address, port)}`);
  if (urls.length === 0) {
    return "Only this machine can join. To let friends in, start with --host 0.0.0.0.";
  }
  const way = publicUrl
    ? `Friends can join at ${publicUrl}`
    : `Friends on your network can join at ${urls.join(" or ")}`;
  const beyond = publicUrl ? "" : ` (from the internet, forward port ${port} to this machine)`;
  return way + beyond +
    (isInviteOnly ? "\nThis world is private: make each friend a link at /admin." : "");
}
