import type { Role } from "./accounts.ts";
import { newToken } from "./sign_ins.ts";

export const INVITATION_MS = 7 * 86_400_000;

const PAGE_OF: Record<Role, string> = { writer: "/desk", admin: "/admin" };

interface Terms {
  role: Role;
  isReusable: boolean;
}

/** The keys of links that grant a role. They are never stored, so a stop ends them. */
export class Invitations {
  readonly #open = new Map<string, Terms & { expiresAt: number }>();

  constructor(private readonly now: () => number = Date.now) {}

  /** The key goes after a `#`, which a browser sends to no server and so to no proxy's log. */
  issue(terms: Terms): string {
    const key = newToken();
    this.#open.set(key, { ...terms, expiresAt: this.now() + INVITATION_MS });
    return `${PAGE_OF[terms.role]}#invitation=${key}`;
  }

  /** False if the key is no good for that role. It is spent at once, and comes back only if `grant` fails. */
  async redeem(
    { key, role }: { key: string; role: Role },
    grant: () => Promise<void>,
  ): Promise<boolean> {
    const invitation = this.#open.get(key);
    if (invitation?.role !== role || invitation.expiresAt <= this.now()) return false;
    if (!invitation.isReusable) this.#open.delete(key);
    await grant().catch((error) => {
      this.#open.set(key, invitation);
      throw error;
    });
    return true;
  }
}
