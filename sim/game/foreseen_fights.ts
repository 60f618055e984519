import { type Bearing, type Impact, IMPACTS_COUNTED } from "../action/fighter.ts";
import { type HeroState, type Keys, staggerHero, sufferBlow } from "../action/hero.ts";
import type { Blow, TimedBlow } from "../action/moves.ts";
import type { Spot } from "../core/mod.ts";
import { type Exchange, Foresight, replayExchange } from "./foresight.ts";
import type { Rules } from "./messages.ts";
import type { BodyView, CreatureView, HeroView } from "./protocol.ts";

/** Something that befell a body on the screen. Each is told once. */
export interface Clash {
  impact: Impact;
  /** Who was struck, or who blocked or parried. */
  body: number;
  at: Spot;
  /** The player's own part in it. */
  part: "dealt" | "borne" | "none";
  /** Where it was foreseen, the blow. */
  blow: Blow | null;
}

export interface FightWatcher {
  sawClash?(clash: Clash): void;
  /** The player's own blow has wounded a creature, as they see it. */
  sawHit?(foe: CreatureView): void;
}

interface Screen {
  time: number;
  playerId: number;
  objects: readonly BodyView[];
}

/** A hit that the server has not borne out by now was a mistake. */
const GUESS_TICKS = 60;

/** These are told even where the blow has been shown already as something else. */
const SURPRISES: readonly Impact[] = ["guard_broken", "parried", "riposte", "slam"];

/** The client's half of fights: it judges them at once, a round trip before the server's word comes. */
export class ForeseenFights {
  /** The bodies of the heroes whom the player may hurt. */
  readonly rivals = new Set<number>();
  readonly #foresight = new Foresight();
  readonly #exchanges = new WeakMap<Keys, Exchange>();
  #coming: TimedBlow[] = [];
  /** The count of impacts that each body in sight was last seen to have. */
  #counts = new Map<number, number>();
  #guesses: { body: number; impact: Impact; tick: number }[] = [];
  #ownCount: number | null = null;
  #tick = 0;

  constructor(private readonly watcher: FightWatcher) {}

  /** The server has announced a blow that no body on the screen gives away. */
  expect(timed: TimedBlow): void {
    this.#coming.push(timed);
  }

  /** Call after each new tick of the hero. */
  foresee(hero: HeroState, on: { keys: Keys; rules: Rules; screen: Screen }): void {
    const { keys, rules, screen } = on;
    const foes = screen.objects.filter((body) => body.type === "creature");
    this.#tick++;
    this.#watchOthers(screen);
    this.#watchSelf(hero, { body: screen.playerId, blow: null });
    const isParried = this.#strike(hero, { rules, screen });
    if (isParried) staggerHero(hero, rules);
    const due = this.#coming.filter(({ time }) => time <= screen.time).map(({ blow }) => blow);
    this.#coming = this.#coming.filter(({ time }) => time > screen.time);
    const blows = [...this.#foresight.threats({ rules, foes }), ...due];
    for (const blow of blows) {
      if (sufferBlow(hero, blow, rules)?.impact === "parried") this.#foresight.check(blow.by);
      this.#watchSelf(hero, { body: screen.playerId, blow });
    }
    if (isParried || blows.length > 0) this.#exchanges.set(keys, { isParried, blows });
  }

  /** Call after each tick that is stepped again. */
  replay(hero: HeroState, { keys, rules }: { keys: Keys; rules: Rules }): void {
    const exchange = this.#exchanges.get(keys);
    if (exchange) replayExchange(hero, exchange, rules);
  }

  /** A blow of the player's own reaches a creature. Says what seems to come of it. */
  land(foe: CreatureView, blow: Blow, rules: Rules): Impact | null {
    const outcome = this.#foresight.land(foe, blow, rules);
    if (!outcome) return null;
    const { impact } = outcome;
    this.#guess(foe, { impact, blow });
    if (impact !== "blocked" && impact !== "parried") this.watcher.sawHit?.(foe);
    return impact;
  }

  /** Says whether the swing was parried. */
  #strike(hero: HeroState, { rules, screen }: { rules: Rules; screen: Screen }): boolean {
    const blow = this.#foresight.swing(hero, { id: screen.playerId, prowess: rules });
    if (!blow) return false;
    let isParried = false;
    for (const body of screen.objects) {
      if (!this.#foresight.reaches(blow, body)) continue;
      if (body.type === "creature") {
        isParried = this.land(body, blow, rules) === "parried" || isParried;
      } else if (body.type === "hero" && this.rivals.has(body.id)) {
        this.#guess(body, { impact: body.posture === "guard" ? "blocked" : "hit", blow });
      }
    }
    return isParried;
  }

  #guess(body: CreatureView | HeroView, { impact, blow }: Pick<Clash, "impact" | "blow">): void {
    this.#guesses.push({ body: body.id, impact, tick: this.#tick });
    this.watcher.sawClash?.({ impact, body: body.id, at: body, part: "dealt", blow });
  }

  /** A correction may take the count back, and what is then foreseen again is not told again. */
  #watchSelf(hero: HeroState, { body, blow }: Pick<Clash, "body" | "blow">): void {
    const fresh = freshImpacts(hero, this.#ownCount ?? hero.impacts);
    this.#ownCount = hero.impacts;
    if (fresh === 0 || fresh > IMPACTS_COUNTED / 2) return;
    const at = { space: hero.space, x: hero.x, y: hero.y };
    this.watcher.sawClash?.({ impact: hero.impact, body, at, part: "borne", blow });
  }

  #watchOthers({ objects, playerId }: Screen): void {
    const counts = new Map<number, number>();
    this.#guesses = this.#guesses.filter(({ tick }) => this.#tick - tick < GUESS_TICKS);
    for (const body of objects) {
      if (!("impacts" in body) || body.id === playerId) continue;
      counts.set(body.id, body.impacts);
      let untold = freshImpacts(body, this.#counts.get(body.id) ?? body.impacts);
      if (untold === 0) continue;
      const isGuessed = this.#guesses.some((guess) =>
        guess.body === body.id && guess.impact === body.impact
      );
      const isNews = !isGuessed && SURPRISES.includes(body.impact);
      if (body.impact === "slam") untold--;
      this.#guesses = this.#guesses.filter((guess) => guess.body !== body.id || untold-- <= 0);
      if (untold <= 0 && !isNews) continue;
      const { impact, id } = body;
      this.watcher.sawClash?.({ impact, body: id, at: body, part: "none", blow: null });
    }
    this.#counts = counts;
  }
}

export function freshImpacts({ impacts }: Bearing, before: number): number {
  return (impacts - before + IMPACTS_COUNTED) % IMPACTS_COUNTED;
}
