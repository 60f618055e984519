// The factions of a new world, from its towns, trades and grudges.
import {
  COIN,
  type FamilyId,
  OPENING_TIME,
  type Random,
  type SettlementId,
  stockFrom,
  TICKS_PER_DAY,
  yearOf,
} from "../../core/mod.ts";
import { type Annal, openAnnals } from "../../folk/annals.ts";
import { noteCoin } from "../../folk/economy/coinage.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { spoken } from "../../folk/history/telling.ts";
import type { Settlement } from "../../folk/people.ts";
import type { Ledgers } from "../../folk/round.ts";
import { nationsOf } from "../../folk/vocabulary.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import { RANKS } from "../../land/plan.ts";
import { drawBanner } from "../banners.ts";
import { stateFaithOf } from "../faiths/faith.ts";
import { crownOf, type Faction, type FactionId, factionsIn, livingFactionsIn } from "./faction.ts";
import { heraldSays } from "./herald.ts";
import { handOver, holdingAt } from "./holdings.ts";
import { type FactionKind, factionKindsOf, KIND_FIELDS, kindSays } from "./kinds.ts";
import { callRoll, fillLeadership } from "./membership.ts";
import { addCause, editRelation } from "./relations.ts";
import { treasuriesIn } from "./treasury.ts";
import { HOARDS } from "./upkeep.ts";

const FEWEST_HOUSES = 2;
/** A village that is this far from any lord has a house of its own. */
const REMOTE_TILES = 380;
/** The war that history has left brewing cannot break out before this. */
const FIRST_WAR_TICKS = 3 * TICKS_PER_DAY;
const WEIGHTS = { muster: -50, fealty: 40, charter: 20, banditry: -35, grudge: -0.5 };
/** A village looks to its capital rather than to a town only if that is this much nearer. */
const CROWN_PULL = 1.3;

interface Founding {
  kind: FactionKind;
  nation: string;
  seat: SettlementId;
  family?: FamilyId;
  random: Random;
}

function found(
  ledgers: Ledgers,
  { kind, nation, seat, family, random }: Founding,
): Readonly<Faction> {
  const { records, folk, time } = ledgers, factions = factionsIn(records), { nature } = kind;
  const id = records.nextId<FactionId>("factions"), faith = stateFaithOf(records, nation);
  const house = family && openAnnals(records).families.get(family), others = [...factions.values()];
  const roles = { here: seat, realm: nation, house: house?.name ?? "", god: faith?.god ?? "" };
  const say = (field: "called" | "aim"): string =>
    kindSays(
      ledgers,
      { name: kind.id, field: KIND_FIELDS[field], luck: random.below(1 << 30) },
      roles,
    );
  const name = say("called"), isTaken = others.some((other) => other.name === name);
  const isSworn = nature === "house" || nature === "order";
  factions.put(id, {
    ...{ id, kind: kind.id, nature, nation, seat, leader: null, charter: null, ended: null },
    name: isTaken ? `${name} of ${folk.settlements.get(seat).name}` : name,
    banner: drawBanner(random, { ...kind, taken: others.map(({ banner }) => banner) }),
    liege: isSworn && crownOf(records, nation)?.id || null,
    family: family ?? null,
    faith: nature === "order" && faith?.id || null,
    aim: say("aim"),
    founded: time > OPENING_TIME || nature === "band"
      ? yearOf(time)
      : Math.max(house?.founded ?? 0, folk.settlements.get(seat).founded),
  });
  const stores = kind.stores.map(({ good, count }) => ({ good, count: count >> 1 }));
  treasuriesIn(records).put(id, {
    stock: stockFrom([{ good: COIN, count: HOARDS[nature] }, ...stores]),
    ledger: [],
  });
  noteCoin(records, "mint", HOARDS[nature]);
  return factions.get(id);
}

/** The greatest first. */
function settlementsOf({ plan, folk }: Ledgers, nation: string): Readonly<Settlement>[] {
  const own = plan.settlements.map(({ id }) => folk.settlements.get(id)).filter((it) =>
    it.nation === nation
  );
  return cheapestFirst(
    own,
    ({ rank, census }) => -(RANKS.indexOf(rank) * 1e6 + (census.at(-1) ?? 0)),
  );
}

function kindsIn({ lore }: Ledgers, nation: string): FactionKind[] {
  return [...factionKindsOf(lore).values()].filter((kind) => (kind.nation ?? nation) === nation);
}

