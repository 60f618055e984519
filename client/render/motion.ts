const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the player has asked to be spared shakes and flickers. */
export function prefersStillness(): boolean {
  return REDUCED.matches;
}
