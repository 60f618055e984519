import type { HeroId } from "../../core/mod.ts";
import { isNewcomer } from "../../folk/blights.ts";
import type { Ledgers } from "../../folk/round.ts";
import { livingFactionsIn } from "../../society/factions/faction.ts";
import { areAtWar, areFriends } from "../../society/factions/relations.ts";
import { serviceOf } from "../../society/factions/service.ts";
import {
  type Campaign,
  campaignsIn,
  type Flank,
  FLANKS,
  opposite,
} from "../../society/war/campaign.ts";
import type { HeroBody } from "../foreground.ts";
import type { World } from "../world.ts";

/** The side that a player is on in a campaign: by their faction, or else by their own choice. */
export function flankOf(
  ledgers: Ledgers,
  hero: HeroId,
  campaign: Readonly<Campaign>,
): Flank | undefined {
  const { faction: own } = serviceOf(ledgers.records, hero);
  const isBound = (flank: Flank): boolean =>
    own !== null && areFriends(ledgers, [own, campaign[flank].faction]) &&
    areAtWar(ledgers, [own, campaign[opposite(flank)].faction]);
  return FLANKS.find(isBound) ?? FLANKS.find((flank) => campaign[flank].volunteers.includes(hero));
}

/** The factions whose soldiers would fight a player. */
export function foesOf(ledgers: Ledgers, hero: HeroId): number[] {
  const { records } = ledgers, { faction: own } = serviceOf(records, hero);
  const sworn = own === null
    ? []
    : livingFactionsIn(records).filter(({ id }) => areAtWar(ledgers, [own, id]));
  const chosen = campaignsIn(records).values().flatMap((campaign) =>
    FLANKS.filter((flank) => campaign[flank].volunteers.includes(hero)).map((flank) =>
      campaign[opposite(flank)].faction
    )
  );
  return [...new Set([...sworn.map(({ id }) => id), ...chosen])];
}

/** Two players whose factions are at war, outside any settlement. A newcomer is nobody's enemy. */
export function areEnemiesInTheField(world: World, pair: readonly [HeroBody, HeroBody]): boolean {
  const [ours, theirs] = pair.map(({ hero }) => serviceOf(world.records, hero).faction);
  return !!ours && !!theirs && areAtWar(world, [ours, theirs]) &&
    pair.every((body) =>
      !world.land.settlementAround(body) && !isNewcomer(world.folk.heroes.get(body.hero))
    );
}
