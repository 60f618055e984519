import type { Family } from "../annals.ts";
import type { Entry, Feud, Past } from "./past.ts";

const HOTTEST = 100;

/** One house takes an event as a wrong done by another. Nobody can hold it against their own. */
export function resent(
  past: Past,
  cause: Entry,
  { holder, against, heat }: { holder: Family; against: Family; heat: number },
): Feud | null {
  if (holder === against) return null;
  const stead = cause.cast.here;
  let feud = past.feuds.find((each) => each.holder === holder && each.against === against);
  if (!feud) past.feuds.push(feud = { holder, against, stead, cause, heat: 0 });
  return Object.assign(feud, { stead, cause, heat: Math.min(HOTTEST, feud.heat + heat) });
}
