import type { HeroId, Table } from "../../core/mod.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import type { Company } from "./company.ts";

const MOST_IGNORED = 100;

/** Whom each player will not hear from. Those who are ignored are never told. */
export class Ignoring {
  readonly #lists: Table<HeroId, HeroId[]>;

  constructor(world: World, private readonly company: Company) {
    this.#lists = world.records.table("ignored");
  }

  ignores(hearer: HeroBody, speaker: HeroBody): boolean {
    return this.#lists.find(hearer.hero)?.includes(speaker.hero) ?? false;
  }

  add(body: HeroBody, typed: string): void {
    const { id, name } = this.company.named(typed), others = this.#allBut(body, id);
    if (id === body.hero) throw new Refusal("That is you.");
    if (others.length >= MOST_IGNORED) {
      throw new Refusal(`You can ignore at most ${MOST_IGNORED} players.`);
    }
    this.#lists.put(body.hero, [...others, id]);
    this.show(body);
    this.company.notify(body, `You are ignoring ${name}. Undo it with /unignore ${name}`);
  }

  remove(body: HeroBody, typed: string): void {
    const { id, name } = this.company.named(typed);
    if (!this.#lists.find(body.hero)?.includes(id)) {
      throw new Refusal(`You are not ignoring ${name}.`);
    }
    this.#lists.put(body.hero, this.#allBut(body, id));
    this.show(body);
    this.company.notify(body, `You will hear ${name} again.`);
  }

  show(body: HeroBody): void {
    const list = this.#lists.find(body.hero);
    if (list) this.company.show(body, { ignored: list.map((id) => this.company.nameOf(id)) });
  }

  #allBut({ hero }: HeroBody, other: HeroId): HeroId[] {
    return this.#lists.find(hero)?.filter((id) => id !== other) ?? [];
  }
}
