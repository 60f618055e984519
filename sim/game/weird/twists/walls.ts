import { moveBody } from "../../../action/movement.ts";
import { firmGroundOf } from "../../../action/weird/ground.ts";
import { openingOf, squeezeOf } from "../../../action/weird/walls.ts";
import { FULL_DIN } from "../../../action/weird/warp_state.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import { HEART } from "../../../folk/harm.ts";
import { blowAt, strike } from "../harm.ts";
import type { Twist } from "../twist.ts";

const CRUSH = { everyTicks: TICKS_PER_SECOND / 2, damage: HEART };

/** Units a tick: slower than the walls come in, so that what they have caught stays caught awhile. */
const SHOVE_SPEED = 6;

/** Noise draws the walls in. `warpHero` keeps the din and pushes the hero, and this does the rest. */
export const walls: Twist<"walls"> = (haunt, share) => {
  const { body, world } = haunt, dinPerNoise = Math.round(share * FULL_DIN);
  let room = haunt.room();
  return {
    bend: (own) => room ? { ...own, warp: { ...own.warp, walls: { room, dinPerNoise } } } : own,
    stepped(): void {
      const now = haunt.room();
      if (now && now !== room) {
        room = now;
        haunt.rebend();
      }
    },
    tick(): void {
      if (!room || body.din === 0) return;
      if (body.din > FULL_DIN / 3) haunt.teach("rule");
      const opening = openingOf(room, body.din), ground = firmGroundOf(world.land.terrain);
      for (const creature of haunt.creatures()) {
        const shove = squeezeOf(creature, opening, SHOVE_SPEED);
        if (shove.x === 0 && shove.y === 0) continue;
        moveBody(creature, shove, ground);
        if ((world.time + creature.id) % CRUSH.everyTicks !== 0) continue;
        if (!strike(haunt, creature, blowAt(haunt, creature, CRUSH.damage))) continue;
        haunt.show({ is: "crushed", at: creature });
        haunt.teach("knack");
      }
    },
  };
};
