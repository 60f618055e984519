import type { SiteId } from "../core/mod.ts";
import { sitePastsIn } from "../folk/sites/mod.ts";
import type { World } from "./world.ts";

export function wordsOnTablet(
  { records }: World,
  { site }: { site: SiteId; index: number; isByGoal: boolean },
): string[] {
  return [sitePastsIn(records).get(site).name];
}
