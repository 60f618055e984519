import { TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import type { Lore } from "../lore/mod.ts";
import { type FactionId, factionsIn } from "../society/factions/faction.ts";
import { welcomeNewFactions } from "../society/factions/sowing.ts";
import { welcomeNewFaiths } from "../society/faiths/cults.ts";
import { Factions } from "./factions/mod.ts";
import { Faiths } from "./faiths/mod.ts";
import type { HeroBody } from "./foreground.ts";
import type { Request } from "./messages.ts";
import { castIn } from "./players_cast.ts";
import type { Commons, Polity } from "./polity.ts";
import { Refusal } from "./refusal.ts";
import { Scrolls } from "./scrolls/mod.ts";
import { Standards } from "./standards/mod.ts";
import { BEAT_TICKS, Melee } from "./war/melee.ts";
import type { World } from "./world.ts";

const LOOK_TICKS = TICKS_PER_SECOND;
const SEEN_REACH = 30 * TILE;

/** Factions, wars, the law and faiths, where they touch a player. */
export class Society {
  readonly #polity: Polity;
  readonly #factions: Factions;
  readonly #faiths: Faiths;
  #lore: Lore | null = null;

  constructor(private readonly world: World, on: Commons) {
    const isCast = castIn(world.records), { briefings } = on;
    this.#polity = {
      ...on,
      world,
      standards: new Standards(world, on),
      melee: new Melee(world, on),
      scrolls: new Scrolls({
        factions: (body, page) => this.#factions.pageFor(body, page),
        faith: (body, page) => this.#faiths.pageFor(body, page),
      }, briefings),
      muster(): ReturnType<Polity["muster"]> {
        const { records, folk, lore, plan, seed, events, time } = world;
        return { records, folk, lore, plan, seed, events, time, isCast };
      },
      tell: (body, text) => briefings.confirm(body, { kind: "tiding", text }),
      narrate: (body, text) =>
        briefings.confirm(body, {
          kind: "chat",
          line: { channel: "tale", from: null, body: null, text },
        }),
    };
    this.#factions = new Factions(this.#polity);
    this.#faiths = new Faiths(this.#polity);
  }

  get polity(): Polity {
    return this.#polity;
  }

  joined(body: HeroBody): void {
    this.#look(body);
  }

  /** Call after creatures have moved. */
  tick(): void {
    const { world } = this, { melee, foreground } = this.#polity, { time, lore } = world;
    if (lore !== this.#lore) {
      welcomeNewFaiths(world);
      welcomeNewFactions(world);
      this.#lore = lore;
    }
    melee.clash();
    this.#faiths.tick();
    if (time % BEAT_TICKS === 0) {
      this.#factions.beat();
      this.#faiths.beat();
      melee.drill();
    }
    for (const body of foreground.routine(time, LOOK_TICKS)) if (body.player) this.#look(body);
  }

  answer(
    body: HeroBody,
    request: Extract<Request, { kind: "scroll" | "standard" | "invoke" | "order" }>,
  ): void {
    const { scrolls, tell } = this.#polity;
    try {
      if (request.kind === "scroll") scrolls.answer(body, request);
      else if (request.kind === "invoke") this.#faiths.powers.invoke(body, request.boon);
      else if (request.kind === "order") this.#factions.retinues.order(body, request.order);
      else this.#address(body, request.key);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(body, error.message);
    }
    this.#look(body);
  }

  #address(body: HeroBody, key: string): void {
    const { standards, scrolls } = this.#polity;
    const { faith, band, holding, address } =
      standards.atHand(body).find(({ view }) => view.key === key) ??
        {};
    if (address) address();
    else if (faith) scrolls.show(body, { book: "faith", page: `${faith}` });
    else if (band || holding) {
      scrolls.show(body, { book: "factions", page: `${band ?? holding?.holder}` });
    }
  }

  #look(body: HeroBody): void {
    const { standards, melee, briefings } = this.#polity, factions = factionsIn(this.world.records);
    const sides = melee.sidesNear(body, SEEN_REACH).flatMap((side) => {
      const faction = factions.find(side as FactionId);
      return faction ? [[side, faction.banner] as [number, typeof faction.banner]] : [];
    });
    briefings.update(body, {
      kind: "standards",
      standards: standards.near(body).map(({ view }) => view),
      sides,
    });
    briefings.update(body, { kind: "allegiance", allegiance: this.#factions.look(body) });
    briefings.update(body, { kind: "boons", boons: this.#faiths.look(body) });
  }
}
