import { distance, type Spot, TILE, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { Guide, Way } from "../../sim/game/boards/messages.ts";
import type { BodyView } from "../../sim/game/protocol.ts";
import type { Atlas } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { arrowOf, signOf } from "./shapes.ts";

/** The pointer circles the hero at this distance. */
const POINTER_PIXELS = 34;
/** The edges of the screen lie under the interface, so it goes on circling until its aim is this near. */
const AT_HAND_PIXELS = 5 * TILE_PIXELS;
const BOARD_PIXELS = 19;
const HOVER_PIXELS = { thing: 16, person: 30 } as const;

/** A person may have walked this far since the server said where they were. */
const STRAY_REACH = 3 * TILE;

export interface Guided {
  guide: Guide;
  bodies: readonly BodyView[];
  marks: ReadonlyMap<number, unknown>;
  /** Where to head first, if something stands in the way. */
  turning?: Spot | null;
}

/** The pointer, and the mark over a notice board that has work. */
export function addGuide(frame: Frame, atlas: Atlas, guided: Guided): void {
  const { way, board } = guided.guide, { space } = frame.camera;
  if (board?.hasWork && board.spot.space === space) {
    const { x, y } = inPixels(board.spot), bob = Math.round(Math.sin(frame.moment.nowMs / 200));
    frame.signs.push({ picture: signOf(atlas, "offer"), x, y: y - BOARD_PIXELS + bob });
  }
  if (way?.next.space !== space) return;
  const isInSight = way.leg !== "road" && frame.shows(inPixels(way.next), -TILE_PIXELS);
  if (isInSight) hover(frame, atlas, { ...guided, way });
  const isAtHand = distance(frame.moment.hero, inPixels(way.next)) < AT_HAND_PIXELS;
  if (guided.turning || !isInSight || !isAtHand) circle(frame, atlas, guided.turning ?? way.next);
}

function circle(frame: Frame, atlas: Atlas, next: Spot): void {
  const { hero, nowMs } = frame.moment, to = inPixels(next);
  const turn = Math.atan2(to.y - hero.y, to.x - hero.x);
  const reach = POINTER_PIXELS + Math.sin(nowMs / 220) * 1.5;
  frame.signs.push({
    picture: arrowOf(atlas, turn),
    x: hero.x + Math.round(Math.cos(turn) * reach),
    y: hero.y - 6 + Math.round(Math.sin(turn) * reach),
  });
}

/** Over what is in sight, unless a villager's own mark says it already. */
function hover(frame: Frame, atlas: Atlas, { way, bodies, marks }: Guided & { way: Way }): void {
  const isThere = (body: BodyView): boolean =>
    way.leg === "goal" && body.type !== "hero" && distance(body, way.next) < STRAY_REACH;
  const [nearest] = bodies.filter(isThere)
    .sort((a, b) => distance(a, way.next) - distance(b, way.next));
  const isPerson = nearest?.type === "villager";
  // The way ends beside a sleeper, and may be nearer to the next bed than to theirs.
  if (isPerson && bodies.some((body) => isThere(body) && marks.has(body.id))) return;
  const { x, y } = inPixels(isPerson ? nearest : way.next);
  const lift = HOVER_PIXELS[isPerson ? "person" : "thing"] + 2 * Math.sin(frame.moment.nowMs / 160);
  frame.signs.push({ picture: arrowOf(atlas, Math.PI / 2), x, y: y - Math.round(lift) });
}
