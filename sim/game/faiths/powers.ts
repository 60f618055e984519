import { setMood } from "../../action/creatures/mod.ts";
import { reforge } from "../../action/prowess.ts";
import { creaturesOf } from "../../action/vocabulary.ts";
import { TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { capitalised } from "../../lore/mod.ts";
import type { Boon, Cue } from "../../society/faiths/boons.ts";
import {
  boonsOfHero,
  devotionOf,
  faithOfHero,
  putOff,
  waitFor,
} from "../../society/faiths/devotion.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import type { HeroBody } from "../foreground.ts";
import type { OwnRules } from "../messages.ts";
import { SIDES } from "../protocol.ts";
import type { Polity } from "../polity.ts";
import { Refusal } from "../refusal.ts";
import { placeBehind } from "../war/retinues.ts";
import type { CreatureBody } from "../wilds.ts";
import type { BoonView } from "./messages.ts";
import { creaturesInReach, workMiracle } from "./miracles.ts";
import { showWonder } from "./signs.ts";

const SPIRITS_REACH = 9 * TILE;
/** All who might be hunting someone who has just vanished. */
const VEILING_REACH = 24 * TILE;

/** A boon that goes on for a while. */
interface Spell {
  boon: Boon;
  until: number;
  /** Those of its spirits, by number, that have been struck down. */
  fallen: number[];
}

/** Boons: setting them off, and keeping up those that last. Nothing of the latter is stored. */
export class Powers {
  readonly #spells = new Map<HeroBody, Spell[]>();
  readonly #stilled = new WeakMap<CreatureBody, number>();
  /** The creatures that leave each hero in peace. */
  readonly #friends = new WeakMap<HeroBody, string[]>();

  constructor(private readonly polity: Polity) {
    const { wilds, rulebook, world } = polity;
    // A blow that hung in the air would land on every tick, and the dead must be let fall.
    wilds.holds.push((creature) =>
      world.time < (this.#stilled.get(creature) ?? 0) && creature.act !== "attack" &&
      creature.mood !== "gone" && !creature.bank
    );
    wilds.veils.push((body, { kind, woundedBy }) =>
      kind.family !== "boss" && (this.#spells.get(body)?.some(({ boon }) => boon.veils) ||
        !!this.#friends.get(body)?.includes(kind.id) && !woundedBy.includes(body.hero))
    );
    rulebook.shapers.push((body, own) => (this.#spells.get(body) ?? []).reduce(withSpell, own));
  }

  /** Throws a `Refusal` if it cannot be called on now. */
  invoke(body: HeroBody, place: number): void {
    const { world } = this.polity,
      { hero } = body,
      { wrath, boons } = devotionOf(world.records, hero);
    const boon = boonsOfHero(world, hero)[place], god = faithOfHero(world.records, hero)?.god;
    if (god && wrath > 0 && place < boons) {
      throw new Refusal(`${capitalised(god)} is not listening.`);
    }
    if (!boon || body.act === "fallen" || body.transit !== "none") return;
    if (boon.cue !== "call") throw new Refusal(`${capitalised(boon.name)} works by itself.`);
    if (this.polity.isDuelling(body)) throw new Refusal("A duel is fought without gods.");
    const seconds = Math.ceil(waitFor(world, hero, boon.id) / TICKS_PER_SECOND);
    if (seconds > 0) throw new Refusal(`${capitalised(boon.name)} is resting.`);
    this.#work(body, boon);
  }

  /** Sets off those that wake on something that has befallen a hero. */
  wake(body: HeroBody, cue: Cue): void {
    const { world } = this.polity;
    for (
      const boon of body.act === "fallen" || this.polity.isDuelling(body)
        ? []
        : boonsOfHero(world, body.hero)
    ) {
      try {
        if (boon.cue === cue && waitFor(world, body.hero, boon.id) === 0) this.#work(body, boon);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }

  beat(): void {
    const { world: { time, lore }, foreground, rulebook, melee, world } = this.polity;
    for (const [body, spells] of this.#spells) {
      const isHere = foreground.heroes.get(body.hero) === body;
      const lasting = isHere && body.act !== "fallen"
        ? spells.filter(({ until }) => time < until)
        : [];
      if (lasting.length > 0) this.#spells.set(body, lasting);
      else this.#spells.delete(body);
      if (isHere && lasting.length < spells.length) rulebook.rebend(body);
      for (const { boon: { id, calls }, fallen } of lasting) {
        const kind = calls && creaturesOf(lore).get(calls.creature);
        for (let place = 0; kind && place < calls.count; place++) {
          const orders = {
            post: placeBehind(world, body, place),
            reach: SPIRITS_REACH,
            leader: body,
            isAtHeel: true,
          };
          const posting = { kind, side: SIDES.heaven, ...orders, fell: () => fallen.push(place) };
          if (!fallen.includes(place)) {
            melee.post(`spirit ${body.hero} ${id} ${place} ${body.space}`, posting);
          }
        }
      }
    }
  }

  look(body: HeroBody): BoonView[] {
    const { world } = this.polity,
      { records, lore, time } = world,
      { hero } = body,
      faith = faithOfHero(records, hero);
    const { boons, wrath } = devotionOf(records, hero);
    this.#friends.set(body, boonsOfHero(world, hero).flatMap(({ befriends }) => befriends));
    return (faith ? partsOf(lore, faith).boons : []).slice(0, boons).map(
      ({ id, name, about, cue }) => {
        const wait = waitFor(world, hero, id),
          readyAt = wait && Math.ceil((time + wait) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
        return { name, about, isCalled: cue === "call", readyAt, isWithheld: wrath > 0 };
      },
    );
  }

  #work(body: HeroBody, boon: Boon): void {
    const { polity } = this,
      { world, wilds, rulebook } = polity,
      faith = faithOfHero(world.records, body.hero);
    if (!faith) return;
    const working = { polity, body, faith, boon }, until = world.time + boon.ticks;
    const isWide = boon.smites || boon.stills || boon.scatters || boon.reaps.length > 0;
    workMiracle(working);
    putOff(world, body.hero, [boon.id, boon.restTicks]);
    showWonder(polity, { at: body, faith, is: "power", reachTiles: isWide ? boon.reachTiles : 0 });
    for (const creature of boon.stills ? creaturesInReach(working) : []) {
      if (creature.kind.family !== "boss") this.#stilled.set(creature, until);
    }
    if (!boon.veils && !boon.hastens && !boon.kindles && !boon.calls) return;
    const others = this.#spells.get(body)?.filter((spell) => spell.boon.id !== boon.id) ?? [];
    this.#spells.set(body, [...others, { boon, until, fallen: [] }]);
    rulebook.rebend(body);
    for (const creature of boon.veils ? wilds.creaturesNear(body, VEILING_REACH) : []) {
      wilds.stir(creature);
      if (creature.prey === body && creature.kind.family !== "boss") setMood(creature, "calm");
    }
  }
}

function withSpell(own: OwnRules, { boon: { hastens, kindles } }: Spell): OwnRules {
  return {
    ...own,
    pacePercent: Math.max(own.pacePercent ?? 100, Math.round(100 * (1 + hastens))),
    weapon: kindles
      ? reforge(
        own.weapon,
        (move) => ({
          ...move,
          added: { ...kindles, damage: kindles.damage + (move.added?.damage ?? 0) },
        }),
      )
      : own.weapon,
  };
}
