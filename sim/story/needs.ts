import { countOf } from "../core/mod.ts";
import { type Condition, type Declaration, entryOf, type Noun } from "../lore/mod.ts";
import { questOf, waitsOf } from "./script.ts";
import { type Story, withCount } from "./shelf.ts";
import type { Telling } from "./telling.ts";
import { GAME_VOCABULARY } from "./vocabulary.ts";

/** A role that is filled by what someone lacks, and so can be met without the player. */
interface Need {
  role: string;
  noun: Noun;
  value: unknown;
}

export function isNeed(noun: string): boolean {
  return entryOf(GAME_VOCABULARY.nouns, noun).lapse !== undefined;
}

export function castsNeed({ setup }: Declaration): boolean {
  return setup.some((line) => line.op === "cast" && isNeed(line.query.noun));
}

function needsOf({ roles }: Readonly<Story>): Need[] {
  return roles.filter(([, { noun }]) => isNeed(noun))
    .map(([role, { noun, value }]) => ({
      role,
      noun: entryOf(GAME_VOCABULARY.nouns, noun),
      value,
    }));
}

/** Why a story's need arose, and then what led to that. */
export function reasonsFor(telling: Telling, story: Readonly<Story>): string[] {
  return needsOf(story).flatMap(({ noun, value }) => noun.reasons?.(telling, value) ?? []);
}

/** Ticks until the world stops waiting for a story's need to be met. */
export function ticksSparedFor(telling: Telling, story: Readonly<Story>): number[] {
  return needsOf(story).flatMap(({ noun, value }) => noun.ticksLeft?.(telling, value) ?? []);
}

/** The needs that have ended without the story's knowing, each with how it ended. */
export function lapsesOf(telling: Telling, story: Readonly<Story>): Map<string, string> {
  return new Map(
    needsOf(story).flatMap(({ role, noun, value }) => {
      const how = countOf(story.fired, keyOfLapse(role)) ? null : noun.lapse?.(telling, value);
      return how ? [[role, how] as const] : [];
    }),
  );
}

/** The story, going on in the knowledge that these needs have ended. */
export function knowing(story: Readonly<Story>, roles: readonly string[]): Story {
  const fired = roles.reduce((all, role) => withCount(all, keyOfLapse(role), 1), story.fired);
  return { ...story, fired };
}

/** Whether the story has a `when` of its own about that role. */
export function providesFor({ lore }: Telling, story: Readonly<Story>, role: string): boolean {
  return waitsOf(questOf(lore, story), story).some(({ handler }) =>
    handler.op === "when" && handler.events.length === 0 && isAbout(handler.condition, role)
  );
}

function isAbout(condition: Condition, role: string): boolean {
  if ("parts" in condition) return condition.parts.some((part) => isAbout(part, role));
  if (condition.op === "not") return isAbout(condition.of, role);
  const subject = condition.op === "relation" ? condition.args[0] : undefined;
  return subject?.op === "role" && subject.name === role;
}

/** Like the key of a quest's own handler, it outlasts the step. */
function keyOfLapse(role: string): string {
  return `quest lapse of ${role}`;
}
