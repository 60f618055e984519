// What a player can do for a god who favours them: preach, raise a shrine, and found a sect.
import {
  type Amount,
  hashPoint,
  Random,
  takeGoods,
  TICKS_PER_DAY,
  TILE,
  yearOf,
} from "../../core/mod.ts";
import { regardFor } from "../../folk/hearsay/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { capitalised } from "../../lore/mod.ts";
import { drawBanner } from "../../society/banners.ts";
import { amountInWords } from "../../society/factions/duties.ts";
import {
  devotionOf,
  editDevotion,
  faithsKnownTo,
  isBeloved,
  learnFaith,
  putOff,
  waitFor,
  writeDown,
} from "../../society/faiths/devotion.ts";
import {
  convert,
  type FaithId,
  faithOfPerson,
  faithsIn,
  shrineAt,
} from "../../society/faiths/faith.ts";
import { isOpenTo, tendFlocks } from "../../society/faiths/flocks.ts";
import { hasRoomForShrine, MOST_FAITHS, raiseShrine } from "../../society/faiths/founding.ts";
import { recite } from "../../society/faiths/litany.ts";
import { clashIn, partsOf } from "../../society/faiths/parts.ts";
import { proclaim } from "../../society/proclaiming.ts";
import { keyOfName } from "../credentials.ts";
import { Refusal } from "../refusal.ts";
import { type Act, firstOf, nameFrom, type Row } from "../scrolls/mod.ts";
import { waitOf } from "../scrolls/wording.ts";
import { type Pilgrim, please } from "./worship.ts";

const HEARING_REACH = 10 * TILE;
/** That one who hears comes over: at the least, for each point of their piety, and of their regard. */
const PERSUASION = { least: 0.1, piety: 0.003, regard: 0.01 };
const PREACHER_BOONS = 2;
const MOST_CONVERTS = 60;
const WORTHS = { convert: 4, shrine: 25 };
const SHRINE_COST: readonly Amount[] = [{ good: "stone", count: 10 }, { good: "timber", count: 5 }];
const SECT_TENETS = { least: 2, most: 3 };

function preachRow(pilgrim: Pilgrim): Row {
  const { polity, world, body, hero, faith } = pilgrim,
    { records, folk, land, events, time } = world;
  const town = land.settlementAround(body)?.id,
    { boons, wrath } = devotionOf(records, hero),
    key = `preaching ${town}`;
  const hearers = polity.people.near(body, HEARING_REACH).filter(({ act }) => act !== "sleep")
    .map(({ person }) => folk.people.get(person)).filter((person) =>
      isOpenTo(world, person, faith)
    );
  const preach = (): string | void => {
    if (!town) return;
    const won = hearers.filter(({ id: person, traits }) =>
      hashPoint(person, time) <
        PERSUASION.least + traits.piety * PERSUASION.piety +
          regardFor(world, { person, hero }) * PERSUASION.regard
    );
    for (const person of won) convert(records, person, faith);
    const devotion = editDevotion(records, hero),
      did = recite(world, "preached", { faith, matter: folk.settlements.get(town).name });
    devotion.converts = [...new Set([...devotion.converts, ...won.map(({ id }) => id)])].slice(
      -MOST_CONVERTS,
    );
    putOff(world, hero, [key, TICKS_PER_DAY / 4]);
    tendFlocks(world, town);
    events.emit({ kind: "hero_preached", hero, faith: faith.id }, body);
    if (won.length > 0) please(pilgrim, { worth: WORTHS.convert * won.length, did });
    return won.length > 0
      ? `${won.map(({ givenName }) => givenName).join(", ")} came over to ${faith.name}.`
      : "They heard you out, and went home.";
  };
  const hindrance = firstOf(
    (boons < PREACHER_BOONS || wrath > 0) &&
      `${capitalised(faith.god)} has not given you the words yet.`,
    (!town || hearers.length === 0) && "Stand among people of another faith.",
    waitFor(world, hero, key) > 0 &&
      `They have heard enough for ${waitOf(waitFor(world, hero, key))}.`,
  );
  return {
    text: "Preach",
    note: "The pious, and those who like you, are the likeliest to come over.",
    acts: [{ key: "preach", label: "Preach", hindrance, run: preach }],
  };
}

function hindranceToShrine({ world, body, hero, faith }: Pilgrim): string | null {
  const { records, folk, land } = world, town = land.settlementAround(body)?.id;
  return firstOf(
    !isBeloved(records, hero) && `${capitalised(faith.god)} does not know you well enough yet.`,
    !town
      ? "Stand in a settlement."
      : !hasRoomForShrine(records, town) && "This square has no room for another shrine.",
    SHRINE_COST.some(({ good, count }) => spareOf(folk.heroes.get(hero), good) < count) &&
      `You need ${SHRINE_COST.map((amount) => amountInWords(world, amount)).join(" and ")}.`,
  );
}

function buildShrine({ world, body, hero }: Pilgrim, faith: FaithId): string {
  const { records, folk, land, time } = world, settlement = land.settlementAround(body)?.id;
  if (!settlement) return "";
  for (const amount of SHRINE_COST) takeGoods(folk.heroes.edit(hero).stock, amount);
  raiseShrine(records, { settlement, faith, raised: yearOf(time), by: hero });
  editDevotion(records, hero).shrines.push(settlement);
  return folk.settlements.get(settlement).name;
}

