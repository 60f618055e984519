// A war band's course: the march, the camp, and the assault, where no player is near enough to see it.
import {
  type PersonId,
  type Random,
  type SettlementId,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_SEASON,
} from "../../core/mod.ts";
import { blockRoad, roadsOf } from "../../folk/economy/mod.ts";
import type { Route } from "../../folk/economy/roads.ts";
import { die } from "../../folk/lifetimes/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { underArmsIn } from "../../folk/under_arms.ts";
import type { Rank } from "../../land/plan.ts";
import { type FactionId, factionsIn, sovereignOf } from "../factions/faction.ts";
import { heraldSays, titled } from "../factions/herald.ts";
import {
  domainOf,
  handOver,
  type Holding,
  holdingsIn,
  isPlayers,
  nameOfHolding,
} from "../factions/holdings.ts";
import { dismiss, MENDING_TICKS, recruitsBy, recruitsIn } from "../factions/recruits.ts";
import { addCause, boundBy, editRelation, relationOf, relationsOf } from "../factions/relations.ts";
import { editService, shiftStanding } from "../factions/service.ts";
import { worksOf } from "../factions/works.ts";
import { proclaim } from "../proclaiming.ts";
import {
  type Campaign,
  type CampaignId,
  campaignsIn,
  type Flank,
  FLANKS,
  type Host,
} from "./campaign.ts";
import { ablestIn, type Muster } from "./musters.ts";

const MARCH_TILES_PER_HOUR = 90;
/** From a band's arrival to its assault. */
const CAMP_TICKS = { usual: 5 * TICKS_PER_HOUR, laid: TICKS_PER_HOUR / 3 };
/**
 * A player's holding is assaulted no sooner than `heard` after one who has a stake in it has been
 * told, or `unheard` after the band set out if none of them plays meanwhile.
 */
export const NOTICE_TICKS = { heard: 2 * TICKS_PER_DAY, unheard: 2 * TICKS_PER_SEASON } as const;
const LONGEST_ASSAULT_TICKS = 8 * TICKS_PER_HOUR;
const MILITIA: Record<Rank, number> = { hamlet: 3, village: 5, town: 8, capital: 0 };
/** Villagers turn out less readily for a company, and not at all for one that bleeds them. */
const COMPANY_MILITIA = { none: 3, light: 2, heavy: 0 };
/** A realm with less than this share of the land fights harder for the rest. */
const AT_BAY = { share: 0.4, soldiers: 4 };
const SOLDIERS_PER_ALLY = 2;
const CLASHES_AN_HOUR = 4;
const DEATH_CHANCE = 0.12;
const SPOILS = { renown: 8, standing: 12, opinion: -20 };

function hostOf(faction: FactionId, soldiers: PersonId[] = []): Host {
  return { faction, soldiers, volunteers: [], veterans: [], heldUntil: 0 };
}

function arm({ records }: Ledgers, faction: FactionId, people: PersonId[]): PersonId[] {
  for (const person of people) underArmsIn(records).put(person, faction);
  return people;
}

/** With no `march`, it is laid by players who are on the spot. */
export function launch(
  muster: Muster,
  { faction, target, march }: {
    faction: FactionId;
    target: Readonly<Holding>;
    march?: { from: SettlementId; route: Route; soldiers: number };
  },
): Readonly<Campaign> {
  const { records, time } = muster, id = records.nextId<CampaignId>("campaigns");
  const arrives = time +
    Math.ceil((march?.route.tiles ?? 0) / MARCH_TILES_PER_HOUR * TICKS_PER_HOUR);
  const isUnheard = isPlayers(records, target),
    war = boundBy(muster, [faction, target.holder], "war");
  campaignsIn(records).put(id, {
    id,
    target: target.key,
    phase: march ? "march" : "camp",
    attack: hostOf(
      faction,
      march && arm(muster, faction, ablestIn(muster, march.from, march.soldiers)),
    ),
    defence: hostOf(target.holder),
    from: march?.from ?? target.settlement,
    route: [...march?.route.roads ?? []],
    departs: time,
    arrives,
    assaultAt: isUnheard
      ? time + NOTICE_TICKS.unheard
      : arrives + CAMP_TICKS[march ? "usual" : "laid"],
    isUnheard,
    watchedUntil: 0,
    cause: war && relationOf(records, war)?.annal || null,
  });
  return campaignsIn(records).get(id);
}

