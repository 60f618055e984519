import type { HeroId } from "../core/mod.ts";
import type { Story } from "./shelf.ts";
import type { Theatre } from "./telling.ts";

export function areLit({ stones }: Readonly<Story>): boolean {
  return !!stones && stones.lit === stones.ring.length;
}

/** The right stone lights, and any other puts them all out. Null if it was lit already. */
export function touchStone(
  { shelf, stage }: Theatre,
  { hero, story }: { hero: HeroId; story: Readonly<Story> },
  sign: string,
): boolean | null {
  const { stones } = story, at = stones?.ring.findIndex((stone) => stone.sign === sign) ?? -1;
  if (!stones || at < stones.lit) return null;
  const isRight = at === stones.lit;
  shelf.put(hero, { ...story, stones: { ...stones, lit: isRight ? at + 1 : 0 } });
  stage.events.emit({ kind: "stone_touched", hero, isRight });
  return isRight;
}
