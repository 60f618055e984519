import { TICKS_PER_DAY } from "../../core/mod.ts";
import { isMale } from "../life/life.ts";
import { buildOf } from "../people.ts";
import type { Round } from "../round.ts";
import {
  apprenticeshipsIn,
  headOf,
  type House,
  housesIn,
  isGrown,
  membersOf,
  realmAround,
  spareBedsIn,
  tradeOf,
  type Vacancy,
} from "./houses.ts";
import { lifeOf, type StoredLife } from "./living.ts";
import { isFree, type Party, partyOf, passOn, rehouse } from "./moving.ts";

/** How long a house stands empty: where its trade is the settlement's only one, and elsewhere. */
const EMPTY_DAYS = { missed: 1, spare: 4 } as const;
/** Takers are weighed against each other from this many settlements at a time. */
const PLACES_AT_A_TIME = 3;

/** What speaks for someone who would take a house over. */
const CLAIMS = { trained: 8, kin: 5, local: 3, married: 3, crowded: 2, old: -6 } as const;

function takerAmong(
  round: Round,
  houses: readonly House[],
  { house, vacancy }: { house: House; vacancy: Readonly<Vacancy> },
): Party | undefined {
  const { folk, records, time, luck } = round, late = lifeOf(folk, vacancy.late);
  const kin = new Set([...late.children, ...late.father?.children ?? []]);
  const beds = spareBedsIn(round, house);
  const claims = houses.flatMap((from) => {
    const head = headOf(round, from);
    const isLodger = (life: StoredLife): boolean =>
      life !== head && life.spouse !== head && life !== late && isGrown(round, life);
    return membersOf(round, from).filter(isLodger).map((life) => ({
      life,
      weight: luck.next() + +isMale(life) / 2 +
        CLAIMS.trained * +(apprenticeshipsIn(records).find(life.id)?.trade === vacancy.trade) +
        CLAIMS.kin * +kin.has(life) + CLAIMS.local * +(from.settlement === house.settlement) +
        CLAIMS.married * +!!life.spouse + CLAIMS.crowded * +(spareBedsIn(round, from) <= 0) +
        CLAIMS.old * +(buildOf(life.person, time) === "elder"),
      head,
    }));
  });
  for (const { life, head } of claims.sort((a, b) => b.weight - a.weight)) {
    const party = partyOf(round, life);
    if (party.length <= beds && !(head && party.includes(head)) && isFree(round, party)) {
      return party;
    }
  }
}

/** Someone who has no house of their own takes up an empty one, and its trade. */
export function takeUp(round: Round, house: House, vacancy: Readonly<Vacancy>): void {
  passOn(round, house);
  if (headOf(round, house)) return;
  const isMissed = !housesIn(round, house.settlement).some((other) =>
    headOf(round, other) && tradeOf(round, other)?.id === vacancy.trade
  );
  if (round.time - vacancy.since < EMPTY_DAYS[isMissed ? "missed" : "spare"] * TICKS_PER_DAY) {
    return;
  }
  const places = realmAround(round, house.settlement);
  for (let at = 0; at < places.length; at += PLACES_AT_A_TIME) {
    const houses = places.slice(at, at + PLACES_AT_A_TIME).flatMap((id) => housesIn(round, id));
    const party = takerAmong(round, houses, { house, vacancy });
    if (party) return rehouse(round, party, house);
  }
}
