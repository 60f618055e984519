// What can be done at a holding's banner: to keep it, or to take it.
import { centreOf, isWithin, takeGoods, TILE } from "../../core/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { acquaintanceOf } from "../../folk/sites/known_sites.ts";
import { sitePastsIn } from "../../folk/sites/pasts.ts";
import { capitalised } from "../../lore/mod.ts";
import { proclaimOf } from "../../society/factions/companies.ts";
import { amountInWords } from "../../society/factions/duties.ts";
import { factionsIn } from "../../society/factions/faction.ts";
import {
  handOver,
  type Holding,
  holdingsIn,
  isPlayers,
  keyOfHolding,
  nameOfHolding,
  type Tax,
  TAXES,
} from "../../society/factions/holdings.ts";
import {
  MOST_FOLLOWING,
  MOST_IN_A_GARRISON,
  recruitsBy,
  recruitsIn,
} from "../../society/factions/recruits.ts";
import { coinAmong, noteCoin } from "../../folk/economy/mod.ts";
import { areAtWar, areFriends } from "../../society/factions/relations.ts";
import { hasRight } from "../../society/factions/service.ts";
import { coinOf, withdraw } from "../../society/factions/treasury.ts";
import { allWorksOf } from "../../society/factions/works.ts";
import {
  type Campaign,
  campaignAgainst,
  campaignsIn,
  FLANKS,
  opposite,
} from "../../society/war/campaign.ts";
import { launch, militiaOf } from "../../society/war/sieges.ts";
import { type Act, firstOf, type Part, present, type Row } from "../scrolls/mod.ts";
import { counted, waitOf } from "../scrolls/wording.ts";
import { siteStatesIn } from "../sites/state.ts";
import { flankOf } from "../war/enemies.ts";
import { lackOf } from "./rights.ts";
import type { Visit } from "./visit.ts";

const GATE_REACH = 8 * TILE;

function taxRow({ world, hero }: Visit, holding: Readonly<Holding>, hindrance: string | null): Row {
  const { records, folk } = world,
    { key, holder, steward } = holding,
    coin = Math.min(holding.owed, coinOf(records, holder));
  const collect = (): string => {
    const { stock: to, name } = folk.heroes.edit(hero);
    withdraw(world, holder, { to, coin, text: `${name}'s taxes` });
    holdingsIn(records).edit(key).owed -= coin;
    return `You collect ${coin} coin.`;
  };
  const rates = (Object.keys(TAXES) as Tax[]).map((tax): Act => ({
    ...{ key: `tax ${tax}`, label: capitalised(tax), isOn: holding.tax === tax, hindrance },
    run: () => void (holdingsIn(records).edit(key).tax = tax),
  }));
  return {
    text: "Tax",
    note: `Each house that can spare it pays ${counted(TAXES[holding.tax], "coin")} a day. ` +
      `${militiaOf(world, holding)} villagers would turn out to defend it.`,
    acts: present([
      ...rates,
      steward === hero && coin > 0 &&
      { key: "collect", label: `Collect ${coin} coin`, run: collect },
    ]),
  };
}

function garrisonRow(visit: Visit, { key }: Readonly<Holding>): Row {
  const { world: { records, folk }, hero } = visit, garrison = recruitsBy(records, "garrison", key);
  const retinue = recruitsBy(records, "leader", hero),
    [leaving, coming] = [retinue.at(-1), garrison.at(-1)];
  const isBusy = campaignAgainst(records, key)?.phase === "assault" && "Not during an assault.";
  const post = (recruit: typeof leaving, isHere: boolean) => (): void => {
    const duty = {
      leader: isHere ? null : hero,
      garrison: isHere ? key : null,
      order: "follow",
      post: null,
    };
    if (recruit) Object.assign(recruitsIn(records).edit(recruit.person), duty);
  };
  return {
    text: `Garrison: ${garrison.length} of ${MOST_IN_A_GARRISON}`,
    note: garrison.map(({ person }) => folk.people.get(person).givenName).join(", "),
    acts: [{
      key: "garrison",
      label: "Leave one here",
      hindrance: firstOf(
        isBusy,
        !leaving && "Nobody follows you.",
        garrison.length >= MOST_IN_A_GARRISON && "It is full.",
      ),
      run: post(leaving, true),
    }, {
      key: "ungarrison",
      label: "Take one along",
      hindrance: firstOf(
        lackOf(visit, "recruit"),
        isBusy,
        !coming && "Nobody is here.",
        retinue.length >= MOST_FOLLOWING && "No more can follow you.",
      ),
      run: post(coming, false),
    }],
  };
}

function worksRows(
  { polity, world, hero }: Visit,
  holding: Readonly<Holding>,
  hindrance: string | null,
): Row[] {
  return [...allWorksOf(world.lore).values()].map((works): Row => {
    const text = capitalised(works.name),
      cost = works.costs.map((amount) => amountInWords(world, amount)).join(" and ");
    if (holding.works.includes(works.id)) {
      return { text: `${text}: built`, note: works.about, tone: "good" };
    }
    const isShort = works.costs.some(({ good, count }) =>
      spareOf(world.folk.heroes.get(hero), good) < count
    );
    const build = (): string => {
      for (const amount of works.costs) {
        takeGoods(world.folk.heroes.edit(hero).stock, amount);
        noteCoin(world.records, "recipes", -coinAmong([amount]));
      }
      polity.standards.build(holding, works);
      return `The ${works.name} of ${nameOfHolding(world, holding)} is built.`;
    };
    const act = {
      key: `build ${works.id}`,
      label: "Build",
      hindrance: firstOf(hindrance, isShort && `You need ${cost}.`),
      run: build,
    };
    return { text: `${text}: ${cost}`, note: works.about, acts: [act] };
  });
}

