// What a player can do at a shrine.
import {
  addGoods,
  COIN,
  isNight,
  takeGoods,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import type { HeroId, SettlementId } from "../../core/mod.ts";
import { coinAmong, noteCoin, pay, purseOf } from "../../folk/economy/coinage.ts";
import { surplusOf } from "../../folk/economy/mod.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { fits, spareOf } from "../../folk/kit.ts";
import type { Person } from "../../folk/people.ts";
import { itemIn } from "../../action/things/things.ts";
import { cheapestFirst } from "../../land/area.ts";
import { amountInWords } from "../../society/factions/duties.ts";
import { FEAST_HOURS, feastOf } from "../../society/faiths/calendar.ts";
import {
  devotionOf,
  earn,
  editDevotion,
  faithOfHero,
  learnFaith,
  type Merit,
  putOff,
  swear,
  TRIAL,
  waitFor,
  writeDown,
} from "../../society/faiths/devotion.ts";
import { type Faith, faithOfPerson, shrineAt, shrinesIn } from "../../society/faiths/faith.ts";
import { tendFlocks } from "../../society/faiths/flocks.ts";
import { recite } from "../../society/faiths/litany.ts";
import type { Rite } from "../../society/faiths/observances.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import { catalogueOf } from "../catalogue.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import { type Act, firstOf } from "../scrolls/mod.ts";
import { waitOf } from "../scrolls/wording.ts";
import type { World } from "../world.ts";
import type { Providence } from "./providence.ts";
import { showAnswer, showWonder } from "./signs.ts";

/** Worship alone, however often, stays short of a first boon. */
const WORTHS = { prayer: 4, alms: 5, rite: 8, shrine: 6, seat: 20, feast: 15 };
export const ALMS_COIN = 10;
const PENANCE_COIN_PER_WRATH = 3;
const FERVOUR = { ticks: TICKS_PER_DAY, mostTicks: 7 * TICKS_PER_DAY };
const FEAST_WARD = { percent: 30, ticks: 120 * TICKS_PER_SECOND };
const FEAST_DISHES = 3;

/** A player at a page of one faith. */
export interface Pilgrim {
  polity: Polity;
  world: World;
  providence: Providence;
  body: HeroBody;
  hero: HeroId;
  faith: Readonly<Faith>;
  /** Where they stand at one of its shrines, if they do. */
  shrine: SettlementId | undefined;
}

export function absenceOf({ shrine }: Pilgrim): string | null {
  return shrine ? null : "Go to one of its shrines.";
}

/** Gives what followed, unless that has taken the middle of the screen by itself. */
export function please({ polity, world, body, hero, faith }: Pilgrim, merit: Merit): string | void {
  const entry = earn(world, hero, merit);
  showAnswer(polity, body, { faith, entry });
  if (entry && entry.tone !== "boon") return `${entry.did} ${entry.followed}`;
}

function flockAt({ world: { folk, records }, shrine, faith }: Pilgrim): Readonly<Person>[] {
  const residents = shrine ? residentsOf(folk, shrine) : [],
    flock = residents.filter((it) => faithOfPerson(records, it) === faith);
  return flock.length > 0 ? flock : residents;
}

/** What is given at a shrine goes to the poorest of its people, and keeps the place devout a day longer. */
function giveAlms(pilgrim: Pilgrim, coin: number): void {
  const { world: { folk, records }, hero } = pilgrim, { stock } = folk.heroes.edit(hero);
  const [poorest] = cheapestFirst(
    flockAt(pilgrim),
    ({ household }) => purseOf(folk.households.get(household)),
  );
  if (poorest) pay(coin, stock, folk.households.restock(poorest.household).stock);
  else if (takeGoods(stock, { good: COIN, count: coin })) noteCoin(records, "offerings", -coin);
  kindle(pilgrim);
}

function kindle({ world, shrine: settlement, faith }: Pilgrim): void {
  const shrine = settlement && shrinesIn(world.records).edit(settlement) &&
    shrineAt(world.records, { settlement, faith: faith.id });
  if (!shrine) return;
  shrine.ferventUntil = Math.min(
    Math.max(world.time, shrine.ferventUntil) + FERVOUR.ticks,
    world.time + FERVOUR.mostTicks,
  );
  tendFlocks(world, settlement);
}

function lackOfCoin({ world, hero }: Pilgrim, coin: number): string | false {
  return spareOf(world.folk.heroes.get(hero), COIN) < coin && `You need ${coin} coin.`;
}

/** A god who has granted a boon does not take it quietly. */
function renounce({ world, providence, body, hero }: Pilgrim): void {
  const faith = faithOfHero(world.records, hero);
  if (!faith) return;
  const did = recite(world, "renounced", { faith });
  if (devotionOf(world.records, hero).boons > 0) {
    providence.punish(body, faith, { did, isGrave: true });
  } else writeDown(world, hero, { did, followed: "", tone: "plain" });
  swear(world.records, hero, null);
}

export function joinAct(pilgrim: Pilgrim): Act {
  const { polity, world, body, hero, faith, shrine } = pilgrim,
    old = faithOfHero(world.records, hero);
  const join = (): string => {
    renounce(pilgrim);
    swear(world.records, hero, faith.id);
    putOff(world, hero, [TRIAL.what, TRIAL.ticks]);
    if (shrine) editDevotion(world.records, hero).shrines.push(shrine);
    showWonder(polity, { at: body, faith, is: "sign" });
    return writeDown(world, hero, {
      did: recite(world, "joined", { faith }),
      followed: "",
      tone: "sign",
    }).did;
  };
  return {
    key: "join",
    label: old ? "Convert" : "Join",
    tone: old ? "danger" : "primary",
    hindrance: absenceOf(pilgrim),
    run: join,
  };
}

export function renounceAct(pilgrim: Pilgrim): Act {
  return { key: "renounce", label: "Renounce", tone: "danger", run: () => renounce(pilgrim) };
}

export function prayAct(pilgrim: Pilgrim): Act {
  const { world, body, hero, faith, shrine } = pilgrim, { records, folk, events } = world;
  const pray = (): string | void => {
    events.emit({ kind: "hero_prayed", hero, faith: faith.id }, body);
    if (!shrine || devotionOf(records, hero).shrines.includes(shrine)) {
      return please(pilgrim, {
        source: { key: "prayer", wear: "worship" },
        worth: WORTHS.prayer,
        did: recite(world, "prayed", { faith }),
      });
    }
    editDevotion(records, hero).shrines.push(shrine);
    const did = recite(world, "journeyed", { faith, matter: folk.settlements.get(shrine).name });
    return please(pilgrim, { worth: shrine === faith.seat ? WORTHS.seat : WORTHS.shrine, did });
  };
  return { key: "pray", label: "Pray", tone: "primary", hindrance: absenceOf(pilgrim), run: pray };
}

export function almsAct(pilgrim: Pilgrim): Act {
  const { world, faith } = pilgrim, matter = `${ALMS_COIN} coin`;
  const give = (): string | void => {
    giveAlms(pilgrim, ALMS_COIN);
    return please(pilgrim, {
      source: { key: "alms", wear: "worship" },
      worth: WORTHS.alms,
      did: recite(world, "offered", { faith, matter }),
    });
  };
  return {
    key: "alms",
    label: `Give ${matter}`,
    hindrance: firstOf(absenceOf(pilgrim), lackOfCoin(pilgrim, ALMS_COIN)),
    run: give,
  };
}

export function penanceAct(pilgrim: Pilgrim): Act | null {
  const { world, hero, faith } = pilgrim,
    { wrath } = devotionOf(world.records, hero),
    coin = Math.ceil(wrath * PENANCE_COIN_PER_WRATH);
  const atone = (): string | void => {
    giveAlms(pilgrim, coin);
    return please(pilgrim, {
      worth: wrath,
      did: recite(world, "repented", { faith, matter: `${coin} coin` }),
    });
  };
  const hindrance = firstOf(absenceOf(pilgrim), lackOfCoin(pilgrim, coin));
  return wrath > 0
    ? {
      key: "penance",
      label: `Do penance for ${coin} coin`,
      tone: "primary",
      hindrance,
      run: atone,
    }
    : null;
}

export function riteAct(pilgrim: Pilgrim, { id, offering, hours, diary: did }: Rite): Act {
  const { world, body, hero, faith } = pilgrim,
    { folk, records, events, time } = world,
    wait = waitFor(world, hero, id);
  const keep = (): string | void => {
    if (offering && takeGoods(folk.heroes.edit(hero).stock, offering)) {
      noteCoin(records, "offerings", -coinAmong([offering]));
    }
    putOff(world, hero, [id, TICKS_PER_DAY]);
    kindle(pilgrim);
    events.emit({ kind: "hero_prayed", hero, faith: faith.id }, body);
    return please(pilgrim, { worth: WORTHS.rite, did });
  };
  const hindrance = firstOf(
    absenceOf(pilgrim),
    wait > 0 && `Not again for ${waitOf(wait)}.`,
    hours && (hours === "night") !== isNight(time) && `Only by ${hours}.`,
    offering && spareOf(folk.heroes.get(hero), offering.good) < offering.count &&
      `You need ${amountInWords(world, offering)}.`,
  );
  return { key: `rite ${id}`, label: "Keep the rite", hindrance, run: keep };
}

/** Food from the tables of those who can spare it. */
function feed(pilgrim: Pilgrim): void {
  const { world, hero } = pilgrim, { folk, lore } = world;
  const dishes = [...new Set(flockAt(pilgrim).map(({ household }) => household))].flatMap((home) =>
    surplusOf(world, home).filter(({ good }) => itemIn(catalogueOf(lore), good)?.use?.heals).map((
      { good },
    ) => ({ home, good }))
  );
  for (const { home, good } of world.luck.shuffled(dishes).slice(0, FEAST_DISHES)) {
    const amount = { good, count: 1 };
    if (
      fits(folk.heroes.get(hero), { gains: [amount] }) &&
      takeGoods(folk.households.restock(home).stock, amount)
    ) {
      addGoods(folk.heroes.edit(hero).stock, amount);
    }
  }
}

/** Anyone may come. One of the faith also has their boons made fresh, and the god's notice. */
export function feastAct(pilgrim: Pilgrim): Act | null {
  const { polity, world, body, hero, faith } = pilgrim,
    { records, lore } = world,
    feast = feastOf(faith, world.time),
    key = `feast ${faith.id}`;
  if (!feast) return null;
  const attend = (): string | void => {
    putOff(world, hero, [key, (FEAST_HOURS.until - FEAST_HOURS.from) * TICKS_PER_HOUR]);
    learnFaith(records, hero, faith.id);
    feed(pilgrim);
    polity.heroes.heal(body, Infinity);
    Object.assign(body, { ward: FEAST_WARD.percent, wardTicks: FEAST_WARD.ticks });
    showWonder(polity, { at: body, faith, is: "boon" });
    if (faithOfHero(records, hero) === faith) {
      for (const { id } of partsOf(lore, faith).boons) putOff(world, hero, [id, 0]);
      please(pilgrim, {
        worth: WORTHS.feast,
        did: recite(world, "feasted", { faith, matter: feast.name }),
      });
    }
    return recite(world, "regaled", { faith });
  };
  const hindrance = firstOf(
    absenceOf(pilgrim),
    waitFor(world, hero, key) > 0 && "You could not eat another thing.",
  );
  return {
    key: "feast",
    label: `Join ${feast.name}`,
    tone: "primary",
    hindrance,
    run: attend,
  };
}
