import { OPENING_TIME, type PersonId, yearOf } from "../../core/mod.ts";
import { openAnnals } from "../annals.ts";
import {
  birthChance,
  CHILDBED_DEATH_CHANCE,
  NURSING_YEARS,
  PREGNANCY_YEARS,
  TWINS_CHANCE,
} from "../life/childbirth.ts";
import { Namer } from "../life/naming.ts";
import { newborn } from "../life/newborn.ts";
import { SEXES } from "../look.ts";
import { ageIn, CENSUS_YEARS } from "../people.ts";
import type { Round } from "../round.ts";
import { absenceOf } from "../troubles/trouble.ts";
import { nationsOf, temperamentsOf } from "../vocabulary.ts";
import { keepPace, paceOfLife } from "./ageing.ts";
import { sendToMaster } from "./apprentices.ts";
import { die } from "./deaths.ts";
import {
  doorOf,
  headOf,
  homeOf,
  housesIn,
  isGrown,
  membersOf,
  realmAround,
  spareBedsIn,
} from "./houses.ts";
import type { StoredLife } from "./living.ts";
import { isFree, type Party, partyOf, rehouse, roomFor } from "./moving.ts";

/** A family that has outgrown its beds looks for more in this many of the nearest settlements. */
const SEEKING_REACH = 2;

export function mouthsIn(round: Round): number {
  let mouths = 0;
  for (const { id } of housesIn(round, round.settlement)) {
    mouths += round.folk.households.get(id).members.length;
  }
  return mouths;
}

/** The land feeds this many for each who lived on it when play opened. */
const MOUTHS_FED = 1.08;

/** A wife's chance of a child in a year. */
export function birthChanceIn(round: Round): number {
  const { census } = round.folk.settlements.get(round.settlement), mouths = mouthsIn(round);
  const atOpening = census[Math.floor(yearOf(OPENING_TIME) / CENSUS_YEARS)] || mouths;
  return birthChance(mouths / (atOpening * MOUTHS_FED));
}

function isRested({ time }: Round, { person, children }: StoredLife): boolean {
  const youngest = children.at(-1)?.person, year = yearOf(time);
  return (!youngest || ageIn(youngest, year) >= NURSING_YEARS) &&
    year - (person.marriages.at(-1)?.year ?? 0) >= PREGNANCY_YEARS;
}

/** Frees a bed for a child: someone single goes to a master, or a couple who lodge there move out. */
function makeRoom(round: Round, mother: StoredLife): void {
  const house = homeOf(round, mother), head = headOf(round, house);
  const lodgers = membersOf(round, house)
    .filter((life) => life !== head && life.spouse !== head && isGrown(round, life));
  const single = lodgers.findLast(({ spouse }) => !spouse);
  if (single && sendToMaster(round, single)) return;
  for (const lodger of lodgers.toReversed()) {
    const party = partyOf(round, lodger);
    if (!isFree(round, party) || head && party.includes(head)) continue;
    // The mother's own party needs a bed more than it has members.
    const sleepers: Party = party.includes(mother) ? [...party, mother] : party;
    for (const place of realmAround(round, house.settlement).slice(0, SEEKING_REACH + 1)) {
      const lodging = roomFor(round, sleepers, place);
      if (lodging && (lodger.spouse || !headOf(round, lodging))) {
        return rehouse(round, party, lodging);
      }
    }
  }
}

/** A wife has a child, or two, if she is rested and a bed can be found. */
export function bear(round: Round, mother: StoredLife): void {
  const { folk, records, lore, events, luck, time } = round, father = mother.spouse;
  if (!father || !isRested(round, mother) || absenceOf(records, mother.id)) return;
  const family = openAnnals(records).families.get(father.person.family);
  const nation = nationsOf(lore).get(family.nation);
  if (!nation) return;
  if (spareBedsIn(round, homeOf(round, mother)) < 1) makeRoom(round, mother);
  const house = homeOf(round, mother), namer = new Namer(lore, luck);
  const count = Math.min(luck.chance(TWINS_CHANCE) ? 2 : 1, spareBedsIn(round, house));
  for (let i = 0; i < count; i++) {
    const child = newborn({
      id: records.nextId<PersonId>("people"),
      sex: luck.pick(SEXES),
      born: yearOf(time),
      family,
      nation,
      parents: [mother, father],
      birthplace: house.settlement,
      household: house.id,
    }, { random: luck, namer, temperaments: [...temperamentsOf(lore).values()] });
    folk.people.put(child.id, child);
    folk.households.edit(house.id).members.push(child.id);
    keepPace(round, child, paceOfLife(records));
    events.emit({ kind: "person_born", person: child.id }, doorOf(house));
  }
  if (count > 0 && luck.chance(CHILDBED_DEATH_CHANCE) && !round.isCast(mother.id)) {
    die(round, mother.id, { text: namer.any("in_childbed"), annal: null });
  }
}
