import { isFree } from "../action/hero.ts";
import { type HeroId, isWithin, type PersonId, TILE } from "../core/mod.ts";
import { packLook } from "../folk/look.ts";
import { buildOf, fullNameOf } from "../folk/people.ts";
import { tradesOf } from "../folk/vocabulary.ts";
import type { Scene } from "../story/stage.ts";
import type { Stories } from "../story/mod.ts";
import type { HeroBody } from "./foreground.ts";
import type { Dialogue, Speaker } from "./messages.ts";
import { TALK_REACH } from "./protocol.ts";
import { lookOf, type VillagerBody, type Villagers } from "./villagers.ts";
import type { World } from "./world.ts";

/** A villager may have walked on since the player's screen showed them in reach. */
const LAG_ALLOWANCE = 1.5 * TILE;
const EARSHOT = 5 * TILE;

interface Talk {
  scene: Scene;
  dialogue: Dialogue;
}

/** Who is talking with whom. What is said is up to the stories. */
export class Talks {
  readonly #partners = new Map<HeroBody, VillagerBody>();
  readonly #talks = new Map<HeroId, Talk>();
  #lastTurn = 0;

  constructor(
    private readonly world: World,
    private readonly on: { stories: Stories; villagers: Villagers },
  ) {}

  begin(body: HeroBody, withBody: number): void {
    const villager = this.on.villagers.bodies.values().find(({ id }) => id === withBody);
    if (!villager || !isFree(body) || this.on.stories.sceneOf(body.hero)) return;
    if (!isWithin(body, villager, TALK_REACH + LAG_ALLOWANCE)) return;
    this.#part(body);
    this.#partners.set(body, villager);
    villager.company.add(body);
    this.on.stories.talk(body.hero, villager.person);
    this.world.events.emit({ kind: "hero_talked", hero: body.hero, person: villager.person }, body);
  }

  choose(body: HeroBody, { turn, choice }: { turn: number; choice: number }): void {
    const dialogue = this.dialogueOf(body);
    if (dialogue?.turn === turn && choice < dialogue.choices.length) {
      this.on.stories.choose(body.hero, choice);
    }
  }

  end(body: HeroBody): void {
    this.on.stories.leave(body.hero);
    this.#talks.delete(body.hero);
    this.#part(body);
  }

  /** The same object until the turn changes. */
  dialogueOf({ hero }: HeroBody): Dialogue | null {
    const scene = this.on.stories.sceneOf(hero), known = this.#talks.get(hero);
    if (!scene) return null;
    if (known?.scene === scene) return known.dialogue;
    const lines = scene.lines.map(({ speaker, text }) => (
      { speaker: speaker === null ? null : this.#introduce(speaker, hero), text }
    ));
    const dialogue = { turn: ++this.#lastTurn, lines, choices: scene.choices };
    this.#talks.set(hero, { scene, dialogue });
    return dialogue;
  }

  tick(): void {
    for (const [body, villager] of this.#partners) {
      const isOver = !this.on.stories.sceneOf(body.hero) || !isWithin(body, villager, EARSHOT);
      if (isOver || body.act === "hurt" || body.act === "fallen") this.end(body);
    }
  }

  #part(body: HeroBody): void {
    this.#partners.get(body)?.company.delete(body);
    this.#partners.delete(body);
  }

  #introduce(id: PersonId, to: HeroId): Speaker {
    const { folk, lore, time } = this.world, person = folk.people.get(id);
    const build = buildOf(person, time);
    const title = person.household === folk.heroes.get(to).household
      ? "your family"
      : tradesOf(lore).get(person.trade ?? "")?.name ?? (build === "adult" ? "villager" : build);
    return { name: fullNameOf(person), title, look: packLook(lookOf(this.world, person)) };
  }
}
