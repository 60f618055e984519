import { moveBody } from "../../../action/movement.ts";
import { firmGroundOf } from "../../../action/weird/ground.ts";
import { isWithin, type Point, stepTowards, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import type { LootView } from "../../protocol.ts";
import type { Grip, Haunt } from "../twist.ts";

/** Each litter is this share of the brood so far, and at least one coin. */
const INCREASE = 1 / 3;

const PARTIES = 8;
const PARTY_TICKS = 2 * TICKS_PER_SECOND;

/** A party bolts, and cannot be caught until it has slowed to less than a hero's walk. */
const BOLT = { ticks: 24, speed: 40 };
const TROT = { ticks: 3 * TICKS_PER_SECOND, speed: 11 };

/** A player chases it where their screen shows it, which is a little behind. */
const CATCHING_REACH = 0.9 * TILE;

const WAYS: readonly Point[] = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export function breed(haunt: Haunt, seconds: number, most: number): Grip {
  const { body, hero, broods } = haunt;
  let ticks = 0, litters = 0;
  return {
    tick(): void {
      broods.tend(body);
      if (++ticks % (seconds * TICKS_PER_SECOND) !== 0) return;
      const size = broods.sizeOf(hero);
      const litter = Math.min(most - size, Math.max(1, Math.floor(size * INCREASE)));
      if (litter <= 0) return;
      broods.breed(hero, litter);
      haunt.show({ is: "bred", at: body });
      if (++litters > 2) haunt.teach("rule");
    },
  };
}

/** The brood leaves on foot. */
export function exodus(haunt: Haunt): Grip {
  const { body, hero, broods, foreground, world } = haunt;
  const ground = firmGroundOf(world.land.terrain);
  const running = new Map<LootView, { way: Point; ticks: number }>();
  let ticks = 0, partiesLeft = PARTIES;
  const vanish = (party: LootView): void => {
    foreground.remove(party);
    running.delete(party);
  };
  return {
    tick(): void {
      if (partiesLeft > 0) broods.tend(body);
      const isDue = partiesLeft > 0 && ++ticks % PARTY_TICKS === 0;
      if (isDue && broods.dismiss(hero, Math.ceil(broods.sizeOf(hero) / partiesLeft--)) > 0) {
        const { space, x, y } = body, party = { type: "loot", icon: "coin", space, x, y } as const;
        running.set(foreground.add(party), { way: world.luck.pick(WAYS), ticks: 0 });
        haunt.show({ is: "bred", at: body });
        haunt.teach("rule");
      }
      for (const [party, run] of running) {
        const isBolting = ++run.ticks <= BOLT.ticks, { speed } = isBolting ? BOLT : TROT;
        moveBody(party, stepTowards({ x: 0, y: 0 }, run.way, speed), ground);
        if (!isBolting && isWithin(party, body, CATCHING_REACH)) {
          broods.mint(hero, 1);
          haunt.teach("knack");
          vanish(party);
        } else if (run.ticks > BOLT.ticks + TROT.ticks) {
          haunt.show({ is: "conjured", at: party });
          vanish(party);
        }
      }
    },
    release: () => running.keys().forEach(vanish),
  };
}
