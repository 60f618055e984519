import type { Random, Records, Table } from "../core/mod.ts";
import { apart, cheapestFirst } from "../land/area.ts";
import { type LandPlan, type Region, type RegionKind, regionsOf } from "../land/mod.ts";
import type { Lore } from "../lore/mod.ts";
import type { Nation } from "./kinds.ts";
import { Namer } from "./life/naming.ts";
import { nationOfStyle } from "./vocabulary.ts";

export type NamedRegion = Region & { name: string };

export function regionsIn(records: Records): Table<number, NamedRegion> {
  return records.table("regions");
}

/** Names each range, lake, river and tract in the tongue of those who live nearest to it. */
export function nameRegions(
  land: LandPlan,
  { records, lore, random }: { records: Records; lore: Lore; random: Random },
): void {
  const namer = new Namer(lore, random);
  for (const region of regionsOf(land)) {
    const [nearest] = cheapestFirst(land.settlements, ({ centre }) => apart(centre, region.centre));
    if (!nearest) continue;
    const name = namer.fresh(tableFor(region.kind, nationOfStyle(lore, nearest.style)));
    regionsIn(records).put(records.nextId("regions"), { ...region, name });
  }
}

function tableFor(kind: RegionKind, nation: Nation): string {
  if (kind === "mountains") return nation.mountainNames;
  if (kind === "river") return nation.riverNames;
  if (kind === "lake") return nation.lakeNames;
  const isWooded = kind === "forest" || kind === "taiga";
  return nation.tractNames[kind] ?? (isWooded ? nation.woodNames : nation.regionNames);
}
