import { Buffer } from "node:buffer";
import { faultInName, faultInPassword, keyOfName, tidyName } from "../../sim/game/credentials.ts";
import { hashPassword, isPassword, type PasswordHash } from "./passwords.ts";

export const ROLES = ["writer", "admin"] as const;
export type Role = typeof ROLES[number];

/** The game knows an account by its id alone, so that its name can change. */
export interface Account {
  id: string;
  name: string;
  roles: Role[];
}

interface StoredAccount extends Omit<Account, "roles"> {
  roles?: Role[];
  password: PasswordHash;
  createdAt: number;
}

export interface Credentials {
  name: string;
  password: string;
}

/** Why an account was not made or entered, in words for the field that is at fault. */
export class Rejection extends Error {
  constructor(
    readonly reason: "invalid" | "taken" | "wrong",
    readonly field: keyof Credentials,
    message: string,
  ) {
    super(message);
  }
}

/** A key in KV has 2,048 bytes, and the longest good name takes under 1,800. */
const MAX_KEY_BYTES = 2000;

const ACCOUNTS = "accounts";

const accountKey = (id: string): Deno.KvKey => [ACCOUNTS, id];
const nameKey = (name: string): Deno.KvKey => ["names", keyOfName(name)];

const accountOf = ({ id, name, roles = [] }: StoredAccount): Account => ({ id, name, roles });

export class Accounts {
  readonly #kv: Deno.Kv;

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  async create({ name: typed, password }: Credentials): Promise<Account> {
    const name = tidyName(typed);
    const nameFault = faultInName(name), passwordFault = faultInPassword(password);
    if (nameFault) throw new Rejection("invalid", "name", nameFault);
    if (passwordFault) throw new Rejection("invalid", "password", passwordFault);
    const taken = new Rejection("taken", "name", "That name is taken.");
    if (await this.named(name)) throw taken;

    const account: Account = { id: crypto.randomUUID(), name, roles: [] };
    const stored = { ...account, password: await hashPassword(password), createdAt: Date.now() };
    const { ok } = await this.#kv.atomic()
      .check({ key: nameKey(name), versionstamp: null })
      .set(nameKey(name), account.id)
      .set(accountKey(account.id), stored satisfies StoredAccount)
      .commit();
    if (!ok) throw taken;
    return account;
  }

  /** Names are public in the game, so it gives nothing away to say which field is wrong. */
  async verify({ name, password }: Credentials): Promise<Account> {
    const stored = await this.#storedNamed(name);
    if (!stored) throw new Rejection("wrong", "name", "No account has that name.");
    if (!await isPassword(password, stored.password)) {
      throw new Rejection("wrong", "password", "That password is wrong.");
    }
    return accountOf(stored);
  }

  async find(id: string): Promise<Account | null> {
    const { value } = await this.#kv.get<StoredAccount>(accountKey(id));
    return value && accountOf(value);
  }

  async grant(id: string, role: Role): Promise<void> {
    for (;;) {
      const entry = await this.#kv.get<StoredAccount>(accountKey(id));
      if (!entry.value) throw new RangeError(`There is no account ${id}.`);
      const roles = [...new Set([...accountOf(entry.value).roles, role])];
      const change = this.#kv.atomic().check(entry).set(entry.key, { ...entry.value, roles });
      if ((await change.commit()).ok) return;
    }
  }

  /** It may read every account, so it is for a start and not for a request. */
  async isHeld(role: Role): Promise<boolean> {
    for await (const { value } of this.#kv.list<StoredAccount>({ prefix: [ACCOUNTS] })) {
      if (value.roles?.includes(role)) return true;
    }
    return false;
  }

  async named(name: string): Promise<Account | null> {
    const stored = await this.#storedNamed(name);
    return stored && accountOf(stored);
  }

  async #storedNamed(typed: string): Promise<StoredAccount | null> {
    const name = tidyName(typed);
    // Another spelling of a good name may have too many letters, so only KV's limit applies.
    if (!name.isWellFormed() || Buffer.byteLength(keyOfName(name)) > MAX_KEY_BYTES) return null;
    const { value: id } = await this.#kv.get<string>(nameKey(name));
    return id === null ? null : (await this.#kv.get<StoredAccount>(accountKey(id))).value;
  }
}