/** A player with a stake in the holding has been told, and the shorter notice runs from now. */
export function giveNotice({ records, time }: Ledgers, id: CampaignId): void {
  const campaign = campaignsIn(records).edit(id);
  campaign.isUnheard = false;
  if (campaign.phase !== "assault") {
    campaign.assaultAt = Math.max(campaign.arrives, time + NOTICE_TICKS.heard);
  }
}

/** How many villagers would turn out for a holding. */
export function militiaOf(
  ledgers: Ledgers,
  { holder, settlement, site, tax }: Readonly<Holding>,
): number {
  const { records, folk, plan } = ledgers, sovereign = sovereignOf(records, holder);
  if (site !== null) return 0;
  const allies = relationsOf(records, holder).filter(({ pact }) => pact === "alliance").length;
  const help = Math.min(2, allies) * SOLDIERS_PER_ALLY;
  if (factionsIn(records).get(holder).charter) return COMPANY_MILITIA[tax] + help;
  const isAtBay = domainOf(records, sovereign.id).length < AT_BAY.share * plan.settlements.length;
  return MILITIA[folk.settlements.get(settlement).rank] + help + (isAtBay ? AT_BAY.soldiers : 0);
}

/** Takes a soldier out of the fight. A villager goes home, and a recruit lies a while. */
export function fall({ records, time }: Ledgers, id: CampaignId, person: PersonId): void {
  const campaign = campaignsIn(records).edit(id);
  for (const flank of FLANKS) {
    campaign[flank].soldiers = campaign[flank].soldiers.filter((it) => it !== person);
  }
  if (recruitsIn(records).find(person)) {
    recruitsIn(records).edit(person).downUntil = time + MENDING_TICKS;
  } else underArmsIn(records).delete(person);
}

function beginAssault(muster: Muster, id: CampaignId): void {
  const { records, lore, time } = muster, campaign = campaignsIn(records).edit(id);
  const holding = holdingsIn(records).get(campaign.target), { attack, defence } = campaign;
  const garrison = recruitsBy(records, "garrison", holding.key).map(({ person }) => person);
  const militia = ablestIn(muster, holding.settlement, militiaOf(muster, holding));
  Object.assign(campaign, { phase: "assault", assaultAt: time });
  defence.soldiers = [...garrison, ...arm(muster, defence.faction, militia)];
  const toll = worksOf(lore, holding).reduce((sum, { toll }) => sum + toll, 0);
  for (const person of attack.soldiers.slice(1).slice(0, toll)) fall(muster, id, person);
  // Players have this long to come up from their camp, or to be counted on the wall.
  if (campaign.route.length === 0) attack.heldUntil = time + TICKS_PER_HOUR;
}

function standDown({ records }: Ledgers, campaign: Readonly<Campaign>): void {
  for (const person of FLANKS.flatMap((flank) => campaign[flank].soldiers)) {
    if (!recruitsIn(records).find(person)) underArmsIn(records).delete(person);
  }
  campaignsIn(records).delete(campaign.id);
}

/** Sends bands home with nothing decided, as at a peace. */
export function callOff(ledgers: Ledgers, isOver: (campaign: Readonly<Campaign>) => boolean): void {
  for (const campaign of [...campaignsIn(ledgers.records).values()].filter(isOver)) {
    standDown(ledgers, campaign);
  }
}

