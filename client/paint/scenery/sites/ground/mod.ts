import type { SiteFloor } from "../../../../../sim/land/chunk.ts";
import { Ground, Prop } from "../../../../../sim/land/mod.ts";
import type { Easel, Layer } from "../../ground/easel.ts";
import { masonryNumberOf, masonryOf } from "../masonry.ts";
import { FACINGS } from "./facings.ts";
import { COVERINGS, layWayOut, overgrow, pave, shadeByWalls } from "./floors.ts";
import { HOLLOWS, ripplesOn } from "./hollows.ts";
import { Plot } from "./plot.ts";
import { carveWall, raiseWall } from "./walls.ts";

/** Paints a chunk of a site's floor, and gives the frames of its water. */
export function paintSiteFloor(easel: Easel, site: SiteFloor): Layer[] {
  const masonry = masonryOf(masonryNumberOf(site)), face = FACINGS[masonry.facing](masonry);
  const plots = Plot.allOf(easel, masonry);
  for (const plot of plots) {
    if (!plot.isWall(0, 0)) {
      layFloor(plot);
      continue;
    }
    raiseWall(plot, face);
    carveWall(plot);
  }
  return ripplesOn(plots);
}

function layFloor(plot: Plot): void {
  const ground = plot.groundAt(0, 0), hollow = HOLLOWS[ground];
  if (ground === Ground.doorway && plot.propAt(0, 0) === Prop.none) return layWayOut(plot);
  pave(plot);
  if (hollow) return hollow(plot);
  (COVERINGS[ground] ?? overgrow)(plot);
  shadeByWalls(plot);
}
