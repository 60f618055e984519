import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { INK, STONE, WATER } from "../../../content/art/palette.ts";
import type { Point, Tile } from "../../../sim/core/mod.ts";
import { Charted, type RoomChart } from "../../../sim/game/sites/messages.ts";
import { pinned } from "../hud/land_map.tsx";
import { MAP_MARKS } from "../hud/map_marks.ts";
import { Picture } from "../kit/picture.tsx";
import { cssColour, dots } from "../kit/screen.ts";
import type { PlayState } from "../play_state.ts";
import { spriteOfMark } from "./marks.ts";

export interface ChartView {
  floor: number;
  centre: Tile;
  width: number;
  height: number;
  pixelsPerTile: number;
}

/** Walls come first, so that no room's wall is drawn over another's passage. */
const INKS: readonly [charted: number, colour: number, ownColour: number][] = [
  [Charted.wall, STONE[0], STONE[0]],
  [Charted.floor, STONE[2], STONE[3]],
  [Charted.furniture, STONE[1], STONE[2]],
  [Charted.water, WATER[1], WATER[2]],
  [Charted.pit, INK, INK],
];

function cornerOf([x, y]: Tile, { centre, width, height, pixelsPerTile }: ChartView): Point {
  return {
    x: Math.floor(width / 2) + (x - centre[0]) * pixelsPerTile,
    y: Math.floor(height / 2) + (y - centre[1]) * pixelsPerTile,
  };
}

function drawRooms(
  on: CanvasRenderingContext2D,
  { rooms, own, view }: { rooms: readonly RoomChart[]; own: number; view: ChartView },
): void {
  const side = view.pixelsPerTile;
  on.clearRect(0, 0, view.width, view.height);
  for (const [charted, colour, ownColour] of INKS) {
    for (const { id, bounds, tiles } of rooms.filter(({ floor }) => floor === view.floor)) {
      const { x, y } = cornerOf([bounds.x, bounds.y], view), { width, height } = bounds;
      const isBeyond = x > view.width || y > view.height || x < -width * side || y < -height * side;
      if (isBeyond) continue;
      on.fillStyle = cssColour(id === own ? ownColour : colour);
      tiles.forEach((each, at) => {
        if (each !== charted) return;
        on.fillRect(x + at % width * side, y + Math.floor(at / width) * side, side, side);
      });
    }
  }
}

/** The rooms of one floor that the hero has seen, with what waits in them. */
export function SiteChart({ state, ...view }: ChartView & { state: PlayState }): VNode {
  const { site } = state;
  const canvas = useRef<HTMLCanvasElement>(null), { floor, centre, width, height } = view;
  const rooms = site.rooms.value, { room: own = -1, marks = [] } = site.view.value ?? {};
  useLayoutEffect(() => {
    const on = canvas.current?.getContext("2d");
    if (on) drawRooms(on, { rooms, own, view });
  }, [rooms, own, floor, ...centre, width, height, view.pixelsPerTile]);
  const pins = [
    ...marks.filter((mark) => mark.floor === floor)
      .map((mark) => ({ tile: mark.tile, sprite: spriteOfMark(mark) })),
    ...state.fellows.value.mates.flatMap(({ below }) =>
      below?.floor === floor ? { tile: below.tile, sprite: MAP_MARKS.mate } : []
    ),
    ...site.view.value?.floor === floor ? [{ tile: site.tile.value, sprite: MAP_MARKS.hero }] : [],
  ];
  const half = Math.floor(view.pixelsPerTile / 2);
  return (
    <span class="land-map site-chart" style={{ width: dots(width), height: dots(height) }}>
      <canvas ref={canvas} width={width} height={height} aria-hidden="true" />
      {pins.map(({ tile, sprite }, index) => {
        const { x, y } = cornerOf(tile, view);
        return (
          <span key={index} class="mark" style={pinned({ x: x + half, y: y + half })}>
            <Picture sprite={sprite} />
          </span>
        );
      })}
    </span>
  );
}
