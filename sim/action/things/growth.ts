import { type Attribute, ATTRIBUTES, type Kit } from "../../folk/kit.ts";

export const MOST_RAISED = 20;
const MOST_LEVEL = 1 + MOST_RAISED * ATTRIBUTES.length;

/** Each level costs this much more experience than the one before. */
const LEVEL_STEP = 40;
const FIRST_LEVEL_COST = 60;

/** All the experience that it takes to reach a level. A new hero is of level 1. */
export function experienceFor(level: number): number {
  const gained = level - 1;
  return gained * FIRST_LEVEL_COST + LEVEL_STEP * gained * (gained - 1) / 2;
}

export function levelOf({ experience }: Pick<Kit, "experience">): number {
  let level = 1;
  while (level < MOST_LEVEL && experience >= experienceFor(level + 1)) level++;
  return level;
}

/** Each level gives one point. */
export function pointsToSpend(kit: Readonly<Kit>): number {
  return ATTRIBUTES.reduce((left, attribute) => left - kit.raised[attribute], levelOf(kit) - 1);
}

export function canRaise(kit: Readonly<Kit>, attribute: Attribute): boolean {
  return pointsToSpend(kit) > 0 && kit.raised[attribute] < MOST_RAISED;
}
