import { type Square, squareKey } from "../../action/terrain.ts";
import type { Tile } from "../../core/mod.ts";
import type { SiteLayout } from "../../land/sites/layout.ts";
import { type DelveId, spaceOfFloor } from "../../land/sites/site_plan.ts";
import { Prop } from "../../land/tiles.ts";
import type { Delver, SiteState } from "./state.ts";
import { propsOf } from "./trials.ts";

/** The props that differ from a site's layout, by their squares' keys. */
export type Dressing = ReadonlyMap<number, Square & { prop: Prop }>;

/** It follows from the state alone, so no crash can leave a door and its record at odds. */
export function dressingOf(
  site: DelveId,
  layout: SiteLayout,
  state: Readonly<SiteState>,
): Dressing {
  const dressing = new Map<number, Square & { prop: Prop }>();
  const put = (floor: number, [x, y]: Tile, prop: Prop): void => {
    const square = { space: spaceOfFloor(site, floor), x, y };
    dressing.set(squareKey(square), { ...square, prop });
  };
  for (const { door, floor, changes } of layout.gates) {
    if (state.opened.includes(door)) {
      for (const { tile, after } of changes) put(floor, tile, after);
    }
  }
  for (const { gives, floor, tile, after } of layout.levers) {
    if (state.given.includes(gives)) put(floor, tile, after);
  }
  for (const trial of layout.trials) {
    const { room, floor } = trial, progress = state.progress[room];
    for (const [tile, prop] of progress ? propsOf(trial, progress) : []) put(floor, tile, prop);
    if (trial.kind === "toggle" && state.passed.includes(room)) {
      put(floor, trial.prize, Prop.pulledLever);
    }
  }
  return dressing;
}

/** Every chest of a site, as one hero sees it. A key's chest shuts again when the key goes back. */
export function chestsFor(
  site: DelveId,
  { chests }: SiteLayout,
  { state, delver }: { state?: Readonly<SiteState>; delver?: Readonly<Delver> },
): (Square & { prop: Prop })[] {
  const looted = delver?.tenancy === state?.tenancy ? delver?.looted : undefined;
  return chests.map(({ room, floor, tile: [x, y], worth, isSealed }, index) => {
    const shut = worth === "goal" ? Prop.greatChest : Prop.siteChest;
    const prop = isSealed && !state?.passed.includes(room)
      ? Prop.sealedChest
      : looted?.includes(index)
      ? Prop.openChest
      : shut;
    return { space: spaceOfFloor(site, floor), x, y, prop };
  });
}
