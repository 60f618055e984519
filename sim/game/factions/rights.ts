import type { Right } from "../../society/factions/faction.ts";
import { hasRight } from "../../society/factions/service.ts";
import type { Visit } from "./visit.ts";

export const RIGHT_WORDS: Readonly<Record<Right, string>> = {
  invite: "invite players",
  recruit: "recruit villagers",
  spend: "draw on the treasury",
  build: "build, tax and claim",
  treat: "make war and peace",
};

/** The hindrance, if a player's rank lacks a right. */
export function lackOf(
  { world, hero }: Pick<Visit, "world" | "hero">,
  right: Right,
): string | null {
  return hasRight(world.records, hero, right) ? null : `Your rank may not ${RIGHT_WORDS[right]}.`;
}

export function lackOfCaptaincy({ own, hero }: Visit): string | null {
  return own?.charter?.captain === hero ? null : "Only the captain may.";
}
