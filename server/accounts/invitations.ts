import type { Role } from "../../sim/game/hosting/roles.ts";
import { Accounts } from "./accounts.ts";
import { Passes } from "./passes.ts";

export const INVITATION_MS = 7 * 86_400_000;

const PAGE_OF: Record<Role, string> = {
  player: "/",
  writer: "/desk",
  moderator: "/admin",
  admin: "/admin",
};

interface Terms {
  role: Role;
  isReusable?: boolean;
  /** It was printed as a server started, where a service manager may keep it, so it ends with that run. */
  isPassing?: boolean;
}

/** Links that grant a role. */
export class Invitations {
  readonly #passes: Passes<Terms & { run: string }>;
  readonly #run = crypto.randomUUID();
  readonly #accounts: Accounts;

  constructor(kv: Deno.Kv, now: () => number = Date.now) {
    this.#accounts = new Accounts(kv);
    this.#passes = new Passes(kv, { kind: "invitation", lifeMs: INVITATION_MS, now });
  }

  /** The key goes after a `#`, which a browser sends to no server and so to no proxy's log. */
  async issue(terms: Terms): Promise<string> {
    const key = await this.#passes.issue({ ...terms, run: this.#run });
    return `${PAGE_OF[terms.role]}#invitation=${key}`;
  }

  async roleOf(key: string): Promise<Role | null> {
    return (await this.#find(key))?.role ?? null;
  }

  /** False if the key is no good. It is spent at once, and comes back only if `grant` fails. */
  async redeem(key: string, grant: (role: Role) => Promise<void>): Promise<boolean> {
    const terms = await this.#find(key);
    if (!terms) return false;
    if (!terms.isReusable) return await this.#passes.spend(key, () => grant(terms.role));
    await grant(terms.role);
    return true;
  }

  async #find(key: string): Promise<Terms | null> {
    const terms = await this.#passes.find(key);
    if (!terms?.isPassing) return terms;
    // Every process prints a link for the first admin, and only one of them can be that.
    const isLate = terms.role === "admin" && await this.#accounts.isHeld("admin");
    return isLate || terms.run !== this.#run ? null : terms;
  }
}
