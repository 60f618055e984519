import { type AnnalId, hashPoint, Random, type SettlementId, yearOf } from "../../core/mod.ts";
import type { AnnalKind } from "../annal_kinds.ts";
import { openAnnals } from "../annals.ts";
import { bestOf } from "../history/reckoning.ts";
import { tellAnnals } from "../history/telling.ts";
import type { Nation } from "../kinds.ts";
import { heirsOf } from "../life/inheritance.ts";
import { isAlive } from "../life/life.ts";
import { settlementOf } from "../people.ts";
import type { Ledgers } from "../round.ts";
import {
  doorOf,
  headOf,
  homeOf,
  type House,
  housesIn,
  isGrown,
  membersOf,
  nationAt,
  realmAround,
  spareBedsIn,
} from "./houses.ts";
import { lifeOf, type StoredLife } from "./living.ts";
import { isRooted, isSeat, lodge, makeHead, type Party, partyOf, rehouse } from "./moving.ts";
import { isProtected } from "./protection.ts";
import { entitle, reignIn } from "./titles.ts";

interface Court {
  ledgers: Ledgers;
  nation: Nation;
  keep: House;
}

/** Writes an annal of the crown, in the words that history uses for one. */
function chronicle(
  { ledgers, nation, keep }: Court,
  kind: AnnalKind,
  { who, other }: { who: StoredLife; other: StoredLife },
): AnnalId {
  const { records, folk, lore, seed } = ledgers, { events, families } = openAnnals(records);
  const id = records.nextId<AnnalId>("annals"), year = yearOf(ledgers.time);
  const reign = reignIn(records, nation.id)?.[1];
  const actor = ({ person }: StoredLife) => ({ person, family: families.get(person.family) });
  const cast = {
    here: { settlement: folk.settlements.get(keep.settlement) },
    realm: { nation },
    who: actor(who),
    other: actor(other),
    house: actor(who).family,
    years: year - (reign?.from ?? year),
  };
  const causes = reign ? [{ id: reign.annal }] : [];
  const weight = kind === "regency" || kind === "majority" ? 2 : 3;
  const entries = [{ id, year, kind, weight, cast, causes, victims: [] } as const];
  for (
    const annal of tellAnnals({ records, lore, entries }, new Random(seed.salt("annals") + id))
  ) {
    events.put(id, annal);
  }
  return id;
}

/** Moves someone into the keep. Those of the old court for whom it then has no bed lodge elsewhere. */
function bringToCourt({ ledgers, keep }: Court, life: StoredLife): void {
  const family = partyOf(ledgers, life), left = homeOf(ledgers, life);
  rehouse(ledgers, family, keep);
  if (isGrown(ledgers, life)) makeHead(ledgers, life);
  const isOver = (): boolean => spareBedsIn(ledgers, keep) < 0;
  const oust = (party: Party): void => {
    if (!isOver() || party[0].person.household !== keep.id || party.includes(life)) return;
    if (isRooted(ledgers, party) || lodge(ledgers, party)) return;
    if (spareBedsIn(ledgers, left) >= party.length) rehouse(ledgers, party, left);
  };
  const members = membersOf(ledgers, keep).reverse();
  for (const each of members) {
    const isFormerCourtier = !family.includes(each) && each.person.household === keep.id;
    if (isFormerCourtier && isGrown(ledgers, each)) oust(partyOf(ledgers, each));
  }
  for (const each of members) if (!each.spouse) oust([each]);
}

function canReign({ ledgers, nation, keep }: Court, life: StoredLife): boolean {
  if (!isAlive(life) || life.person.nation !== nation.id) return false;
  if (settlementOf(ledgers.folk, life.person).nation !== nation.id) return false;
  return life.person.household === keep.id ||
    !partyOf(ledgers, life).some(({ id }) => isProtected(ledgers, id));
}

/** With no heir, the crown goes to the boldest of the lords, or failing them of the householders. */
function elect(court: Court): StoredLife | undefined {
  const { ledgers, keep } = court,
    { folk } = ledgers,
    realm = realmAround(ledgers, keep.settlement);
  const lords = realm.flatMap((id) => folk.settlements.get(id).lord ?? [])
    .map((id) => lifeOf(folk, id));
  const boldest = (lives: StoredLife[]): StoredLife | undefined =>
    bestOf(lives.filter((life) => canReign(court, life)), ({ person }) => person.traits.boldness);
  return boldest(lords) ?? boldest(realm.flatMap((id) => headsIn(ledgers, id)));
}

