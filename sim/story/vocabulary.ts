import { ACTION_VOCABULARY } from "../action/vocabulary.ts";
import { FOLK_VOCABULARY } from "../folk/vocabulary.ts";
import { ECONOMY_WORDS } from "../folk/vocabulary/economy.ts";
import { KIN_WORDS } from "../folk/vocabulary/kin.ts";
import { MEMORY_WORDS } from "../folk/vocabulary/memories.ts";
import { BASIC_VOCABULARY, joinVocabularies } from "../lore/mod.ts";
import { ENCOUNTER_WORDS } from "./encounters/declarations.ts";
import { LEAK_WORDS } from "./leaks/words.ts";
import { SOCIETY_VOCABULARY } from "../society/vocabulary.ts";
import { OPENING_WORDS } from "./opening/words.ts";
import { ALLEGIANCE_WORDS } from "./vocabulary/allegiance.ts";
import type { Telling } from "./telling.ts";
import { CARAVAN_WORDS } from "./vocabulary/caravans.ts";
import { COMPANY_WORDS } from "./vocabulary/company.ts";
import { STORY_DECLARATIONS } from "./vocabulary/declarations.ts";
import { DELVING_WORDS } from "./vocabulary/delving.ts";
import { DESTINY_WORDS } from "./vocabulary/destiny.ts";
import { GIFT_WORDS } from "./vocabulary/gifts.ts";
import { GRAVE_WORDS } from "./vocabulary/graves.ts";
import { HEARSAY_WORDS } from "./vocabulary/hearsay.ts";
import { HONOUR_WORDS } from "./vocabulary/honours.ts";
import { LIFE_WORDS } from "./vocabulary/lives.ts";
import { PATTER_WORDS } from "./vocabulary/patter.ts";
import { PLACE_WORDS } from "./vocabulary/places.ts";
import { PLOT_WORDS } from "./vocabulary/plot.ts";
import { RELIC_KIND_WORDS } from "./vocabulary/relic_kinds.ts";
import { SEARCH_WORDS } from "./vocabulary/searches.ts";
import { SITE_WORDS } from "./vocabulary/sites.ts";
import { STAGING_WORDS } from "./vocabulary/staging.ts";
import { TEST_WORDS, type Testing } from "./vocabulary/tests.ts";
import { TROUBLE_WORDS } from "./vocabulary/troubles.ts";
import { WEIRD_WORDS } from "./weird/declaration.ts";

/** All that runs in a game. A new system's words join the language by being listed here. */
export const GAME_VOCABULARY = joinVocabularies<Telling>(
  BASIC_VOCABULARY,
  FOLK_VOCABULARY,
  ECONOMY_WORDS,
  KIN_WORDS,
  MEMORY_WORDS,
  ACTION_VOCABULARY,
  { declarations: STORY_DECLARATIONS },
  PLOT_WORDS,
  GIFT_WORDS,
  HEARSAY_WORDS,
  PLACE_WORDS,
  TROUBLE_WORDS,
  LIFE_WORDS,
  COMPANY_WORDS,
  CARAVAN_WORDS,
  PATTER_WORDS,
  SEARCH_WORDS,
  SITE_WORDS,
  DELVING_WORDS,
  RELIC_KIND_WORDS,
  WEIRD_WORDS,
  LEAK_WORDS,
  SOCIETY_VOCABULARY,
  ALLEGIANCE_WORDS,
  STAGING_WORDS,
  DESTINY_WORDS,
  HONOUR_WORDS,
  GRAVE_WORDS,
  OPENING_WORDS,
  ENCOUNTER_WORDS,
);

/** The whole language, writers' tests included. */
export const VOCABULARY = joinVocabularies<Testing>(GAME_VOCABULARY, TEST_WORDS);
