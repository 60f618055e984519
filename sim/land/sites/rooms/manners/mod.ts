import type { SiteForm } from "../../site_plan.ts";
import type { Manner } from "../purpose.ts";
import { CASTLE } from "./castle.ts";
import { MINE } from "./mine.ts";
import { SANCTUM } from "./sanctum.ts";
import { BARROW, CHARNEL, VAULT } from "./tombs.ts";

export const MANNERS: Readonly<Record<SiteForm, Manner>> = {
  barrow: BARROW,
  vault: VAULT,
  mine: MINE,
  charnel: CHARNEL,
  castle: CASTLE,
  sanctum: SANCTUM,
};
