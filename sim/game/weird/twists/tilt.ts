import { WALK_SPEED } from "../../../action/hero.ts";
import { moveBody } from "../../../action/movement.ts";
import { firmGroundOf } from "../../../action/weird/ground.ts";
import { AHEAD, FACINGS, type Point, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import type { Twist } from "../twist.ts";

/** However steep a writer makes it, a hero can walk uphill. */
const STEEPEST = 0.75;

/** A creature has no boots, and slides this many times as fast as a hero. */
const SKID = 2;

/** The floor leans, by the world's clock, so that it leans the same way for all who stand on it. */
export const tilt: Twist<"tilt"> = (haunt, share, seconds) => {
  const { body, world } = haunt, speed = Math.round(Math.min(share, STEEPEST) * WALK_SPEED);
  const downhill = (): Point =>
    AHEAD[FACINGS[Math.floor(world.time / (seconds * TICKS_PER_SECOND)) % 4] ?? "south"];
  const times = (length: number): Point => ({ x: way.x * length | 0, y: way.y * length | 0 });
  let way = downhill(), bracedTicks = 0;
  return {
    bend: (own) => ({ ...own, warp: { ...own.warp, slope: times(speed) } }),
    tick(): void {
      if (way !== downhill()) {
        way = downhill();
        const { x, y } = times(TILE);
        haunt.show({ is: "tilted", at: body, to: { ...body, x: body.x + x, y: body.y + y } });
        haunt.rebend();
        if (speed > WALK_SPEED / 5) haunt.teach("rule");
      }
      // Of several who share a room, one is enough to tip its creatures.
      if (haunt.company().some(({ id }) => id < body.id)) return;
      const ground = firmGroundOf(world.land.terrain);
      const sliding = haunt.creatures().filter(({ kind, bank }) => !kind.isFlying && !bank);
      for (const creature of sliding) moveBody(creature, times(SKID * speed), ground);
      bracedTicks = body.act === "guard" && sliding.length > 0 ? bracedTicks + 1 : 0;
      if (bracedTicks === TICKS_PER_SECOND) haunt.teach("knack");
    },
  };
};
