import { isFree } from "../action/hero.ts";
import { chunkPlaceOf, squareAt } from "../action/terrain.ts";
import { centreOf, type HeroId, isWithin, type Point, type Spot, TILE } from "../core/mod.ts";
import type { Scene } from "../story/stage.ts";
import type { Stories } from "../story/mod.ts";
import type { HeroBody } from "./foreground.ts";
import { linesOn } from "./inscriptions.ts";
import { introduce } from "./introductions.ts";
import type { Dialogue } from "./messages.ts";
import { READ_REACH, TALK_REACH } from "./protocol.ts";
import type { VillagerBody } from "./strolls.ts";
import type { Villagers } from "./villagers.ts";
import type { World } from "./world.ts";

/** A villager may have walked on since the player's screen showed them in reach. */
const LAG_ALLOWANCE = 1.5 * TILE;
const EARSHOT = 5 * TILE;

interface Talk {
  scene: Scene;
  dialogue: Dialogue;
}

function isCalledAway(body: HeroBody, from: Spot): boolean {
  return !isWithin(body, from, EARSHOT) || body.act === "hurt" || body.act === "fallen";
}

/** Who is talking with whom, or reading what. What is said is up to the stories. */
export class Talks {
  readonly #partners = new Map<HeroBody, VillagerBody>();
  readonly #talks = new Map<HeroId, Talk>();
  readonly #readings = new Map<HeroBody, { spot: Spot; dialogue: Dialogue }>();
  #lastTurn = 0;

  constructor(
    private readonly world: World,
    private readonly on: { stories: Stories; villagers: Villagers },
  ) {}

  begin(body: HeroBody, withBody: number): void {
    const villager = this.on.villagers.withId(withBody);
    if (!villager || !isFree(body) || this.on.stories.sceneOf(body.hero)) return;
    if (!isWithin(body, villager, TALK_REACH + LAG_ALLOWANCE)) return;
    this.#part(body);
    this.#partners.set(body, villager);
    villager.company.add(body);
    this.on.stories.talk(body.hero, villager.person);
    this.world.events.emit({ kind: "hero_talked", hero: body.hero, person: villager.person }, body);
  }

  read(body: HeroBody, { x, y }: Point): void {
    const { world, on: { stories } } = this, spot = centreOf([x, y]);
    if (!isFree(body) || this.dialogueOf(body)) return;
    if (!isWithin(body, spot, READ_REACH + LAG_ALLOWANCE)) return;
    const inscription = world.land.inscriptions.in(chunkPlaceOf(squareAt(spot)))
      .find(({ tile }) => tile[0] === x && tile[1] === y);
    if (!inscription) return;
    const lines = linesOn(inscription, { world, stories, hero: body.hero });
    const dialogue = { turn: ++this.#lastTurn, lines, choices: [], carving: inscription.kind };
    this.#readings.set(body, { spot, dialogue });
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
  dialogueOf(body: HeroBody): Dialogue | null {
    const { hero } = body;
    const scene = this.on.stories.sceneOf(hero), known = this.#talks.get(hero);
    if (!scene) return this.#readings.get(body)?.dialogue ?? null;
    if (known?.scene === scene) return known.dialogue;
    const lines = scene.lines.map(({ speaker, text }) => (
      { speaker: speaker === null ? null : introduce(this.world, speaker, hero), text }
    ));
    const dialogue = { turn: ++this.#lastTurn, lines, choices: scene.choices };
    this.#talks.set(hero, { scene, dialogue });
    return dialogue;
  }

  tick(): void {
    for (const [body, villager] of this.#partners) {
      const isOver = !this.on.stories.sceneOf(body.hero) || isCalledAway(body, villager);
      if (isOver) this.end(body);
    }
    for (const [body, { spot }] of this.#readings) if (isCalledAway(body, spot)) this.end(body);
  }

  #part(body: HeroBody): void {
    this.#partners.get(body)?.company.delete(body);
    this.#partners.delete(body);
    this.#readings.delete(body);
  }
}
