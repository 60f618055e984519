import { Buffer } from "node:buffer";
import { faultInName, faultInPassword, keyOfName, tidyName } from "../../sim/game/credentials.ts";
import type { Ban, Role } from "../../sim/game/hosting/roles.ts";
import { commit } from "../store/database.ts";
import { type Account, Rejection, wordsForBan } from "./account.ts";
import { hashPassword, isPassword, type PasswordHash } from "./passwords.ts";
import { hashOfRecoveryCode, newRecoveryCode } from "./tokens.ts";

export interface StoredAccount extends Partial<Account> {
  id: string;
  name: string;
  password: PasswordHash;
  /** The hash of its recovery code. */
  recovery?: string;
  /** Its place in the news. */
  news?: number;
}

export interface Credentials {
  name: string;
  password: string;
}

/** A key in KV has 2,048 bytes, and the longest good name takes under 1,800. */
const MAX_KEY_BYTES = 2000;

const ACCOUNTS = "accounts",
  NAMES = "names",
  NEWS = "account_news",
  NEWS_COUNT = ["account_news_count"];
const accountKey = (id: string): Deno.KvKey => [ACCOUNTS, id];
const nameKey = (name: string): Deno.KvKey => [NAMES, keyOfName(name)];
const taken = (): Rejection => new Rejection("taken", "name", "That name is taken.");

function accountOf(stored: StoredAccount): Account {
  const {
    id,
    name,
    roles = [],
    epoch = 0,
    spared = null,
    kicks = 0,
    ban = null,
    isBot = false,
    createdAt = 0,
  } = stored;
  return {
    id,
    name,
    roles,
    epoch,
    spared,
    kicks,
    ban: (ban?.until ?? Infinity) > Date.now() ? ban : null,
    isBot,
    createdAt,
  };
}

function goodName(typed: string): string {
  const name = tidyName(typed), fault = faultInName(name);
  if (fault) throw new Rejection("invalid", "name", fault);
  return name;
}

function checkPassword(password: string, field = "password"): void {
  const fault = faultInPassword(password);
  if (fault) throw new Rejection("invalid", field, fault);
}

/** Another spelling of a good name may have too many letters, so only KV's limit applies. */
const canBeKey = (name: string): boolean =>
  name.isWellFormed() && Buffer.byteLength(keyOfName(name)) <= MAX_KEY_BYTES;

export class Accounts {
  readonly #kv: Deno.Kv;

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  async create(
    { name: typed, password }: Credentials,
    given: Partial<Pick<Account, "roles" | "isBot">> & { recoveryCode?: string } = {},
  ): Promise<Account> {
    const name = goodName(typed), { recoveryCode, ...marks } = given;
    checkPassword(password);
    if (await this.named(name)) throw taken();
    const stored: StoredAccount = {
      ...marks,
      id: crypto.randomUUID(),
      name,
      password: await hashPassword(password),
      createdAt: Date.now(),
      ...recoveryCode && { recovery: hashOfRecoveryCode(recoveryCode) },
    };
    if (!await this.adopt(stored)) throw taken();
    return accountOf(stored);
  }

  /** Adds an account as it was stored elsewhere. False if its name is taken, or it is or was here. */
  adopt({ news: _, ...stored }: StoredAccount): Promise<boolean> {
    const absent = [nameKey(stored.name), accountKey(stored.id), ["deleted", stored.id]];
    return commit(
      this.#kv.atomic().check(...absent.map((key) => ({ key, versionstamp: null })))
        .set(nameKey(stored.name), stored.id).set(accountKey(stored.id), stored),
    );
  }

  /** Names are public in the game, so it gives nothing away to say which field is wrong. */
  async verify({ name, password }: Credentials): Promise<Account> {
    const stored = await this.#storedNamed(name);
    if (!stored) throw new Rejection("wrong", "name", "No account has that name.");
    if (!await isPassword(password, stored.password)) {
      throw new Rejection("wrong", "password", "That password is wrong.");
    }
    return unbanned(accountOf(stored));
  }

  /** Ends every sign-in but one. */
  async setPassword(
    id: string,
    { wanted, spared }: { wanted: string; spared: string },
  ): Promise<Account> {
    checkPassword(wanted, "newPassword");
    const password = await hashPassword(wanted);
    return await this.#change(id, ({ epoch }) => ({ password, epoch: epoch + 1, spared }));
  }

  /** The new code. The one before it no longer works. */
  async renewRecoveryCode(id: string): Promise<string> {
    const code = newRecoveryCode();
    await this.#change(id, () => ({ recovery: hashOfRecoveryCode(code) }));
    return code;
  }

