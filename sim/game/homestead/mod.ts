import { designsOf } from "../../action/homestead/words.ts";
import { openSpotNear } from "../../action/paths.ts";
import { squareAt } from "../../action/terrain.ts";
import { type HeroId, TICKS_PER_SECOND, type Tile } from "../../core/mod.ts";
import type { Lore } from "../../lore/mod.ts";
import type { Background } from "../background.ts";
import type { Briefings } from "../briefings.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Heroes } from "../heroes.ts";
import type { Loot } from "../loot.ts";
import { Refusal } from "../refusal.ts";
import type { Sights } from "../sights.ts";
import { tellTiding } from "../tidings.ts";
import type { World } from "../world.ts";
import { Builders } from "./builders.ts";
import { Chests } from "./chests.ts";
import type { HomeRequest } from "./messages.ts";
import { Rest } from "./rest.ts";
import { Siting } from "./siting.ts";
import { Surveys } from "./surveys.ts";

const FREEING_TICKS = TICKS_PER_SECOND / 2;

interface Sources {
  foreground: Foreground;
  sights: Sights;
  loot: Loot;
  heroes: Heroes;
  briefings: Briefings;
  background: Background;
  partyOf(hero: HeroId): readonly HeroId[];
}

/** Takes what players ask about their homes to whichever system decides it. */
export class Homesteads {
  readonly #surveys: Surveys;
  readonly #builders: Builders;
  readonly #chests: Chests;
  readonly #rest: Rest;
  /** The plot that each was last told that they could help with. */
  readonly #helping = new WeakMap<HeroBody, Tile>();
  /** The lore whose designs the players have. */
  #lore: Lore;

  constructor(private readonly world: World, private readonly on: Sources) {
    const siting = new Siting(world), chests = this.#chests = new Chests(world, on.briefings);
    this.#surveys = new Surveys(siting, on.foreground);
    this.#builders = new Builders(world, { ...on, siting, chests });
    this.#rest = new Rest(world, on);
    this.#lore = world.lore;
  }

  joined(body: HeroBody): void {
    // A new link may take over a body whose old one never left.
    this.left(body);
    this.#brief(body);
  }

  left(body: HeroBody): void {
    this.#helping.delete(body);
    this.#chests.shut(body);
    this.#rest.left(body);
  }

  tick(): void {
    const { foreground } = this.on, isNewLore = this.#lore !== this.world.lore;
    this.#lore = this.world.lore;
    if (isNewLore) { for (const body of foreground.heroes.values()) this.#brief(body); }
    for (const body of foreground.due(this.world.time, FREEING_TICKS)) {
      this.#free(body);
      this.#tellOfHelping(body);
    }
    this.#surveys.tick();
    this.#chests.tick();
    this.#rest.tick();
  }

  answer(body: HeroBody, request: HomeRequest): void {
    try {
      this.#grant(body, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tellTiding(this.on.foreground, body, error.message);
    }
  }

  #grant(body: HeroBody, request: HomeRequest): void {
    if (request.to === "survey") return this.#surveys.ask(body);
    if (request.to === "shut") return this.#chests.shut(body);
    if (request.to === "wake") return this.#rest.wake(body);
    if (body.act === "fallen") throw new Refusal("You cannot do that while you are down.");
    switch (request.to) {
      case "claim":
        return this.#builders.claim(body, [request.x, request.y]);
      case "give_up":
        return this.#builders.giveUp(body);
      case "build":
        return this.#builders.build(body, request);
      case "take_down":
        return this.#builders.takeDown(body, [request.x, request.y]);
      case "reap":
        return this.#builders.reap(body, [request.x, request.y]);
      case "open":
        return this.#chests.open(body, request);
      case "put":
        return this.#chests.put(body, request);
      case "take":
        return this.#chests.take(body, request);
      case "name":
      case "unname":
        return this.#chests.name(body, { name: request.name, isTrusted: request.to === "name" });
      case "sleep":
        return this.#rest.sleep(body, request);
    }
  }

  #brief(body: HeroBody): void {
    const { lore, land } = this.world, own = land.plots.of(body.hero)?.centre ?? null;
    this.on.foreground.tell(body, {
      kind: "home",
      part: { designs: [...designsOf(lore).values()], own },
    });
  }

  #tellOfHelping(body: HeroBody): void {
    const helping = this.#builders.helpedBy(body)?.centre;
    if (helping === this.#helping.get(body)) return;
    if (helping) this.#helping.set(body, helping);
    else this.#helping.delete(body);
    this.on.foreground.tell(body, { kind: "home", part: { helping: helping ?? null } });
  }

  /** A rope or a journey can set a hero down where something has been built since. */
  #free(body: HeroBody): void {
    const { plots, terrain } = this.world.land, square = squareAt(body);
    if (body.transit !== "none" || !plots.tends(square)) return;
    const spot = terrain.isSolid(square.space, square.x, square.y) && openSpotNear(body, terrain);
    if (spot) this.on.heroes.teleport(body, spot);
  }
}
