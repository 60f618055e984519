import { type HeroId, TICKS_PER_HOUR, TILE, type WorldEvent } from "../../core/mod.ts";
import { settlementOf } from "../../folk/people.ts";
import { discharge } from "../../society/factions/companies.ts";
import { serve } from "../../society/factions/duties.ts";
import { type FactionId, factionsIn, liegemenIn } from "../../society/factions/faction.ts";
import { heraldSays } from "../../society/factions/herald.ts";
import { holdingAt, holdingsIn, nameOfHolding } from "../../society/factions/holdings.ts";
import { rankEarned, rankNameOf } from "../../society/factions/ranks.ts";
import { recruitsBy } from "../../society/factions/recruits.ts";
import {
  editService,
  factionOf,
  heroesOf,
  serviceOf,
  servicesIn,
  shiftStanding,
} from "../../society/factions/service.ts";
import { campaignsIn } from "../../society/war/campaign.ts";
import { giveNotice } from "../../society/war/sieges.ts";
import type { HeroBody } from "../foreground.ts";
import { Law } from "../law/mod.ts";
import type { Polity } from "../polity.ts";
import type { Scroll } from "../scrolls/mod.ts";
import { Battles } from "../war/battles.ts";
import { areEnemiesInTheField, foesOf } from "../war/enemies.ts";
import { Retinues } from "../war/retinues.ts";
import { stateOfCampaign } from "./estates.ts";
import type { Allegiance } from "./messages.ts";
import { factionsScroll } from "./pages.ts";
import { hasStakeIn, plaquesFor } from "./plaques.ts";
import { factionTopics } from "./recruiting.ts";
import { DISTRUST, pointToDuty } from "./serving.ts";
import { visitOf } from "./visit.ts";
import { SIDES } from "../protocol.ts";

const RENOWN: Partial<Record<WorldEvent["kind"], number>> = { site_cleared: 8, leak_sealed: 4 };
const QUEST = { renown: 2, standing: 2 };
const SOLDIER_STANDING = -2;
const ENEMY_REACH = 24 * TILE;

/** A player's part in factions and their wars. */
export class Factions {
  readonly retinues: Retinues;
  readonly #battles: Battles;
  readonly #law: Law;
  /** The sides that each hero's rules were last told are against them. */
  readonly #foes = new WeakMap<HeroBody, number[]>();

