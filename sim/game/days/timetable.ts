import { hashPoint, hourOf, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/mod.ts";
import { isWet } from "../../core/weather.ts";
import { anticOf } from "../../folk/blights.ts";
import { ageOf, buildOf, type Person } from "../../folk/people.ts";
import { isLaidUp } from "../../folk/troubles/trouble.ts";
import { type Routine, routineOf } from "../../folk/vocabulary/routines.ts";
import { weatherOver } from "../../folk/weather.ts";
import { faithAtHome, FEAST_HOURS, feastOf } from "../../society/faiths/calendar.ts";
import type { World } from "../world.ts";
import { courtOf, type Dweller, keepsWatch } from "./duties.ts";

export type Doing =
  | "sleep"
  | "sickbed"
  | "meal"
  | "work"
  | "watch"
  | "market"
  | "well"
  | "worship"
  | "inn"
  | "gossip"
  | "play"
  | "rest"
  | "shelter"
  | "feast"
  | "antic";

/** A day is counted from this hour, so that an evening and the night after it are one. */
const DAWN_HOUR = 4;
const WATCH = { from: 20.5, hours: 7.5, sleepsUntil: 9.5 };
const NIGHT_SHIFT = { from: 19, until: 30, oneIn: 3 };
/** A meal's hour takes in the walk to it. */
const MEAL_HOURS = 0.8;
const HOLY_DAY_EVERY = 7;
const FEASTING_SHARE = 0.8;
const TODDLING_YEARS = 4;
/** People notice rain, and its ending, up to this long after one another. */
const SLOWEST_TO_SHELTER_TICKS = TICKS_PER_HOUR / 4;
/** With more houses than this, fewer from each go to the one inn or chapel, which would overflow. */
const HOUSES_TO_FILL_A_ROOM = 14;
const WET_DOINGS: readonly Doing[] = ["market", "well", "gossip", "play"];

/** Each choice has a die of its own, so that none leans on another. */
const Die = {
  rising: 0,
  bedtime: 1,
  meals: 2,
  start: 3,
  outing: 4,
  when: 5,
  evening: 6,
  prayer: 7,
  rain: 8,
} as const;

export function dayOf(time: number): number {
  return Math.floor((time - DAWN_HOUR * TICKS_PER_HOUR) / TICKS_PER_DAY);
}

/** One person on one day, at one hour of it. */
class Day {
  readonly number: number;
  readonly hour: number;
  /** How likely they are to be at the inn or the chapel, for the size of the place. */
  readonly elbowRoom: number;

  constructor(readonly person: Readonly<Person>, time: number, houses: number) {
    this.number = dayOf(time);
    this.hour = hourOf(time);
    this.elbowRoom = Math.min(1, HOUSES_TO_FILL_A_ROOM / houses);
  }

  /** From 0 to 1, and the same every day. */
  habit(die: number): number {
    return hashPoint(this.person.id, -1, die);
  }

  whim(die: number): number {
    return hashPoint(this.person.id, this.number, die);
  }

  /** It may run past midnight. */
  isIn(from: number, hours: number): boolean {
    return (this.hour - from + 48) % 24 < hours;
  }

  /** A household eats together. */
  isMealtime(): boolean {
    const late = hashPoint(this.person.household, -1, Die.meals) * 1.3;
    return this.isIn(11.9 + late, MEAL_HOURS) || this.isIn(17.8 + late, MEAL_HOURS);
  }
}

/** What someone does at this hour, from who they are, the calendar and the sky alone. */
export function doingNow(world: World, dweller: Dweller): Doing {
  const { person, town } = dweller, { time } = world;
  if (isLaidUp(world.records, person.id)) return "sickbed";
  const day = new Day(person, time, town.buildings.length);
  const isFree = person.trade === null && buildOf(person, time) === "child";
  const doing = isFree
    ? childsDoing(day, ageOf(person, time))
    : grownDoing(day, { world, dweller });
  const isUp = doing !== "sleep" && doing !== "meal";
  if (isUp && anticOf(world, { person, settlement: town.id })) return "antic";
  if (isUp && doing !== "watch" && isFeasting(day, { world, dweller })) return "feast";
  return WET_DOINGS.includes(doing) && feelsRain(world, dweller) ? "shelter" : doing;
}

export function feelsRain(
  { time, seed, plan, records }: World,
  { person, town }: Dweller,
): boolean {
  const lag = Math.floor(hashPoint(person.id, -1, Die.rain) * SLOWEST_TO_SHELTER_TICKS);
  return isWet(weatherOver({ time: time - lag, seed, plan, records }, town));
}

/** Nearly all go, unless they are so many that the square would not hold them. */
function isFeasting(
  day: Day,
  { world: { records, time }, dweller: { person, town } }: Life,
): boolean {
  if (!day.isIn(FEAST_HOURS.from, FEAST_HOURS.until - FEAST_HOURS.from)) return false;
  const faith = faithAtHome(records, { person, settlement: town.id });
  return !!faith && !!feastOf(faith, time) &&
    day.whim(Die.prayer) < FEASTING_SHARE * (faith.nation === null ? 1 : day.elbowRoom);
}

function childsDoing(day: Day, age: number): Doing {
  const rising = 6.4 + day.habit(Die.rising) * 1.2,
    bedtime = 20 + age / 12 + day.whim(Die.bedtime) * 0.6;
  if (!day.isIn(rising, bedtime - rising)) return "sleep";
  if (day.isIn(rising, MEAL_HOURS / 2) || day.isMealtime()) return "meal";
  if (age < TODDLING_YEARS) return "rest";
  const out = day.whim(Die.when) * 2.5;
  if (day.isIn(7.3 + out, 2.2) || day.isIn(13.4 + out, 2.2)) return "play";
  return day.whim(Die.outing) < 0.25 && day.isIn(7.3 + (out + 2.3) % 4.5, 0.7) ? "well" : "rest";
}

function hoursOf(day: Day, { world, dweller }: Life): Pick<Routine, "from" | "until"> | null {
  const { id, trade } = day.person;
  if (trade === null) return null;
  const routine = routineOf(world.lore, trade);
  const isNightly = routine.keepsPeace && id % NIGHT_SHIFT.oneIn === 0 && !courtOf(world, dweller);
  return isNightly ? NIGHT_SHIFT : routine;
}

interface Life {
  world: World;
  dweller: Dweller;
}

function grownDoing(day: Day, life: Life): Doing {
  const { world, dweller } = life, { diligence, piety, warmth } = day.person.traits;
  if (day.isIn(WATCH.from, WATCH.hours) && keepsWatch(world, dweller, day.number)) return "watch";
  const isAfterWatch = day.isIn(DAWN_HOUR, WATCH.sleepsUntil - DAWN_HOUR);
  if (isAfterWatch && keepsWatch(world, dweller, day.number - 1)) return "sleep";

  const hours = hoursOf(day, life), keenness = (diligence - 50) / 120;
  const start = (hours?.from ?? 7.5) - keenness + day.habit(Die.start) * 0.5 - 0.25;
  const end = (hours?.until ?? 0) + keenness + day.habit(Die.rising) * 0.5 - 0.25;
  const breakfast = Math.min(start, hours && hours.until > 26 ? 13 : 9.5) - MEAL_HOURS;
  const isToper = day.whim(Die.evening) < (0.3 + (warmth - piety) / 250) * day.elbowRoom;
  const isOld = buildOf(day.person, world.time) !== "adult";
  const usual = 21.2 + day.whim(Die.bedtime) * (isToper && !isOld ? 3.8 : 1.4) -
    Number(isOld) * 0.6;
  const bedtime = Math.max(Math.min(usual, breakfast + 18), end + 0.1);
  if (!day.isIn(breakfast, bedtime - breakfast)) return "sleep";
  if (day.isIn(breakfast, MEAL_HOURS) || day.isMealtime()) return "meal";

  const isHolyDay = day.number % HOLY_DAY_EVERY === HOLY_DAY_EVERY - 1,
    zeal = piety * piety / 10_000;
  const prays = day.whim(Die.prayer) < zeal * day.elbowRoom * (isHolyDay ? 1.2 : 0.45);
  if (prays && day.isIn((isHolyDay ? 8.3 : 19) + day.whim(Die.when) * 0.4, 1.4)) return "worship";
  const outing = day.whim(Die.outing), when = day.whim(Die.when);
  if (hours && day.isIn(start, end - start)) {
    return outing < 0.2 && day.isIn(13.6 + when * 2.5, 1) ? "market" : "work";
  }
  if (day.isIn(19, bedtime - 19)) {
    if (isToper && buildOf(day.person, world.time) !== "child") return "inn";
    return day.whim(Die.start) < warmth / 250 && day.isIn(19 + when, 1.2) ? "gossip" : "rest";
  }
  if (outing < 0.6 && day.isIn(hours ? 15.5 + when * 1.5 : 8 + when * 3, 1.3)) return "market";
  if (outing > 0.75 && day.isIn(hours ? end : 7.5 + when * 2, 0.8)) return "well";
  return !hours && day.whim(Die.start) < warmth / 100 && day.isIn(13.5 + when * 2, 2)
    ? "gossip"
    : "rest";
}
