import type { Prowess } from "../../sim/action/hero.ts";
import type { Point } from "../../sim/core/mod.ts";
import { unpackLook } from "../../sim/folk/look.ts";
import type {
  BodyView,
  CreatureView,
  HeroView,
  LootView,
  VillagerView,
} from "../../sim/game/protocol.ts";
import {
  paintCreature,
  paintIcon,
  paintPerson,
  paintSign,
  paintSwing,
  type PersonPose,
  type Sign,
} from "../paint/figures/mod.ts";
import { paintStack } from "../paint/scenery/mod.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { type Frame, inPixels, SEE_THROUGH } from "./frame.ts";
import { type Posed, poseOfCreature, poseOfHero, poseOfVillager } from "./poses.ts";
import { glowOf, healthBarOf, shadowOf } from "./shapes.ts";

/** A body's centre is the middle of the box that it stands on; its picture stands this far south. */
const SOLES = 2;

/** How far above a body's centre its head ends. */
export const HEAD_HEIGHT = 22;

const FLASH_MS = 110;
const HOP_MS = 380;
const SCREEN_MARGIN = 48;

export interface Cast {
  bodies: readonly BodyView[];
  prowess: Prowess;
  marks: ReadonlyMap<number, Sign>;
  /** When each body came into view. */
  seenAtMs: ReadonlyMap<number, number>;
}

/** Puts people, creatures and goods into a frame. */
export class Actors {
  readonly #flashedAtMs = new Map<number, number>();

  constructor(private readonly atlas: Atlas) {}

  flash(body: number, nowMs: number): void {
    for (const [id, atMs] of this.#flashedAtMs) {
      if (nowMs - atMs > FLASH_MS) this.#flashedAtMs.delete(id);
    }
    this.#flashedAtMs.set(body, nowMs);
  }

  addTo(frame: Frame, { bodies, prowess, marks, seenAtMs }: Cast): void {
    for (const body of bodies) {
      const at = inPixels(body);
      if (body.space !== frame.camera.space || !frame.shows(at, SCREEN_MARGIN)) continue;
      const mark = marks.get(body.id);
      if (mark) this.#addSign(frame, mark, { x: at.x, y: at.y - HEAD_HEIGHT - 1 });
      const ageMs = frame.moment.nowMs - (seenAtMs.get(body.id) ?? -Infinity);
      if (body.type === "hero") this.#addHero(frame, body, prowess);
      else if (body.type === "creature") this.#addCreature(frame, body);
      else if (body.type === "loot") this.#addLoot(frame, body, ageMs);
      else if (body.type === "villager") {
        this.#addPerson(frame, body, poseOfVillager(body, frame.moment.nowMs + body.id * 137));
      } else if (body.type === "stack") {
        const { art, fill } = body;
        const picture = this.atlas.get(`stack ${art} ${fill}`, () => paintStack(art, fill));
        frame.standing.push({ picture, ...at, feet: at.y });
      }
    }
  }

  /** The server's own word on where bodies are, as pale shapes over the picture. */
  addGhosts(frame: Frame, bodies: readonly BodyView[]): void {
    for (const body of bodies) {
      if (body.space !== frame.camera.space || !("facing" in body)) continue;
      const posed = { pose: "idle", frame: 0, facing: body.facing } as const;
      const picture = body.type === "creature"
        ? this.atlas.whitened(
          `ghost ${body.art} ${body.facing}`,
          () => paintCreature(body.art, posed),
        )
        : this.atlas.whitened(
          `ghost ${body.look} ${body.facing}`,
          () => paintPerson(unpackLook(body.look), posed),
        );
      frame.signs.push({ picture, ...solesOf(body), alpha: 0.4 });
    }
  }

  #addHero(frame: Frame, hero: HeroView, prowess: Prowess): void {
    const posed = poseOfHero(hero, { prowess, nowMs: frame.moment.nowMs }), at = solesOf(hero);
    this.#addPerson(frame, hero, posed);
    frame.lights.push({ picture: glowOf(this.atlas, 44), x: at.x, y: at.y - 8, alpha: 0.45 });
    if (!posed.showsArc) return;
    const swing = { facing: hero.facing, frame: posed.frame };
    const picture = this.atlas.get(`swing ${swing.facing} ${swing.frame}`, () => paintSwing(swing));
    frame.standing.push({ picture, ...at, feet: at.y + (hero.facing === "north" ? -1 : 24) });
  }

  #addPerson(frame: Frame, body: HeroView | VillagerView, posed: Posed<PersonPose>): void {
    const { look, facing } = body, at = solesOf(body);
    const picture = this.#pictureOf(frame, body, {
      name: `person ${look} ${posed.pose} ${facing} ${posed.frame}`,
      paint: () => paintPerson(unpackLook(look), { ...posed, facing }),
    });
    const { hero } = frame.moment, ahead = at.y - SOLES - hero.y;
    const hidesHero = body.type === "villager" && Math.abs(at.x - hero.x) < 8 && ahead >= 0 &&
      ahead < 10;
    frame.shadows.push({ picture: shadowOf(this.atlas, 7, 3), ...at });
    frame.standing.push({ picture, ...at, feet: at.y, alpha: hidesHero ? SEE_THROUGH : 1 });
  }

  #addCreature(frame: Frame, body: CreatureView): void {
    const { art, facing, act, health, maxHealth } = body, at = solesOf(body);
    const posed = poseOfCreature(body, frame.moment.nowMs);
    const picture = this.#pictureOf(frame, body, {
      name: `creature ${art} ${posed.pose} ${facing} ${posed.frame}`,
      paint: () => paintCreature(art, { ...posed, facing }),
    });
    const isSideways = facing === "east" || facing === "west";
    frame.shadows.push({ picture: shadowOf(this.atlas, isSideways ? 12 : 7, 3), ...at });
    frame.standing.push({ picture, ...at, feet: at.y });
    const above = { x: at.x, y: at.y - HEAD_HEIGHT - 1 };
    if (act === "notice") this.#addSign(frame, "alarm", above);
    else if (health > 0 && health < maxHealth) {
      frame.signs.push({ picture: healthBarOf(this.atlas, health / maxHealth), ...above });
    }
  }

  #addLoot(frame: Frame, { icon, ...body }: LootView, ageMs: number): void {
    const { x, y } = solesOf(body), share = Math.min(1, ageMs / HOP_MS);
    const bob = Math.sin(frame.moment.nowMs / 260 + body.id) > 0 ? 1 : 0;
    const lift = Math.round(48 * share * (1 - share)) + bob;
    const picture = this.atlas.get(`icon ${icon}`, () => paintIcon(icon));
    frame.shadows.push({ picture: shadowOf(this.atlas, 5, 2), x, y });
    frame.standing.push({ picture, x, y: y - lift, feet: y + 8 });
  }

  #addSign(frame: Frame, sign: Sign, { x, y }: Point): void {
    const bob = Math.round(Math.sin(frame.moment.nowMs / 200));
    frame.signs.push({ picture: this.atlas.get(sign, () => paintSign(sign)), x, y: y + bob });
  }

  #pictureOf(
    { moment }: Frame,
    { id }: BodyView,
    { name, paint }: { name: string; paint(): Sprite },
  ): Picture {
    const isFlashing = moment.nowMs - (this.#flashedAtMs.get(id) ?? -Infinity) < FLASH_MS;
    return isFlashing ? this.atlas.whitened(name, paint) : this.atlas.get(name, paint);
  }
}

function solesOf(body: Point): Point {
  const { x, y } = inPixels(body);
  return { x, y: y + SOLES };
}
