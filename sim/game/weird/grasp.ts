import { isInside } from "../../action/weird/ground.ts";
import { type Chamber, countAfter } from "../../action/weird/warp_state.ts";
import type { StageName } from "../../core/deeds/weird.ts";
import { type Spot, TILE } from "../../core/mod.ts";
import type { Visitation } from "../../story/weird/utterance.ts";
import type { HeroBody } from "../foreground.ts";
import type { OwnRules } from "../messages.ts";
import type { World } from "../world.ts";
import type { Broods } from "./broods.ts";
import { isPerson } from "./harm.ts";
import type { SpellView, WeirdNews } from "./messages.ts";
import type { Notebook } from "./notebook.ts";
import { Rooms } from "./rooms.ts";
import type { Seemings } from "./seemings.ts";
import { type Grip, type Haunt, type Parties, spotOf } from "./twist.ts";
import { TWISTS } from "./twists/mod.ts";

/** As far as anyone is sent bodies. */
const SEEN_REACH = 24 * TILE;
const PASSAGE_REACH = 6 * TILE;

const NO_GRIPS: readonly Grip[] = [];

export interface Means extends Parties {
  world: World;
  notebook: Notebook;
  seemings: Seemings;
  broods: Broods;
}

/** One stage of a weird at work on one hero. */
export class Grasp {
  readonly view: SpellView;
  /** Whether it changes the rules that the hero's own client plays by. */
  readonly bends: boolean;
  readonly #grips: Grip[];
  readonly #take: number;

  constructor(
    readonly body: HeroBody,
    readonly visitation: Visitation & { stage: StageName },
    private readonly means: Means,
  ) {
    const { weird: { id, name, hue, stages }, stage } = visitation;
    const { sights, sounds, twistings } = stages[stage], haunt = this.#haunt();
    const twists = twistings.map(({ name }) => name);
    this.view = { weird: id, name, stage, hue, sights, sounds, twists };
    haunt.seem(body, null);
    this.#take = countAfter(body.take);
    this.#grips = twistings.map(({ name, args }, place) => {
      const teach = place === 0 && stage !== "hint" ? haunt.teach : (): void => {};
      const twist = TWISTS[name] as (haunt: Haunt, ...args: unknown[]) => Grip;
      return twist({ ...haunt, teach }, ...args);
    });
    this.bends = this.#grips.some(({ bend, warp }) => bend ?? warp);
  }

  /** None until the hero's own rules have turned, so that the two halves of a twist start together. */
  get grips(): readonly Grip[] {
    return !this.bends || this.body.take === this.#take ? this.#grips : NO_GRIPS;
  }

  bend(own: OwnRules): OwnRules {
    if (!this.bends) return own;
    const warp = { take: this.#take };
    for (const grip of this.#grips) Object.assign(warp, grip.warp?.());
    return this.#grips.reduce(
      (bent, grip) => grip.bend?.(bent) ?? bent,
      { ...own, warp } as OwnRules,
    );
  }

  release(): void {
    for (const grip of this.#grips) grip.release?.();
    this.means.seemings.withdraw(this);
  }

  #haunt(): Haunt {
    const { body, visitation, means } = this, { foreground, wilds } = means;
    const { hue } = visitation.weird, rooms = new Rooms(means.world.land);
    const taught = new Set<string>();
    const room = (): Chamber | null => rooms.at(body);
    const near = <T extends Spot>(find: (units: number) => T[]): T[] => {
      const within = room();
      if (!within) return find(PASSAGE_REACH);
      return find((within.width + within.height) * TILE).filter((each) => isInside(within, each));
    };
    const tellAround = (spot: Spot, news: WeirdNews): void =>
      foreground.heroesNear(spot, SEEN_REACH).forEach((hero) => foreground.tell(hero, news));
    return {
      ...means,
      ...visitation,
      body,
      isCarried: visitation.stage === "carried",
      room,
      company: () =>
        near((units) => foreground.heroesNear(body, units)).filter((other) => other !== body),
      creatures: () =>
        near((units) => wilds.creaturesNear(body, units))
          .filter((creature) => creature.mood !== "gone" && !isPerson(creature)),
      rebend: () => means.rulebook.rebend(body),
      seem: (whom, seeming) => {
        const isMarked = whom === body && visitation.stage !== "hint";
        means.seemings.set(whom, seeming ?? (isMarked ? { as: "haunted", hue } : null), this);
      },
      show({ at, to, ...rest }): void {
        const ends = { at: spotOf(at), ...to && { to: spotOf(to) } };
        tellAround(at, { kind: "omen", omen: { ...rest, ...ends, hue } });
      },
      utter: (whom, text) => tellAround(whom, { kind: "utterance", body: whom.id, text }),
      teach(lesson): void {
        // Nobody turns a rule to use without having seen it.
        for (const each of ["rule", lesson] as const) {
          if (!taught.has(each)) means.notebook.write(body, visitation, each);
          taught.add(each);
        }
      },
    };
  }
}
