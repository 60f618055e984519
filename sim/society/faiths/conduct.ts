import { creaturesOf } from "../../action/vocabulary.ts";
import { baseOf, type HeroId, isNight, type WorldEvent } from "../../core/mod.ts";
import type { Lore } from "../../lore/mod.ts";

/** What a player can be seen to do, by a god or by the law. */
export const ACTS = [
  "slaying",
  "hunting",
  "suffering",
  "parrying",
  "blocking",
  "cutting",
  "making",
  "using",
  "buying",
  "selling",
  "giving",
  "talking",
  "helping",
  "forsaking",
  "serving",
  "visiting",
  "sleeping",
  "delving",
  "looting",
  "clearing",
  "curing",
  "striking",
  "felling",
  "robbing",
] as const;
export type Act = typeof ACTS[number];

export interface Doing {
  hero: HeroId;
  act: Act;
  /** A creature, an item or a harvest, by its name in the lore. */
  subject: string | null;
  isNight: boolean;
}

/** A kind of doing. With no `subjects`, it is that act done to anything. */
export interface Conduct {
  act: Act;
  subjects: string[];
  hours: "day" | "night" | null;
}

const PLAIN_ACTS: Partial<Record<WorldEvent["kind"], Act>> = {
  hero_hurt: "suffering",
  hero_made: "making",
  hero_talked: "talking",
  duty_done: "serving",
  hero_visited: "visiting",
  hero_slept: "sleeping",
  site_entered: "delving",
  chest_opened: "looting",
  site_cleared: "clearing",
  leak_sealed: "curing",
  soldier_felled: "slaying",
  hero_robbed: "robbing",
};

function actIn(event: WorldEvent, lore: Lore): [Act, subject?: string] | undefined {
  switch (event.kind) {
    case "hero_killed": {
      const isGame = creaturesOf(lore).get(event.creature)?.family === "grazer";
      return [isGame ? "hunting" : "slaying", event.creature];
    }
    case "hero_guarded":
      return [event.isParry ? "parrying" : "blocking"];
    case "hero_harvested":
      return ["cutting", event.harvest];
    case "hero_spent":
      return ["using", event.item];
    case "hero_bought":
      return ["buying", baseOf(event.amount.good)];
    case "hero_sold":
      return ["selling", baseOf(event.amount.good)];
    case "hero_gave":
      return ["giving", baseOf(event.amount.good)];
    case "hero_assaulted":
      return [event.isStunned ? "felling" : "striking"];
    case "quest_ended":
      return event.succeeded ? ["helping"] : event.isAbandoned ? ["forsaking"] : undefined;
    default: {
      const act = PLAIN_ACTS[event.kind];
      return act && [act];
    }
  }
}

/** What an event shows a player to have done, if anything. */
export function doingIn(event: WorldEvent, lore: Lore): Doing | null {
  const night = isNight(event.time);
  if (event.kind === "leak_lifted" && event.by !== null) {
    return { hero: event.by, act: "curing", subject: null, isNight: night };
  }
  const [act, subject = null] = "hero" in event && actIn(event, lore) || [];
  return act && "hero" in event ? { hero: event.hero, act, subject, isNight: night } : null;
}

export function isCaseOf({ act, subjects, hours }: Conduct, doing: Omit<Doing, "hero">): boolean {
  return act === doing.act && (subjects.length === 0 || subjects.includes(doing.subject ?? "")) &&
    (hours === null || (hours === "night") === doing.isNight);
}

/** Whether one deed could be a case of both. */
export function overlap(a: Conduct, b: Conduct): boolean {
  const isAnything = a.subjects.length === 0 || b.subjects.length === 0;
  return a.act === b.act && (a.hours ?? b.hours) === (b.hours ?? a.hours) &&
    (isAnything || a.subjects.some((subject) => b.subjects.includes(subject)));
}