function succeed(court: Court, late: StoredLife): void {
  const { ledgers, nation, keep } = court, { records, events, time } = ledgers;
  const lawful = heirsOf(late, nation.law).find((life) => canReign(court, life));
  const heir = lawful ?? elect(court), [ended] = reignIn(records, nation.id) ?? [];
  if (!heir || ended === undefined) return;
  entitle(ledgers, heir, { office: "ruler", nation });
  const annal = chronicle(court, lawful ? "succession" : "election", { who: heir, other: late });
  const { reigns } = openAnnals(records), from = reigns.edit(ended).to = yearOf(time);
  reigns.put(records.nextId("reigns"), {
    nation: nation.id,
    ruler: heir.id,
    from,
    to: null,
    annal,
  });
  bringToCourt(court, heir);
  events.emit({ kind: "person_crowned", person: heir.id, nation: nation.id }, doorOf(keep));
}

/** Who governs: the ruler, or for a child a regent, until it is handed back. */
function fillThrone(court: Court, governor: StoredLife | null): StoredLife | null {
  const { ledgers, nation } = court, { folk, records } = ledgers;
  const rulerNow = (): StoredLife | null => {
    const reign = reignIn(records, nation.id);
    return reign ? lifeOf(folk, reign[1].ruler) : null;
  };
  const before = rulerNow();
  if (before && !isAlive(before)) succeed(court, before);
  const ruler = rulerNow();
  if (!ruler || !isAlive(ruler)) return null;
  if (ruler.spouse) entitle(ledgers, ruler.spouse, { office: "consort", nation });
  if (isGrown(ledgers, ruler)) {
    if (ruler !== before || !governor || governor === ruler) return ruler;
    chronicle(court, "majority", { who: ruler, other: governor });
    bringToCourt(court, ruler);
    return ruler;
  }
  if (governor) return governor;
  const regent = [ruler.mother, ruler.father, ...heirsOf(ruler, nation.law)]
    .find((life) => life && isGrown(ledgers, life) && canReign(court, life)) ?? elect(court);
  if (!regent) return null;
  chronicle(court, "regency", { who: regent, other: ruler });
  bringToCourt(court, regent);
  return regent;
}

function headsIn(ledgers: Ledgers, settlement: SettlementId): StoredLife[] {
  return housesIn(ledgers, settlement).flatMap((house) => headOf(ledgers, house) ?? []);
}

const LUCK_OF_BEING_CHOSEN = 40;

/**
 * Sees that a settlement has its lord. A capital's is the ruler, a town's is whoever heads its
 * hall, and a village chooses someone able.
 */
export function fillOffices(ledgers: Ledgers, settlement: SettlementId): void {
  const { folk } = ledgers, { lord, rank } = folk.settlements.get(settlement);
  const nation = nationAt(ledgers, settlement), houses = housesIn(ledgers, settlement);
  if (!nation) return;
  const held = lord === null ? null : lifeOf(folk, lord), seat = houses.find(isSeat);
  const sitting = held && isAlive(held) && homeOf(ledgers, held).settlement === settlement
    ? held
    : null;
  const next = seat && rank === "capital"
    ? fillThrone({ ledgers, nation, keep: seat }, sitting)
    : sitting ?? (seat ? headOf(ledgers, seat) : bestOf(
      headsIn(ledgers, settlement),
      ({ id, person }) => person.traits.wit + hashPoint(id, lord ?? 0) * LUCK_OF_BEING_CHOSEN,
    ));
  if ((next?.id ?? null) !== lord) folk.settlements.edit(settlement).lord = next?.id ?? null;
  if (next) entitle(ledgers, next, { office: seat ? "lord" : "headman", nation });
  const minster = houses.find(({ building }) => building.kind === "minster");
  const prelate = minster && headOf(ledgers, minster);
  if (prelate) entitle(ledgers, prelate, { office: "prelate", nation });
}
