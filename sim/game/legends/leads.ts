import { bearingOf, pacesBetween } from "../../core/bearings.ts";
import { type AnnalId, centreOf, type HeroId, type Tile, tileOf } from "../../core/mod.ts";
import { openAnnals } from "../../folk/annals.ts";
import { acquaintanceOf, learnOf, sitePastsIn } from "../../folk/sites/mod.ts";
import { tidingOf } from "../../folk/sites/wording.ts";
import type { SitePlan } from "../../land/mod.ts";
import { isInPrivate, SITE_ROOMS } from "../../land/sites/site_plan.ts";
import { sitesNear } from "../../land/sites/whereabouts.ts";
import { tierFitFor } from "../boards/suggestion.ts";
import type { HeroBody } from "../foreground.ts";
import type { World } from "../world.ts";
import { seekSite } from "./seeking.ts";

// What can be read that leads to a site. Each puts it on the reader's map, and gives what it says.

/** Somebody has scratched a site's name on any signpost this near to it. */
const SIGNPOST_REACH_TILES = 110;

interface Reader {
  hero: HeroId;
  tile: Tile;
}

function lead(
  world: World,
  occasion: "map" | "signpost" | "memorial",
  { hero, tile, to: { id: site, entrance } }: Reader & { to: SitePlan },
): string {
  const from = centreOf(tile), to = centreOf(entrance);
  learnOf(world.records, { hero, site, how: "heard" });
  return tidingOf(world, occasion, {
    site,
    bearing: bearingOf(from, to),
    paces: pacesBetween(from, to),
  });
}

export function leadOnSignpost(world: World, reader: Reader): string | null {
  const [to] = sitesNear(world.plan, reader.tile, SIGNPOST_REACH_TILES);
  return to ? lead(world, "signpost", { ...reader, to }) : null;
}

/** A memorial names a site that came of its event. */
export function leadOnMemorial(world: World, annal: AnnalId, reader: Reader): string | null {
  const { records, plan } = world, { events } = openAnnals(records);
  const to = sitesNear(plan, reader.tile).find(({ id }) => {
    const { rise, fall } = sitePastsIn(records).get(id);
    return [rise, fall].some((each) => events.get(each).causes.includes(annal));
  });
  return to ? lead(world, "memorial", { ...reader, to }) : null;
}

/**
 * A map is of the nearest site that its reader has not heard of, and takes their pointer. It is of
 * a village's own small one, or of one beyond their measure, only when no other is left. Null if they know them all.
 */
export function leadOnMap(world: World, body: HeroBody): string | null {
  const { records, plan, land } = world, { hero } = body, { x, y } = land.outdoorsOf(body);
  const tile: Tile = [tileOf(x), tileOf(y)];
  const unknown = sitesNear(plan, tile).filter(({ id }) =>
    !acquaintanceOf(records, { hero, site: id })
  );
  const large = unknown.filter(({ rooms }) => rooms > SITE_ROOMS.fewest);
  const most = tierFitFor(world.folk.heroes.get(hero).kit);
  const to = large.find(({ tier }) => tier <= most) ?? large[0] ?? unknown[0];
  if (!to) return null;
  const text = lead(world, "map", { hero, tile, to });
  // In their first site, a newcomer needs the pointer for the lesson.
  if (!isInPrivate(body)) seekSite(world, { hero, site: to.id });
  return text;
}
