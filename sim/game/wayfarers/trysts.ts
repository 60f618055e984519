import { WALK_SPEED } from "../../action/hero.ts";
import { findEscape, findPath } from "../../action/paths.ts";
import { followPath, turnTowards } from "../../action/walking.ts";
import { isWithin, type Spot, TILE } from "../../core/mod.ts";
import { captionsOf } from "../../folk/vocabulary/captions.ts";
import { fightersIn } from "../../story/foes.ts";
import { Shelf, type Tryst } from "../../story/shelf.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { World } from "../world.ts";
import type { Figure, Figures } from "./figures.ts";
import { SURVEY_TICKS } from "./followers.ts";
import type { Partings } from "./partings.ts";
import type { People } from "./people.ts";

const WAKING_REACH = 30 * TILE;

const SEEN_REACH = 16 * TILE;
const PATH_TILES = 900;

interface Sources {
  foreground: Foreground;
  figures: Figures;
  partings: Partings;
  people: People;
}

/** Who waits where is kept in the stories. Each player sees a double that is theirs alone. */
export class Trysts {
  readonly #waiting = new Map<HeroBody, Map<Figure, Spot>>();
  readonly #shelf: Shelf;

  constructor(private readonly world: World, private readonly on: Sources) {
    this.#shelf = new Shelf(world.records);
  }

  tick(): void {
    const { time, land } = this.world, { foreground, figures } = this.on;
    for (const hero of foreground.due(time, SURVEY_TICKS)) this.#muster(hero);
    for (const [hero, waiting] of this.#waiting) {
      const isGone = foreground.heroes.get(hero.hero) !== hero;
      if (isGone) this.#waiting.delete(hero);
      for (const figure of waiting.keys()) {
        if (isGone) figures.remove(figure);
        else if (!figures.isDetained(figure)) {
          figure.act = figure.path.length > 0 ? "run" : "idle";
          if (figure.path.length > 0) followPath(figure, WALK_SPEED, land.openGround);
          else turnTowards(figure, hero);
        }
      }
    }
  }

  #muster(hero: HeroBody): void {
    const { records, folk, land } = this.world, { figures, partings } = this.on;
    const stories = this.#shelf.openOf(hero.hero), before = this.#waiting.get(hero);
    if (!before && !stories.some(({ trysts }) => trysts?.length)) return;
    const fighting = stories.flatMap((story) => fightersIn(records, story));
    const wanted = stories.flatMap(({ trysts = [], form }) =>
      trysts.map((tryst) => ({ ...tryst, isByChance: form === "encounter" }))
    ).filter(({ person, spot, isByChance }) =>
      isWithin(isByChance ? land.doorstepOf(hero) : hero, spot, WAKING_REACH) &&
      !fighting.includes(person) && folk.people.get(person).died === null
    );
    const after = new Map<Figure, Spot>();
    for (const [figure, spot] of before ?? []) {
      const { person } = figure;
      if (wanted.some((each) => each.person === person && isWithin(each.spot, spot, 0))) {
        after.set(figure, spot);
      } else if (fighting.includes(person)) figures.remove(figure);
      else partings.add(figure);
    }
    for (const tryst of wanted) {
      const isThere = after.keys().some(({ person }) => person === tryst.person);
      const figure = !isThere && this.#bring(tryst, hero);
      if (figure) after.set(figure, tryst.spot);
    }
    if (after.size > 0) this.#waiting.set(hero, after);
    else this.#waiting.delete(hero);
  }

  /** They come from where the player last saw them, and a visitor from out of sight. Null while they still follow. */
  #bring(
    { person, spot, until, isByChance }: Tryst & { isByChance: boolean },
    hero: HeroBody,
  ): Figure | null {
    const { figures, partings, people } = this.on;
    const double = figures.all().find((each) => each.onlyFor === hero && each.person === person);
    if (double && !partings.recall(double)) return null;
    const search = { obstacles: this.world.land.openGround, mostTiles: PATH_TILES };
    const self = double ?? people.near(hero, SEEN_REACH).find((each) => each.person === person);
    const isVisitor = until !== undefined || isByChance && isWithin(hero, spot, SEEN_REACH);
    const afar = !self && isVisitor ? findEscape(spot, hero, search).at(-1) : null;
    const from = self ?? (afar && { ...spot, ...afar }),
      path = from && findPath(from, spot, search);
    const figure = double ?? figures.embody(person, path ? from : spot, hero);
    if (double && !path) figures.whisk(double, spot);
    people.veil(hero);
    return Object.assign(figure, {
      path: path ?? [],
      caption: isByChance ? "" : captionsOf(this.world.lore).waiting_for_you,
    });
  }
}
