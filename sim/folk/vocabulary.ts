import { joinVocabularies } from "../lore/mod.ts";
import { FOLK_DECLARATIONS } from "./vocabulary/declarations.ts";
import { GOODS_WORDS } from "./vocabulary/goods.ts";
import { FOLK_NOUNS, type FolkContext } from "./vocabulary/nouns.ts";
import { PEOPLE_WORDS } from "./vocabulary/people.ts";

export { itemsOf, nationsOf, tradesOf } from "./vocabulary/declarations.ts";
export { changeStock, HOLDER, type Holder, stockOf } from "./vocabulary/goods.ts";
export * from "./vocabulary/nouns.ts";

/** What writers can say of people, their homes and their goods. */
export const FOLK_VOCABULARY = joinVocabularies<FolkContext>(
  { declarations: FOLK_DECLARATIONS, nouns: FOLK_NOUNS },
  PEOPLE_WORDS,
  GOODS_WORDS,
);