  /** Spends a recovery code on a new password, and gives the next code. */
  async recover(
    { name, password: wanted, code }: Credentials & { code: string },
  ): Promise<{ account: Account; recoveryCode: string }> {
    const found = await this.#storedNamed(name), recoveryCode = newRecoveryCode();
    if (!found) throw new Rejection("wrong", "name", "No account has that name.");
    const check = ({ recovery }: StoredAccount): void => {
      if (recovery !== hashOfRecoveryCode(code)) {
        throw new Rejection("wrong", "code", "That is not this account's recovery code.");
      }
    };
    check(found);
    unbanned(accountOf(found));
    checkPassword(wanted);
    const password = await hashPassword(wanted);
    const account = await this.#change(found.id, ({ epoch }, stored) => {
      check(stored);
      return { password, epoch: epoch + 1, recovery: hashOfRecoveryCode(recoveryCode) };
    });
    return { account, recoveryCode };
  }

  signOutEverywhere(id: string): Promise<Account> {
    return this.#change(id, ({ epoch }) => ({ epoch: epoch + 1 }));
  }

  kick(id: string): Promise<Account> {
    return this.#change(id, ({ kicks }) => ({ kicks: kicks + 1 }));
  }

  /** Null lifts a ban. */
  ban(id: string, ban: Ban | null): Promise<Account> {
    return this.#change(id, ({ epoch }) => ban ? { ban, epoch: epoch + 1 } : { ban });
  }

  async rename(id: string, typed: string): Promise<Account> {
    const name = goodName(typed);
    return await this.#change(id, () => ({ name }));
  }

  grant(id: string, role: Role): Promise<Account> {
    return this.#change(id, ({ roles }) => ({ roles: [...new Set([...roles, role])] }));
  }

  revoke(id: string, role: Role): Promise<Account> {
    return this.#change(id, ({ roles }) => ({ roles: roles.filter((each) => each !== role) }));
  }

  /** Only its id is kept, so that no backup can bring it back. */
  async delete(id: string): Promise<void> {
    for (;;) {
      const entry = await this.#entryOf(id);
      const operation = this.#kv.atomic().check(entry).delete(entry.key).delete(
        nameKey(entry.value.name),
      ).set(["deleted", id], true);
      await this.#makeNews(operation, entry.value);
      if (await commit(operation)) return;
    }
  }

  async find(id: string): Promise<Account | null> {
    const { value } = await this.#kv.get<StoredAccount>(accountKey(id));
    return value && accountOf(value);
  }

  async named(name: string): Promise<Account | null> {
    const stored = await this.#storedNamed(name);
    return stored && accountOf(stored);
  }

  /** The first few, by name, of those whose names begin so. */
  async startingWith(typed: string, limit: number): Promise<Account[]> {
    const name = tidyName(typed);
    if (!canBeKey(name)) return [];
    const range = { start: nameKey(name), end: [NAMES, `${keyOfName(name)}\u{10ffff}`] };
    const ids = await Array.fromAsync(this.#kv.list<string>(range, { limit }));
    return (await Promise.all(ids.map(({ value }) => this.find(value)))).filter((each) => !!each);
  }

  async *stored(): AsyncGenerator<StoredAccount> {
    for await (
      const { value } of this.#kv.list<StoredAccount>({ prefix: [ACCOUNTS] }, { batchSize: 500 })
    ) yield value;
  }

  /** It may read every account, so it is for a start and not for a request. */
  async isHeld(role: Role): Promise<boolean> {
    for await (const { roles } of this.stored()) if (roles?.includes(role)) return true;
    return false;
  }

  /** The accounts that a realm must look at again, in any process, each with the number of its last change. */
  async *newsAfter(number: number): AsyncGenerator<{ number: number; id: string }> {
    for await (
      const { key, value } of this.#kv.list<string>({ prefix: [NEWS], start: [NEWS, number + 1] })
    ) yield { number: Number(key[1]), id: value };
  }

  async #change(
    id: string,
    alter: (account: Account, stored: StoredAccount) => Partial<StoredAccount>,
  ): Promise<Account> {
    for (;;) {
      const entry = await this.#entryOf(id), before = entry.value;
      const change = alter(accountOf(before), before), after = { ...before, ...change };
      if ("epoch" in change) after.spared = change.spared ?? null;
      const operation = this.#kv.atomic().check(entry);
      if (keyOfName(after.name) !== keyOfName(before.name)) {
        if (await this.named(after.name)) throw taken();
        operation.check({ key: nameKey(after.name), versionstamp: null }).set(
          nameKey(after.name),
          id,
        ).delete(nameKey(before.name));
      }
      if (["name", "epoch", "kicks"].some((field) => field in change)) {
        after.news = await this.#makeNews(operation, before);
      }
      if (await commit(operation.set(entry.key, after))) return accountOf(after);
    }
  }

  /** An account has one entry at most, so the news is never longer than the list of accounts. */
  async #makeNews(operation: Deno.AtomicOperation, { id, news }: StoredAccount): Promise<number> {
    const count = await this.#kv.get<number>(NEWS_COUNT), number = (count.value ?? 0) + 1;
    if (news !== undefined) operation.delete([NEWS, news]);
    operation.check(count).set(NEWS_COUNT, number).set([NEWS, number], id);
    return number;
  }

  async #entryOf(id: string): Promise<Deno.KvEntry<StoredAccount>> {
    const entry = await this.#kv.get<StoredAccount>(accountKey(id));
    if (entry.versionstamp === null) {
      throw new Rejection("unknown", undefined, "That account is gone.");
    }
    return entry;
  }

  async #storedNamed(typed: string): Promise<StoredAccount | null> {
    const name = tidyName(typed);
    if (!canBeKey(name)) return null;
    const { value: id } = await this.#kv.get<string>(nameKey(name));
    return id === null ? null : (await this.#kv.get<StoredAccount>(accountKey(id))).value;
  }
}

function unbanned(account: Account): Account {
  if (account.ban) throw new Rejection("banned", undefined, wordsForBan(account.ban));
  return account;
}
