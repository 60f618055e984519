import type { Ban, Role } from "../../sim/game/hosting/roles.ts";

/** The game knows an account by its id alone, so that its name can change. */
export interface Account {
  id: string;
  name: string;
  roles: Role[];
  /** Moving it on ends every sign-in, but for the one that is `spared`. */ epoch: number;
  spared: string | null;
  /** Counting one more closes its sockets. */
  kicks: number;
  /** Null once it has run out. */
  ban: Ban | null;
  /** It was made with the host's token. */
  isBot: boolean;
  createdAt: number;
}

export function endOf({ until }: Ban): string {
  return until === null
    ? ""
    : ` until ${new Date(until).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export function wordsForBan(ban: Ban): string {
  return `This account is banned${endOf(ban)}${ban.reason ? `: ${ban.reason}` : "."}`;
}

/** Why an account was not made, entered or changed, in words for the field that is at fault. */
export class Rejection extends Error {
  constructor(
    readonly reason: "invalid" | "taken" | "wrong" | "banned" | "unknown",
    readonly field: string | undefined,
    message: string,
  ) {
    super(message);
  }
}
