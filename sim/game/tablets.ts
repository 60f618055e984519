import type { SiteId } from "../core/mod.ts";
import { sitePastsIn } from "../folk/sites/mod.ts";
import { inscribed, tidingsOf } from "../folk/sites/wording.ts";
import { narration } from "../story/vocabulary/declarations.ts";
import type { World } from "./world.ts";

/** So that one site does not begin its scrawls where the next does. */
const SCRAWLS_APART = 5;

export interface Tablet {
  site: SiteId;
  /** Among its site's, from 0. */
  index: number;
  isByGoal: boolean;
}

/**
 * The lines on a tablet inside a site. They tell its story in order and then name its dead, and any more
 * are scrawled on. However
 * few there are, the one by the goal tells the end.
 */
export function wordsOnTablet(world: World, { site, index, isByGoal }: Tablet): string[] {
  const lines = isByGoal ? inscribed(world, "goal", { site }) : chapterOf(world, site, index);
  return lines.length > 0 ? lines : [narration(world.lore, "worn")];
}

function chapterOf(world: World, site: SiteId, index: number): string[] {
  const { relic, dead } = sitePastsIn(world.records).get(site);
  const chapters = inscribed(world, "tablet", { site })
    .toSpliced(1, 0, ...relic === null ? [] : inscribed(world, "relic", { site }));
  if (index < chapters.length) return chapters.slice(index, index + 1);
  // The founder is first among the dead, and has the last tablet.
  const turn = index - chapters.length, deceased = dead[turn + 1];
  if (deceased !== undefined) return inTurn(inscribed(world, "dead", { site, deceased }), turn);
  return inTurn(tidingsOf(world, "scrawl", { site }), SCRAWLS_APART * site + turn);
}

function inTurn(lines: string[], turn: number): string[] {
  return lines.slice(turn % lines.length).slice(0, 1);
}
