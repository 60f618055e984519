// What a player can do in the service of a faction of villagers.
import { centreOf } from "../../core/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { learnOf } from "../../folk/sites/known_sites.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import { capitalised } from "../../lore/mod.ts";
import { discharge, enrol } from "../../society/factions/companies.ts";
import { amountInWords, dutiesOf, handIn } from "../../society/factions/duties.ts";
import { type Faction, factionsIn } from "../../society/factions/faction.ts";
import { heraldSays, titled } from "../../society/factions/herald.ts";
import { holdingsIn, holdingsOf, nameOfHolding } from "../../society/factions/holdings.ts";
import { kindOf } from "../../society/factions/kinds.ts";
import { arrearsOf, rankEarned, rankNameOf, ranksOf } from "../../society/factions/ranks.ts";
import { areAtWar } from "../../society/factions/relations.ts";
import {
  type Duty,
  editService,
  serviceOf,
  shiftStanding,
  standingOf,
} from "../../society/factions/service.ts";
import { withdraw } from "../../society/factions/treasury.ts";
import { codeOf } from "../../society/law/code.ts";
import { accuse } from "../../society/law/crimes.ts";
import { proclaim } from "../../society/proclaiming.ts";
import { isKnownRival } from "../../story/destiny/saga.ts";
import { pointTheWay } from "../../story/guidance.ts";
import { Refusal } from "../refusal.ts";
import { type Act, firstOf, type Part, present, type Row } from "../scrolls/mod.ts";
import { pointToBanner, pointToFaction, type Visit } from "./visit.ts";

const COSTS = { leaving: -10, treason: -120, shirking: -2 };
/** Below this, a faction will have nothing to do with a player. */
export const DISTRUST = -25;

function absenceFrom({ atHand }: Visit, { id, nature }: Readonly<Faction>): string | null {
  if (atHand.includes(id)) return null;
  return nature === "band"
    ? "Go to its camp."
    : "Go to a banner where it has people, or to one of them.";
}

function enmityOf(
  { world: { records, folk }, hero }: Visit,
  { leader }: Readonly<Faction>,
): string | null {
  const head = leader && folk.people.get(leader);
  return head && isKnownRival(records, hero, head)
    ? `${head.givenName} leads it, and is your rival. Settle that first.`
    : null;
}

function join(visit: Visit, faction: Readonly<Faction>): string {
  const { world, hero } = visit;
  enrol(world, hero, faction.id);
  editService(world.records, hero).rank = Math.max(0, rankEarned(world, hero, faction));
  return `You are of ${faction.name}, with the rank of ${rankNameOf(world, hero)}.`;
}

function turnCoat(visit: Visit, { from, to }: Record<"from" | "to", Readonly<Faction>>): string {
  const { world, hero, here: settlement } = visit,
    { records, folk, lore } = world,
    { nation } = from;
  const who = folk.heroes.get(hero).name, bond = { hero, faction: to.id };
  discharge(world, hero);
  shiftStanding(records, { hero, faction: from.id }, COSTS.treason);
  shiftStanding(
    records,
    bond,
    Math.max(0, (ranksOf(world, to)[0]?.standing ?? 0) - standingOf(records, bond)),
  );
  const coin = codeOf(lore, nation)?.pursuitCoin ?? 0,
    told = { victim: null, witnesses: [], toldAt: 0 };
  if (coin > 0) {
    accuse(world, hero, { crime: "treason", coin, nation, settlement: from.seat, ...told });
  }
  const text = heraldSays(world, "treason", { who, us: to.name, them: from.name });
  proclaim(world, {
    kind: "treason",
    title: titled("the treason of", who),
    text,
    settlement,
    actors: [],
    by: hero,
    weight: 1,
  });
  return join(visit, to);
}

