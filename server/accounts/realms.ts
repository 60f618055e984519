import type { RealmListing } from "../../sim/game/hosting/listing.ts";
import { commit } from "../store/database.ts";

/** A realm says this often that it is running, and is listed for three times as long. */
export const LISTING_MS = 10_000;

/** The realms that share a user database. */
export class Realms {
  constructor(private readonly kv: Deno.Kv, private readonly now: () => number = Date.now) {}

  async post(listing: RealmListing): Promise<void> {
    const expireIn = 3 * LISTING_MS;
    await commit(
      this.kv.atomic().set(
        ["realms", listing.name],
        { listing, expiresAt: this.now() + expireIn },
        { expireIn },
      ),
    );
  }

  async withdraw(name: string): Promise<void> {
    await commit(this.kv.atomic().delete(["realms", name]));
  }

  async running(): Promise<RealmListing[]> {
    const all = await Array.fromAsync(
      this.kv.list<{ listing: RealmListing; expiresAt: number }>({ prefix: ["realms"] }),
    );
    return all.flatMap(({ value }) => value.expiresAt > this.now() ? [value.listing] : []);
  }
}
