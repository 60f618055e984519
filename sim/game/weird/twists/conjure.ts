import { creaturesOf } from "../../../action/vocabulary.ts";
import type { Chamber } from "../../../action/weird/warp_state.ts";
import type { CreatureBody } from "../../wilds.ts";
import { conjured } from "../harm.ts";
import { spotsBehind } from "../lurking.ts";
import type { Grip, Haunt } from "../twist.ts";

/** Each room has its creatures, once. Those of the last room go as the hero comes to a new one. */
export function conjure(haunt: Haunt, count: number, name: string): Grip {
  const { body, world, wilds } = haunt, kind = creaturesOf(world.lore).get(name);
  const visited = new Set<Chamber>();
  let made: CreatureBody[] = [];
  const release = (): void => made.forEach((creature) => wilds.disarm(creature));
  return {
    tick(): void {
      const room = haunt.room();
      if (!kind || !room || visited.has(room)) return;
      visited.add(room);
      release();
      made = spotsBehind(haunt, { room, count }).map((at) => {
        const creature = wilds.arm({ ...kind, drops: [] }, { at, look: body.look, against: body });
        conjured.add(creature);
        haunt.show({ is: "conjured", at });
        return creature;
      });
    },
    release,
  };
}
