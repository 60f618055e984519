import { ACTION_VOCABULARY } from "../action/vocabulary.ts";
import { FOLK_VOCABULARY } from "../folk/vocabulary.ts";
import { BASIC_VOCABULARY, joinVocabularies } from "../lore/mod.ts";

export const VOCABULARY = joinVocabularies(BASIC_VOCABULARY, FOLK_VOCABULARY, ACTION_VOCABULARY);
