import type { Cut } from "../action/cutting.ts";
import { type HeroState, isFree, type Keys, sufferBlow } from "../action/hero.ts";
import type { Blow } from "../action/moves.ts";
import type { Terrain } from "../action/terrain.ts";
import { blastCuts } from "../action/tools/blasting.ts";
import { type Doing, Handiwork, type Shot } from "../action/tools/handiwork.ts";
import { Incoming, type Meeting } from "../action/tools/incoming.ts";
import { stride, underWard, type Usage } from "../action/tools/stride.ts";
import { beginHaul } from "../action/tools/transit.ts";
import type { Use } from "../action/tools/uses.ts";
import { isWithin, type Spot, TICKS_PER_SECOND } from "../core/mod.ts";
import type { ForeseenFights } from "./foreseen_fights.ts";
import { attackOfMissile } from "./foresight.ts";
import type { KnownLand } from "./known_land.ts";
import type { Rope, Rules } from "./messages.ts";
import type { BodyView, CreatureView, HeroView, MissileView } from "./protocol.ts";

/** What a hero's missile can strike. */
export type Mark = CreatureView | HeroView;

export function isMark(body: BodyView, isRival: (id: number) => boolean): body is Mark {
  if (body.type === "creature") return body.posture !== "beyond" && body.health > 0;
  return body.type === "hero" && body.posture !== "beyond" && isRival(body.id);
}

export interface ToolWatcher {
  /** The player's own bow or tool has done something, as they see it. */
  sawDoing?(doing: Doing<Mark>, terrain: Terrain): void;
  sawUse?(use: Use): void;
  /** A foe's missile has met the player. */
  sawMeeting?(meeting: Meeting<MissileView>): void;
}

interface Parties {
  land: KnownLand;
  fights: ForeseenFights;
  watcher: ToolWatcher;
  has(good: string): boolean;
  sawCut(cut: Cut): void;
  hold(good: string): void;
}

interface Moment {
  keys: Keys;
  rules: Rules;
  screen: { time: number; playerId: number; objects: readonly BodyView[] };
}

export const SPENT_TICKS = 40;

/** A press that has waited this long for its item is given up. */
const PATIENCE_TICKS = TICKS_PER_SECOND;

/** The client's half of bows, the item key and foes' missiles. `Toolwork` is the server's. */
export class ForeseenTools {
  ropes: Rope[] = [];
  readonly incoming = new Incoming();
  /** Shots that have lately ended, which are still seen lying or being reeled in. */
  spent: Shot[] = [];
  readonly #handiwork = new Handiwork();
  /** What befell the hero on each tick, for when that tick is replayed. */
  readonly #befallen = new WeakMap<Keys, (Blow | Spot)[]>();
  #held: string | null = null;
  #usage: Usage | null = null;
  /** An item that the server has yet to put in the hero's hand. */
  #awaited: { good: string; ticks: number; isPressed: boolean } | null = null;
  /** What to take up again, once something from the pack has been used. */
  #putAside: string | null = null;

  constructor(private readonly on: Parties) {}

  get shots(): readonly Shot[] {
    return this.#handiwork.shots;
  }

  /** The player has asked to hold another item. */
  expect(good: string): void {
    const isPressed = this.#awaited?.isPressed ?? false;
    this.#awaited = { good, ticks: 0, isPressed };
    this.#putAside = null;
  }

  /** Uses something straight from the pack, by the same move as the item key makes. */
  use(good: string): void {
    const held = this.#putAside ?? this.#held;
    this.on.hold(good);
    this.#awaited = { good, ticks: 0, isPressed: true };
    this.#putAside = held === good ? null : held;
  }

  /** A press of the item key waits for the item that it was meant for, or it would be mispredicted. */
  timed(keys: Keys, { hero, held }: { hero: HeroState | null; held: string | null }): Keys {
    const awaited = this.#awaited;
    this.#held = held;
    if (!hero) return keys;
    if (!awaited) {
      if (this.#putAside !== null && isFree(hero)) this.on.hold(this.#putAside);
      return keys;
    }
    const isReady = held === awaited.good && !hero.heldItem && isFree(hero);
    awaited.isPressed ||= keys.item && !hero.heldItem;
    if (isReady || ++awaited.ticks > PATIENCE_TICKS) this.#awaited = null;
    return { ...keys, item: isReady && awaited.isPressed };
  }

  /** Moves the hero by one input, and gives the rules that they moved by. */
  step(hero: HeroState, { keys, rules }: Omit<Moment, "screen">): Rules {
    const { has, land: { terrain } } = this.on;
    this.#usage = stride(hero, keys, { prowess: rules, has, terrain });
    return underWard(rules, hero);
  }

  /** Call after each new tick of the hero, once its blows have been judged. */
  foresee(hero: HeroState, { keys, rules, screen }: Moment): void {
    const { land, fights, watcher, has } = this.on, befallen: (Blow | Spot)[] = [];
    const usage = this.#usage, { playerId: id, objects } = screen;
    const suffer = (blow: Blow): ReturnType<typeof sufferBlow> => {
      const outcome = sufferBlow(hero, blow, rules);
      if (outcome) befallen.push(blow);
      return outcome;
    };
    if (usage === "used" && rules.use) watcher.sawUse?.(rules.use);
    const doings = this.#handiwork.step(hero, {
      id,
      prowess: rules,
      has,
      terrain: land.terrain,
      keys,
      usage,
      foesWithin: (units) =>
        objects.filter((body) => isMark(body, (other) => fights.rivals.has(other)))
          .filter((body) => isWithin(hero, body, units)),
    });
    for (const doing of doings) {
      if (doing.kind === "struck" && doing.foe.type === "creature") {
        fights.land(doing.foe, doing.blow, rules);
      } else if (doing.kind === "burst") {
        suffer(doing.blow);
        for (const cut of land.guess(blastCuts(doing.blow, land.terrain))) this.on.sawCut(cut);
      } else if (doing.kind === "hauled") {
        befallen.push(doing.to);
        beginHaul(hero, doing.to);
      }
      watcher.sawDoing?.(doing, land.terrain);
    }
    this.#keepSpent(doings, hero);
    const missiles = objects.filter((body) => body.type === "missile");
    const meetings = this.incoming.judge(hero, missiles, {
      prowess: rules,
      seenTime: screen.time,
      moveOf: (missile) => attackOfMissile(missile, rules),
      suffer,
    });
    for (const meeting of meetings) watcher.sawMeeting?.(meeting);
    if (befallen.length > 0) this.#befallen.set(keys, befallen);
  }

  /** Call after each tick that is stepped again. */
  replay(hero: HeroState, { keys, rules }: Omit<Moment, "screen">): void {
    for (const befell of this.#befallen.get(keys) ?? []) {
      if ("move" in befell) sufferBlow(hero, befell, rules);
      else if (hero.act === "use") beginHaul(hero, befell);
    }
  }

  #keepSpent(doings: readonly Doing<Mark>[], { transit }: HeroState): void {
    this.spent = this.spent.filter((shot) => ++shot.age < shot.flight.flightTicks + SPENT_TICKS);
    for (const doing of doings) {
      if (doing.kind !== "ended") continue;
      const { kind, flight, age } = doing.shot;
      const isSeen = kind === "hook" ? transit === "none" : kind === "arrow" && !doing.hasStruck;
      if (isSeen) this.spent.push({ ...doing.shot, flight: { ...flight, flightTicks: age } });
    }
  }
}
