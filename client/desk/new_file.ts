import example from "./first_quest.lore" with { type: "text" };

/** A file's name from what a writer calls it: "The Smith's Ring" is `the_smiths_ring.lore`. */
export function fileNameFrom(typed: string): string {
  const words = typed.normalize().trim().toLowerCase().replace(/\.lore$/, "").replace(/['’]/g, "");
  const parts = words.split("/").map((part) => part.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_") ?? "");
  return `${parts.filter(Boolean).join("/")}.lore`;
}

/** The example quest, named after its file if the language allows that, and else by a number. */
export function exampleFor(name: string, isSound: (text: string) => boolean): string {
  const own = name.replace(/^.*\/|\.lore$/g, "");
  const named = (quest: string): string => example.replace("first_quest", quest);
  const numbered = Array.from({ length: 20 }, (_, index) => `quest_${own}_${index + 1}`);
  return [own, ...numbered].map(named).find(isSound) ?? named(own);
}
