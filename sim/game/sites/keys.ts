import type { Token } from "../../land/sites/graph.ts";
import type { HeldKey } from "./messages.ts";

/** A site's small keys are told apart by their metal, on the map as in the hand. */
export const KEY_METALS = ["iron", "brass", "copper", "silver", "green", "bone"] as const;

export function isKey(token: Token | null): token is Token {
  return token?.includes("key") ?? false;
}

export function keyNamed(token: Token): HeldKey {
  if (token === "great key") return { name: token, key: null };
  const key = (Number(token.split(" ")[1]) - 1 + KEY_METALS.length) % KEY_METALS.length;
  return { name: `${KEY_METALS[key]} key`, key };
}
