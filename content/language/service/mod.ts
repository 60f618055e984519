/** What an editor asks about lore. It does no I/O, so it runs in a browser too. */
export { type Colour, COLOUR_KINDS, type ColourKind } from "./colours.ts";
export type { Completion, CompletionKind, Completions } from "./completion/offers.ts";
export type { Heading } from "./headings.ts";
export type { Hover } from "./hover.ts";
export type { Edit, Refused } from "./rename.ts";
export { LanguageService, type Problem } from "./service.ts";
export type { Place } from "./shelf.ts";
