import { isWithin, TILE } from "../../core/mod.ts";
import { nationsOf } from "../../folk/vocabulary.ts";
import { type Holding, holdingsIn, nameOfHolding } from "../../society/factions/holdings.ts";
import { factionOf, serviceOf } from "../../society/factions/service.ts";
import { bountyOf, chargesIn } from "../../society/law/crimes.ts";
import { campaignsIn } from "../../society/war/campaign.ts";
import type { HeroBody } from "../foreground.ts";
import type { Watch } from "../law/watch.ts";
import { spotOfCampaign } from "../war/marching.ts";
import { flankOf } from "../war/enemies.ts";
import type { World } from "../world.ts";
import { stateOfCampaign } from "./estates.ts";
import type { Plaque } from "./messages.ts";
import { progressOf } from "./serving.ts";

const SIEGE_REACH = 45 * TILE;

export function hasStakeIn(
  { records }: World,
  { hero }: HeroBody,
  { steward, holder }: Readonly<Holding>,
): boolean {
  const own = factionOf(records, hero);
  return steward === hero || own?.id === holder && own.charter !== null;
}

function siegePlaques(world: World, body: HeroBody): Plaque[] {
  return campaignsIn(world.records).values().flatMap((campaign): Plaque[] => {
    const holding = holdingsIn(world.records).get(campaign.target),
      own = factionOf(world.records, body.hero);
    const isOurs = hasStakeIn(world, body, holding) ||
      !!own?.charter && own.id === campaign.attack.faction;
    const isThere = holding.site === null &&
      world.land.settlementAround(body)?.id === holding.settlement;
    if (!isOurs && !isThere && !isWithin(body, spotOfCampaign(world, campaign), SIEGE_REACH)) {
      return [];
    }
    const hint = flankOf(world, body.hero, campaign) ? "" : " Press [factions] to take a side.";
    return [{
      title: `The siege of ${nameOfHolding(world, holding)}`,
      text: stateOfCampaign({ world }, campaign) + hint,
      tone: "alarm",
    }];
  }).take(2).toArray();
}

function bountyPlaques(world: World, body: HeroBody, watch: Watch): Plaque[] {
  const { records, land, folk, lore } = world,
    town = chargesIn(records).find(body.hero) && land.settlementAround(body);
  const nation = town && folk.settlements.get(town.id).nation,
    coin = nation ? bountyOf(records, { hero: body.hero, nation }) : 0;
  if (!nation || coin === 0) return [];
  const isPursued = watch.isAfter(body),
    title = `${isPursued ? "Wanted" : "Fined"} in ${nationsOf(lore).get(nation)?.name}`;
  const text = `${
    isPursued ? "The guards are coming. " : ""
  }Pay ${coin} coin at the banner in the square.`;
  return [{ title, text, tone: isPursued ? "alarm" : "plain" }];
}

export function plaquesFor(
  world: World,
  body: HeroBody,
  watch: Watch,
): Plaque[] {
  const { hero } = body,
    { duty } = serviceOf(world.records, hero),
    progress = duty && progressOf({ world, hero }, duty);
  return [
    ...siegePlaques(world, body),
    ...bountyPlaques(world, body, watch),
    ...duty && progress
      ? [
        {
          title: duty.title,
          text: duty.aim,
          tone: "plain",
          ...progress.need > 0 && { progress },
        } as const,
      ]
      : [],
  ];
}
