import { centreOf, distance, type HeroId, type SettlementId, TILE } from "../../core/mod.ts";
import { cheapestFirst } from "../../land/area.ts";
import { type Faction, type FactionId, liegemenIn } from "../../society/factions/faction.ts";
import { heartOf, type Holding, keyOfHolding } from "../../society/factions/holdings.ts";
import { factionsAt } from "../../society/factions/membership.ts";
import { factionOf } from "../../society/factions/service.ts";
import { pointTheWay } from "../../story/guidance.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import { keyOfCamp } from "../standards/mod.ts";
import type { World } from "../world.ts";

const SPEAKING_REACH = 4 * TILE;

/** A player at the factions' panel, and where they stand. */
export interface Visit {
  polity: Polity;
  world: World;
  body: HeroBody;
  hero: HeroId;
  own: Readonly<Faction> | undefined;
  /** The settlement that they are in, or the nearest. */
  here: SettlementId;
  /** The one at whose banner they stand. */
  holding: Readonly<Holding> | undefined;
  /** Those with whom they can do business: at a banner, all who have people there; and any whose member is by. */
  atHand: FactionId[];
}

export function nearestSettlementTo({ land, plan }: World, body: HeroBody): SettlementId {
  const at = land.outdoorsOf(body);
  const town = land.settlementAround(body) ??
    cheapestFirst(plan.settlements, ({ centre }) => distance(at, centreOf(centre)))[0];
  if (!town) throw new RangeError("The land has no settlement.");
  return town.id;
}

export function visitOf(polity: Polity, body: HeroBody): Visit {
  const { world, standards, people } = polity, { hero } = body, near = standards.atHand(body);
  const holding = near.find((each) => each.holding)?.holding;
  const atHand = [
    ...!holding
      ? []
      : holding.site === null
      ? factionsAt(world, holding.settlement)
      : [holding.holder],
    ...near.flatMap(({ band }) => band ?? []),
    ...people.near(body, SPEAKING_REACH).flatMap(({ person }) =>
      liegemenIn(world.records).find(person) ?? []
    ),
  ];
  const own = factionOf(world.records, hero), here = nearestSettlementTo(world, body);
  return { polity, world, body, hero, own, here, holding, atHand };
}

export function pointToBanner(
  { polity, world, hero }: Pick<Visit, "polity" | "world" | "hero">,
  place: Pick<Holding, "settlement" | "site">,
  name: string,
): string {
  const { settlement, site } = place, key = keyOfHolding(site === null ? { settlement } : { site });
  pointTheWay(world.records, hero, {
    name,
    spot: polity.standards.spotOf(key, heartOf(world, place)),
  });
  return `The pointer leads to ${name}.`;
}

/** Points to the nearest place where a faction does business. */
export function pointToFaction(visit: Visit, { id, nature, seat }: Readonly<Faction>): string {
  const { polity, world, hero, here } = visit, { folk, plan, land, records } = world;
  if (nature === "band") {
    const name = `the camp in the wood of ${folk.settlements.get(seat).name}`;
    pointTheWay(records, hero, {
      name,
      spot: polity.standards.spotOf(keyOfCamp(id), land.settlement(seat).wood),
    });
    return `The pointer leads to ${name}.`;
  }
  const from = centreOf(land.settlement(here).centre);
  const settlement =
    cheapestFirst(plan.settlements, ({ centre }) => distance(from, centreOf(centre)))
      .find((town) => factionsAt(world, town.id).includes(id))?.id ?? seat;
  return pointToBanner(
    visit,
    { settlement, site: null },
    `the banner in ${folk.settlements.get(settlement).name}`,
  );
}
