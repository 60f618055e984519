import { levelOf, pointsToSpend } from "../../action/things/growth.ts";
import { distance, isWithin, type Spot, TILE } from "../../core/mod.ts";
import type { Kit } from "../../folk/kit.ts";
import { cheapestFirst } from "../../land/area.ts";
import type { SiteMark } from "../legends/messages.ts";
import type { Landmark } from "../messages.ts";
import type { Guide } from "./messages.ts";

/** A site of the next tier suits a hero after so many more levels. */
const LEVELS_A_TIER = 7;
/** A site further off than this is a journey, and not something to do next. */
const HANDY_REACH = 260 * TILE;

/** Something worth doing, for a player who is following no aim. */
export interface Suggestion {
  title: string;
  text: string;
  spot: Spot | null;
}

export interface Circumstances {
  /** Outdoors. */
  here: Spot;
  kit: Readonly<Kit>;
  /** The name of a piece that they carry, for a slot that is bare. */
  unworn?: string;
  /** One that is in sight, if they are badly hurt. */
  waystone?: Spot;
  board: Guide["board"];
  landmarks: readonly Landmark[];
  sites: readonly SiteMark[];
}

export function tierFitFor(kit: Readonly<Kit>): number {
  return 1 + Math.floor(levelOf(kit) / LEVELS_A_TIER);
}

/** Those that a hero is ready for, and has yet to clear. The small ones are much alike, so one is enough. */
export function sitesToMeasure(sites: readonly SiteMark[], kit: Readonly<Kit>): SiteMark[] {
  const most = tierFitFor(kit);
  const hasOutgrown = sites.some(({ how }) => how === "cleared");
  return sites.filter(({ how, isSmall, tier }) =>
    how !== "cleared" && tier <= most && !(isSmall && hasOutgrown)
  );
}

/** It follows from what the player has been told already, so the server spends nothing on it. */
export function suggestionFor(
  { here, kit, unworn, waystone, board, landmarks, sites }: Circumstances,
): Suggestion {
  const nearestOf = <T extends { spot: Spot }>(all: readonly T[]): T | undefined =>
    cheapestFirst(all, ({ spot }) => distance(here, spot))[0];
  if (pointsToSpend(kit) > 0) {
    return { title: "You have grown", text: "Spend a point in your pack: [pack]", spot: null };
  }
  if (unworn) {
    return {
      title: "Something to wear",
      text: `Put on the ${unworn} in your pack: [pack]`,
      spot: null,
    };
  }
  if (waystone) {
    return {
      title: "You are hurt",
      text: "The waystone mends whoever touches it.",
      spot: waystone,
    };
  }
  if (board?.hasWork && !board.isRead) {
    return { title: "Work to be had", text: "Read the notice board.", spot: board.spot };
  }
  const site = nearestOf(
    sitesToMeasure(sites, kit).filter(({ spot }) => isWithin(here, spot, HANDY_REACH)),
  );
  if (site) {
    return { title: `A ${site.kind} to your measure`, text: `${site.name}.`, spot: site.spot };
  }
  if (board?.hasWork) {
    return { title: "Work to be had", text: "Talk to anyone who wears a !", spot: null };
  }
  // A board that is in sight has nothing, so its own settlement is passed over.
  const town = nearestOf(
    landmarks.filter(({ kind, spot, radiusTiles }) =>
      kind === "settlement" && !(board && isWithin(board.spot, spot, radiusTiles * TILE))
    ),
  );
  return town
    ? { title: "Look for work", text: `Try the notice board of ${town.name}.`, spot: town.spot }
    : {
      title: "Take the road",
      text: "Anyone can tell you the way to the next village.",
      spot: null,
    };
}
