import { field, listedNoun, listOf } from "../../lore/mod.ts";

export const HUES = ["violet", "ashen", "amber", "verdigris", "crimson", "azure", "bone"] as const;
export type Hue = typeof HUES[number];

export const SIGHTS = [
  "motes",
  "mist",
  "ripples",
  "narrowing",
  "pallor",
  "afterimages",
  "falling_dust",
  "eyes",
  "glints",
  "sepia",
  "veins",
  "tallies",
  "threads",
  "moths",
] as const;
export type Sight = typeof SIGHTS[number];

export const SOUNDS = [
  "drone",
  "whispers",
  "footsteps",
  "heartbeat",
  "tolling",
  "grinding",
  "ticking",
  "dripping",
  "humming",
  "clinking",
  "breathing",
  "creaking",
  "scratching",
  "chewing",
  "fiddling",
] as const;
export type Sound = typeof SOUNDS[number];

export const HUE = listedNoun("weird_hue", HUES, {
  doc: "The colour of all that a weird shows.",
  example: "let shade be verdigris",
});

export const SIGHT = listedNoun("weird_sight", SIGHTS, {
  doc: "Something that a weird can show.",
  example: "let portent be falling_dust",
});

export const SOUND = listedNoun("weird_sound", SOUNDS, {
  doc: "Something that a weird can be heard as.",
  example: "let portent be tolling",
});

export const SENSE_FIELDS = {
  sights: field(["shows", listOf(SIGHT)], {
    doc: "What is seen for as long as the stage lasts.",
    example: "shows motes, pallor",
  }),
  sounds: field(["sounds", "like", listOf(SOUND)], {
    doc: "What is heard for as long as the stage lasts.",
    example: "sounds like whispers, drone",
  }),
};
