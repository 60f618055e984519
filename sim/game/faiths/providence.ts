import { flee } from "../../action/creatures/mod.ts";
import { creaturesOf } from "../../action/vocabulary.ts";
import { addGoods, COIN, OVERWORLD, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import {
  devotionOf,
  type Entry,
  faithOfHero,
  FAVOUR,
  offend,
  putOff,
  waitFor,
  writeDown,
} from "../../society/faiths/devotion.ts";
import type { Faith } from "../../society/faiths/faith.ts";
import { recite, utter } from "../../society/faiths/litany.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import { showAnswer } from "./signs.ts";

const MINUTE = 60 * TICKS_PER_SECOND;
/** Of play, between two mercies: the least for the most favoured, and up to twice that by luck. */
const MERCY_TICKS = { least: 20 * MINUTE, most: 40 * MINUTE };
const RESPITE = { ticks: 2 * TICKS_PER_SECOND, ward: 90, reach: 6 * TILE };
const DREAM_TICKS = 15 * MINUTE;
const SCOURGE = { count: 2, restTicks: 2 * MINUTE };

/** What a god does unasked: its mercies, its dreams and its wrath. */
export class Providence {
  readonly #watched = new Set<HeroBody>();

  constructor(private readonly polity: Polity) {
    polity.rulebook.shapers.push((body, own) => ({
      ...own,
      isWatchedOver: this.#watched.has(body),
    }));
  }

  look(body: HeroBody): void {
    const isWatched = this.#isDue(body, "mercy") && !this.polity.isDuelling(body);
    if (isWatched === this.#watched.has(body)) return;
    if (isWatched) this.#watched.add(body);
    else this.#watched.delete(body);
    this.polity.rulebook.rebend(body);
  }

  tick(): void {
    for (const body of this.#watched) {
      if (this.polity.foreground.heroes.get(body.hero) !== body) this.#watched.delete(body);
      else if (body.health === 1 && !this.polity.isDuelling(body)) this.#turnBlow(body);
    }
  }

  /** A hero has fallen, and their purse with them. */
  fell(body: HeroBody): void {
    const { world, loot } = this.polity, { hero } = body, faith = faithOfHero(world.records, hero);
    if (!faith || !world.folk.heroes.get(hero).lostPurse || !this.#isDue(body, "purse")) return;
    const count = loot.takeBackPurse(hero);
    addGoods(world.folk.heroes.edit(hero).stock, { good: COIN, count });
    this.#rest(body, "purse");
    this.#write(body, faith, {
      did: recite(world, "beggared", { faith }),
      followed: recite(world, "restored", { faith }),
      tone: "boon",
    });
  }

  /** A hero has slept, or has come back to the world. */
  dream(body: HeroBody): void {
    const { world } = this.polity,
      { hero } = body,
      faith = faithOfHero(world.records, hero),
      { wrath, boons } = devotionOf(world.records, hero);
    if (!faith || wrath + boons === 0 || waitFor(world, hero, "a dream") > 0) return;
    putOff(world, hero, ["a dream", DREAM_TICKS]);
    const followed = wrath > 0
      ? recite(world, "troubled", { faith })
      : utter(world, "dream", faith);
    this.#write(body, faith, { did: recite(world, "slept", { faith }), followed, tone: "sign" });
  }

  /** An omen at once; and for one who was under wrath already, or has forsworn the god, a scourge. */
  punish(
    body: HeroBody,
    faith: Readonly<Faith>,
    { did, isGrave = false }: { did: string; isGrave?: boolean },
  ): void {
    const { polity } = this,
      { world, wilds } = polity,
      { hero } = body,
      { entry, isScourged } = offend(world, hero, { faith, did, isForsworn: isGrave });
    const kind = creaturesOf(world.lore).get(partsOf(world.lore, faith).deity?.scourge ?? "");
    showAnswer(polity, body, { faith, entry });
    if (
      !kind || !(isScourged || isGrave) || body.space !== OVERWORLD ||
      waitFor(world, hero, "a scourge") > 0
    ) return;
    putOff(world, hero, ["a scourge", SCOURGE.restTicks]);
    wilds.summon(kind.id, { count: SCOURGE.count, around: body, scatterTiles: 5 });
    const followed = recite(world, "scourged", { faith, matter: kind.plural });
    writeDown(world, hero, { did, followed, tone: "omen" });
    polity.narrate(body, followed);
  }

  #isDue({ hero }: HeroBody, mercy: "mercy" | "purse"): boolean {
    const { world } = this.polity, { boons, wrath } = devotionOf(world.records, hero);
    return boons > 0 && wrath === 0 && waitFor(world, hero, `a ${mercy}`) === 0;
  }

  #rest({ hero }: HeroBody, mercy: "mercy" | "purse"): void {
    const { world } = this.polity,
      { least, most } = MERCY_TICKS,
      share = devotionOf(world.records, hero).favour / FAVOUR.most;
    putOff(world, hero, [
      `a ${mercy}`,
      Math.floor((most - (most - least) * share) * (1 + world.luck.next())),
    ]);
  }

  #turnBlow(body: HeroBody): void {
    const { world, heroes, wilds, rulebook } = this.polity,
      faith = faithOfHero(world.records, body.hero);
    if (faith && this.#isDue(body, "mercy")) {
      this.#rest(body, "mercy");
      heroes.heal(body, rulebook.rulesOf(body).maxHealth / 2);
      Object.assign(body, { ward: RESPITE.ward, wardTicks: RESPITE.ticks });
      for (const creature of wilds.creaturesNear(body, RESPITE.reach)) {
        if (creature.prey === body && creature.kind.family !== "boss") flee(creature, body, body);
      }
      this.#write(body, faith, {
        did: recite(world, "endangered", { faith }),
        followed: utter(world, "mercy", faith),
        tone: "boon",
      });
    }
    this.look(body);
  }

  #write(body: HeroBody, faith: Readonly<Faith>, told: Omit<Entry, "at">): void {
    showAnswer(this.polity, body, { faith, entry: writeDown(this.polity.world, body.hero, told) });
  }
}
