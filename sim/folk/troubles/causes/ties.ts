/** Troubles that come of the family tree, and of who has to do with whom. */
import { COIN, type PersonId, type SettlementId, yearOf } from "../../../core/mod.ts";
import { parentsOf } from "../../kinship/mod.ts";
import { heirsOf } from "../../life/inheritance.ts";
import { lifeOf } from "../../lifetimes/living.ts";
import { canWed, isSingle } from "../../lifetimes/mod.ts";
import { childrenOf } from "../../vocabulary/census.ts";
import { nationsOf } from "../../vocabulary/nations.ts";
import { grudgesOf } from "../grudges.ts";
import { bestOf, Neighbours, type Someone } from "../neighbours.ts";
import { troublesOf } from "../trouble.ts";
import { type Finding, findOther, findSufferer, type Search } from "./search.ts";

/** After this many years, nobody goes to law over what the dead left. */
const CLAIM_YEARS = 8;

/** How many of its disputed estates a settlement remembers, so as not to dispute them again. */
const ESTATES_REMEMBERED = 64;

/** How far down the line of heirs a claim is worth pressing. */
const HEIRS_TRACED = 10;

/** The most of its holder's purse that an estate can be. */
const ESTATE_SHARE = 1 / 2;

/** Of errands and the like, the share that lead to the next settlement. */
const FAR_SHARE = 0.25;

export function longing(search: Search): Finding | undefined {
  const { near, ledgers } = search;
  const isFree = ({ id, title }: Someone): boolean => title === null && isSingle(ledgers, id);
  const suits = (first: Someone) => (second: Someone): boolean =>
    first.features.sex !== second.features.sex && isFree(second) &&
    troublesOf(ledgers.records, second.id).length === 0 && canWed(ledgers, first.id, second.id);
  const sufferer = findSufferer(search, isFree);
  const other = sufferer && findOther(search, sufferer, suits(sufferer));
  if (!other || !canWed(ledgers, sufferer.id, other.id)) return;
  return { sufferer, other, rival: near.outsider([sufferer, other], suits(other)) };
}

/** An old grudge flares if both its houses are here. If none is, two cold people fall out. */
export function grudge(search: Search): Finding | undefined {
  const { records } = search.ledgers;
  const sufferer = bestOf(
    4,
    () => findSufferer(search),
    ({ family, traits }) =>
      Math.max(0, ...grudgesOf(records, family).map(({ heat }) => heat)) - traits.warmth,
  );
  if (!sufferer) return;
  const grudges = grudgesOf(records, sufferer.family);
  const against = ({ family }: Someone) => grudges.find((each) => each.against === family);
  const other = grudges.length > 0 && findOther(search, sufferer, (person) => !!against(person)) ||
    findOther(search, sufferer, ({ family }) => family !== sufferer.family);
  return other && { sufferer, other, annal: against(other)?.cause };
}

/** The weakest of the first few claims has got to what the dead left before the strongest. */
export function death(search: Search): Finding | undefined {
  const { near, ledgers: { folk, lore, records, time }, named } = search;
  const disputed = records.table<SettlementId, PersonId[]>("disputed_estates");
  const past = disputed.find(near.settlement) ?? [];
  const lateParentOf = (person: Someone): Someone | undefined =>
    parentsOf(person).map((id) => folk.people.get(id)).find(({ id, died }) =>
      died !== null && yearOf(time) - died < CLAIM_YEARS && !past.includes(id)
    );
  const mourner = named.sufferer ?? findSufferer(search, (person) => !!lateParentOf(person));
  const deceased = mourner?.died === null ? lateParentOf(mourner) : mourner;
  if (!deceased) return;
  const law = nationsOf(lore).get(deceased.nation)?.law ?? "primogeniture";
  const claimants: Someone[] = [];
  const heirs = heirsOf(lifeOf(folk, deceased.id), law).take(HEIRS_TRACED);
  // A daughter's claim comes after any that the law names, even where it names no woman.
  for (const person of [...heirs.map((heir) => heir.person), ...childrenOf(folk, deceased.id)]) {
    const isApart = claimants.every(({ household }) => household !== person.household);
    if (isApart && near.livesHere(person) && near.isAbout(person)) claimants.push(person);
  }
  const first = claimants.slice(0, 3), other = first.pop(), [sufferer, rival] = first;
  const count = other
    ? Math.min(search.asked.count, Math.floor(near.purseOf(other) * ESTATE_SHARE))
    : 0;
  if (!sufferer || count < 2) return;
  return {
    sufferer,
    other,
    rival,
    deceased,
    amount: { good: COIN, count },
    begin: () => disputed.put(near.settlement, [...past, deceased.id].slice(-ESTATES_REMEMBERED)),
  };
}

/** Someone born next door still has a parent, a brother or a sister there. */
export function farKin(search: Search): Finding | undefined {
  const { near, around: { nextDoor }, ledgers: { folk } } = search;
  const isNextDoor = (kin: Someone): boolean =>
    near.isAbout(kin) && nextDoor.includes(folk.households.get(kin.household).settlement);
  const kinOf = (person: Someone): Someone | undefined => {
    if (person.birthplace === near.settlement && !search.named.sufferer) return;
    const parents = parentsOf(person).map((id) => folk.people.get(id));
    return parents.find(isNextDoor) ??
      parents.slice(0, 1).flatMap(({ id }) => childrenOf(folk, id)).find(isNextDoor);
  };
  const sufferer = findSufferer(search, (person) => !!kinOf(person));
  const other = sufferer && kinOf(sufferer);
  return other && { sufferer, other };
}

/** Any two who have to do with each other, mostly of one settlement. */
export function dealings(search: Search): Finding | undefined {
  const { ledgers, luck, around: { nextDoor }, kind: { involves }, named } = search;
  const sufferer = findSufferer(search);
  if (!sufferer) return;
  const passes = ({ trade }: Someone): boolean =>
    trade !== null && (involves?.includes(trade) ?? true);
  const isFar = !named.other && nextDoor.length > 0 && luck.chance(FAR_SHARE);
  const other = isFar
    ? new Neighbours(ledgers, luck.pick(nextDoor), luck).outsider([sufferer], passes)
    : findOther(search, sufferer, passes);
  return other && { sufferer, other };
}
