import {
  addGoods,
  type HouseholdId,
  type PlaceId,
  type Random,
  type Records,
  type SettlementId,
  type Stock,
} from "../core/mod.ts";
import type { BuildingPlan, SettlementPlan } from "../land/plan.ts";
import { drawWords, type Lore } from "../lore/mod.ts";
import { raiseFamily, type Roots } from "./families.ts";
import { Namer } from "./life/naming.ts";
import { openFolk } from "./people.ts";
import { nationOfStyle, nationsOf, tradesOf } from "./vocabulary.ts";

interface Founding {
  records: Records;
  lore: Lore;
  random: Random;
}

const WOOD_RADIUS_TILES = 14;
const NAME_TRIES = 20;

/** Names each planned settlement and its wood, and moves a family in under every roof. */
export function foundSettlements(plans: readonly SettlementPlan[], founding: Founding): void {
  const { records, lore, random } = founding;
  const { settlements, places } = openFolk(records);
  const taken = new Set<string>();

  function freshName(table: string): string {
    let name = drawWords(lore, table, random);
    for (let i = 0; i < NAME_TRIES && taken.has(name); i++) name = drawWords(lore, table, random);
    taken.add(name);
    return name;
  }

  for (const plan of plans) {
    const nation = [...nationsOf(lore).values()].find(({ style }) => style === plan.style);
    if (!nation) throw new Error(`The lore has no nation whose style is ${plan.style}.`);
    const { id, centre } = plan;
    settlements.put(id, { id, name: freshName(nation.settlementNames), nation: nation.id, centre });
    const wood = records.nextId<PlaceId>("places");
    places.put(wood, {
      id: wood,
      name: freshName(nation.woodNames),
      biome: "forest",
      centre: plan.wood,
      radiusTiles: WOOD_RADIUS_TILES,
      settlement: id,
    });
    const village = { ...founding, nation, namesInUse: new Set<string>() };
    for (const building of plan.buildings) moveIn(building, { ...village, settlement: id });
  }
}

function moveIn(
  building: BuildingPlan,
  { settlement, ...founding }: Omit<Roots, "household"> & { settlement: SettlementId },
): void {
  const { records, lore, random } = founding;
  const household = records.nextId<HouseholdId>("households");
  const family = raiseFamily({ ...founding, household });
  const trades = [...tradesOf(lore).values()].filter(({ worksAt }) => worksAt === building.kind);
  const stock: Stock = {};
  const [worker] = family;
  if (worker && trades.length > 0) {
    const trade = random.pick(trades);
    worker.trade = trade.id;
    for (const { good, count } of trade.startsWith) {
      addGoods(stock, { good, count: random.within(count) });
    }
  }
  openFolk(records).households.put(household, {
    id: household,
    settlement,
    home: building.id,
    members: family.map(({ id }) => id),
    stock,
  });
}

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
