import { dirname } from "node:path";
import type { Users } from "./accounts/users.ts";
import type { Bundle } from "./build/bundle.ts";
import { LogBook } from "./log/book.ts";
import { openDatabase } from "./store/database.ts";
import { isRemote, type Places } from "./store/places.ts";
import type { Supervisor } from "./threads.ts";
import { Assets } from "./web/assets.ts";
import { DevPages } from "./web/dev_pages.ts";

/** What the server's process gives whatever it runs. */
export interface Surroundings extends Supervisor {
  assets: Assets;
  book: LogBook;
  devPages?: DevPages;
  /** The launcher builds the client while the server loads. */
  firstBundle: Promise<Bundle>;
  /** The game has thrown. The server can still be stopped in good order. */
  faulted(error: Error): void;
}

export interface RunningServer {
  port: number;
  users: Users;
  /** Resolves once everything is stored. */
  stop(): Promise<void>;
}

export async function openAccounts(place: string): Promise<Deno.Kv> {
  // If it cannot be made, opening the database says why.
  if (!isRemote(place)) {
    await Deno.mkdir(dirname(place), { recursive: true, mode: 0o700 }).catch(() => {});
  }
  return await openDatabase(place, "the accounts");
}

/** What is open stays open, and workers keep their own. The thread that faces users needs no more. */
export function dropPermissions({ accounts }: Pick<Places, "accounts">): void {
  for (const name of ["read", "write", "sys"] as const) Deno.permissions.revokeSync({ name });
  if (!isRemote(accounts)) Deno.permissions.revokeSync({ name: "net" });
}
