import { commit } from "../store/database.ts";
import { hashOf, newToken } from "./tokens.ts";

const DAY_MS = 86_400_000;
export const SIGN_IN_MS = 30 * DAY_MS;
export const KNOWN_BROWSER_MS = 365 * DAY_MS;

export interface SignIn {
  /** The hash of its token. */
  id: string;
  account: string;
  /** It holds only while its account is in this epoch. */
  epoch?: number;
  expiresAt: number;
}

export class SignIns {
  readonly #kv: Deno.Kv;
  readonly #now: () => number;

  constructor(kv: Deno.Kv, now: () => number = Date.now) {
    this.#kv = kv;
    this.#now = now;
  }

  /** Returns the new token, and remembers that this browser has known the account's password. */
  async begin(account: string, browser: string, epoch = 0): Promise<string> {
    const token = newToken(), id = hashOf(token);
    const signIn: SignIn = { id, account, epoch, expiresAt: this.#now() + SIGN_IN_MS };
    await commit(
      this.#kv.atomic()
        .set(["sign_ins", id], signIn, { expireIn: SIGN_IN_MS })
        .set(["browsers", account, hashOf(browser)], true, { expireIn: KNOWN_BROWSER_MS }),
    );
    return token;
  }

  async find(token: string): Promise<SignIn | null> {
    const { value } = await this.#kv.get<SignIn>(["sign_ins", hashOf(token)]);
    // KV deletes a key some time after it expires, not at once.
    return value && value.expiresAt > this.#now() ? value : null;
  }

  async end({ id }: SignIn): Promise<void> {
    await commit(this.#kv.atomic().delete(["sign_ins", id]));
  }

  async knowsBrowser(account: string, browser: string): Promise<boolean> {
    return (await this.#kv.get(["browsers", account, hashOf(browser)])).value === true;
  }
}
