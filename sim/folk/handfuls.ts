/** What the art can put in a villager's hand, in place of the tool that goes with their outfit. */
export const HANDFULS = ["basket", "pail", "lantern", "net", "broom", "hoe"] as const;
export type Handful = typeof HANDFULS[number];

export const MOST_CAPTION_LETTERS = 32;
