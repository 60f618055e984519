import { newToken } from "../accounts/sign_ins.ts";

export const INVITATION_MS = 7 * 86_400_000;

/** The keys of links that grant the writer role. They are never stored, so a stop ends them. */
export class Invitations {
  readonly #open = new Map<string, { expiresAt: number; isReusable: boolean }>();

  constructor(private readonly now: () => number = Date.now) {}

  /** The key goes after a `#`, which a browser sends to no server and so to no proxy's log. */
  issue({ isReusable }: { isReusable: boolean }): string {
    const key = newToken();
    this.#open.set(key, { expiresAt: this.now() + INVITATION_MS, isReusable });
    return `/desk#invitation=${key}`;
  }

  /** False if the key is no good. It is spent at once, and comes back only if `grant` fails. */
  async redeem(key: string, grant: () => Promise<void>): Promise<boolean> {
    const invitation = this.#open.get(key);
    if (!invitation || invitation.expiresAt <= this.now()) return false;
    if (!invitation.isReusable) this.#open.delete(key);
    await grant().catch((error) => {
      this.#open.set(key, invitation);
      throw error;
    });
    return true;
  }
}
