import { isWithin, type PersonId, TILE } from "../../core/mod.ts";
import { captionsOf } from "../../folk/vocabulary/captions.ts";
import { fightersIn } from "../../story/foes.ts";
import { Shelf } from "../../story/shelf.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import type { Figure, Figures } from "./figures.ts";
import { type Follower, heel, isLeftBehind, isThreatened, spotBeside } from "./heeling.ts";
import type { Partings } from "./partings.ts";
import type { People } from "./people.ts";

export const SURVEY_TICKS = 10;
const JOINING_REACH = 12 * TILE;

/** Fear of being left is the greater, once the leader is this far off. */
const COWERING_REACH = 7 * TILE;

interface Parts {
  foreground: Foreground;
  figures: Figures;
  partings: Partings;
  people: People;
  wilds: Wilds;
}

/**
 * Who follows whom is kept in the stories. Each leader has a double of their own, which nobody else
 * sees, so that no player can carry off someone whom another needs.
 */
export class Followers {
  readonly #files = new Map<HeroBody, Follower[]>();
  readonly #shelf: Shelf;

  constructor(private readonly world: World, private readonly on: Parts) {
    this.#shelf = new Shelf(world.records);
  }

  tick(): void {
    const { time } = this.world, { foreground, figures } = this.on;
    for (const hero of foreground.due(time, SURVEY_TICKS)) this.#muster(hero);
    for (const [leader, file] of this.#files) {
      if (foreground.heroes.get(leader.hero) !== leader) {
        for (const { figure } of file) figures.remove(figure);
        this.#files.delete(leader);
      } else for (const follower of file) this.#step(follower);
    }
  }

  #step(follower: Follower): void {
    const { figure, leader } = follower, { figures } = this.on;
    if (isLeftBehind(follower)) {
      figures.whisk(figure, spotBeside(leader, this.world.land));
      follower.balkedTicks = 0;
    } else if (!figures.isDetained(figure)) heel(follower, this.world);
  }

  #muster(leader: HeroBody): void {
    const stories = this.#shelf.openOf(leader.hero), before = this.#files.get(leader);
    if (!before && !stories.some(({ company }) => company?.length)) return;
    const wanted = [...new Set(stories.flatMap(({ company }) => company ?? []))]
      .filter((person) => this.world.folk.people.get(person).died === null);
    const fighting = stories.flatMap((story) => fightersIn(this.world.records, story));
    const file = wanted.filter((person) => !fighting.includes(person)).map((person, place) => {
      const known = before?.find(({ figure }) => figure.person === person);
      const figure = known?.figure ?? this.#join(person, leader);
      figure.caption = captionsOf(this.world.lore).with_you;
      const balkedTicks = known?.balkedTicks ?? 0;
      return { figure, leader, place, balkedTicks, isAfraid: this.#isAfraid(figure, leader) };
    });
    for (const { figure } of before ?? []) {
      if (fighting.includes(figure.person)) this.on.figures.remove(figure);
      else if (!wanted.includes(figure.person)) this.on.partings.add(figure);
    }
    if (file.length > 0) this.#files.set(leader, file);
    else this.#files.delete(leader);
  }

  /** A double sets out from where the player last saw that person. */
  #join(person: PersonId, leader: HeroBody): Figure {
    const { figures, partings, people } = this.on;
    const leaving = figures.all().find((each) => each.onlyFor === leader && each.person === person);
    if (leaving && partings.recall(leaving)) return leaving;
    const self = people.near(leader, JOINING_REACH).find((each) => each.person === person);
    const figure = figures.embody(person, self ?? spotBeside(leader, this.world.land), leader);
    people.veil(leader);
    return Object.assign(figure, { facing: self?.facing ?? leader.facing });
  }

  #isAfraid(figure: Figure, leader: HeroBody): boolean {
    return isWithin(figure, leader, COWERING_REACH) && isThreatened(figure, this.on.wilds);
  }
}