function grantAct(visit: Visit, faction: Readonly<Faction>): Act | null {
  const { world, hero, here } = visit,
    { records, folk, lore } = world,
    needed = kindOf(lore, faction)?.grantStanding;
  if (!needed || holdingsIn(records).values().some(({ steward }) => steward === hero)) return null;
  const [village] = cheapestFirst(
    holdingsOf(records, faction.id).filter(({ steward, settlement }) =>
      !steward && settlement !== faction.seat
    ),
    ({ settlement }) =>
      apart(folk.settlements.get(settlement).centre, folk.settlements.get(here).centre),
  );
  return {
    key: "grant",
    label: "Ask for a village",
    hindrance: firstOf(
      standingOf(records, { hero, faction: faction.id }) < needed &&
        `That takes a standing of ${needed}.`,
      !village && "It has none to give. Help it to take one.",
      absenceFrom(visit, faction),
    ),
    run(): string | void {
      if (!village) return;
      const place = nameOfHolding(world, village),
        who = folk.heroes.get(hero).name,
        { settlement, key } = village;
      const text = heraldSays(world, "grant", { us: faction.name, place, who });
      holdingsIn(records).edit(key).steward = hero;
      proclaim(world, {
        kind: "grant",
        title: titled("the grant of", place),
        text,
        settlement,
        actors: [],
        by: hero,
        weight: 1,
      });
      return text;
    },
  };
}

function memberActs(visit: Visit, faction: Readonly<Faction>): Act[] {
  const { world, hero } = visit,
    { records, folk } = world,
    { coin, paidUntil } = arrearsOf(world, hero);
  const drawPay = (): string => {
    const { stock: to, name } = folk.heroes.edit(hero);
    if (!withdraw(world, faction.id, { to, coin, text: `${name}'s pay` })) {
      throw new Refusal("The treasury is empty. Try tomorrow.");
    }
    editService(records, hero).paidUntil = paidUntil;
    return `You draw ${coin} coin.`;
  };
  const leave = (): string => {
    discharge(world, hero);
    shiftStanding(records, { hero, faction: faction.id }, COSTS.leaving);
    return `You have left ${faction.name}.`;
  };
  const hindrance = firstOf(
    coin === 0 && "Pay falls due with each day that you play.",
    absenceFrom(visit, faction),
  );
  return present([
    { key: "pay", label: coin > 0 ? `Draw ${coin} coin` : "Draw pay", hindrance, run: drawPay },
    grantAct(visit, faction),
    { key: "leave", label: "Leave", tone: "danger", run: leave },
  ]);
}

export function placePart(visit: Visit, faction: Readonly<Faction>): Part {
  const { world, hero, own } = visit, { records } = world, isMember = own === faction;
  const standing = standingOf(records, { hero, faction: faction.id }),
    ranks = ranksOf(world, faction);
  const next = ranks[isMember ? serviceOf(records, hero).rank + 1 : 0];
  const isTreason = own && !own.charter && areAtWar(world, [own.id, faction.id]);
  const entry: Act = isTreason
    ? {
      key: "turn_coat",
      label: "Turn coat",
      tone: "danger",
      hindrance: firstOf(
        standing < 2 * DISTRUST && "They would not have you.",
        absenceFrom(visit, faction),
      ),
      run: () => turnCoat(visit, { from: own, to: faction }),
    }
    : {
      key: "join",
      label: "Join",
      tone: "primary",
      hindrance: firstOf(
        own && `Leave ${own.name} first.`,
        enmityOf(visit, faction),
        rankEarned(world, hero, faction) < 0 && "Earn more standing by its duties first.",
        absenceFrom(visit, faction),
      ),
      run: () => join(visit, faction),
    };
  const way = !visit.atHand.includes(faction.id) &&
    { key: "way", label: "Show the way", run: () => pointToFaction(visit, faction) };
  return {
    title: "Your place",
    rows: [{
      text: `${isMember ? rankNameOf(world, hero) : "Not a member"}. Standing ${standing}.`,
      note: next && `At standing ${next.standing}: ${next.name}, on ${next.coin} coin a day.`,
      acts: present([...isMember ? memberActs(visit, faction) : [entry], way]),
    }],
  };
}

/** Points to where the next part of a duty is done, if that is anywhere in particular. */
export function pointToDuty(visit: Visit, duty: Readonly<Duty>): string {
  const { world, hero } = visit,
    { records, folk, land } = world,
    { settlement, site, need, title } = duty;
  const isDone = duty.done >= duty.count, town = folk.settlements.get(settlement).name;
  if (need === "dispatch" || need === "relief" || need === "aid" && !isDone) {
    return pointToBanner(visit, { settlement, site: null }, `the banner in ${town}`);
  }
  if (isDone || need !== "patrol" && !site) {
    return pointToFaction(visit, factionsIn(records).get(duty.faction));
  }
  if (site) learnOf(records, { hero, site, how: "heard" });
  const spot = centreOf(site ? land.sites.plan(site).entrance : land.settlement(settlement).den);
  const name = site ? title : `the wilds of ${town}`;
  pointTheWay(records, hero, { name, spot, lingers: "ahead" });
  return `The pointer leads to ${name}.`;
}

