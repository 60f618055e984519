import type { Footing } from "../action/creatures/mod.ts";
import type { Obstacles } from "../action/terrain.ts";
import { OVERWORLD } from "../core/mod.ts";
import { cellOf, CHUNK, type Chunk, Ground, isSolid, type Prop, PROP_RULES } from "../land/mod.ts";
import type { LivingLand } from "./living_land.ts";

/** Nothing flies over these. */
const UNFLOWN: ReadonlySet<Ground> = new Set([Ground.void, Ground.built, Ground.wall]);

/** The land for creatures, which ends where no player has been sent it. */
export function footingOn(land: LivingLand): Footing {
  // Nearly every question is about the same chunk as the last.
  let last: Chunk | undefined;
  const obstacles = (stops: (ground: Ground, prop: Prop, space: number) => boolean): Obstacles => ({
    isSolid(space, x, y): boolean {
      const column = Math.floor(x / CHUNK), row = Math.floor(y / CHUNK);
      if (last?.x !== column || last.y !== row || last.space !== space) {
        const isOpen = land.isOpen({ space, x: column, y: row });
        last = isOpen ? land.terrain.chunkAt(space, x, y) : undefined;
      }
      const cell = cellOf(x - column * CHUNK, y - row * CHUNK);
      return !last || stops(last.ground[cell] as Ground, last.prop[cell] as Prop, space);
    },
  });
  return {
    ground: obstacles(isSolid),
    air: obstacles((ground, prop, space) =>
      space === OVERWORLD ? UNFLOWN.has(ground) : isSolid(ground, prop)
    ),
    walls: obstacles((ground, prop) =>
      ground === Ground.water || ground === Ground.pit
        ? PROP_RULES[prop].solid
        : isSolid(ground, prop)
    ),
  };
}
