import type { HeroId, PersonId } from "../core/mod.ts";
import { openAnnals } from "../folk/annals.ts";
import { fullNameOf } from "../folk/people.ts";
import {
  type Finder,
  findOf,
  heirOf,
  noteFind,
  type RelicFind,
  relicFindsIn,
  sitePastsIn,
} from "../folk/sites/mod.ts";
import { tidingOf } from "../folk/sites/wording.ts";
import { capitalised } from "../lore/mod.ts";
import { chronicleFinding } from "./legends/annals.ts";
import type { RelicView } from "./legends/messages.ts";
import type { World } from "./world.ts";

/**
 * Gives a hero the relic of a site, once. Whoever comes after the first is given its fetch, which
 * does all that the relic does but enter the chronicle. Null if there is nothing for them.
 */
export function takeRelic(world: World, finder: Finder): { title: string; text: string } | null {
  const { records, events } = world, { hero, site } = finder;
  const { relic, finding } = sitePastsIn(records).get(site);
  if (relic === null || findOf(records, finder)) return null;
  noteFind(records, finder, { isFetch: finding !== null });
  if (!finding) chronicleFinding(world, finder);
  events.emit({ kind: "relic_taken", hero, site, relic });
  const view = relicsOf(world, hero).find((each) => each.site === site);
  return view ? { title: view.title, text: view.text } : null;
}

/** All that a hero has found, the latest first. */
export function relicsOf(world: World, hero: HeroId): RelicView[] {
  return (relicFindsIn(world.records).find(hero) ?? []).flatMap((find) => viewOf(world, find) ?? [])
    .reverse();
}

export function heirAwaiting(
  { records, folk }: Pick<World, "records" | "folk">,
  { site, isClaimed, givenTo }: Readonly<RelicFind>,
): PersonId | null {
  return givenTo === null && !isClaimed ? heirOf(folk, sitePastsIn(records).get(site)) : null;
}

function viewOf(world: World, find: RelicFind): RelicView | null {
  const { site, isFetch, givenTo } = find;
  const { records, folk } = world, { relics, events } = openAnnals(records);
  const past = sitePastsIn(records).get(site);
  if (past.relic === null) return null;
  const { id, name, made } = relics.get(past.relic);
  const heir = heirAwaiting(world, find);
  const text = [
    events.get(made).text,
    tidingOf(world, isFetch ? "fetch" : "taken", { site, hero: past.finding?.by }),
    ...heir === null ? [] : [tidingOf(world, "heir", { site, heir })],
  ].join(" ");
  const keeper = givenTo === null ? null : fullNameOf(folk.people.get(givenTo));
  return {
    id,
    site,
    title: capitalised(name),
    text,
    isFetch,
    hasHeir: heir !== null,
    givenTo: keeper,
  };
}