export function progressOf(
  { world, hero }: Pick<Visit, "world" | "hero">,
  duty: Readonly<Duty>,
): { have: number; need: number } {
  const { amount, done, count } = duty;
  return amount
    ? {
      have: Math.min(amount.count, spareOf(world.folk.heroes.get(hero), amount.good)),
      need: amount.count,
    }
    : { have: done, need: count };
}

function hindranceToHandIn(visit: Visit, duty: Readonly<Duty>): string | null {
  const { world, holding } = visit,
    { have, need } = progressOf(visit, duty),
    { amount, settlement } = duty;
  if (have < need) {
    return amount ? `You need ${amountInWords(world, amount)}.` : "It is not done yet.";
  }
  if (duty.need !== "dispatch" && duty.need !== "relief") {
    return absenceFrom(visit, factionsIn(world.records).get(duty.faction));
  }
  const isThere = holding?.settlement === settlement && holding.site === null;
  return isThere ? null : `Go to the banner in ${world.folk.settlements.get(settlement).name}.`;
}

export function dutyPart(visit: Visit): Part {
  const { world, hero } = visit, { records } = world, { duty } = serviceOf(records, hero);
  if (!duty) return { title: "Your duty", rows: [] };
  const { have, need } = progressOf(visit, duty), { name } = factionsIn(records).get(duty.faction);
  const finish = (): string => {
    pointTheWay(records, hero, null);
    const paid = `${capitalised(name)}: ${
      handIn(world, hero, duty)
    } coin, and ${duty.merit} standing.`;
    const mayJoin = !visit.own &&
      rankEarned(world, hero, factionsIn(records).get(duty.faction)) >= 0;
    return mayJoin ? `${paid} You may now join them.` : paid;
  };
  const shirk = (): void => {
    editService(records, hero).duty = null;
    shiftStanding(records, { hero, faction: duty.faction }, COSTS.shirking);
    pointTheWay(records, hero, null);
  };
  const acts: Act[] = [
    {
      key: "hand_in",
      label: "Hand in",
      tone: "primary",
      hindrance: hindranceToHandIn(visit, duty),
      run: finish,
    },
    { key: "duty_way", label: "Show the way", run: () => pointToDuty(visit, duty) },
    { key: "shirk", label: "Give up", tone: "danger", run: shirk },
  ];
  return {
    title: "Your duty",
    rows: [{ text: duty.title, note: `${duty.aim}${need > 0 ? ` ${have}/${need}` : ""}`, acts }],
  };
}

export function offersPart(visit: Visit, faction: Readonly<Faction>): Part {
  const { world, hero, own, here } = visit, { records } = world, title = "Duties";
  const isEnemy = own && areAtWar(world, [own.id, faction.id]);
  const refusal = firstOf(
    isEnemy && "It has no work for an enemy.",
    own !== faction && enmityOf(visit, faction),
    standingOf(records, { hero, faction: faction.id }) < DISTRUST &&
      "It does not trust you with any.",
    !visit.atHand.includes(faction.id) &&
      `${absenceFrom(visit, faction)} There you will hear what it needs.`,
  );
  if (refusal) return { title, rows: [{ text: refusal, tone: "faint" }] };
  if (serviceOf(records, hero).duty) return { title, rows: [] };
  // A stranger is not sent to war, whose soldiers would not know them for a foe.
  const offers = dutiesOf(world, { faction, here }).filter(({ duty }) =>
    duty.need !== "battle" || own === faction
  );
  const rows = offers.map(({ key, duty }): Row => {
    const take = (): string => {
      editService(records, hero).duty = duty;
      if (!duty.amount) pointToDuty(visit, duty);
      return duty.aim;
    };
    return {
      text: `${duty.title}: ${duty.coin} coin, ${duty.merit} standing`,
      note: `${duty.why} ${duty.aim}`,
      acts: [{ key: `take ${key}`, label: "Take", run: take }],
    };
  });
  return {
    title,
    rows: rows.length > 0 ? rows : [{ text: "It needs nothing today.", tone: "faint" }],
  };
}
