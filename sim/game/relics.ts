import type { HeroId, SiteId } from "../core/mod.ts";
import type { World } from "./world.ts";

export function takeRelic(
  _world: World,
  _finding: { hero: HeroId; site: SiteId },
): { title: string; text: string } | null {
  return null;
}
