import { createHash, randomBytes } from "node:crypto";

const DAY_MS = 86_400_000;
export const SIGN_IN_MS = 30 * DAY_MS;
export const KNOWN_BROWSER_MS = 365 * DAY_MS;

export interface SignIn {
  /** The hash of its token. */
  id: string;
  account: string;
  expiresAt: number;
}

export const newToken = (): string => randomBytes(32).toString("base64url");
export const isToken = (text: string): boolean => /^[\w-]{43}$/.test(text);

/** A token is stored only as its hash, so a copy of the database signs nobody in. */
const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

export class SignIns {
  readonly #kv: Deno.Kv;
  readonly #now: () => number;

  constructor(kv: Deno.Kv, now: () => number = Date.now) {
    this.#kv = kv;
    this.#now = now;
  }

  /** Returns the new token, and remembers that this browser has known the account's password. */
  async begin(account: string, browser: string): Promise<string> {
    const token = newToken(), id = hashOf(token);
    const signIn: SignIn = { id, account, expiresAt: this.#now() + SIGN_IN_MS };
    await this.#kv.atomic()
      .set(["sign_ins", id], signIn, { expireIn: SIGN_IN_MS })
      .set(["browsers", account, hashOf(browser)], true, { expireIn: KNOWN_BROWSER_MS })
      .commit();
    return token;
  }

  async find(token: string): Promise<SignIn | null> {
    const { value } = await this.#kv.get<SignIn>(["sign_ins", hashOf(token)]);
    // KV deletes a key some time after it expires, not at once.
    return value && value.expiresAt > this.#now() ? value : null;
  }

  async end({ id }: SignIn): Promise<void> {
    await this.#kv.delete(["sign_ins", id]);
  }

  async knowsBrowser(account: string, browser: string): Promise<boolean> {
    return (await this.#kv.get(["browsers", account, hashOf(browser)])).value === true;
  }
}
