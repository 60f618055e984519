import {
  centreOf,
  distance,
  type HeroId,
  isNight,
  type PersonId,
  TICKS_PER_HOUR,
  TICKS_PER_SECOND,
  type WorldEvent,
} from "../../core/mod.ts";
import { nationsOf } from "../../folk/vocabulary.ts";
import { buildOf } from "../../folk/people.ts";
import { cheapestFirst } from "../../land/area.ts";
import type { BuildingKind } from "../../land/plan.ts";
import { capitalised } from "../../lore/mod.ts";

import { factionsIn } from "../../society/factions/faction.ts";
import { heraldSays } from "../../society/factions/herald.ts";
import { holdingAt } from "../../society/factions/holdings.ts";
import { areAtWar, areFriends } from "../../society/factions/relations.ts";
import { serviceOf } from "../../society/factions/service.ts";
import { doingIn, isCaseOf } from "../../society/faiths/conduct.ts";
import { faithOfPerson, faithsIn } from "../../society/faiths/faith.ts";
import { codeOf, crimesOf, isHunted } from "../../society/law/code.ts";
import { accuse, bountyOf, chargesIn, hearWitnesses } from "../../society/law/crimes.ts";
import { guidanceOf } from "../../story/guidance.ts";
import { isOnStage } from "../../story/opening/newcomers.ts";
import { narration } from "../../story/vocabulary/declarations.ts";
import { onlookersOf } from "../asking/witnesses.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import { Watch } from "./watch.ts";

/** How long a witness takes to reach someone: in a settlement, and from the open country. */
const TELLING_TICKS = { near: TICKS_PER_HOUR / 3, far: 2 * TICKS_PER_HOUR };
const QUIET_TICKS = TICKS_PER_HOUR / 6;
/** A first blow is taken for an accident, with the rest of its combo. The warning then stands this long. */
const WARNING_TICKS = { grace: 2 * TICKS_PER_SECOND, stands: 3 * TICKS_PER_HOUR };
const LORDS_DOORS: readonly BuildingKind[] = ["keep", "hall", "barracks"];

/** Crimes and their witnesses, and the doors that are shut to some. */
export class Law {
  readonly watch: Watch;
  readonly #toldAt = new WeakMap<HeroBody, number>();
  readonly #warnedAt = new WeakMap<HeroBody, number>();

