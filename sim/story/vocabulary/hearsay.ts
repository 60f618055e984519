import { joinVocabularies } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";
import { ANSWER_DECLARATIONS } from "./hearsay_answers.ts";
import { OWN_WORDS } from "./hearsay_kin.ts";
import { NEWS_WORDS } from "./hearsay_news.ts";
import { REGARD_WORDS } from "./hearsay_regard.ts";
import { STORE_WORDS } from "./hearsay_stores.ts";
import { WAY_WORDS } from "./hearsay_ways.ts";

/** What people remember and have heard, and all that they need in order to answer a question. */
export const HEARSAY_WORDS = joinVocabularies<Telling>(
  { declarations: ANSWER_DECLARATIONS },
  REGARD_WORDS,
  NEWS_WORDS,
  WAY_WORDS,
  OWN_WORDS,
  STORE_WORDS,
);
