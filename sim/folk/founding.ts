import type { PlaceId, Random, Records } from "../core/mod.ts";
import type { SettlementPlan } from "../land/plan.ts";
import type { Lore } from "../lore/mod.ts";
import { Namer } from "./life/naming.ts";
import { openFolk } from "./people.ts";
import { nationOfStyle } from "./vocabulary.ts";

interface Founding {
  records: Records;
  lore: Lore;
  random: Random;
}

const WOOD_RADIUS_TILES = 14;

/** Gives each settlement's wood a name in the tongue of its founders. */
export function nameWoods(plans: readonly SettlementPlan[], founding: Founding): void {
  const { records, lore, random } = founding, { places } = openFolk(records);
  const namer = new Namer(lore, random);
  for (const { id: settlement, style, wood: centre } of plans) {
    const id = records.nextId<PlaceId>("places");
    const name = namer.fresh(nationOfStyle(lore, style).woodNames);
    places.put(id, {
      id,
      name,
      biome: "forest",
      centre,
      radiusTiles: WOOD_RADIUS_TILES,
      settlement,
    });
  }
}
