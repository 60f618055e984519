import * as v from "valibot";
import { birthrightOf } from "../action/vocabulary.ts";
import { yearOf } from "../core/mod.ts";
import { noteCoin, purseOf } from "../folk/economy/coinage.ts";
import { bearHero } from "../folk/birth.ts";
import { LOOK_CHOICES, SEXES } from "../folk/look.ts";
import type { Hero } from "../folk/people.ts";
import { nationsOf } from "../folk/vocabulary.ts";
import { enrol } from "../story/opening/newcomers.ts";
import type { GameInput } from "./host.ts";
import { Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

const choice = (count: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(count - 1));

const FEATURES = v.object({
  sex: v.picklist(SEXES),
  skin: choice(LOOK_CHOICES.skin),
  hair: choice(LOOK_CHOICES.hair),
  hairColour: choice(LOOK_CHOICES.hairColour),
  beard: choice(LOOK_CHOICES.beard),
  cloth: choice(LOOK_CHOICES.cloth),
});

/** Makes a new player's character. An invitation decides the nation, whatever they picked. */
export function beginHero(
  world: World,
  choices: Extract<GameInput, { kind: "begin" }>,
  inviter: Readonly<Hero> | null,
): Hero {
  const nation = nationsOf(world.lore).get(choices.nation);
  if (!nation) throw new Refusal("There is no such nation.");
  const features = v.safeParse(FEATURES, choices.features);
  if (!features.success) {
    throw new Refusal(`That look has no valid ${v.getDotPath(features.issues[0]) ?? "features"}.`);
  }
  const hero = bearHero(world.records, {
    ...birthrightOf(world.lore),
    account: choices.account,
    name: choices.name,
    nation,
    features: features.output,
    inviter,
    settlements: world.plan.settlements,
    sites: world.plan.sites,
    year: yearOf(world.time),
    // The opening leads to a forebear's grave.
    ...choices.isGuided && { stones: world.plan.inscriptions },
  });
  if (choices.isGuided) enrol(world, world.folk.heroes.edit(hero.id));
  noteCoin(world.records, "birthright", purseOf(hero));
  world.events.emit({ kind: "hero_began", hero: hero.id }, hero.spot);
  return hero;
}
