import { type Area, grown } from "../area.ts";
import { APRON, CHUNK, type Chunk, type ChunkPlace } from "../chunk.ts";
import { Patch } from "../patch.ts";
import type { SiteLayout } from "./layout.ts";
import { secretsOn } from "./secrets.ts";
import { floorOfSpace, type SitePlan } from "./site_plan.ts";

/** A chunk of one of a site's floors, as it stands untouched. It is void beyond the floor. */
export function floorChunk(site: SitePlan, layout: SiteLayout, place: ChunkPlace): Chunk {
  const own = { x: place.x * CHUNK, y: place.y * CHUNK, width: CHUNK, height: CHUNK };
  const patch = new Patch(grown(own, APRON));
  const floor = floorOfSpace(place.space)?.floor ?? 0, tiles = layout.floors[floor];
  patch.each(0, (x, y, index) => {
    if (!tiles || x < 0 || y < 0 || x >= tiles.width || y >= tiles.height) return;
    patch.ground[index] = tiles.ground[y * tiles.width + x] ?? 0;
    patch.prop[index] = tiles.prop[y * tiles.width + x] ?? 0;
  });
  const dark = layout.rooms
    .filter((room) => room.floor === floor && layout.graph.rooms[room.id]?.isDark)
    .map(({ area }) => area).filter((area) => overlap(area, patch.area));
  const secrets = secretsOn(layout, floor)
    .filter((areas) => areas.some((area) => overlap(area, patch.area)));
  const { ground, prop, level, biome } = patch, { space, x, y } = place;
  const seen = { kind: site.kind, form: site.form, style: site.style, floor, dark, secrets };
  return { space, x, y, ground, prop, level, biome, buildings: [], room: null, site: seen };
}

function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
