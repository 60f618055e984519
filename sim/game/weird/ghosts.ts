import { facingTowards, type Spot, TICKS_PER_SECOND } from "../../core/mod.ts";
import { packLook } from "../../folk/look.ts";
import { type Ghost, wordsOfGhost } from "../../story/weird/utterance.ts";
import { UNOCCUPIED, type VillagerView } from "../bodies/villagers.ts";
import { introduce } from "../introductions.ts";
import { lookOf } from "../looks.ts";
import type { Haunt } from "./twist.ts";

const CALL_TICKS = { first: TICKS_PER_SECOND, between: 9 * TICKS_PER_SECOND };

/** The dead whom one twist has raised. They are bodies to see and speak to, and nothing more. */
export class Ghosts {
  readonly bodies = new Map<VillagerView, Ghost>();
  #calls = 0;
  #callsAt = 0;

  constructor(private readonly haunt: Haunt) {}

  /** They look as they did at `time`. One who `isPrivate` is seen by the haunted hero alone. */
  raise(
    ghost: Ghost,
    { at: { space, x, y }, time, isPrivate }: { at: Spot; time: number; isPrivate: boolean },
  ): VillagerView {
    const { world, foreground, body: hero } = this.haunt, { lore, land, folk } = world;
    const person = folk.people.get(ghost.person);
    const body: VillagerView = foreground.add({
      type: "villager" as const,
      space,
      x,
      y,
      name: person.givenName,
      look: packLook(lookOf({ time, lore, land, folk }, person)),
      facing: facingTowards({ x, y }, hero),
      act: "idle" as const,
      ...UNOCCUPIED,
    }, isPrivate ? hero : undefined);
    this.bodies.set(body, ghost);
    this.#callsAt = world.time + CALL_TICKS.first;
    return body;
  }

  lay(body: VillagerView): void {
    this.haunt.seem(body, null);
    this.haunt.foreground.remove(body);
    this.bodies.delete(body);
  }

  layAll(): void {
    for (const body of this.bodies.keys()) this.lay(body);
  }

  /** Every so often one of them calls out. Says whether one did. */
  call(): boolean {
    const { world, stories, hero } = this.haunt;
    if (world.time < this.#callsAt) return false;
    const [body, ghost] = [...this.bodies][this.#calls++ % this.bodies.size] ?? [];
    this.#callsAt = world.time + CALL_TICKS.between;
    const [line] = ghost ? wordsOfGhost(stories.theatre, ghost, { hero, keeps: false }) : [];
    if (body && line) this.haunt.utter(body, line.text);
    return line !== undefined;
  }

  /** The hero has spoken to a body, which may be one of these. */
  answer(id: number): void {
    const { world, stories, talks, hero, body } = this.haunt;
    const [spot, ghost] = this.bodies.entries().find(([each]) => each.id === id) ?? [];
    if (!spot || !ghost || !talks.canRecite(body, spot)) return;
    const lines = wordsOfGhost(stories.theatre, ghost, { hero, keeps: true }).map((line) => ({
      ...line,
      speaker: line.speaker === null ? null : introduce(world, line.speaker, hero),
    }));
    talks.recite(body, { spot, lines });
  }
}
