import { type HeroId, TILE } from "../../core/mod.ts";
import { LOOK_TICKS } from "../../story/destiny/attending.ts";
import { Director } from "../../story/destiny/director.ts";
import { GUEST_REACH_TILES } from "../../story/destiny/guests.ts";
import { destinyPageOf } from "../../story/destiny/page.ts";
import { openChapterOf, wyrdsIn } from "../../story/destiny/saga.ts";
import type { HeroBody } from "../foreground.ts";
import { isHunted } from "../hunted.ts";
import type { Polity } from "../polity.ts";
import { Treks } from "../treks.ts";
import { BEAT_TICKS } from "../war/melee.ts";
import { Wayfarers } from "../wayfarers/mod.ts";
import type { Fellows } from "../fellows/mod.ts";
import { Allies } from "./allies.ts";
import { monumentsIn, proclaimEnding, singTo } from "./honours.ts";
import { stonesOf } from "./stones.ts";

function isGuest({ foreground, stories }: Polity, body: HeroBody): boolean {
  return foreground.heroesNear(body, GUEST_REACH_TILES * TILE)
    .some(({ hero }) => openChapterOf(stories.theatre.shelf, hero)?.chapter?.guest === body.hero);
}

/** Destinies and their director, where they touch a player's body and screen. */
export class Destinies {
  readonly director: Director;
  readonly #allies: Allies;
  /** The real time of each link that has yet to say hello. */
  readonly #expected = new Map<HeroId, number>();
  /** Those whose page may have changed. */
  readonly #changed = new Set<HeroId>();

  constructor(
    private readonly polity: Polity,
    private readonly on: { treks: Treks; wayfarers: Wayfarers; fellows: Fellows },
  ) {
    const { world, stories, foreground, talks, briefings, standards } = polity;
    const matesOf = (hero: HeroId): HeroId[] =>
      on.fellows.partyOf(hero).filter((each) => each !== hero);
    this.director = new Director(stories, {
      show(hero, card): void {
        const body = foreground.heroes.get(hero);
        if (body) briefings.confirm(body, { kind: "card", card });
      },
      matesOf,
      restChanged: (hero) => this.#changed.add(hero),
      isHunted(hero): boolean {
        const body = foreground.heroes.get(hero);
        return !!body && isHunted(polity, body);
      },
      isEngaged(hero): boolean {
        const body = foreground.heroes.get(hero);
        return !!body &&
          (!!talks.dialogueOf(body) || polity.isDuelling(body) || isGuest(polity, body) ||
            // A blow of this very tick has not been heard of yet.
            body.act === "fallen" || body.mercyTicks > 0);
      },
    });
    this.#allies = new Allies(polity, on.wayfarers);
    standards.others.push(
      (body) => {
        const own = stonesOf(polity, body, body.hero);
        // Two rings on one patch of ground could not be told apart.
        return own.length > 0 ? own : matesOf(body.hero)
          .filter((mate) => foreground.heroes.has(mate))
          .map((mate) => stonesOf(polity, body, mate)).find(({ length }) => length > 0) ?? [];
      },
      (body, towns) => monumentsIn(polity, body, towns),
    );
    wyrdsIn(world.records).watch((hero) => this.#changed.add(hero));
    stories.theatre.shelf.watch((hero) => this.#changed.add(hero));
    world.events.listen((event) => {
      if (event.kind === "hero_entered") singTo(polity, event.hero);
      else if (event.kind === "destiny_ended" && event.isFulfilled) {
        proclaimEnding(polity, event.hero);
      }
    });
  }

  expect(hero: HeroId, atMs: number): void {
    this.#expected.set(hero, atMs);
  }

  joined(body: HeroBody): void {
    const atMs = this.#expected.get(body.hero);
    this.#expected.delete(body.hero);
    if (atMs !== undefined) this.director.arrived(body.hero, atMs);
    this.#changed.add(body.hero);
  }

  setAside({ hero }: HeroBody, isSetAside: boolean): void {
    this.director.setAside(hero, isSetAside);
    this.#changed.add(hero);
  }

  tick(): void {
    const { world: { time }, foreground } = this.polity;
    const isDue = (hero: HeroId): boolean => (time + hero * 7) % LOOK_TICKS === 0;
    for (const hero of foreground.heroes.keys()) {
      if (isDue(hero) && foreground.heroes.get(hero)?.player) this.director.look(hero);
    }
    for (const hero of this.on.treks.heroes()) if (isDue(hero)) this.director.look(hero);
    if (time % BEAT_TICKS === 0) this.#allies.beat();
  }

  /** Keeps each player's page true. */
  settle(): void {
    const { foreground, stories, briefings } = this.polity;
    for (const hero of this.#changed) {
      const body = foreground.heroes.get(hero);
      if (!body) continue;
      briefings.update(body, { kind: "destiny", page: destinyPageOf(stories.prompter, hero) });
    }
    this.#changed.clear();
  }
}
