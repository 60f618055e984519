import type { Deed, WorldEvent } from "../../core/mod.ts";
import { HOOK } from "./declarations.ts";
import { notice, type Subject } from "./model.ts";
import type { Signal } from "./weights.ts";

/** The share of their health with which a player is near death. */
export const NEAR_DEATH = 0.25;
const WOUND_PARTS = 10;

const ALWAYS: Partial<Record<Deed["kind"], Signal>> = {
  hero_died: "death",
  hero_killed: "kill",
};

/** These tell of a player's taste, unless a chapter has asked for them. */
const UNBIDDEN: Partial<Record<Deed["kind"], Signal>> = {
  hero_killed: "hunting",
  soldier_felled: "hunting",
  duel_won: "hunting",
  hero_discovered: "roving",
  hero_visited: "roving",
  site_entered: "roving",
  hero_talked: "chatting",
  hero_made: "tinkering",
  lock_opened: "tinkering",
  hero_harvested: "foraging",
};

const BLOWS: readonly Deed["kind"][] = ["hero_hurt", "hero_struck", "hero_guarded", "hero_died"];

/** Works one of a player's events into the model of them. */
export function heed(subject: Subject, event: WorldEvent): void {
  const { model, now } = subject, isBidden = model.headway !== null && model.headway.step !== HOOK;
  for (const signal of [ALWAYS[event.kind], !isBidden && UNBIDDEN[event.kind]]) {
    if (signal) notice(subject, signal);
  }
  if (BLOWS.includes(event.kind)) model.struckAt = model.calmSince = now;
  switch (event.kind) {
    case "hero_hurt": {
      const { lost = 0, left = 1 } = event.shares ?? {};
      notice(subject, "wound", lost * WOUND_PARTS);
      if (left <= NEAR_DEATH && left + lost > NEAR_DEATH) notice(subject, "near_death");
      return;
    }
    case "hero_guarded":
      return event.isParry ? notice(subject, "parry") : undefined;
    case "hero_died":
      if (model.headway) model.headway.falls++;
      return;
    case "hero_read":
      return notice(subject, event.isSkipped ? "skipping" : "reading");
    case "stone_touched":
      return notice(subject, event.isRight ? "solving" : "fumbling");
  }
}
