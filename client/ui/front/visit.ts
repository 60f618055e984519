import type { NationChoice } from "../../../sim/game/host.ts";
import { api } from "../api.ts";
import { dropKeys, keyInLink } from "./link_keys.ts";

export type Visit =
  | { at: "door" }
  | { at: "unreachable"; why: string }
  | { at: "sign_in"; word: string | null }
  /** Signed in, at a private world that has not asked them. */
  | { at: "shut_out"; why: string }
  | { at: "realms"; name: string }
  | { at: "picker"; name: string; nations: NationChoice[] }
  | { at: "play"; name: string };

/** Asks the server who this visitor is, and so which screen is theirs. */
export async function findVisit(wordIfSignedOut: string | null): Promise<Visit> {
  const ticket = keyInLink("ticket"), shown = ticket ? await api.showTicket(ticket) : null;
  if (shown && (shown.ok || shown.status === 403)) dropKeys();
  const me = await api.me();
  if (!me.ok && me.status === 401) {
    return { at: "sign_in", word: shown?.ok === false ? shown.error : wordIfSignedOut };
  }
  if (!me.ok) return { at: "unreachable", why: me.error };
  const { name, character, isWebOnly } = me.value, key = keyInLink("invitation");
  const redeemed = key ? await api.redeem(key) : null;
  if (redeemed?.ok) dropKeys();
  if (isWebOnly) return { at: "realms", name };
  if (character) return { at: "play", name };
  const nations = await api.nations();
  if (nations.ok) return { at: "picker", name, nations: nations.value };
  if (nations.status !== 403) return { at: "unreachable", why: nations.error };
  return { at: "shut_out", why: (redeemed?.ok === false ? redeemed : nations).error };
}
