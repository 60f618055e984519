import { Accounts } from "./accounts.ts";
import { Invitations } from "./invitations.ts";
import { KinLinks } from "./kin_links.ts";
import { Passes } from "./passes.ts";
import { Realms } from "./realms.ts";
import { SignIns } from "./sign_ins.ts";

export const TICKET_MS = 30_000;
export const HOST_TOKEN_DAYS = 365;

/** The user database, which any number of realms and web tiers may share. */
export interface Users {
  accounts: Accounts;
  signIns: SignIns;
  kinLinks: KinLinks;
  invitations: Invitations;
  realms: Realms;
  /** Each signs one account in at one realm, once. */
  tickets: Passes<{ account: string; epoch: number; realm: string }>;
  /** Each opens `/metrics`, and lifts the limit on sign-ups for bots. */
  hostTokens: Passes<true>;
}

export function usersIn(kv: Deno.Kv, now: () => number = Date.now): Users {
  return {
    accounts: new Accounts(kv),
    signIns: new SignIns(kv, now),
    kinLinks: new KinLinks(kv),
    invitations: new Invitations(kv, now),
    realms: new Realms(kv, now),
    tickets: new Passes(kv, { kind: "ticket", lifeMs: TICKET_MS, now }),
    hostTokens: new Passes(kv, { kind: "host", lifeMs: HOST_TOKEN_DAYS * 86_400_000, now }),
  };
}