/** The tax, garrison and works of the holding at hand, if the player has a say in it. */
export function estatePart(visit: Visit): Part {
  const { world, hero, own, holding } = visit, isOwn = !!own?.charter && holding?.holder === own.id;
  if (!holding || !isOwn && holding.steward !== hero) return { title: "", rows: [] };
  const hindrance = isOwn ? lackOf(visit, "build") : null;
  return {
    title: capitalised(nameOfHolding(world, holding)),
    rows: present([
      holding.site === null && taxRow(visit, holding, hindrance),
      isOwn && garrisonRow(visit, holding),
      ...worksRows(visit, holding, hindrance),
    ]),
  };
}

/** How a campaign stands, in a sentence. */
export function stateOfCampaign(
  { world }: Pick<Visit, "world">,
  campaign: Readonly<Campaign>,
): string {
  const { phase, attack, defence, assaultAt, isUnheard } = campaign,
    { name } = factionsIn(world.records).get(attack.faction);
  const band = attack.soldiers.length > 0
    ? `${counted(attack.soldiers.length, "soldier")} of ${name}`
    : capitalised(name);
  if (phase === "assault") {
    return `${band} against ${counted(defence.soldiers.length, "defender")}.`;
  }
  const when = `${isUnheard ? "at most " : ""}${waitOf(assaultAt - world.time)}`;
  return `${band}, ${
    phase === "march"
      ? `on the road from ${world.folk.settlements.get(campaign.from).name}`
      : "at the gates"
  }. The assault is in ${when}.`;
}

function siegeRow(visit: Visit, campaign: Readonly<Campaign>): Row {
  const { world, hero, own } = visit,
    factions = factionsIn(world.records),
    taken = flankOf(world, hero, campaign);
  const acts = FLANKS.filter(() => !taken).map((flank): Act => {
    const { name } = factions.get(campaign[flank].faction), foe = campaign[opposite(flank)].faction;
    const volunteer = (): string => {
      campaignsIn(world.records).edit(campaign.id)[flank].volunteers.push(hero);
      return `You fight for ${name}.`;
    };
    const hindrance = own && areFriends(world, [own.id, foe])
      ? "That would be against your own side."
      : null;
    return {
      key: `volunteer ${flank}`,
      label: flank === "attack" ? "Join the attack" : "Join the defence",
      hindrance,
      run: volunteer,
    };
  });
  const note = taken
    ? `You are with the ${taken}.`
    : "Neither side will touch you unless you take one.";
  return { text: stateOfCampaign(visit, campaign), note, tone: "fault", acts };
}

function assaultRow(visit: Visit, holding: Readonly<Holding>): Row {
  const { polity, world, own } = visit,
    { records, folk } = world,
    name = nameOfHolding(world, holding);
  const defenders = militiaOf(world, holding) + recruitsBy(records, "garrison", holding.key).length;
  const hindrance = firstOf(
    lackOf(visit, "treat"),
    holding.site === null && folk.settlements.get(holding.settlement).rank === "capital" &&
      "No capital can be taken.",
    own && !areAtWar(world, [own.id, holding.holder]) &&
      `Declare war on ${factionsIn(records).get(holding.holder).name} first.`,
  );
  const besiege = (): string | void =>
    own && stateOfCampaign(visit, launch(polity.muster(), { faction: own.id, target: holding }));
  return {
    text: `${capitalised(name)} has ${counted(defenders, "defender")}.`,
    note: isPlayers(records, holding)
      ? "Its players must have two days' notice. Be here when the assault begins."
      : "Beat them all, and it is yours. Stay near the square.",
    acts: [{ key: "besiege", label: "Lay siege", tone: "danger", hindrance, run: besiege }],
  };
}

function claimRow(visit: Visit): Row | undefined {
  const { world, body, hero, own, here } = visit, { records, plan } = world;
  const site = plan.sites.find(({ kind, entrance }) =>
    kind === "fortress" && isWithin(body, centreOf(entrance), GATE_REACH)
  )?.id;
  if (!site || holdingsIn(records).find(keyOfHolding({ site }))) return;
  const { name: place } = sitePastsIn(records).get(site),
    isEmpty = (siteStatesIn(records).find(site)?.clearedAt ?? null) !== null;
  const hindrance = firstOf(
    !own?.charter && "Only a faction of your own can claim it.",
    lackOf(visit, "build"),
    (!isEmpty || acquaintanceOf(records, { hero, site }) !== "cleared") && "Clear it first.",
  );
  const claim = (): string | void => {
    if (!own) return;
    handOver(world, { settlement: here, site }, own.id);
    return proclaimOf(world, own, { tiding: "claim", title: "a fortress for", place });
  };
  return {
    text: `${capitalised(place)} has no lord.`,
    acts: [{ key: "claim", label: "Claim it", tone: "primary", hindrance, run: claim }],
  };
}

/** The siege at hand, or the chance of one. */
export function warPart(visit: Visit): Part {
  const { world, hero, own, holding, here } = visit, { records } = world;
  const campaign = campaignAgainst(records, holding?.key ?? keyOfHolding({ settlement: here }));
  const isPrize = own?.charter && holding && !areFriends(world, [own.id, holding.holder]) &&
    hasRight(records, hero, "treat");
  return {
    title: campaign
      ? `The siege of ${nameOfHolding(world, holdingsIn(records).get(campaign.target))}`
      : "For the taking",
    rows: present([
      campaign ? siegeRow(visit, campaign) : isPrize && assaultRow(visit, holding),
      claimRow(visit),
    ]),
  };
}
