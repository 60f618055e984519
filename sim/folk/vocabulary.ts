import { joinVocabularies } from "../lore/mod.ts";
import { ANNAL_DECLARATIONS } from "./vocabulary/annals.ts";
import { FOLK_DECLARATIONS } from "./vocabulary/declarations.ts";
import { GOODS_WORDS } from "./vocabulary/goods.ts";
import { HERITAGE_WORDS } from "./vocabulary/heritage.ts";
import { NATION_DECLARATION } from "./vocabulary/nations.ts";
import { FOLK_NOUNS, type FolkContext } from "./vocabulary/nouns.ts";
import { PEOPLE_WORDS } from "./vocabulary/people.ts";
import { ROUTINE_WORDS } from "./vocabulary/routines.ts";

export { itemsOf, temperamentsOf, tradesOf } from "./vocabulary/declarations.ts";
export { nationOfStyle, nationsOf } from "./vocabulary/nations.ts";
export { changeStock, HOLDER, type Holder, stockOf, takeItems } from "./vocabulary/goods.ts";
export * from "./vocabulary/nouns.ts";

/** What writers can say of people, their homes and their goods. */
export const FOLK_VOCABULARY = joinVocabularies<FolkContext>(
  {
    declarations: [...FOLK_DECLARATIONS, NATION_DECLARATION, ...ANNAL_DECLARATIONS],
    nouns: FOLK_NOUNS,
  },
  HERITAGE_WORDS,
  PEOPLE_WORDS,
  ROUTINE_WORDS,
  GOODS_WORDS,
);
