import type { Tile } from "../../core/mod.ts";
import { type Area, contains, SIDES } from "../area.ts";
import { Ground, Prop } from "../tiles.ts";
import type { Gate, SiteLayout } from "./layout.ts";

/** For each false wall of a floor, the tiles that pass for rock until someone has walked into it. */
export function secretsOn(layout: SiteLayout, floor: number): Area[][] {
  return layout.gates
    .filter((gate) => gate.floor === floor && gate.kind === "hidden")
    .map((gate) => secretBehind(gate, layout));
}

function secretBehind({ door, floor, sides }: Gate, { graph, rooms, floors }: SiteLayout): Area[] {
  const tiles = floors[floor], room = rooms[graph.doors[door]?.to ?? -1];
  if (!tiles || !room) return [];
  const cellOf = ([x, y]: Tile): number => y * tiles.width + x;
  const isFalse = (tile: Tile): boolean => tiles.prop[cellOf(tile)] === Prop.falseWall;
  const isDug = (tile: Tile): boolean =>
    tiles.ground[cellOf(tile)] !== Ground.wall && tiles.ground[cellOf(tile)] !== Ground.void;
  const passage = new Map([[cellOf(sides[1]), sides[1]]]);
  for (const tile of passage.values()) {
    for (const [dx, dy] of SIDES) {
      const next: Tile = [tile[0] + dx, tile[1] + dy];
      const goesOn = isFalse(tile) ? isFalse(next) : isDug(next) && !contains(room.area, ...next);
      if (goesOn) passage.set(cellOf(next), next);
    }
  }
  // A room with another way in is no secret, though this way is.
  const isOnlyWay =
    graph.doors.filter(({ from, to }) => from === room.id || to === room.id).length < 2;
  const hidden = [...passage.values()].filter((tile) => isOnlyWay || isFalse(tile));
  return [
    ...isOnlyWay ? [room.area] : [],
    ...hidden.map(([x, y]) => ({ x, y, width: 1, height: 1 })),
  ];
}