  constructor(private readonly polity: Polity) {
    this.watch = new Watch(polity);
    polity.heroes.isBarred = (body, building) => {
      const reason = this.#reasonToBar(body, building);
      if (reason) polity.tell(body, reason);
      return reason !== null;
    };
    polity.world.events.listen((event) => {
      const body = "hero" in event && polity.foreground.heroes.get(event.hero);
      // The opening has them break a pot, which some laws forbid.
      if (!body || isOnStage(polity.world, body.hero)) return;
      if (!this.#isLetOff(body, event)) this.#judge(body, event);
    });
  }

  beat(): void {
    const { world, foreground } = this.polity, { records, folk } = world;
    for (const [hero] of [...chargesIn(records).entries()]) {
      const body = foreground.heroes.get(hero);
      for (
        const { charge: { crime, nation }, informer } of body ? hearWitnesses(world, hero) : []
      ) {
        const text = informer === undefined
          ? `Nobody has told of your ${crime}.`
          : `${folk.people.get(informer).givenName} has reported you for ${crime}. ` +
            `You owe ${bountyOf(records, { hero, nation })} coin: pay at any banner.`;
        // A brawl has many witnesses, and the sum is at the side of the screen.
        if (!body || world.time < (this.#toldAt.get(body) ?? 0) + QUIET_TICKS) continue;
        this.#toldAt.set(body, world.time);
        this.polity.tell(body, text);
      }
    }
    this.watch.beat();
  }

  #isLetOff(body: HeroBody, event: WorldEvent): boolean {
    if (event.kind !== "hero_assaulted" || event.isStunned) return false;
    const { time, lore } = this.polity.world,
      since = time - (this.#warnedAt.get(body) ?? -Infinity);
    if (since < WARNING_TICKS.stands) return since < WARNING_TICKS.grace;
    this.#warnedAt.set(body, time);
    this.polity.tell(body, narration(lore, "careless"));
    return true;
  }

  /** What a deed is called and costs, under the law of a nation. */
  #offenceIn(event: WorldEvent, nation: string): { crime: string; coin: number } | undefined {
    const { lore, records } = this.polity.world, code = codeOf(lore, nation);
    if (event.kind === "hero_prayed" || event.kind === "hero_preached") {
      const faith = faithsIn(records).get(event.faith), coin = code?.heresyCoin;
      return coin && isHunted(lore, { faith, nation })
        ? { crime: `worshipping ${faith.god}`, coin }
        : undefined;
    }
    const doing = doingIn(event, lore);
    for (const { crime, coin } of doing ? code?.fines ?? [] : []) {
      const kind = crimesOf(lore).get(crime);
      if (doing && kind && isCaseOf(kind.conduct, doing)) return { crime: kind.name, coin };
    }
  }

  #judge(body: HeroBody, event: WorldEvent): void {
    const { world, people } = this.polity,
      { folk, land, plan, records, lore, time } = world,
      { hero } = body;
    if (!nationsOf(lore).keys().some((nation) => this.#offenceIn(event, nation))) return;
    const here = land.outdoorsOf(body), town = land.settlementAround(body);
    const [nearest] = town
      ? [town]
      : cheapestFirst(plan.settlements, ({ centre }) => distance(here, centreOf(centre)));
    const { nation } = nearest ? folk.settlements.get(nearest.id) : {},
      offence = nation && this.#offenceIn(event, nation);
    if (!nearest || !nation || !offence) return;
    const victim = "person" in event ? event.person : null;
    const wouldTell = (id: PersonId): boolean => {
      const person = folk.people.get(id);
      return buildOf(person, time) !== "child" &&
        !("faith" in event && faithOfPerson(records, person)?.id === event.faith);
    };
    const witnesses = [
      ...new Set([...victim ? [victim] : [], ...onlookersOf(people, body, event.where)]),
    ].filter(wouldTell);
    const [first] = witnesses, toldAt = time + TELLING_TICKS[town ? "near" : "far"];
    if (
      !first ||
      !accuse(world, hero, {
        ...offence,
        nation,
        settlement: nearest.id,
        victim,
        witnesses,
        toldAt,
      })
    ) return;
    this.polity.tell(
      body,
      `${folk.people.get(first).givenName} saw that. ${
        capitalised(offence.crime)
      } is a crime here.`,
    );
  }

  #hasErrand(hero: HeroId): boolean {
    const { world, stories } = this.polity;
    return stories.theatre.shelf.openOf(hero).length > 0 ||
      guidanceOf(world.records, hero).waymark !== null;
  }

  #reasonToBar({ hero }: HeroBody, id: number): string | null {
    const { world } = this.polity, { records, land, time } = world, building = land.building(id);
    const settlement = LORDS_DOORS.includes(building.kind) &&
      land.settlementAround(centreOf(building.door))?.id;
    const holder = settlement && holdingAt(records, settlement)?.holder;
    if (!holder || building === world.homeOf(hero)) return null;
    const { faction: own } = serviceOf(records, hero), us = factionsIn(records).get(holder).name;
    if (this.watch.isWantedIn(hero, settlement)) return heraldSays(world, "barred", { us });
    // No quest may be left without its way in.
    if (this.#hasErrand(hero) || own !== null && areFriends(world, [own, holder])) return null;
    if (own !== null && areAtWar(world, [own, holder])) return heraldSays(world, "barred", { us });
    return isNight(time) ? heraldSays(world, "curfew", { us }) : null;
  }
}
