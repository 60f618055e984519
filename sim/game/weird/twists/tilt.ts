import { WALK_SPEED } from "../../../action/hero.ts";
import { moveBody } from "../../../action/movement.ts";
import { firmGroundOf } from "../../../action/weird/ground.ts";
import { AHEAD, FACINGS, type Point, TICKS_PER_SECOND } from "../../../core/mod.ts";
import { type Grip, type Haunt, isMighty } from "../twist.ts";

/** However steep a writer makes it, a hero can walk uphill. */
const STEEPEST = { inside: 0.75, carried: 0.25 };

/** A creature has no boots, and slides this many times as fast as a hero. */
const SKID = 1.5;

/** The floor leans, by the world's clock, so that it leans the same way for all who stand on it. */
export function tilt(haunt: Haunt, share: number, seconds: number): Grip {
  const { body, world, isCarried } = haunt, ground = firmGroundOf(world.land.terrain);
  const steepest = isCarried ? STEEPEST.carried : STEEPEST.inside;
  const speed = Math.round(Math.min(share, steepest) * WALK_SPEED);
  const downhill = (): Point =>
    AHEAD[FACINGS[Math.floor(world.time / (seconds * TICKS_PER_SECOND)) % 4] ?? "south"];
  const times = (length: number): Point => ({ x: way.x * length | 0, y: way.y * length | 0 });
  let way = downhill(), bracedTicks = 0;
  return {
    // One who stops to talk or to shop must not slide out of earshot.
    warp: () => ({ slope: { ...times(speed), isSlick: !isCarried } }),
    tick(): void {
      if (way !== downhill()) {
        way = downhill();
        haunt.show({ is: "tilted", at: body });
        haunt.rebend();
        haunt.teach("rule");
      }
      bracedTicks = body.act === "guard" ? bracedTicks + 1 : 0;
      if (bracedTicks === 2 * TICKS_PER_SECOND) haunt.teach("knack");
      // Of several who share a room, one is enough to tip its creatures.
      if (isCarried || haunt.company().some(({ id }) => id < body.id)) return;
      for (const creature of haunt.creatures()) {
        const { kind, bank, isConcealed, act } = creature;
        // A blow lands where its tell showed it.
        const isPlanted = isConcealed || act === "windUp" || act === "attack" || isMighty(creature);
        if (!kind.isFlying && !bank && !isPlanted) moveBody(creature, times(SKID * speed), ground);
      }
    },
  };
}
