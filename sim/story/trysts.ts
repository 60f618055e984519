import type { PersonId } from "../core/mod.ts";
import type { Story, Tryst } from "./shelf.ts";

export function trystOf(story: Readonly<Story> | null, person: PersonId): Tryst | undefined {
  return story?.trysts?.find((tryst) => tryst.person === person);
}

export function withoutTryst(story: Readonly<Story>, person: PersonId): Story {
  return { ...story, trysts: story.trysts?.filter((tryst) => tryst.person !== person) ?? [] };
}

export function withTryst(story: Readonly<Story>, tryst: Tryst): Story {
  return { ...story, trysts: [...withoutTryst(story, tryst.person).trysts ?? [], tryst] };
}