function shrineRow(pilgrim: Pilgrim): Row {
  const { world, body, faith } = pilgrim, settlement = world.land.settlementAround(body)?.id;
  const hindrance = firstOf(
    hindranceToShrine(pilgrim),
    settlement && shrineAt(world.records, { settlement, faith: faith.id }) &&
      "There is one here already.",
  );
  const raise = (): string | void =>
    please(pilgrim, {
      worth: WORTHS.shrine,
      did: recite(world, "raised", { faith, matter: buildShrine(pilgrim, faith.id) }),
    });
  return {
    text: "Raise a shrine",
    note: "It will stand in the square.",
    acts: [{ key: "raise", label: "Raise it", hindrance, run: raise }],
  };
}

function foundSect(
  pilgrim: Pilgrim,
  { name, tenets, taboos }: { name: string; tenets: string[]; taboos: string[] },
): string {
  const { world, body, hero, faith: parent } = pilgrim,
    { records, folk, land, time, events } = world,
    faiths = faithsIn(records);
  const id = records.nextId<FaithId>("faiths"),
    seat = land.settlementAround(body)?.id ?? parent.seat;
  const taken = faiths.values().map(({ symbol }) => symbol).toArray();
  const sect = {
    ...{
      ...parent,
      id,
      name,
      tenets,
      taboos,
      seat,
      rites: [...parent.rites],
      boons: [...parent.boons],
    },
    ...{
      written: null,
      nation: null,
      founder: null,
      cause: null,
      prophet: hero,
      parent: parent.id,
      founded: yearOf(time),
    },
    holyDays: parent.holyDays.map((day) => ({ ...day })),
    symbol: drawBanner(new Random(id), { charges: [parent.symbol.charge], taken }),
  };
  const origin = recite(world, "schism", { faith: sect, matter: folk.heroes.get(hero).name });
  faiths.put(id, { ...sect, origin });
  learnFaith(records, hero, id);
  editDevotion(records, hero).faith = id;
  buildShrine(pilgrim, id);
  for (const person of devotionOf(records, hero).converts.map((each) => folk.people.get(each))) {
    if (person.died === null && faithOfPerson(records, person) === parent) {
      convert(records, person, faiths.get(id));
    }
  }
  tendFlocks(world, seat);
  proclaim(world, {
    kind: "schism",
    title: capitalised(name),
    text: origin,
    settlement: seat,
    actors: [],
    by: hero,
    weight: 1,
  });
  writeDown(world, hero, { did: origin, followed: "", tone: "boon" });
  events.emit({ kind: "faith_founded", faith: id });
  return origin;
}

function sectRow(pilgrim: Pilgrim): Row {
  const { world, hero, faith } = pilgrim,
    { records, lore } = world,
    all = [...faithsIn(records).values()];
  const known = faithsKnownTo(world, hero).map((each) => partsOf(lore, each)),
    own = partsOf(lore, faith);
  const tenets = [...new Set(known.flatMap(({ tenets }) => tenets))],
    taboos = [...new Set(known.flatMap(({ taboos }) => taboos))];
  const found: Act["run"] = (filled) => {
    const name = nameFrom(filled),
      isPicked = ({ id }: { id: string }): boolean => filled.picks?.includes(id) ?? false;
    const chosen = { ...own, tenets: tenets.filter(isPicked), taboos: taboos.filter(isPicked) },
      { length } = chosen.tenets;
    const fault = firstOf(
      all.some((other) => keyOfName(other.name) === keyOfName(name)) &&
        "A faith has that name already.",
      (length < SECT_TENETS.least || length > SECT_TENETS.most) &&
        `Choose ${SECT_TENETS.least} or ${SECT_TENETS.most} tenets.`,
      chosen.taboos.length !== 1 && "Choose one taboo.",
      clashIn(chosen),
    );
    if (fault) throw new Refusal(fault);
    return foundSect(pilgrim, {
      name,
      tenets: chosen.tenets.map(({ id }) => id),
      taboos: chosen.taboos.map(({ id }) => id),
    });
  };
  const hindrance = firstOf(
    all.some(({ prophet }) => prophet === hero) && "One sect is enough for a lifetime.",
    hindranceToShrine(pilgrim),
    all.length >= MOST_FAITHS && "The world has all the faiths that it can hold.",
  );
  const picks = [
    ...tenets.map(({ id: key, about: label }) => ({ key, label, group: "Two or three tenets" })),
    ...taboos.map(({ id: key, about: label }) => ({ key, label, group: "One taboo" })),
  ];
  return {
    text: "Found a sect",
    note:
      "It keeps your god and your boons, takes its rules from the faiths that you know, and has a shrine here.",
    acts: [{
      key: "sect",
      label: "Found a sect",
      hindrance,
      ...!hindrance && { form: { name: "Sect's name", picks } },
      run: found,
    }],
  };
}

export function ministryRows(pilgrim: Pilgrim): Row[] {
  return [preachRow(pilgrim), shrineRow(pilgrim), sectRow(pilgrim)];
}
