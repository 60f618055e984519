import { isWithin, type Point, type Spot, TILE } from "../../core/mod.ts";
import type { Style } from "../../land/styles.ts";
import type { Banner } from "../../society/banners.ts";
import { rankOfFixture } from "../facing.ts";

export const STANDARD_REACH = 1.6 * TILE;

/** What stands outdoors to be addressed. All but a `stone` are on a `socket`, which makes them solid. */
export type StandardView =
  & { key: string; spot: Spot; label: string }
  & (
    /** `over` is the banner of the holder's liege, which flies above. */
    | { is: "banner"; banner: Banner; over: Banner | null }
    /** A `devout` one has flowers and lights about it, and a `festive` one is hung with bunting. */
    | { is: "shrine"; banner: Banner; style: Style; mood: "plain" | "devout" | "festive" }
    | { is: "monument" }
    | { is: "waystone"; isAwake: boolean }
    /** One of a story's puzzle, which only its player and their party see. */
    | { is: "stone"; charge: Banner["charge"]; isLit: boolean }
  );

export type StandardsNews = {
  kind: "standards";
  standards: StandardView[];
  /** The banner of each `side` that has soldiers in sight. */
  sides: [side: number, banner: Banner][];
};

export interface StandardRequest {
  kind: "standard";
  key: string;
}

/** The banners and shrines that the talk key could address. */
export function standardsInReach(
  standards: readonly StandardView[],
  { player, ahead }: { player: Spot; ahead: Point },
): { spot: Spot; label: string; request: StandardRequest; rank: number }[] {
  return standards.filter(({ spot }) => isWithin(player, spot, STANDARD_REACH))
    .map(({ key, spot, label }) => {
      const request = { kind: "standard", key } as const;
      return { spot, label, request, rank: rankOfFixture(spot, { player, ahead }) };
    });
}
