import type { SiteForm } from "../../site_plan.ts";
import type { Manner } from "../purpose.ts";
import { BARROW } from "./barrow.ts";
import { CASTLE } from "./castle.ts";
import { CHARNEL } from "./charnel.ts";
import { MINE } from "./mine.ts";
import { SANCTUM } from "./sanctum.ts";
import { VAULT } from "./vault.ts";

export const MANNERS: Readonly<Record<SiteForm, Manner>> = {
  barrow: BARROW,
  vault: VAULT,
  mine: MINE,
  charnel: CHARNEL,
  castle: CASTLE,
  sanctum: SANCTUM,
};

/** Every purpose that a room can have. The lore gives each its names. */
export const PURPOSES: readonly string[] = [
  ...new Set(
    Object.values(MANNERS).flatMap(({ roles, halls, chambers, towers = [], puzzlePurposes }) => [
      ...[...Object.values(roles), halls, chambers, towers].flat().map(({ id }) => id),
      ...Object.values(puzzlePurposes),
    ]),
  ),
].sort();
