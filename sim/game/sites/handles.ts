import type { Terrain } from "../../action/terrain.ts";
import { centreOf, type Point, type Spot, TILE, type Tile, tileOf } from "../../core/mod.ts";
import { around, tilesIn } from "../../land/area.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import { rankOfFixture } from "../facing.ts";
import { Prop } from "../../land/tiles.ts";
import type { SiteRequest } from "./messages.ts";

/** Short of a tile beyond a row of pegs, and too narrow to reach between two corners. */
const HAND = { along: 1.3 * TILE, across: 0.7 * TILE };

const LABELS: Partial<Record<Prop, string>> = {
  [Prop.lockedDoor]: "Unlock",
  [Prop.greatDoor]: "Unlock",
  [Prop.barredDoor]: "Lift the bar",
  [Prop.portcullis]: "Try the gate",
  [Prop.crackedWall]: "Look at the crack",
  [Prop.thicket]: "Burn it away",
  [Prop.lever]: "Pull the lever",
  [Prop.resetStone]: "Put the blocks back",
  [Prop.redOrb]: "Touch the orb",
  [Prop.blueOrb]: "Touch the orb",
  [Prop.torch]: "Light the torch",
  [Prop.sluice]: "Turn the wheel",
  [Prop.turnedSluice]: "Turn the wheel",
  [Prop.siteChest]: "Open",
  [Prop.greatChest]: "Open",
  [Prop.sealedChest]: "Try the lid",
  [Prop.bombKeg]: "Take bombs",
  [Prop.tablet]: "Read",
};

export function isAtHand(hero: Point, tile: Tile, grace = 0): boolean {
  const { x, y } = centreOf(tile), dx = Math.abs(x - hero.x), dy = Math.abs(y - hero.y);
  return Math.max(dx, dy) <= HAND.along + grace && Math.min(dx, dy) <= HAND.across;
}

export function tilesAtHand(hero: Point): Tile[] {
  return tilesIn(around([tileOf(hero.x), tileOf(hero.y)], 1)).filter((tile) =>
    isAtHand(hero, tile)
  );
}

export function workOn([x, y]: Tile): SiteRequest {
  return { kind: "site", to: "work", x, y };
}

/** What the talk key could work in a site. */
export function handlesInReach(
  terrain: Terrain,
  { player, ahead }: { player: Spot; ahead: Point },
): { spot: Spot; label: string; request: SiteRequest; rank: number }[] {
  const { space } = player;
  return !floorOfSpace(space) ? [] : tilesAtHand(player).flatMap((tile) => {
    const label = LABELS[terrain.propAt({ space, x: tile[0], y: tile[1] })];
    const spot = centreOf(tile, space);
    return label
      ? [{ spot, label, request: workOn(tile), rank: rankOfFixture(spot, { player, ahead }) }]
      : [];
  });
}
