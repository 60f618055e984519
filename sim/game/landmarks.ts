import { centreOf, isWithin, TILE, tileOf } from "../core/mod.ts";
import { openAnnals } from "../folk/annals.ts";
import { settlementOf } from "../folk/people.ts";
import { sitePastsIn } from "../folk/sites/mod.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import type { RemainsPlan } from "../land/mod.ts";
import { sitesNear } from "../land/sites/whereabouts.ts";
import { capitalised } from "../lore/mod.ts";
import { SEEN_TILES } from "./explored.ts";
import type { HeroBody } from "./foreground.ts";
import type { Landmark } from "./messages.ts";
import type { World } from "./world.ts";

/** A player hears of the settlements this near, and of their woods. */
const KNOWN_REACH = 160 * TILE;
/** What history left is named only to one who is about to come on it. */
const REMAINS_REACH = 48 * TILE;
const SITE_APPROACH_TILES = 3;

/** The named places that a hero is told of where they stand. */
export function landmarksFor(world: World, body: HeroBody): Landmark[] {
  const { folk, land } = world, here = land.outdoorsOf(body);
  const near = land.settlements.around(here, { x: KNOWN_REACH, y: KNOWN_REACH })
    .filter(({ centre }) => isWithin(here, centreOf(centre), KNOWN_REACH));
  const native = land.settlement(settlementOf(folk, folk.heroes.get(body.hero)).id);
  const known = [...new Set([native, ...near])];
  const woods = known.flatMap(({ id }) => censusOf(folk).placesBySettlement.having(id))
    .map((id) => folk.places.get(id));
  const remains = land.remains.around(here, { x: REMAINS_REACH, y: REMAINS_REACH }).filter((
    { centre },
  ) => isWithin(here, centreOf(centre), REMAINS_REACH));
  const home = land.plots.of(body.hero)?.centre ?? world.homeOf(body.hero).door;
  const landmark = (
    kind: Landmark["kind"],
    { name, centre, radiusTiles }: Pick<RemainsPlan, "centre" | "radiusTiles"> & { name: string },
  ): Landmark => ({ name, kind, spot: centreOf(centre), radiusTiles });
  return [
    ...known.map((plan) =>
      landmark("settlement", { ...plan, name: folk.settlements.get(plan.id).name })
    ),
    ...woods.map((wood) => landmark("wood", wood)),
    ...remains.map((plan) => landmark("remains", { ...plan, name: nameOfRemains(world, plan) })),
    ...sitesNear(land.plan, [tileOf(here.x), tileOf(here.y)], SEEN_TILES).map((site) =>
      landmark("site", {
        name: capitalised(sitePastsIn(world.records).get(site.id).name),
        centre: site.entrance,
        radiusTiles: site.radiusTiles + SITE_APPROACH_TILES,
      })
    ),
    landmark("home", { name: "Home", centre: home, radiusTiles: 0 }),
  ];
}

/** A ruin goes by the name that it had, and all else by the event that left it. */
export function nameOfRemains({ records, folk }: World, { kind, annal }: RemainsPlan): string {
  const { title, settlements } = openAnnals(records).events.get(annal);
  const ruin = settlements.map((id) => folk.settlements.get(id))
    .find(({ abandoned }) => kind === "ruin" && abandoned !== null);
  return ruin ? `Ruins of ${ruin.name}` : title;
}
