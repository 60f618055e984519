import * as v from "valibot";
import { MAX_BAN_DAYS, MAX_REASON_LENGTH, ROLES } from "../../sim/game/hosting/roles.ts";
import type { Log } from "../log/mod.ts";
import { type Account, Rejection } from "./account.ts";
import { Accounts } from "./accounts.ts";

const NAME = v.pipe(v.string(), v.maxLength(4096));
const REASON = v.optional(v.pipe(v.string(), v.maxLength(MAX_REASON_LENGTH)), "");

/** What can be done to an account, from the console and from the command line alike. */
export const MEASURE = v.variant("act", [
  v.object({ act: v.literal("kick"), name: NAME, reason: REASON }),
  v.object({
    act: v.literal("ban"),
    name: NAME,
    reason: REASON,
    days: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_BAN_DAYS)), null),
  }),
  v.object({ act: v.literal("unban"), name: NAME }),
  v.object({ act: v.literal("rename"), name: NAME, to: NAME }),
  v.object({ act: v.picklist(["grant", "revoke"]), name: NAME, role: v.picklist(ROLES) }),
]);

export type Measure = v.InferOutput<typeof MEASURE>;

const DAY_MS = 86_400_000;

export async function accountNamed(accounts: Accounts, name: string): Promise<Account> {
  const account = await accounts.named(name);
  if (!account) throw new Rejection("unknown", "name", "No account has that name.");
  return account;
}

/** Carries out a measure, and logs it under the name of whoever took it. */
export async function takeMeasure(
  measure: Measure,
  { accounts, log, by }: { accounts: Accounts; log: Log; by: string },
): Promise<{ account: Account; text: string }> {
  const { id, name } = await accountNamed(accounts, measure.name);
  const [change, text] = carryOut(accounts, id, measure), account = await change;
  const reason = "reason" in measure && measure.reason ? { reason: measure.reason } : null;
  log({ level: "info", source: "accounts", text, fields: { player: name, by, ...reason } });
  return { account, text };
}

function carryOut(accounts: Accounts, id: string, measure: Measure): [Promise<Account>, string] {
  switch (measure.act) {
    case "kick":
      return [accounts.kick(id), "Kicked"];
    case "ban": {
      const { reason, days } = measure, until = days === null ? null : Date.now() + days * DAY_MS;
      return [
        accounts.ban(id, { reason, until }),
        days === null ? "Banned for good" : `Banned for ${days} ${days === 1 ? "day" : "days"}`,
      ];
    }
    case "unban":
      return [accounts.ban(id, null), "No longer banned"];
    case "rename":
      return [accounts.rename(id, measure.to), `Renamed to ${measure.to}`];
    case "grant":
      return [accounts.grant(id, measure.role), `New ${measure.role}`];
    case "revoke":
      return [accounts.revoke(id, measure.role), `No longer ${measure.role}`];
  }
}
