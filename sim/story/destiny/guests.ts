import { type HeroId, isWithin, TILE } from "../../core/mod.ts";
import type { Story } from "../shelf.ts";
import type { Theatre } from "../telling.ts";

export const GUEST_REACH_TILES = 20;

/** The player who has agreed to a part in this chapter, if they are here to play it. */
export function guestAtHand(
  { stage: { folk }, present, hero, story }:
    & Pick<Theatre, "stage" | "present">
    & { hero: HeroId; story: Readonly<Story> | null },
): HeroId | null {
  const guest = story?.chapter?.guest ?? null;
  if (guest === null || present?.has(guest) === false) return null;
  const [here, there] = [folk.heroes.get(hero).spot, folk.heroes.get(guest).spot];
  return isWithin(here, there, GUEST_REACH_TILES * TILE) ? guest : null;
}
