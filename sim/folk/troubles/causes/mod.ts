import type { Ledgers } from "../../round.ts";
import type { Cause } from "../declarations.ts";
import type { Trouble } from "../trouble.ts";
import { carelessness, den, envy, pawning, thinPurse } from "./losses.ts";
import { frailty, outlaws, straying } from "./mishaps.ts";
import type { Finding, Search } from "./search.ts";
import { dealings, death, farKin, grudge, longing } from "./ties.ts";
import { bareLarder, bareShelf, isLarderFilled, isShelfFilled } from "./wants.ts";

export type { Finding, Search };

export const SEARCHES: Record<Cause, (search: Search) => Finding | undefined> = {
  bare_larder: bareLarder,
  bare_shelf: bareShelf,
  frailty,
  thin_purse: thinPurse,
  straying,
  outlaws,
  envy,
  longing,
  grudge,
  death,
  pawning,
  carelessness,
  den,
  far_kin: farKin,
  dealings,
};

/** The causes that the ledgers can take away again. */
export const REMEDIES: Partial<
  Record<Cause, (ledgers: Ledgers, trouble: Readonly<Trouble>) => boolean>
> = { bare_larder: isLarderFilled, bare_shelf: isShelfFilled };
