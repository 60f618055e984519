import { distance, type HeroId, TILE } from "../core/mod.ts";
import { bloodBetween, termForBlood } from "../folk/kinship/mod.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { World } from "./world.ts";

const REACH = 24 * TILE;
const MOST_TAGGED = 12;

/** A third cousin. Further off, every compatriot would wear a tag. */
const MOST_BIRTHS = 8;

/** Forebears never change, and a search through them is long, so each pair is looked into once. */
const tiesByBody = new WeakMap<HeroBody, Map<HeroId, string | null>>();

/** The players near a hero who are their kin, each with the word for it. */
export function kinTagsFor(
  body: HeroBody,
  { world: { folk }, foreground }: { world: World; foreground: Foreground },
): [body: number, tie: string][] {
  const ties = tiesByBody.get(body) ?? new Map<HeroId, string | null>();
  tiesByBody.set(body, ties);
  const tieTo = (other: HeroId): string | null => {
    const pair = [folk.heroes.get(body.hero), folk.heroes.get(other)] as const;
    const blood = bloodBetween(folk, pair, MOST_BIRTHS);
    return blood && `your ${termForBlood(blood)}`;
  };
  return foreground.heroesNear(body, REACH)
    .sort((a, b) => distance(body, a) - distance(body, b)).slice(0, 1 + MOST_TAGGED)
    .sort((a, b) => a.id - b.id)
    .flatMap((other) => {
      if (!ties.has(other.hero)) ties.set(other.hero, tieTo(other.hero));
      const tie = ties.get(other.hero);
      return tie ? [[other.id, tie]] : [];
    });
}
