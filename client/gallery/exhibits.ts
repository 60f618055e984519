import { type Facing, FACINGS } from "../../sim/core/mod.ts";
import { ICONS } from "../../sim/folk/kinds.ts";
import { BUILDS, type Look, LOOK_CHOICES, OUTFITS, SEXES } from "../../sim/folk/look.ts";
import { STYLES } from "../../sim/land/plan.ts";
import {
  EFFECT_FRAMES,
  paintEffect,
  paintHeart,
  paintIcon,
  paintPerson,
  paintPortrait,
  paintSign,
  PERSON_FRAMES,
  type PersonPose,
  SIGNS,
} from "../paint/figures/mod.ts";
import { sceneryGallery } from "../paint/scenery/mod.ts";
import type { Sprite } from "../paint/sprite.ts";
import { fightHalls } from "./fights.ts";
import { type Hall, HERO, posesOf, still, upTo } from "./hall.ts";
import { heraldryHall } from "./heraldry.ts";
import { seasonsHall } from "./seasons.ts";
import { siteHall } from "./sites.ts";

function acting(look: Look, pose: PersonPose, facing: Facing): Sprite[][] {
  return upTo(PERSON_FRAMES[pose]).map((frame) => [paintPerson(look, { pose, facing, frame })]);
}

/** Plays a pose twice over in each facing. */
function turning(look: Look, pose: PersonPose): Sprite[][] {
  return FACINGS.map((facing) => acting(look, pose, facing)).flatMap((once) => [...once, ...once]);
}

function featureHall(): Hall {
  const changes: Partial<Look>[] = [
    ...Object.entries(LOOK_CHOICES).flatMap(([part, count]) =>
      upTo(count).map((index) => ({ [part]: index }))
    ),
    ...BUILDS.flatMap((build) => SEXES.map((sex) => ({ build, sex, outfit: "plain" as const }))),
  ];
  const exhibits = changes.flatMap((change) => {
    const look = { ...HERO, ...change };
    const name = change.build
      ? `${look.sex} ${look.build}`
      : Object.entries(change).flat().join(" ");
    return [{ name, frames: turning(look, "walk") }, still(name, paintPortrait(look))];
  });
  return { title: "Features", exhibits };
}

/** Differs in every feature from the one before. */
function featuresOf(index: number): Partial<Look> {
  return Object.fromEntries(
    Object.entries(LOOK_CHOICES).map(([part, count], offset) => [part, (index + offset) % count]),
  );
}

function outfitHalls(): Hall[] {
  return OUTFITS.map((outfit, trade) => ({
    title: `Outfit: ${outfit}`,
    exhibits: STYLES.flatMap((style) => SEXES.map((sex) => ({ style, sex })))
      .flatMap(({ style, sex }, cut) => {
        const look = { ...HERO, ...featuresOf(trade + 5 * cut), outfit, style, sex };
        return [
          still(`${style} ${sex}`, paintPortrait(look)),
          { name: "walk", frames: turning(look, "walk") },
          { name: "work", frames: turning(look, "work") },
        ];
      }),
  }));
}

export function paintHalls(): Hall[] {
  const poses = posesOf(PERSON_FRAMES).flatMap(([pose]) =>
    FACINGS.map((facing) => ({ name: `${pose} ${facing}`, frames: acting(HERO, pose, facing) }))
  );
  const effects = posesOf(EFFECT_FRAMES).map(([name, count]) => ({
    name,
    frames: upTo(count).map((frame) => [paintEffect(name, frame)]),
  }));
  const tokens = [
    ...ICONS.map((icon) => still(icon, paintIcon(icon))),
    ...upTo(5).map((quarters) => still(`health ${quarters}/4`, paintHeart(quarters))),
    ...SIGNS.map((sign) => still(sign, paintSign(sign))),
  ];
  const scenery = sceneryGallery().map(({ name, frames }) => ({
    name,
    frames: frames.map((sprite) => [sprite]),
  }));
  return [
    { title: "Poses", exhibits: poses },
    featureHall(),
    ...outfitHalls(),
    ...fightHalls(),
    { title: "Icons and signs", exhibits: tokens },
    { title: "Effects", exhibits: effects },
    { title: "Scenery", exhibits: scenery },
    seasonsHall(),
    heraldryHall(),
    siteHall(),
  ];
}
