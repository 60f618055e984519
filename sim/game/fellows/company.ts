import type { HeroId } from "../../core/mod.ts";
import type { Hero } from "../../folk/people.ts";
import type { Briefings } from "../briefings.ts";
import { keyOfName, tidyName } from "../credentials.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { noticeOf } from "../messages.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import type { Fellowship } from "./messages.ts";

/** The players of a world: who goes by a name, who is here, and how to tell them something. */
export class Company {
  readonly #named = new Map<string, HeroId>();
  /** The name under which each is listed. */
  readonly #listed = new Map<HeroId, string>();
  readonly #changed: Set<HeroId>;

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; briefings: Briefings },
  ) {
    const { heroes } = world.folk;
    this.#changed = new Set(heroes.values().map(({ id }) => id));
    heroes.watch((id) => this.#changed.add(id));
  }

  find(typed: string): Readonly<Hero> | undefined {
    const { heroes } = this.world.folk;
    for (const id of this.#changed) {
      const name = this.nameOf(id);
      if (this.#listed.get(id) !== name) this.#named.set(keyOfName(name), id);
      this.#listed.set(id, name);
    }
    this.#changed.clear();
    const key = keyOfName(tidyName(typed)), id = this.#named.get(key);
    const hero = id === undefined ? undefined : heroes.get(id);
    // They may have been renamed since.
    return hero && keyOfName(hero.name) === key ? hero : undefined;
  }

  named(typed: string): Readonly<Hero> {
    const hero = this.find(typed);
    if (!hero) throw new Refusal(`No player is called "${typed}".`);
    return hero;
  }

  /** Whoever has that name, if they are playing and are not the one who asks. */
  other(typed: string, asker: HeroBody): HeroBody {
    const { id, name } = this.named(typed), body = this.playing(id);
    if (!body) throw new Refusal(`${name} is not playing now.`);
    if (body === asker) throw new Refusal("That is you.");
    return body;
  }

  /** A body that lingers after its link has dropped is not playing. */
  playing(hero: HeroId): HeroBody | undefined {
    const body = this.on.foreground.heroes.get(hero);
    return body?.player ? body : undefined;
  }

  nameOf(hero: HeroId): string {
    return this.world.folk.heroes.get(hero).name;
  }

  /** This, `notify` and `announce` wait for the store, and so keep their order with the news of a pack. */
  show(body: HeroBody, part: Partial<Fellowship>): void {
    this.on.briefings.confirm(body, { kind: "fellows", part });
  }

  notify(body: HeroBody, text: string): void {
    this.on.briefings.confirm(body, noticeOf(text));
  }

  /** For what must be seen although a panel hides the chat. */
  announce(body: HeroBody, text: string): void {
    this.on.briefings.confirm(body, { kind: "tiding", text });
  }
}
