import { distance, type HeroId, TILE } from "../core/mod.ts";
import { bloodBetween, termForBlood } from "../folk/kinship/mod.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { World } from "./world.ts";

const REACH = 24 * TILE;
const MOST_TAGGED = 12;

/** A third cousin. Further off, every compatriot would wear a tag. */
const MOST_BIRTHS = 8;

/** The players near a hero who are their kin, each with the word for it. */
export function kinTagsFor(
  body: HeroBody,
  { world: { folk }, foreground }: { world: World; foreground: Foreground },
): [body: number, tie: string][] {
  const heroOf = (id: HeroId) => folk.heroes.get(id);
  return foreground.heroesNear(body, REACH)
    .sort((a, b) => distance(body, a) - distance(body, b)).slice(0, 1 + MOST_TAGGED)
    .sort((a, b) => a.id - b.id)
    .flatMap((other) => {
      const blood = bloodBetween(folk, [heroOf(body.hero), heroOf(other.hero)], MOST_BIRTHS);
      return blood ? [[other.id, `your ${termForBlood(blood)}`]] : [];
    });
}
