import { harvestsOf } from "../action/vocabulary.ts";
import {
  countOf,
  countOfItem,
  distance,
  hashText,
  type Spot,
  TICKS_PER_HOUR,
} from "../core/mod.ts";
import { bestOf } from "../folk/history/reckoning.ts";
import { evaluateField, type Lore, usesOfField } from "../lore/mod.ts";
import { poolOf, shareOf } from "./dealings.ts";
import { foesOf, summonsesIn } from "./foes.ts";
import { type Thread, ticksLeftOf } from "./handlers.ts";
import { reasonsFor, ticksSparedFor } from "./needs.ts";
import { findStep, questOf, rolesOf, runLore } from "./script.ts";
import { giverOf } from "./shelf.ts";
import type { JournalEntry } from "./stage.ts";
import { beginTelling, sharersOf, type Theatre } from "./telling.ts";
import { STEP_FIELDS } from "./vocabulary/declarations.ts";

function nearestTo({ stage }: Theatre, here: Spot, spots: readonly Spot[]): Spot | undefined {
  return bestOf(
    spots,
    (spot) => -distance(spot.space === here.space ? here : stage.outdoorsOf(here), spot),
  );
}

/** A pointer to any one stone would be taken for the answer. */
function middleOf(spots: readonly Spot[]): Spot | undefined {
  const mean = (axis: "x" | "y"): number =>
    Math.round(spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);
  return spots[0] && { space: spots[0].space, x: mean("x"), y: mean("y") };
}

function harvestsGiving(lore: Lore, wanted: string): string[] {
  return [...harvestsOf(lore)].flatMap(([name, { drops }]) =>
    drops.some(({ good }) => good === wanted) ? [name] : []
  );
}

export function entryFor(theatre: Theatre, { hero, story }: Thread): JournalEntry {
  const { folk, records } = theatre.stage, { id, title, about } = story;
  const declaration = questOf(theatre.lore, story), telling = beginTelling(theatre, hero, story);
  const place = { block: findStep(declaration, story.step) ?? declaration, roles: rolesOf(story) };
  const { stock, spot } = folk.heroes.get(hero), sharers = sharersOf(telling);
  const limits = [ticksLeftOf(theatre, { hero, story }) ?? [], ticksSparedFor(telling, story)]
    .flat();
  const isHunt = usesOfField(place.block, STEP_FIELDS.trackFoes).length > 0;
  const foes = isHunt ? foesOf(records, id).map((foe) => summonsesIn(records).get(foe).spot) : [];
  const spawned = countOf(story.conjured, "creatures");
  const held = (good: string): number =>
    poolOf(telling, good).reduce((sum, { count }) => sum + count, countOfItem(stock, good));
  return runLore(telling, { declaration, luck: hashText(story.step, story.salt) }, (run) => {
    const aim = evaluateField(run, STEP_FIELDS.aim, place)[0]?.[0] ?? "";
    const goods = evaluateField(run, STEP_FIELDS.trackGoods, place).map(([amount]) => amount);
    const [[have, need] = [0, 0]] = [
      ...goods.map(({ good, count }) => [held(good), count] as const),
      ...evaluateField(run, STEP_FIELDS.trackCount, place),
      ...isHunt ? [[spawned - foes.length, spawned] as const] : [],
      ...story.stones ? [[story.stones.lit, story.stones.ring.length] as const] : [],
    ];
    const written = evaluateField(run, STEP_FIELDS.pointer, place)[0]?.[0];
    const sought = evaluateField(run, STEP_FIELDS.source, place)[0]?.[0];
    const growths = evaluateField(run, STEP_FIELDS.growth, place)[0]?.[0] ??
      (sought && harvestsGiving(theatre.lore, sought.good));

    const hidden = story.hidden.filter(({ step }) => step === story.step || !written);
    return {
      id,
      title,
      about,
      reasons: reasonsFor(telling, story),
      giver: folk.people.get(giverOf(story)).givenName,
      sharers: sharers.filter((each) => each !== hero).map((each) => folk.heroes.get(each).name),
      state: "open",
      aim,
      progress: need > 0 ? { have: Math.max(0, Math.min(have, need)), need } : null,
      good: goods[0]?.good ?? null,
      hoursLeft: limits.length > 0 ? Math.ceil(Math.min(...limits) / TICKS_PER_HOUR) : null,
      pointer: nearestTo(theatre, spot, foes) ?? nearestTo(
        theatre,
        spot,
        hidden.map(({ spot }) => spot),
      ) ??
        (story.stones && middleOf(story.stones.ring.map(({ spot }) => spot))) ??
        (growths && theatre.stage.growthNear(spot, growths)) ?? written ?? null,
      ...story.chapter && { isChapter: true },
      ...story.form === "prologue" && { isPrologue: true },
      reward: shareOf(story.pledged.map(({ amount }) => amount), hero, sharers),
    };
  });
}
