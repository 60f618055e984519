import { relieve } from "../../action/fighter.ts";
import { isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { AILMENTS } from "../../folk/harm.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Heroes } from "../heroes.ts";
import { noticeOf } from "../messages.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import type { Undertaking } from "./invitations.ts";
import type { Leisure } from "./leisure.ts";

const MEETING_REACH = 10 * TILE;
const RING_REACH = 16 * TILE;
const WITNESS_REACH = 32 * TILE;
const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
const LONGEST_TICKS = 5 * 60 * TICKS_PER_SECOND;

interface Duel {
  pair: [HeroBody, HeroBody];
  ring: Spot;
  beginsAt: number;
  /** What each had as it began, and has again when it ends. */
  health: Map<HeroBody, number>;
  /** Both fight it whole. */
  whole: Map<HeroBody, number>;
  /** What the two were last told, as text. */
  shown: string;
}

interface Sources {
  foreground: Foreground;
  heroes: Heroes;
  leisure: Leisure;
}

export class Duels implements Undertaking {
  readonly #duels = new Map<HeroBody, Duel>();

  constructor(private readonly world: World, private readonly on: Sources) {
    world.events.listen((event) => {
      const loser = event.kind === "hero_bested" && on.foreground.heroes.get(event.hero);
      if (loser) this.#lose(loser, "is beaten by");
    });
  }

  has(body: HeroBody): boolean {
    return this.#duels.has(body);
  }

  areFighting(one: HeroBody, other: HeroBody): boolean {
    const duel = this.#duels.get(one);
    return duel !== undefined && rivalIn(duel, one) === other && this.world.time >= duel.beginsAt;
  }

  check(host: HeroBody, guest: HeroBody, asker: HeroBody): void {
    this.on.leisure.checkMeeting(asker, asker === host ? guest : host, MEETING_REACH);
    // Its end would be a cure.
    const ailing = [host, guest].find((body) => body.ailing !== 0);
    if (ailing) throw new Refusal(`${ailing.name} is ailing, and in no state to duel.`);
  }

  begin(host: HeroBody, guest: HeroBody): void {
    const middleOf = (axis: "x" | "y"): number => Math.round((host[axis] + guest[axis]) / 2);
    const duel: Duel = {
      pair: [host, guest],
      ring: { space: host.space, x: middleOf("x"), y: middleOf("y") },
      beginsAt: this.world.time + COUNTDOWN_TICKS,
      health: new Map([host, guest].map((body) => [body, body.health])),
      whole: new Map(),
      shown: "",
    };
    for (const body of duel.pair) {
      this.#duels.set(body, duel);
      this.on.leisure.engage(body, "duelling");
      this.on.heroes.heal(body, Infinity);
      duel.whole.set(body, body.health);
    }
    this.#show(duel);
  }

  yield(body: HeroBody): void {
    if (!this.#duels.has(body)) throw new Refusal("You are not in a duel.");
    this.#lose(body, "yields to");
  }

  left(body: HeroBody): void {
    this.#lose(body, "has left, and so loses to");
  }

  /** Call after bodies have been written into their records. */
  tick(): void {
    for (const [body, duel] of this.#duels) {
      const health = duel.health.get(body) ?? 0, ticksLeft = duel.beginsAt - this.world.time;
      if (this.on.leisure.isFighting(body)) {
        this.#end(duel, { winner: null, how: "is broken off by a foe" });
      } else if (body.health === 1) this.#lose(body, "is beaten by");
      else if (!isWithin(body, duel.ring, RING_REACH)) this.#lose(body, "has fled from");
      else if (-ticksLeft >= LONGEST_TICKS) this.#end(duel, { winner: null, how: "is a draw" });
      else {
        // A duel does not outlast a restart, and neither must its wounds or its mending.
        this.world.folk.heroes.edit(body.hero).health = health;
        this.#show(duel);
      }
    }
  }

  /** Prediction reads this news, so it cannot wait for the store. */
  #show(duel: Duel): void {
    const countdown = Math.max(0, Math.ceil((duel.beginsAt - this.world.time) / TICKS_PER_SECOND));
    const standing = [countdown, ...duel.pair.map(({ health }) => health)].join();
    if (standing === duel.shown) return;
    duel.shown = standing;
    for (const body of duel.pair) {
      const rival = rivalIn(duel, body), { name, id, health } = rival;
      const maxHealth = Math.max(health, duel.whole.get(rival) ?? 0);
      const part = { duel: { rival: name, body: id, countdown, health, maxHealth } };
      this.on.foreground.tell(body, { kind: "fellows", part });
    }
  }

  #lose(loser: HeroBody, how: string): void {
    const duel = this.#duels.get(loser);
    if (duel) this.#end(duel, { winner: rivalIn(duel, loser), how });
  }

  #end(duel: Duel, { winner, how }: { winner: HeroBody | null; how: string }): void {
    const { foreground, heroes, leisure } = this.on, { pair, ring } = duel;
    const news = noticeOf(
      winner
        ? `${rivalIn(duel, winner).name} ${how} ${winner.name} in a duel.`
        : `The duel of ${pair[0].name} and ${pair[1].name} ${how}.`,
    );
    for (const body of pair) {
      this.#duels.delete(body);
      leisure.release(body);
      body.health = 1;
      heroes.heal(body, (duel.health.get(body) ?? 1) - 1);
      for (const ailment of AILMENTS) relieve(body, ailment);
      foreground.tell(body, { kind: "fellows", part: { duel: null } });
      const verdict = !winner ? "none" : winner === body ? "won" : "lost";
      foreground.tell(body, { kind: "duel_ended", verdict });
      if (verdict !== "none") {
        this.world.events.emit({ kind: `duel_${verdict}`, hero: body.hero }, body);
      }
    }
    for (const body of new Set([...pair, ...foreground.heroesNear(ring, WITNESS_REACH)])) {
      foreground.tell(body, news);
    }
  }
}

function rivalIn({ pair: [one, other] }: Duel, body: HeroBody): HeroBody {
  return body === one ? other : one;
}
