import { isNight, type SettlementId, TICKS_PER_SECOND, type WorldEvent } from "../../core/mod.ts";
import type { Cue } from "../../society/faiths/boons.ts";
import { type Doing, doingIn, isCaseOf } from "../../society/faiths/conduct.ts";
import { earn, faithOfHero, putOff, waitFor } from "../../society/faiths/devotion.ts";
import type { Faith } from "../../society/faiths/faith.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import type { Scroll } from "../scrolls/mod.ts";
import type { CreatureBody } from "../wilds.ts";
import type { BoonView } from "./messages.ts";
import { faithScroll } from "./pages.ts";
import { Powers } from "./powers.ts";
import { Providence } from "./providence.ts";
import { showAnswer } from "./signs.ts";
import { faithTopics } from "./topics.ts";

const CUES: Partial<Record<Doing["act"], Cue>> = {
  slaying: "kill",
  hunting: "kill",
  parrying: "parry",
  suffering: "wound",
};
/** One swing can break three pots, and that is one sin. */
const SAME_SIN_TICKS = 5 * TICKS_PER_SECOND;

/** A player and the gods: what they make of the stream of events, and what comes of it. */
export class Faiths {
  readonly powers: Powers;
  readonly #providence: Providence;
  readonly #lastVisited = new WeakMap<HeroBody, SettlementId | undefined>();

  constructor(private readonly polity: Polity) {
    this.powers = new Powers(polity);
    this.#providence = new Providence(polity);
    polity.talks.topics.push((audience) => faithTopics(polity, audience));
    polity.melee.spares = (body, creature) => this.#isForbidden(body, creature);
    polity.world.events.listen((event) => this.#hear(event));
  }

  pageFor(body: HeroBody, page: string): Scroll {
    return faithScroll(this.polity, { body, page, providence: this.#providence });
  }

  tick(): void {
    this.#providence.tick();
  }

  beat(): void {
    this.powers.beat();
  }

  look(body: HeroBody): BoonView[] {
    const { land, events } = this.polity.world,
      settlement = land.settlementAround(body)?.id,
      visited = this.#lastVisited;
    if (settlement && visited.has(body) && visited.get(body) !== settlement) {
      events.emit({ kind: "hero_visited", hero: body.hero, settlement }, body);
    }
    if (settlement || !visited.has(body)) visited.set(body, settlement);
    this.#providence.look(body);
    return this.powers.look(body);
  }

  #isForbidden({ hero }: HeroBody, { kind }: CreatureBody): boolean {
    const { records, lore, time } = this.polity.world, faith = faithOfHero(records, hero);
    const doing = {
      act: kind.family === "grazer" ? "hunting" : "slaying",
      subject: kind.id,
      isNight: isNight(time),
    } as const;
    return !!faith && partsOf(lore, faith).taboos.some(({ conduct }) => isCaseOf(conduct, doing));
  }

  #hear(event: WorldEvent): void {
    const { world: { records, lore }, foreground } = this.polity, doing = doingIn(event, lore);
    const hero = doing?.hero ?? ("hero" in event ? event.hero : undefined);
    const body = hero && foreground.heroes.get(hero), faith = hero && faithOfHero(records, hero);
    if (!body || !faith) return;
    if (event.kind === "hero_died") this.#providence.fell(body);
    if (event.kind === "hero_slept" || event.kind === "hero_arrived") this.#providence.dream(body);
    if (doing) this.#judge(body, faith, doing);
  }

  #judge(body: HeroBody, faith: Readonly<Faith>, doing: Doing): void {
    const { polity } = this,
      { world } = polity,
      { hero } = body,
      { tenets, taboos } = partsOf(world.lore, faith);
    const taboo = taboos.find(({ conduct }) => isCaseOf(conduct, doing)), cue = CUES[doing.act];
    if (taboo) {
      if (waitFor(world, hero, taboo.id) > 0) return;
      putOff(world, hero, [taboo.id, SAME_SIN_TICKS]);
      world.events.emit({ kind: "taboo_broken", hero, faith: faith.id, taboo: taboo.id }, body);
      return this.#providence.punish(body, faith, { did: taboo.diary });
    }
    for (const { id: key, worth, diary: did, conduct } of tenets) {
      if (!isCaseOf(conduct, doing)) continue;
      showAnswer(polity, body, {
        faith,
        entry: earn(world, hero, { source: { key, wear: "conduct" }, worth, did }),
      });
    }
    if (cue) this.powers.wake(body, cue);
  }
}
