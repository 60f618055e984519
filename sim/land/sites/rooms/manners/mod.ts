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
