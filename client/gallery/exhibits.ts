import { CREATURE_ART } from "../../sim/action/kinds.ts";
import { type Facing, FACINGS } from "../../sim/core/mod.ts";
import { ICONS } from "../../sim/folk/kinds.ts";
import { BUILDS, type Look, LOOK_CHOICES, OUTFITS, SEXES } from "../../sim/folk/look.ts";
import { STYLES } from "../../sim/land/plan.ts";
import {
  CREATURE_FRAMES,
  EFFECT_FRAMES,
  paintCreature,
  paintEffect,
  paintHeart,
  paintIcon,
  paintPerson,
  paintPortrait,
  paintSign,
  paintSwing,
  PERSON_FRAMES,
  type PersonPose,
  SIGNS,
} from "../paint/figures/mod.ts";
import { sceneryGallery } from "../paint/scenery/mod.ts";
import type { Sprite } from "../paint/sprite.ts";

export interface Exhibit {
  name: string;
  /** Each frame is sprites laid on one origin, the first lowest. */
  frames: Sprite[][];
}

export interface Hall {
  title: string;
  exhibits: Exhibit[];
}

const HERO: Look = {
  sex: "male",
  build: "adult",
  style: "west",
  outfit: "adventurer",
  skin: 0,
  hair: 0,
  hairColour: 1,
  beard: 0,
  cloth: 2,
};

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function posesOf<Pose extends string>(frames: Record<Pose, number>): [Pose, number][] {
  return Object.entries(frames) as [Pose, number][];
}

function still(name: string, sprite: Sprite): Exhibit {
  return { name, frames: [[sprite]] };
}

function acting(look: Look, pose: PersonPose, facing: Facing): Sprite[][] {
  return upTo(PERSON_FRAMES[pose]).map((frame) => [
    ...pose === "attack" ? [paintSwing({ facing, frame })] : [],
    paintPerson(look, { pose, facing, frame }),
  ]);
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

function creatureHalls(): Hall[] {
  return CREATURE_ART.map((art) => ({
    title: `Creature: ${art}`,
    exhibits: posesOf(CREATURE_FRAMES).flatMap(([pose, count]) =>
      FACINGS.map((facing) => ({
        name: `${pose} ${facing}`,
        frames: upTo(count).map((frame) => [paintCreature(art, { pose, facing, frame })]),
      }))
    ),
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
    ...creatureHalls(),
    { title: "Icons and signs", exhibits: tokens },
    { title: "Effects", exhibits: effects },
    { title: "Scenery", exhibits: scenery },
  ];
}
