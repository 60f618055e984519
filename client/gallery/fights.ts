import { isBossArt } from "../../sim/action/creatures/mod.ts";
import { BOSS_ART, CREATURE_ART } from "../../sim/action/kinds.ts";
import { type Facing, FACINGS } from "../../sim/core/mod.ts";
import {
  ARMOUR_ART,
  type Gear,
  type Gesture,
  GESTURES,
  HELM_ART,
  MISSILE_ART,
  SHIELD_ART,
  WEAPON_ART,
} from "../../sim/folk/gear.ts";
import {
  type ArmGesture,
  BLAST_FRAMES,
  BOSS_FRAMES,
  type BossPose,
  CREATURE_FRAMES,
  hasPose,
  isDuellist,
  MARK_FRAMES,
  MISSILE_FRAMES,
  MISSILE_TURNS,
  paintBlast,
  paintChainLink,
  paintCreature,
  paintDuellist,
  paintLane,
  paintMark,
  paintMissile,
  paintPerson,
  paintSwing,
  PERSON_FRAMES,
  type PersonPose,
  type Swing,
} from "../paint/figures/mod.ts";
import { paintBoss } from "../paint/figures/boss.ts";
import type { Sprite } from "../paint/sprite.ts";
import { type Exhibit, type Hall, HERO, posesOf, still, upTo } from "./hall.ts";

const BARE: Gear = { weapon: null, shield: null, armour: null, helm: null };
const ARMED: Gear = { ...BARE, weapon: "short_sword", shield: "round_shield" };

/** A weapon and a trail to show each gesture with. The game takes its trails from the lore. */
const SAMPLES: Readonly<Record<ArmGesture, [Gear["weapon"], Omit<Swing, "gesture">?]>> = {
  slash: ["short_sword", { shape: "arc", reachPixels: 26, widthPixels: 36 }],
  backslash: ["sabre", { shape: "arc", reachPixels: 26, widthPixels: 36 }],
  thrust: ["spear", { shape: "box", reachPixels: 40, widthPixels: 12 }],
  overhead: ["battle_axe", { shape: "box", reachPixels: 32, widthPixels: 22 }],
  spin: ["longsword", { shape: "ring", reachPixels: 30, widthPixels: 0 }],
  bash: ["mace", { shape: "box", reachPixels: 18, widthPixels: 18 }],
  shoot: ["longbow"],
  throw: [null],
  drink: [null],
};

const WALK_AND_ROLL: readonly PersonPose[] = ["walk", "walk", "walk", "roll"];

function playing(name: string, count: number, paint: (frame: number) => Sprite): Exhibit {
  return { name, frames: upTo(count).map((frame) => [paint(frame)]) };
}

/** Plays each of some poses in each facing. */
function wearing(name: string, gear: Gear, poses: readonly PersonPose[]): Exhibit {
  const frames = FACINGS.flatMap((facing) =>
    poses.flatMap((pose) =>
      upTo(PERSON_FRAMES[pose]).map((frame) => [paintPerson(HERO, { pose, facing, frame, gear })])
    )
  );
  return { name, frames };
}

function gesturing(gesture: ArmGesture, facing: Facing): Exhibit {
  const [weapon, trail] = SAMPLES[gesture], gear = { ...ARMED, weapon };
  const frames = (["windUp", "attack"] as const).flatMap((pose) =>
    upTo(PERSON_FRAMES[pose]).map((frame) => [
      ...trail && pose === "attack" ? [paintSwing({ ...trail, gesture }, { facing, frame })] : [],
      paintPerson(HERO, { pose, facing, frame, gesture, gear }),
    ])
  );
  return { name: `${gesture} ${facing}`, frames };
}

function equipment(): Exhibit[] {
  return [
    ...WEAPON_ART.map((weapon) => wearing(weapon, { ...BARE, weapon }, WALK_AND_ROLL)),
    ...[...SHIELD_ART, null].map((shield) =>
      wearing(shield ?? "no shield", { ...ARMED, shield }, [
        "idle",
        "block",
        "parry",
        "guardBroken",
      ])
    ),
    ...ARMOUR_ART.map((armour) => wearing(armour, { ...BARE, armour }, WALK_AND_ROLL)),
    ...HELM_ART.map((helm) => wearing(helm, { ...BARE, helm }, WALK_AND_ROLL)),
  ];
}

function creatureHalls(): Hall[] {
  return CREATURE_ART.filter((art) => !isBossArt(art)).map((art) => ({
    title: `Creature: ${art}`,
    exhibits: FACINGS.flatMap((facing) =>
      isDuellist(art)
        ? posesOf(PERSON_FRAMES).filter(([pose]) => pose !== "work").map(([pose, count]) =>
          playing(
            `${pose} ${facing}`,
            count,
            (frame) => paintDuellist(art, { pose, facing, frame }),
          )
        )
        : posesOf(CREATURE_FRAMES).filter(([pose]) => hasPose(art, pose)).map(([pose, count]) =>
          playing(
            `${pose} ${facing}`,
            count,
            (frame) => paintCreature(art, { pose, facing, frame }),
          )
        )
    ),
  }));
}

function bossHalls(): Hall[] {
  return BOSS_ART.flatMap((art) =>
    [false, true].map((isChanged) => {
      const shown = (pose: BossPose, facing: Facing, gesture?: Gesture) =>
        playing(
          [pose, gesture ?? [], facing].flat().join(" "),
          BOSS_FRAMES[pose],
          (frame) => paintBoss(art, { pose, facing, frame, gesture, isChanged }),
        );
      const strokes = GESTURES.flatMap((
        gesture,
      ) => [shown("windUp", "east", gesture), shown("attack", "east", gesture)]);
      const poses = posesOf(BOSS_FRAMES).flatMap(([pose]) =>
        FACINGS.map((facing) => shown(pose, facing))
      );
      return {
        title: `Boss: ${art}${isChanged ? ", changed" : ""}`,
        exhibits: [...poses, ...strokes],
      };
    })
  );
}

export function fightHalls(): Hall[] {
  const gestures = (Object.keys(SAMPLES) as ArmGesture[])
    .flatMap((gesture) => FACINGS.map((facing) => gesturing(gesture, facing)));
  const missiles = [
    ...MISSILE_ART.map((art) =>
      playing(
        art,
        MISSILE_TURNS,
        (turn) => paintMissile(art, { turn, frame: turn % MISSILE_FRAMES }),
      )
    ),
    still("chain", paintChainLink()),
    playing("blast", BLAST_FRAMES, (frame) => paintBlast(frame, 30)),
    playing("marked ground", MARK_FRAMES, (frame) => paintMark(frame, 24)),
    playing("line of a charge", MISSILE_TURNS, paintLane),
  ];
  return [
    { title: "Equipment", exhibits: equipment() },
    { title: "Gestures", exhibits: gestures },
    { title: "Missiles and marks", exhibits: missiles },
    ...creatureHalls(),
    ...bossHalls(),
  ];
}
