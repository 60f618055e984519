import { PLASTER, tone, WATER, WOOD } from "../../../../content/art/palette.ts";
import { IRON, PLANK, THATCH } from "../../../../content/art/scenery/ramps.ts";
import { SHEAF } from "../../../../content/art/scenery/signs.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import type { Sketch } from "../../sprite.ts";
import { castShadow } from "../parts.ts";
import { spokedWheel } from "../wares.ts";
import type { Facade } from "./facade.ts";
import type { Manner } from "./manner.ts";
import { hipRoof, wall } from "./shell.ts";
import { tentRoof } from "./towers.ts";

const SAIL_PIXELS = 37;
const HUB_HEIGHT = 62;
const WHEEL_RADIUS = 14;
const PADDLES = 12;

/** Four sails about a hub. They go a quarter of the way round in one `turn`. */
function sails(sketch: Sketch, { x, turn }: { x: number; turn: number }): void {
  const reach = SAIL_PIXELS + 2,
    angle = (turn + 0.5) * Math.PI / 2,
    c = Math.cos(angle),
    s = Math.sin(angle);
  const arms = [{ cos: c, sin: s }, { cos: -s, sin: c }, { cos: -c, sin: -s }, { cos: s, sin: -c }];
  sketch.fill([x - reach, -HUB_HEIGHT - reach, 2 * reach, 2 * reach], (u, v) => {
    const dx = u - reach + 0.5, dy = v - reach + 0.5;
    if (dx * dx + dy * dy < 10) return IRON[dx + dy < 0 ? 3 : 2];
    for (const { cos, sin } of arms) {
      const along = dx * cos + dy * sin, across = dx * sin - dy * cos;
      if (along < 0 || along > SAIL_PIXELS || across < -1.2 || across > 10) continue;
      if (across < 1.2) return WOOD[across < 0 ? 3 : 2];
      if (along > 9) return along % 7 < 1 || across > 9 ? PLANK[3] : PLASTER[across < 3 ? 2 : 4];
    }
    return undefined;
  });
}

function windmill(facade: Facade, manner: Manner): void {
  const { width, depth, doorX: x, random } = facade,
    roofing = manner.roofing(random.pick(facade.stuff.roofs));
  wall(facade, { foot: 0, head: 22 }, manner.towerWall);
  hipRoof(facade, { foot: 19, head: depth + 3 }, roofing);
  castShadow(facade.sketch, [x, -depth - 3, Math.min(22, width - x), depth - 16]);
  facade.part((sketch) =>
    sketch.fill([x - 19, -64, 38, 63], (u, v) => {
      const half = 12 + v * 0.11, aside = (u - 18.5) / half;
      if (Math.abs(aside) > 1) return undefined;
      return manner.towerWall(u, v, (aside < -0.5 ? 3.8 : aside > 0.5 ? 2 : 3) - +(v < 7));
    })
  );
  tentRoof(facade.sketch, { x, half: 17, foot: 62, head: 84 }, roofing);
  facade.window(x, -38, { frame: PLASTER });
  const [wide] = facade.wings();
  facade.window(wide.x ? width - 10 : 10, -14, { frame: PLASTER });
  manner.door(facade);
  facade.moving((sketch, turn) => sails(sketch, { x, turn }));
}

/** The wheel, its buckets between two rims, and the foam where they strike. */
function waterWheel(sketch: Sketch, { x, turn }: { x: number; turn: number }): void {
  const y = -WHEEL_RADIUS - 4, reach = WHEEL_RADIUS + 4;
  sketch.fill([x - reach, y - reach, 2 * reach, 2 * reach], (u, v) => {
    const dx = u - reach + 0.5, dy = v - reach + 0.5, out = Math.hypot(dx, dy);
    const paddle = (Math.atan2(dy, dx) / (2 * Math.PI) + 1) * PADDLES - turn * 2;
    if (out > reach || out < WHEEL_RADIUS - 0.5) return undefined;
    if (out > reach - 1.4) return tone(WOOD, 3.2 - (dx + dy) / 20);
    if (paddle % 1 < 0.3) return PLANK[4];
    return paddle % 1 < 0.7 && dx > 0 ? WATER[3] : WOOD[0];
  });
  spokedWheel(sketch, { x, y, radius: WHEEL_RADIUS, spokes: PADDLES / 2, turn });
  sketch.fill([x - 12, -7, 24, 7], (u, v) => {
    const froth = hashPoint(u >> 1, Math.round(turn * 60));
    return v < froth * 4 + Math.abs(u - 11.5) / 5 ? undefined : WATER[v > 5 ? 3 : 4];
  });
}

function watermill(facade: Facade, manner: Manner): void {
  const { width, doorX, random } = facade, x = facade.waterside === "west" ? -4 : width + 4;
  manner.townhouse(facade, random.pick([THATCH, ...facade.stuff.roofs]));
  manner.windows(facade, { x: x < 0 ? doorX : 0, width: x < 0 ? width : doorX });
  manner.door(facade);
  facade.sign(doorX, -33, SHEAF);
  facade.moving((sketch, turn) => waterWheel(sketch, { x, turn }));
}

export function mill(facade: Facade, manner: Manner): void {
  (facade.waterside ? watermill : windmill)(facade, manner);
}
