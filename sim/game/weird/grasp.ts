import { isInside } from "../../action/weird/ground.ts";
import type { Chamber } from "../../action/weird/warp_state.ts";
import type { StageName } from "../../core/deeds/weird.ts";
import { type Spot, TILE } from "../../core/mod.ts";
import type { Visitation } from "../../story/weird/utterance.ts";
import type { HeroBody } from "../foreground.ts";
import type { World } from "../world.ts";
import type { SpellView } from "./messages.ts";
import type { Notebook } from "./notebook.ts";
import { roomAt } from "./rooms.ts";
import type { Seemings } from "./seemings.ts";
import type { Grip, Haunt, Parties } from "./twist.ts";
import { TWISTS } from "./twists/mod.ts";

/** As far as anyone is sent bodies. */
const SEEN_REACH = 24 * TILE;
const PASSAGE_REACH = 6 * TILE;

export interface Means extends Parties {
  world: World;
  notebook: Notebook;
  seemings: Seemings;
}

/** One stage of a weird at work on one hero. */
export class Grasp {
  readonly grips: Grip[];
  readonly view: SpellView;
  #room: Chamber | null = null;

  constructor(
    readonly body: HeroBody,
    readonly visitation: Visitation & { stage: StageName },
    private readonly means: Means,
  ) {
    const { weird: { name, hue, stages }, stage } = visitation;
    const { sights, sounds, twistings } = stages[stage], haunt = this.#haunt();
    this.view = { name, stage, hue, sights, sounds, twists: twistings.map(({ name }) => name) };
    if (stage !== "hint") haunt.seem(body, { as: "haunted", hue });
    this.grips = twistings.map(({ name, args }) =>
      (TWISTS[name] as (haunt: Haunt, ...args: unknown[]) => Grip)(haunt, ...args)
    );
  }

  get bends(): boolean {
    return this.grips.some((grip) => grip.bend);
  }

  release(): void {
    for (const grip of this.grips) grip.release?.();
    this.means.seemings.withdraw(this);
  }

  #haunt(): Haunt {
    const { body, visitation, means } = this, { foreground, wilds } = means;
    const room = (): Chamber | null => {
      const found = roomAt(body, this.#room);
      this.#room = found ?? this.#room;
      return found;
    };
    const near = <T extends Spot>(find: (units: number) => T[]): T[] => {
      const within = room();
      if (!within) return find(PASSAGE_REACH);
      return find((within.width + within.height) * TILE).filter((each) => isInside(within, each));
    };
    return {
      ...means,
      ...visitation,
      body,
      room,
      company: () =>
        near((units) => foreground.heroesNear(body, units)).filter((other) => other !== body),
      creatures: () =>
        near((units) => wilds.creaturesNear(body, units)).filter(({ mood }) => mood !== "gone"),
      rebend: () => means.rulebook.rebend(body),
      seem: (whom, seeming) => {
        const own = whom === body && visitation.stage !== "hint";
        const plain = own ? { as: "haunted", hue: visitation.weird.hue } as const : null;
        means.seemings.set(whom, seeming ?? plain, this);
      },
      show({ at, to, ...rest }): void {
        const spotOf = ({ space, x, y }: Spot): Spot => ({ space, x, y });
        const ends = { at: spotOf(at), ...to && { to: spotOf(to) } };
        const omen = { ...rest, ...ends, hue: visitation.weird.hue };
        for (const hero of foreground.heroesNear(at, SEEN_REACH)) {
          foreground.tell(hero, { kind: "omen", omen });
        }
      },
      teach(lesson): void {
        means.notebook.write(body, visitation, "rule");
        means.notebook.write(body, visitation, lesson);
      },
    };
  }
}
