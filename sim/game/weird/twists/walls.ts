import { moveBody } from "../../../action/movement.ts";
import { firmGroundOf } from "../../../action/weird/ground.ts";
import { openingOf, squeezeOf } from "../../../action/weird/walls.ts";
import { FULL_DIN } from "../../../action/weird/warp_state.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import { HEART } from "../../../folk/harm.ts";
import { strike } from "../harm.ts";
import { type Grip, type Haunt, isMighty } from "../twist.ts";

const CRUSH = { everyTicks: TICKS_PER_SECOND / 2, damage: HEART / 2 };

/** Units a tick: slower than the walls come in, so that what they have caught stays caught awhile. */
const SHOVE_SPEED = 6;

/** Noise draws the walls in. `warpHero` keeps the din and pushes the hero, and this does the rest. */
export function walls(haunt: Haunt, share: number): Grip {
  const { body, world } = haunt, dinPerNoise = Math.round(share * FULL_DIN);
  const ground = firmGroundOf(world.land.terrain);
  let room = haunt.room();
  return {
    warp: () => room ? { walls: { room, dinPerNoise, isSolid: !haunt.isCarried } } : {},
    stepped(): void {
      const now = haunt.room();
      if (!now || now === room) return;
      room = now;
      haunt.rebend();
    },
    tick(): void {
      if (!room || body.din === 0) return;
      if (body.din > FULL_DIN / 4) haunt.teach("rule");
      const opening = openingOf(room, body.din);
      for (const creature of haunt.creatures()) {
        const shove = squeezeOf(creature, opening, SHOVE_SPEED);
        if (shove.x === 0 && shove.y === 0 || isMighty(creature) || creature.bank) continue;
        moveBody(creature, shove, ground);
        if ((world.time + creature.id) % CRUSH.everyTicks !== 0) continue;
        if (!strike(haunt, creature, CRUSH.damage)) continue;
        haunt.show({ is: "crushed", at: creature });
        haunt.teach("knack");
      }
    },
  };
}
