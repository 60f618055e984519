import type { Features } from "../../sim/folk/look.ts";
import type { CharacterSheet, Inviter, NationChoice } from "../../sim/game/host.ts";
import type { RealmListing } from "../../sim/game/hosting/listing.ts";

export interface Credentials {
  name: string;
  password: string;
}

export interface Account {
  name: string;
  character: CharacterSheet | null;
  /** This server has no world, and passes players on to those that have. */
  isWebOnly?: boolean;
}

interface Coded {
  recoveryCode: string;
}

export interface Failure {
  ok: false;
  /** Null when nothing answered. */
  status: number | null;
  error: string;
  field: string | null;
}

export type Answer<T> = { ok: true; value: T } | Failure;

const PATIENCE_MS = 15_000;

export const api = {
  me: (): Promise<Answer<Account>> => call("/api/me"),
  nations: (): Promise<Answer<NationChoice[]>> => call("/api/nations"),
  createAccount: (who: Credentials & { invitation?: string }): Promise<Answer<Coded>> =>
    call("/api/accounts", who),
  recover: (claim: Credentials & { code: string }): Promise<Answer<Coded>> =>
    call("/api/recover", claim),
  renewRecoveryCode: (proof: { password: string }): Promise<Answer<Coded>> =>
    call("/api/recovery-code", proof),
  changePassword: (change: { password: string; newPassword: string }): Promise<Answer<unknown>> =>
    call("/api/password", change),
  deleteAccount: (proof: { password: string }): Promise<Answer<unknown>> =>
    call("/api/delete-account", proof),
  signOutEverywhere: (): Promise<Answer<unknown>> => call("/api/logout-everywhere", {}),
  redeem: (key: string): Promise<Answer<unknown>> =>
    call("/api/invitation", { key, role: "player" }),
  realms: (): Promise<Answer<RealmListing[]>> => call("/api/realms"),
  ticketTo: (realm: string): Promise<Answer<{ url: string }>> => call("/api/tickets", { realm }),
  showTicket: (ticket: string): Promise<Answer<unknown>> => call("/api/ticket", { ticket }),
  signIn: (who: Credentials): Promise<Answer<unknown>> => call("/api/login", who),
  signOut: (): Promise<Answer<unknown>> => call("/api/logout", {}),
  begin: (
    hero: { nation: string; features: Features; invitation?: string; skipsOpening: boolean },
  ): Promise<Answer<unknown>> => call("/api/character", hero),
  kinLink: (): Promise<Answer<{ token: string }>> => call("/api/kin-link"),
  inviter: (invitation: string): Promise<Answer<Inviter>> => call("/api/inviter", { invitation }),
};

/** A POST if it has a body. It never throws. */
export async function call<T>(path: string, body?: object): Promise<Answer<T>> {
  const post = body &&
    { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(path, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await response.text();
    if (!response.ok) return failureOf(response.status, text);
    return { ok: true, value: text ? JSON.parse(text) : null };
  } catch {
    return { ok: false, status: null, error: "The server cannot be reached.", field: null };
  }
}

/** Reads the server's `{ error, field }`. A proxy in front of it may answer with anything. */
export function failureOf(status: number, body: string): Failure {
  const { error, field } = objectIn(body);
  return {
    ok: false,
    status,
    error: typeof error === "string" ? error : `The server is not answering (error ${status}).`,
    field: typeof field === "string" ? field : null,
  };
}

function objectIn(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}