  constructor(private readonly polity: Polity) {
    const { world, talks, rulebook } = polity;
    this.retinues = new Retinues(world, polity);
    this.#battles = new Battles(world, polity);
    this.#law = new Law(polity);
    talks.topics.push((audience) => factionTopics(polity, audience));
    rulebook.shapers.push((body, own) => ({ ...own, foeSides: this.#foes.get(body) ?? [] }));
    world.events.listen((event) => this.#hear(event));
  }

  pageFor(body: HeroBody, page: string): Scroll {
    return factionsScroll(visitOf(this.polity, body), page);
  }

  beat(): void {
    this.#battles.beat();
    this.retinues.beat();
    this.#law.beat();
  }

  /** Keeps a player's rank and enemies true, and gives what their screen should show. */
  look(body: HeroBody): Allegiance {
    const { world, foreground, rulebook } = this.polity,
      { records, time } = world,
      { hero } = body,
      { watch } = this.#law;
    const foes = [...foesOf(world, hero), ...watch.isAfter(body) ? [SIDES.law] : []];
    if (foes.join() !== (this.#foes.get(body) ?? []).join()) {
      this.#foes.set(body, foes);
      rulebook.rebend(body);
    }
    this.#keepPlace(body);
    const retinue = recruitsBy(records, "leader", hero), [first] = retinue;
    const near = foes.length > 0 ? foreground.heroesNear(body, ENEMY_REACH) : [];
    return {
      plaques: plaquesFor(world, body, watch),
      retinue: first
        ? {
          count: retinue.length,
          down: retinue.filter((it) => time < it.downUntil).length,
          order: first.order,
        }
        : null,
      enemies: near.filter((other) => areEnemiesInTheField(world, [body, other])).map(({ id }) =>
        id
      ),
    };
  }

  #keepPlace(body: HeroBody): void {
    const { world, tell } = this.polity,
      { records, time } = world,
      { hero } = body,
      own = factionOf(records, hero);
    if (!own) return;
    const { rank, seenAt, standings } = serviceOf(records, hero);
    if (time - seenAt >= TICKS_PER_HOUR) servicesIn(records).drift(hero).seenAt = time;
    for (const campaign of campaignsIn(records).values()) {
      const holding = holdingsIn(records).get(campaign.target);
      if (!campaign.isUnheard || !hasStakeIn(world, body, holding)) continue;
      giveNotice(world, campaign.id);
      this.#cry(
        [hero],
        `${nameOfHolding(world, holding)} is threatened! ${stateOfCampaign({ world }, campaign)}`,
      );
    }
    if (own.charter) return;
    if ((standings[own.id] ?? 0) < DISTRUST) {
      discharge(world, hero);
      tell(body, `You have been put out of ${own.name}.`);
    } else if (rankEarned(world, hero, own) > rank) {
      editService(records, hero).rank = rankEarned(world, hero, own);
      tell(body, `You have risen to ${rankNameOf(world, hero)}.`);
    }
  }

  /** In the middle of the screen, and in the chat for whoever was not looking. */
  #cry(heroes: Iterable<HeroId>, text: string): void {
    const { foreground, tell, narrate } = this.polity;
    for (const body of [...new Set(heroes)].flatMap((hero) => foreground.heroes.get(hero) ?? [])) {
      tell(body, text);
      narrate(body, text);
    }
  }

  #playersOf(...factions: FactionId[]): HeroId[] {
    const { records } = this.polity.world;
    return factionsIn(records).values().filter(({ id, liege }) =>
      factions.includes(id) || liege && factions.includes(liege)
    )
      .flatMap(({ id }) => heroesOf(records, id)).toArray();
  }

  #hear(event: WorldEvent): void {
    const { world, foreground } = this.polity, { records, folk, land } = world;
    switch (event.kind) {
      case "war_declared":
      case "peace_made": {
        const isGreat = [event.by, event.against].every((id) =>
          factionsIn(records).get(id).nature === "crown"
        );
        return this.#cry(
          isGreat ? foreground.heroes.keys() : this.#playersOf(event.by, event.against),
          event.text,
        );
      }
      case "siege_ended": {
        const { settlement } = holdingsIn(records).find(event.holding) ?? {};
        const there = foreground.heroes.values().filter((body) =>
          land.settlementAround(body)?.id === settlement
        );
        return this.#cry([
          ...this.#playersOf(event.attacker, event.defender),
          ...there.map(({ hero }) => hero),
        ], event.text);
      }
      case "recruit_deserted":
        return this.#cry(
          this.#playersOf(event.faction),
          heraldSays(world, "deserted", { who: folk.people.get(event.person).givenName }),
        );
    }
    if ("hero" in event) this.#reckon(event);
  }

  #reckon(event: WorldEvent & { hero: HeroId }): void {
    const { polity } = this,
      { world } = polity,
      { records, folk } = world,
      { hero } = event,
      renown = RENOWN[event.kind];
    if (renown) editService(records, hero).renown += renown;
    if (event.kind === "soldier_felled") shiftStanding(records, event, SOLDIER_STANDING);
    if (event.kind === "quest_ended" && event.succeeded) {
      const lord = holdingAt(records, settlementOf(folk, folk.people.get(event.giver)).id)?.holder;
      const faction = liegemenIn(records).find(event.giver) ?? lord;
      editService(records, hero).renown += QUEST.renown;
      if (faction) shiftStanding(records, { hero, faction }, QUEST.standing);
    }
    const body = serve(world, event) && polity.foreground.heroes.get(hero),
      { duty } = serviceOf(records, hero);
    if (body && duty && duty.done >= duty.count) {
      polity.tell(body, `${duty.title}: done. ${pointToDuty(visitOf(polity, body), duty)}`);
    }
  }
}
