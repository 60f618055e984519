import { creaturesOf } from "../../action/vocabulary.ts";
import {
  addGoods,
  centreOf,
  COIN,
  distance,
  type HeroId,
  OVERWORLD,
  type PersonId,
  type SettlementId,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import { purseOf } from "../../folk/economy/mod.ts";
import { underArmsIn } from "../../folk/under_arms.ts";
import { cheapestFirst } from "../../land/area.ts";
import { factionsIn } from "../../society/factions/faction.ts";
import { heraldSays } from "../../society/factions/herald.ts";
import { holdingAt } from "../../society/factions/holdings.ts";
import { kindOf } from "../../society/factions/kinds.ts";
import { serviceOf } from "../../society/factions/service.ts";
import { codeOf } from "../../society/law/code.ts";
import { bountyOf, chargesIn, makeAmends } from "../../society/law/crimes.ts";
import { ablestIn } from "../../society/war/musters.ts";
import { footingOf } from "../../action/tools/transit.ts";
import { guidanceOf, pointTheWay } from "../../story/guidance.ts";
import { pointToBanner } from "../factions/visit.ts";
import type { HeroBody } from "../foreground.ts";
import { SIDES } from "../protocol.ts";
import type { Polity } from "../polity.ts";

const GUARDS = 2;
/** From coming in, or from the last guard's fall: time enough to reach the banner and pay. */
const WARNING_TICKS = { first: 12 * TICKS_PER_SECOND, again: 45 * TICKS_PER_SECOND };
/** A lord's guards put up with this many times as much from one of their own. */
const INDULGENCE = 2;
const DOOR_TILES = 7;
const TO_PAY = "the banner, to pay the fine";

interface Pursuit {
  settlement: SettlementId;
  comesAt: number;
  guards: PersonId[];
}

/** Guards, who come for a wanted player in any settlement of the nation that wants them. */
export class Watch {
  readonly #pursuits = new Map<HeroBody, Pursuit>();

  constructor(private readonly polity: Polity) {
    polity.world.events.listen((event) => {
      const body = event.kind === "hero_died" && polity.foreground.heroes.get(event.hero);
      const pursuit = body && this.#pursuits.get(body);
      if (pursuit && pursuit.guards.length > 0) this.#arrest(body, pursuit);
    });
  }

  isAfter(body: HeroBody): boolean {
    return this.#pursuits.has(body);
  }

  isWantedIn(hero: HeroId, settlement: SettlementId): boolean {
    const { records, folk, lore } = this.polity.world,
      { nation } = folk.settlements.get(settlement);
    const holder = holdingAt(records, settlement)?.holder,
      isOwn = holder === serviceOf(records, hero).faction;
    if (holder && isOwn && factionsIn(records).get(holder).charter) return false;
    return bountyOf(records, { hero, nation }) >=
      (codeOf(lore, nation)?.pursuitCoin ?? Infinity) * (isOwn ? INDULGENCE : 1);
  }

  beat(): void {
    const { world, foreground } = this.polity, { records, land, time } = world;
    for (const [hero] of chargesIn(records).entries()) {
      const body = foreground.heroes.get(hero),
        settlement = body && land.settlementAround(body)?.id;
      if (!body || !settlement || this.#pursuits.has(body) || !this.isWantedIn(hero, settlement)) {
        continue;
      }
      this.#pursuits.set(body, { settlement, comesAt: time + WARNING_TICKS.first, guards: [] });
      pointToBanner({ polity: this.polity, world, hero }, { settlement, site: null }, TO_PAY);
    }
    for (const [body, pursuit] of this.#pursuits) {
      const isOn = foreground.heroes.get(body.hero) === body &&
        land.settlementAround(body)?.id === pursuit.settlement &&
        this.isWantedIn(body.hero, pursuit.settlement);
      if (isOn) this.#pursue(body, pursuit);
      else this.#callOff(body, pursuit);
    }
  }

  #callOff(body: HeroBody, { guards }: Pursuit): void {
    const { records } = this.polity.world;
    for (const person of guards) underArmsIn(records).delete(person);
    if (guidanceOf(records, body.hero).waymark?.name === TO_PAY) {
      pointTheWay(records, body.hero, null);
    }
    this.#pursuits.delete(body);
  }

  #pursue(body: HeroBody, pursuit: Pursuit): void {
    const { world, melee, muster } = this.polity,
      { records, land, lore, folk, time } = world,
      { settlement } = pursuit;
    const holder = holdingAt(records, settlement)?.holder,
      lord = holder && factionsIn(records).get(holder);
    const kind = lord && creaturesOf(lore).get(kindOf(lore, lord)?.soldier ?? "");
    if (!lord || !kind || time < pursuit.comesAt || body.space !== OVERWORLD) return;
    if (pursuit.guards.length === 0) {
      const [first] = pursuit.guards = ablestIn(muster(), settlement, GUARDS);
      for (const person of pursuit.guards) underArmsIn(records).put(person, lord.id);
      if (first) {
        this.polity.tell(
          body,
          heraldSays(world, "halt", { us: lord.name, who: folk.people.get(first).givenName }),
        );
      } else pursuit.comesAt = time + WARNING_TICKS.again;
    }
    const doors = cheapestFirst(
      land.doorsNear(body, { x: 2 * DOOR_TILES * TILE, y: 2 * DOOR_TILES * TILE }).map(({ door }) =>
        centreOf(door)
      ),
      (door) => Math.abs(distance(door, body) - DOOR_TILES * TILE),
    );
    for (const [place, person] of pursuit.guards.entries()) {
      const fell = (): void => {
        underArmsIn(records).delete(person);
        pursuit.guards = pursuit.guards.filter((other) => other !== person);
        if (pursuit.guards.length === 0) pursuit.comesAt = world.time + WARNING_TICKS.again;
        world.events.emit(
          { kind: "hero_assaulted", hero: body.hero, person, isStunned: true },
          body,
        );
      };
      const posting = {
        kind,
        side: SIDES.law,
        person,
        post: footingOf(body),
        reach: 2 * DOOR_TILES * TILE,
      };
      melee.post(`person ${person}`, { ...posting, from: doors[place], fell });
    }
  }

  /** They take the fine from the fallen purse and leave the rest. The beating pays for any that is short. */
  #arrest(body: HeroBody, pursuit: Pursuit): void {
    const { world, loot } = this.polity, { hero } = body, record = world.folk.heroes.edit(hero);
    const subject = { hero, nation: world.folk.settlements.get(pursuit.settlement).nation };
    addGoods(record.stock, { good: COIN, count: loot.takeBackPurse(hero) });
    const coin = Math.min(purseOf(record), bountyOf(world.records, subject));
    makeAmends(world, subject, { coin });
    makeAmends(world, subject, { coin: Infinity, isWorkedOff: true });
    this.#callOff(body, pursuit);
    this.polity.narrate(
      body,
      `The guards take ${coin} coin and call it settled. You keep the rest of your purse.`,
    );
  }
}
