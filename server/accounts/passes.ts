import { commit } from "../store/database.ts";
import { hashOf, newToken } from "./tokens.ts";

/** Tokens of one kind that each stand for some terms, for a while. */
export class Passes<Terms> {
  readonly #kv: Deno.Kv;
  readonly #kind: string;
  readonly #lifeMs: number;
  readonly #now: () => number;

  constructor(
    kv: Deno.Kv,
    { kind, lifeMs, now = Date.now }: { kind: string; lifeMs: number; now?: () => number },
  ) {
    this.#kv = kv;
    this.#kind = kind;
    this.#lifeMs = lifeMs;
    this.#now = now;
  }

  async issue(terms: Terms): Promise<string> {
    const token = newToken(), pass = { terms, expiresAt: this.#now() + this.#lifeMs };
    await commit(this.#kv.atomic().set(this.#keyOf(token), pass, { expireIn: this.#lifeMs }));
    return token;
  }

  async find(token: string): Promise<Terms | null> {
    return (await this.#read(token))?.value.terms ?? null;
  }

  /** Of any who spend one token, one alone is given true. It comes back if `use` then fails. */
  async spend(token: string, use: () => Promise<void> = async () => {}): Promise<boolean> {
    const entry = await this.#read(token);
    if (!entry || !await commit(this.#kv.atomic().check(entry).delete(entry.key))) return false;
    try {
      await use();
    } catch (error) {
      await commit(this.#kv.atomic().set(entry.key, entry.value, { expireIn: this.#lifeMs }));
      throw error;
    }
    return true;
  }

  async revokeAll(): Promise<void> {
    for await (const { key } of this.#kv.list({ prefix: ["passes", this.#kind] })) {
      await commit(this.#kv.atomic().delete(key));
    }
  }

  async #read(token: string): Promise<Deno.KvEntry<{ terms: Terms; expiresAt: number }> | null> {
    const entry = await this.#kv.get<{ terms: Terms; expiresAt: number }>(this.#keyOf(token));
    return entry.versionstamp !== null && entry.value.expiresAt > this.#now() ? entry : null;
  }

  #keyOf(token: string): Deno.KvKey {
    return ["passes", this.#kind, hashOf(token)];
  }
}
