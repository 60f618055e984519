import type { FolkContext } from "../../folk/vocabulary.ts";
import { joinVocabularies } from "../../lore/mod.ts";
import { GEAR, ITEM_DECLARATION } from "./item_words.ts";
import { ATTRIBUTE, SLOT, TEMPER_DECLARATIONS, VIRTUE } from "./perk_words.ts";
import { RECIPE_DECLARATION, STATION } from "./recipe_words.ts";

export { HARVEST } from "./item_words.ts";

/** What writers can say of items, their qualities and virtues, and how they are made. */
export const THING_VOCABULARY = joinVocabularies<FolkContext>({
  nouns: [GEAR, SLOT, ATTRIBUTE, VIRTUE, STATION],
  declarations: [ITEM_DECLARATION, ...TEMPER_DECLARATIONS, RECIPE_DECLARATION],
});
