import type { HeroState } from "../../sim/action/hero.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { BodyView, LootView } from "../../sim/game/protocol.ts";
import type { Banner } from "../../sim/society/banners.ts";
import { paintIcon, type Sign } from "../paint/figures/mod.ts";
import type { Atlas } from "./atlas.ts";
import { addCreature, likenessOfCreature, sizeOf } from "./creatures.ts";
import { isOverHero } from "./fading.ts";
import { type Frame, inPixels, SEE_THROUGH } from "./frame.ts";
import type { Jolts } from "./jolts.ts";
import { isAtElbow, Limelight } from "./limelight.ts";
import { addHero, likenessOfPerson } from "./people.ts";
import { shadowOf, signOf } from "./shapes.ts";
import { addStack } from "./stacks.ts";
import { HEAD_HEIGHT, solesOf, Studio } from "./studio.ts";
import { addVillager } from "./villagers.ts";
import { addCart } from "./wayfarers.ts";
import { addGuised, type Bewitching, type Guise, guiseOf, isFrozen } from "./weird/seemings.ts";

const HOP_MS = 380;

/** Wide enough for the ground that a caster beyond the edge may mark. */
const SCREEN_MARGIN = { creature: 128, other: 48 };

export interface Cast {
  bodies: readonly BodyView[];
  hero: HeroState;
  playerId: number;
  rules: Rules;
  marks: ReadonlyMap<number, Sign>;
  /** When each body came into view. */
  seenAtMs: ReadonlyMap<number, number>;
  bewitching: Bewitching;
  /** The picture is fading in or out. */
  isVeiled: boolean;
  sides: ReadonlyMap<number, Banner>;
}

/** Puts people, creatures and goods into a frame. */
export class Actors {
  readonly #studio: Studio;
  readonly limelight: Limelight;
  readonly jolts: Jolts;

  constructor(private readonly atlas: Atlas) {
    this.#studio = new Studio(atlas);
    this.limelight = new Limelight(atlas);
    this.jolts = this.#studio.jolts;
  }

  addTo(frame: Frame, cast: Cast): void {
    const { bodies, marks } = cast, { nowMs } = frame.moment;
    this.#studio.beginFrame(cast);
    const { standing } = frame, first = standing.length;
    let ownFrom = first, ownTo = first, neighbours = 0;
    for (const body of bodies) {
      // This sends for its art, well before it comes on screen.
      if (body.type === "creature") sizeOf(body);
      const at = inPixels(body),
        margin = SCREEN_MARGIN[body.type === "creature" ? "creature" : "other"];
      if (body.space !== frame.camera.space || !frame.shows(at, margin)) continue;
      const mark = marks.get(body.id);
      if (mark) {
        const y = at.y - HEAD_HEIGHT - 1 + Math.round(Math.sin(nowMs / 200));
        const picture = signOf(this.atlas, mark), { width, height } = picture;
        const alpha = isOverHero({ x: at.x, y, width, height }, frame) ? SEE_THROUGH : 1;
        frame.signs.push({ picture, x: at.x, y, alpha });
      }
      const from = standing.length;
      const guise = guiseOf(body, cast.bewitching);
      const add = (shape: BodyView): void => this.#add(frame, shape, { ...cast, guise });
      if (guise) addGuised(frame, this.atlas, { body, guise, add });
      else this.#add(frame, body, cast);
      if (body.id === cast.playerId) [ownFrom, ownTo] = [from, standing.length];
      else if ((body.type === "hero" || body.type === "villager") && isAtElbow(frame, at)) {
        neighbours++;
      }
    }
    const others = standing.slice(first), own = others.splice(ownFrom - first, ownTo - ownFrom);
    this.limelight.addTo(frame, { own, others, neighbours });
  }

  #add(frame: Frame, body: BodyView, cast: Cast & { guise?: Guise }): void {
    const studio = this.#studio, { hero, playerId, rules, seenAtMs, guise } = cast;
    if (body.type === "hero") {
      addHero(frame, studio, {
        body,
        own: body.id === playerId ? hero : undefined,
        rules,
        crowd: cast.bodies.length,
      });
    } else if (body.type === "creature") {
      const banner = body.side === 0 ? undefined : cast.sides.get(body.side);
      addCreature(frame, studio, { body, rules, isFrozen: isFrozen(guise), banner });
    } else if (body.type === "villager") addVillager(frame, studio, body);
    else if (body.type === "cart") addCart(frame, this.atlas, body);
    else if (body.type === "loot") {
      this.#addLoot(frame, body, frame.moment.nowMs - (seenAtMs.get(body.id) ?? -Infinity));
    } else if (body.type === "stack") addStack(frame, this.atlas, body);
  }

  /** The server's own word on where bodies are, as pale shapes over the picture. */
  addGhosts(frame: Frame, bodies: readonly BodyView[]): void {
    for (const body of bodies) {
      if (body.space !== frame.camera.space || !("act" in body)) continue;
      const { name, paint } = body.type === "creature"
        ? likenessOfCreature({ ...body, act: "idle" }, { move: undefined, nowMs: 0 })
        : likenessOfPerson(body, { pose: "idle", frame: 0 });
      const picture = this.atlas.tinted(this.atlas.get(name, paint), 0xffffff);
      frame.signs.push({ picture, ...solesOf(body), alpha: 0.4 });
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
}