function decide(ledgers: Ledgers, campaign: Readonly<Campaign>, winner: Flank): void {
  const { records, folk, events } = ledgers,
    factions = factionsIn(records),
    { attack, defence, target } = campaign;
  const holding = holdingsIn(records).get(target),
    isTaken = winner === "attack",
    { veterans, faction } = campaign[winner];
  const [us, them] = [factions.get(attack.faction), factions.get(defence.faction)];
  const place = nameOfHolding(ledgers, holding), roles = { us: us.name, them: them.name, place };
  const told = heraldSays(ledgers, isTaken ? "conquest" : "repulse", roles);
  const who = veterans.map((hero) => folk.heroes.get(hero).name).join(" and ");
  standDown(ledgers, campaign);
  const annal = proclaim(ledgers, {
    kind: isTaken ? "conquest" : "deliverance",
    title: titled(isTaken ? "the fall of" : "the siege of", place),
    text: who ? `${told} ${heraldSays(ledgers, "helped", { who })}` : told,
    settlement: holding.settlement,
    actors: [us.leader, them.leader].filter((leader) => leader !== null),
    cause: campaign.cause,
    by: (us.charter ?? them.charter)?.captain,
    weight: isTaken ? 3 : 2,
  });
  for (const hero of veterans) {
    editService(records, hero).renown += SPOILS.renown;
    shiftStanding(records, { hero, faction }, SPOILS.standing);
  }
  events.emit({
    kind: "siege_ended",
    holding: target,
    attacker: us.id,
    defender: them.id,
    isTaken,
    text: told,
  });
  if (!isTaken) return;
  const war = boundBy(ledgers, [us.id, them.id], "war") ?? [us.id, them.id];
  editRelation(records, war).conquests++;
  addCause(ledgers, war, { text: told, weight: SPOILS.opinion, annal });
  for (const { person } of recruitsBy(records, "garrison", target)) dismiss(records, person);
  handOver(ledgers, holding, us.id);
}

/** Moves a campaign on to its next phase, or ends it, if that is due. */
export function advance(muster: Muster, id: CampaignId): void {
  const { records, plan, time } = muster,
    campaigns = campaignsIn(records),
    campaign = campaigns.get(id);
  const { phase, arrives, assaultAt, attack, defence } = campaign,
    holding = holdingsIn(records).get(campaign.target);
  const holds = ({ soldiers, heldUntil }: Host): boolean => soldiers.length > 0 || time < heldUntil;
  if (phase === "assault") {
    if (!holds(attack) || time > assaultAt + LONGEST_ASSAULT_TICKS) {
      decide(muster, campaign, "defence");
    } else if (!holds(defence)) decide(muster, campaign, "attack");
  } else if (campaign.route.length > 0 && attack.soldiers.length === 0) {
    decide(muster, campaign, "defence");
  } else if (phase === "camp" && time >= assaultAt) beginAssault(muster, id);
  else if (phase === "march" && time >= arrives) {
    campaigns.edit(id).phase = "camp";
    const until = Math.min(assaultAt, time + CAMP_TICKS.usual);
    for (const road of holding.site ? [] : roadsOf(plan, holding.settlement)) {
      blockRoad(records, road, until);
    }
  }
}

/** An hour of a campaign. An assault that no player is near is fought by numbers, and costs lives. */
export function campaignHour(muster: Muster & { luck: Random }, id: CampaignId): void {
  const { records, time, luck } = muster,
    campaign = campaignsIn(records).get(id),
    { attack, defence } = campaign;
  const isUnwatched = campaign.phase === "assault" && time >= campaign.watchedUntil;
  const place = nameOfHolding(muster, holdingsIn(records).get(campaign.target));
  for (let left = isUnwatched ? CLASHES_AN_HOUR : 0; left > 0; left--) {
    const [ours, theirs] = [attack.soldiers.length, defence.soldiers.length];
    if (ours === 0 || theirs === 0) break;
    const person = luck.pick((luck.chance(ours / (ours + theirs)) ? defence : attack).soldiers);
    fall(muster, id, person);
    if (!recruitsIn(records).find(person) && !muster.isCast(person) && luck.chance(DEATH_CHANCE)) {
      die(muster, person, { text: heraldSays(muster, "slain", { place }), annal: campaign.cause });
    }
  }
  advance(muster, id);
}
