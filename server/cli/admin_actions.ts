import type { Role } from "../../sim/game/hosting/roles.ts";
import { endOf } from "../accounts/account.ts";
import { accountNamed, type Measure, takeMeasure } from "../accounts/moderation.ts";
import { HOST_TOKEN_DAYS } from "../accounts/users.ts";
import { LogBook } from "../log/book.ts";
import { createLog, escapeText } from "../log/mod.ts";
import { type PlaceFlags, placesOf } from "../store/places.ts";
import { withUsers } from "./users.ts";

type Flags = PlaceFlags & { json?: boolean };

const MOST_LISTED = 10_000;
const BY = "the command line";

function note(book: LogBook, text: string, fields: { player?: string } = {}): void {
  createLog(book.sink)({ level: "info", source: "accounts", text, fields: { ...fields, by: BY } });
}

function print({ json }: Flags, value: unknown, lines: string[]): void {
  for (const line of json ? [JSON.stringify(value)] : lines.map(escapeText)) console.log(line);
}

export function list(start: string, flags: Flags): Promise<void> {
  return withUsers(flags, async ({ users }) => {
    const rows = (await users.accounts.startingWith(start, MOST_LISTED)).map((
      { name, roles, ban, createdAt },
    ) => ({ name, roles, ban, createdAt }));
    print(
      flags,
      rows,
      rows.map(({ name, roles, ban }) =>
        [name.padEnd(24), ...roles, ...ban ? [`(banned${endOf(ban)})`] : []].join(" ").trimEnd()
      ),
    );
  });
}

export function take(measure: Measure, flags: Flags): Promise<void> {
  return withUsers(flags, async ({ users: { accounts }, book }) => {
    const { account: { name, roles, ban }, text } = await takeMeasure(measure, {
      accounts,
      log: createLog(book.sink),
      by: BY,
    });
    print(flags, { name, roles, ban }, [`${measure.name}: ${text}.`]);
  });
}

export function recover(typed: string, flags: Flags): Promise<void> {
  return withUsers(flags, async ({ users: { accounts }, book }) => {
    const { id, name } = await accountNamed(accounts, typed),
      recoveryCode = await accounts.renewRecoveryCode(id);
    note(book, "Given a new recovery code", { player: name });
    print(flags, { name, recoveryCode }, [recoveryCode]);
  });
}

export function invite(role: Role, flags: Flags): Promise<void> {
  return withUsers(flags, async ({ users, book }) => {
    const path = await users.invitations.issue({ role });
    note(book, `Made a link for one ${role}`);
    const realm = (await users.realms.running()).find(({ name }) => name === placesOf(flags).realm);
    if (!realm) console.error("That realm is not running, so put its address in front of this:");
    const link = (realm?.url ?? "") + path;
    print(flags, { link }, [link]);
  });
}

export function token(flags: Flags & { revoke?: boolean }): Promise<void> {
  return withUsers(flags, async ({ users: { hostTokens }, book }) => {
    note(book, flags.revoke ? "Ended every host's token" : "Made a host's token");
    if (flags.revoke) {
      return print(flags, await hostTokens.revokeAll().then(() => ({ token: null })), [
        "No token works now.",
      ]);
    }
    const token = await hostTokens.issue(true);
    console.error(`This token lasts ${HOST_TOKEN_DAYS} days, and is not shown again.`);
    print(flags, { token }, [token]);
  });
}
