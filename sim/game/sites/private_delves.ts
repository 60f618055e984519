// A story can keep a site for its player's party, who then go into a copy that nobody else is in.
import { type HeroId, OVERWORLD, Records, type SiteId, Table } from "../../core/mod.ts";
import {
  copiesOf,
  type DelveId,
  floorOfSpace,
  isPrivate,
  siteOfDelve,
} from "../../land/sites/site_plan.ts";
import { Shelf } from "../../story/shelf.ts";
import { World } from "../world.ts";
import { delverKey, delversIn, siteStatesIn } from "./state.ts";

export interface PrivateDelve {
  owner: HeroId;
  /** All who have been inside, whose records of it go when it does. */
  delvers: HeroId[];
}

export function privateDelvesIn(records: Records): Table<DelveId, PrivateDelve> {
  return records.table("private_delves");
}

function ownDelveOf({ records }: World, hero: HeroId, site: SiteId): DelveId | undefined {
  return privateDelvesIn(records).entries()
    .find(([id, { owner }]) => owner === hero && siteOfDelve(id) === site)?.[0];
}

/** If every copy is taken, the site that all share must do. */
function openDelve({ records }: World, owner: HeroId, site: SiteId): DelveId {
  const delves = privateDelvesIn(records), id = copiesOf(site).find((id) => !delves.find(id));
  if (id) delves.put(id, { owner, delvers: [] });
  return id ?? site;
}

/** Where a site's door leads for a hero. `party` holds the hero, unless it is empty. */
export function delveFor(
  world: World,
  { hero, site, party }: { hero: HeroId; site: SiteId; party: readonly HeroId[] },
): DelveId {
  const { records, folk } = world, shelf = new Shelf(records);
  const purse = floorOfSpace(folk.heroes.get(hero).lostPurse?.spot.space ?? OVERWORLD);
  if (purse?.site === site && isPrivate(purse.delve)) return purse.delve;
  const isKeptFor = (each: HeroId): boolean =>
    shelf.openOf(each).some(({ privateSite }) => privateSite === site);
  const keepers = (party.length > 0 ? party : [hero]).filter(isKeptFor);
  const isUncleared = (id: DelveId): boolean => !siteStatesIn(records).find(id)?.clearedAt;
  const begun = keepers.flatMap((each) => ownDelveOf(world, each, site) ?? []).find(isUncleared);
  if (begun) return begun;
  const owner = keepers.includes(hero)
    ? hero
    : keepers.find((each) => !ownDelveOf(world, each, site));
  return owner === undefined
    ? site
    : ownDelveOf(world, owner, site) ?? openDelve(world, owner, site);
}

/** One who logged out in a copy that has since been forgotten is given it afresh. */
export function signIn({ records }: World, id: DelveId, hero: HeroId): void {
  const delves = privateDelvesIn(records), { owner = hero, delvers = [] } = delves.find(id) ?? {};
  if (!delvers.includes(hero)) delves.put(id, { owner, delvers: [...delvers, hero] });
}

export function forgetDelve({ records, land }: World, id: DelveId): void {
  for (const hero of privateDelvesIn(records).find(id)?.delvers ?? []) {
    delversIn(records).delete(delverKey(hero, id));
  }
  privateDelvesIn(records).delete(id);
  land.sites.forget(id);
}