function sowNobility(ledgers: Ledgers, nation: string, random: Random): void {
  const { records, folk } = ledgers, [capital, ...rest] = settlementsOf(ledgers, nation);
  const [royal, noble] = ["crown", "house"]
    .map((nature) => kindsIn(ledgers, nation).filter((kind) => kind.nature === nature));
  if (!capital || !royal?.[0]) return;
  const crown = found(ledgers, { kind: royal[0], nation, seat: capital.id, random });
  const lords = [crown], bloods = new Set([capital.lord && folk.people.get(capital.lord).family]);
  for (const { id: seat, rank, lord, centre } of noble?.length ? rest : []) {
    const family = lord && folk.people.get(lord).family;
    const isRemote = lords.every((each) =>
      apart(centre, folk.settlements.get(each.seat).centre) > REMOTE_TILES
    );
    const isWanted = rank === "town" || rank === "village" && isRemote ||
      lords.length <= FEWEST_HOUSES;
    if (!family || bloods.has(family) || !isWanted) continue;
    const house = found(ledgers, { kind: random.pick(noble ?? []), nation, seat, family, random });
    const text = heraldSays(ledgers, "fealty", { us: house.name, them: crown.name });
    addCause(ledgers, [house.id, crown.id], { text, weight: WEIGHTS.fealty, isLasting: true });
    bloods.add(family);
    lords.push(house);
  }
  for (const { id: settlement, centre } of [capital, ...rest]) {
    const [lord = crown] = cheapestFirst(
      lords,
      ({ seat, nature }) =>
        apart(centre, folk.settlements.get(seat).centre) * (nature === "crown" ? CROWN_PULL : 1),
    );
    if (!holdingAt(records, settlement)) handOver(ledgers, { settlement, site: null }, lord.id);
  }
}

/** Founds each guild, order and band that the lore has and the world lacks. */
export function welcomeNewFactions(ledgers: Ledgers): void {
  const { records, folk, lore, seed } = ledgers;
  for (const nation of nationsOf(lore).keys()) {
    const crown = crownOf(records, nation), settlements = settlementsOf(ledgers, nation);
    for (const kind of crown ? kindsIn(ledgers, nation) : []) {
      const all = [...factionsIn(records).values()],
        random = seed.stream(`faction ${kind.id} ${nation}`);
      const isBand = kind.nature === "band",
        isWanted = isBand || ["guild", "order"].includes(kind.nature);
      if (!isWanted || all.some((it) => it.kind === kind.id && it.nation === nation)) continue;
      const hands = ({ id }: Settlement): number =>
        residentsOf(folk, id).filter(({ trade }) => kind.trades.includes(trade ?? "")).length;
      const [seat] = isBand
        ? cheapestFirst(
          random.shuffled(settlements),
          ({ id, rank }) =>
            Number(RANKS.indexOf(rank) > 1) +
            2 * all.filter((it) => it.seat === id && it.nature === "band").length,
        )
        : cheapestFirst(settlements, (each) => -hands(each)).filter(hands);
      if (!seat || !crown) continue;
      const { id, name: us } = found(ledgers, { kind, nation, seat: seat.id, random });
      const lord = isBand && holdingAt(records, seat.id)?.holder || crown.id;
      const text = heraldSays(ledgers, isBand ? "banditry" : "chartered", {
        us,
        them: crown.name,
        place: seat.name,
      });
      addCause(ledgers, [id, lord], {
        text,
        weight: isBand ? WEIGHTS.banditry : WEIGHTS.charter,
        isLasting: true,
      });
      callRoll(ledgers, seat.id);
      fillLeadership(ledgers, factionsIn(records).get(id));
    }
  }
}

function recallWrongs(ledgers: Ledgers): void {
  const { records, folk } = ledgers,
    { events, grudges } = openAnnals(records),
    all = livingFactionsIn(records);
  const resent = (
    us: Readonly<Faction>,
    them: Readonly<Faction>,
    annal: Annal,
    weight: number,
  ): void => {
    const text = heraldSays(ledgers, "grudge", {
      us: us.name,
      them: them.name,
      matter: spoken(annal.title),
    });
    addCause(ledgers, [us.id, them.id], { text, weight, annal: annal.id, isLasting: true });
  };
  const bloodOf = ({ family, leader }: Readonly<Faction>): FamilyId | null =>
    family ?? (leader && folk.people.get(leader).family);
  const nobles = all.filter(({ nature }) => nature === "house" || nature === "crown");
  for (const { holder, against, cause, heat } of grudges.values()) {
    const [us, them] = [holder, against].map((family) =>
      nobles.find((it) => bloodOf(it) === family)
    );
    if (us && them) resent(us, them, events.get(cause), Math.floor(heat * WEIGHTS.grudge));
  }
  const muster = events.values().find(({ kind }) => kind === "muster");
  const wronged = muster &&
    crownOf(records, folk.settlements.get(muster.settlements[0] as SettlementId).nation);
  const foe = all.find((each) => each.nature === "crown" && each !== wronged);
  if (!wronged || !foe) return;
  resent(wronged, foe, events.get(muster.causes[0] ?? muster.id), WEIGHTS.muster);
  Object.assign(editRelation(records, [wronged.id, foe.id]), {
    pact: "truce",
    until: OPENING_TIME + FIRST_WAR_TICKS,
    annal: muster.id,
  });
}

export function sowFactions(ledgers: Ledgers): void {
  const { records, lore, plan, seed } = ledgers, random = seed.stream("factions");
  for (const nation of nationsOf(lore).keys()) sowNobility(ledgers, nation, random);
  welcomeNewFactions(ledgers);
  for (const { id } of plan.settlements) callRoll(ledgers, id);
  for (const faction of livingFactionsIn(records)) fillLeadership(ledgers, faction);
  recallWrongs(ledgers);
}
