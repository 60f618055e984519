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

export function wordsForBan({ reason, until }: Ban): string {
  const end = until === null
    ? ""
    : ` until ${new Date(until).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return `This account is banned${end}${reason ? `: ${reason}` : "."}`;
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
