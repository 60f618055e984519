import type { HeroId } from "../core/mod.ts";
import { openAnnals } from "../folk/annals.ts";
import { annalsOfPlayIn } from "../folk/troubles/deeds.ts";
import { World } from "./world.ts";

/** What the world calls one whose account has been deleted. No account can have a name with a digit. */
const forgottenName = (hero: HeroId): string => `Stranger ${hero}`;

/** Renames a hero, in the chronicle's deeds too, since it is public and a name may be the offence. */
export function renameHero(
  { records, folk, plan }: World,
  hero: HeroId,
  wanted: string | null,
): void {
  const old = folk.heroes.get(hero).name, name = wanted ?? forgottenName(hero);
  if (name === old) return;
  folk.heroes.edit(hero).name = name;
  const { events } = openAnnals(records);
  const word = new RegExp(`(?<![\\p{L}\\p{M}])${RegExp.escape(old)}(?![\\p{L}\\p{M}])`, "gu");
  for (const id of plan.settlements.flatMap(({ id }) => annalsOfPlayIn(records, id))) {
    const { title, text, actors } = events.get(id);
    const hasNamesake = actors.some((actor) => folk.people.get(actor).givenName === old);
    if (hasNamesake || !`${title} ${text}`.includes(old)) continue;
    Object.assign(events.edit(id), {
      title: title.replace(word, name),
      text: text.replace(word, name),
    });
  }
}
