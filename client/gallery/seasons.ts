import { SEASONS } from "../../sim/core/mod.ts";
import { Prop } from "../../sim/land/mod.ts";
import { sampleBuildings } from "../paint/scenery/gallery.ts";
import { paintBuilding, paintProp } from "../paint/scenery/mod.ts";
import { inSeason } from "../paint/scenery/seasons.ts";
import { type Hall, still, upTo } from "./hall.ts";

const SHOWN = [
  "oak",
  "birch",
  "willow",
  "appleTree",
  "fir",
  "pine",
  "bush",
  "tallGrass",
  "rock",
] as const;
const VARIANTS = 2;

export function seasonsHall(): Hall {
  const props = SEASONS.flatMap((season) =>
    SHOWN.flatMap((name) =>
      upTo(VARIANTS).flatMap((variant) => {
        const prop = Prop[name], [sprite] = paintProp(prop, variant)?.frames ?? [];
        const dressed = sprite && inSeason(sprite, { prop, variant, season, biome: "meadow" });
        return dressed ? [still(`${name}, ${season}`, dressed)] : [];
      })
    )
  );
  const buildings = sampleBuildings().filter(({ variant }) => variant === 0).map((building) =>
    still(`${building.style} ${building.kind}`, paintBuilding(building, { isSnowy: true }).sprite)
  );
  return { title: "Seasons", exhibits: [...props, ...buildings] };
}
