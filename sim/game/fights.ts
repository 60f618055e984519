import { hurtCreature } from "../action/creature.ts";
import { rollDrops } from "../action/drops.ts";
import { isActive, type Prowess, sufferBlow } from "../action/hero.ts";
import type { Move } from "../action/kinds.ts";
import { blowOf, covers, CREATURE_TARGET, sweepOf } from "../action/moves.ts";
import { PIXEL, TILE } from "../core/mod.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Loot } from "./loot.ts";
import type { CreatureBody, Wilds } from "./wilds.ts";
import type { World } from "./world.ts";

/** No hero further off than this can be in a blow's way by the time that it is judged. */
const THREAT_REACH = 16 * TILE;

/** Blows are judged as the player saw them, whichever end of the blow the player is on. */
export class Fights {
  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; wilds: Wilds; loot: Loot },
  ) {}

  /** Call after each of a hero's ticks. */
  judge(hero: HeroBody, prowess: Prowess): void {
    const { net } = this.on.foreground;
    const seenTime = hero.player ? net.timeSeenBy(hero.player) : net.time;
    if (prowess.swing && isActive(hero, "attack", prowess)) {
      this.#strike(hero, { move: prowess.swing, seenTime });
    } else if (hero.struck.length > 0) hero.struck = [];
    this.#suffer(hero, { prowess, seenTime });
  }

  /** Call after creatures have moved. Their blows wait until each target's screen has shown them. */
  threaten(): void {
    const { foreground, wilds } = this.on;
    for (const body of wilds.creatures.values()) {
      if (body.act !== "attack") continue;
      const threat = {
        time: foreground.net.time,
        ...blowOf(body, body.attack),
        from: body.id,
        creature: body.kind.id,
      };
      for (const hero of foreground.heroesNear(body, THREAT_REACH)) hero.threats.push(threat);
    }
  }

  #strike(hero: HeroBody, { move, seenTime }: { move: Move; seenTime: number }): void {
    if (!hero.player) return;
    const { foreground, wilds } = this.on, sweep = sweepOf(hero, move);
    const radius = (move.reachPixels + move.widthPixels) * PIXEL + TILE;
    const inSight = foreground.net.getWorldStateForPlayerAtTime(hero.player, seenTime, { radius });
    for (const seen of inSight) {
      const body = wilds.creatures.get(seen.id);
      if (!body || body.act === "dead" || hero.struck.includes(body.id)) continue;
      if (!covers(sweep, seen, CREATURE_TARGET)) continue;
      hero.struck.push(body.id);
      // A leap that had not begun on the attacker's screen is broken off, and never lands.
      const isLeaping = seen.type === "creature" && seen.act === "attack";
      if (hurtCreature(body, { move, by: hero, isLeaping })) {
        hero.threats = hero.threats.filter(({ from }) => from !== body.id);
      }
      this.#credit(hero, body);
    }
  }

  #credit({ hero }: HeroBody, body: CreatureBody): void {
    const { events, luck } = this.world, creature = body.kind.id;
    if (!body.woundedBy.includes(hero)) body.woundedBy.push(hero);
    events.emit({ kind: "hero_struck", hero, creature, body: body.id }, body);
    if (body.act !== "dead") return;
    this.on.wilds.killed(body);
    for (const hero of body.woundedBy) {
      this.on.loot.drop(hero, { amounts: rollDrops(body.kind.drops, luck), at: body });
      events.emit({ kind: "hero_killed", hero, creature }, body);
    }
  }

  #suffer(body: HeroBody, { prowess, seenTime }: { prowess: Prowess; seenTime: number }): void {
    for (let [threat] = body.threats; threat && threat.time <= seenTime; [threat] = body.threats) {
      body.threats.shift();
      if (!sufferBlow(body, threat, prowess)) continue;
      const deed = { hero: body.hero, creature: threat.creature };
      this.world.events.emit({ kind: "hero_hurt", ...deed }, body);
      if (body.act !== "fallen") continue;
      this.on.loot.dropPurse(body);
      this.world.events.emit({ kind: "hero_died", ...deed }, body);
    }
  }
}
