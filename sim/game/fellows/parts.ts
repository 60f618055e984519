import { isWithin, type Part, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { chaptersOf } from "../../story/destiny/arcs.ts";
import { allyFor, amendChapter } from "../../story/destiny/chapters.ts";
import { guestAtHand } from "../../story/destiny/guests.ts";
import { openChapterOf } from "../../story/destiny/saga.ts";
import { guidanceOf, pointTheWay } from "../../story/guidance.ts";
import { awaits } from "../../story/script.ts";
import type { Story } from "../../story/shelf.ts";
import { Stories } from "../../story/stories.ts";
import { Foreground, type HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import { World } from "../world.ts";
import { Company } from "./company.ts";
import { Duels } from "./duels.ts";
import type { Undertaking } from "./invitations.ts";

const LOOK_TICKS = TICKS_PER_SECOND;
/** The pointer is set afresh once the host has gone this far from its end. */
const STRAYING = 8 * TILE;

interface Sources {
  foreground: Foreground;
  stories: Stories;
  company: Company;
  duels: Duels;
}

/** One player's part in another's chapter. A villager plays it whenever they are not at hand. */
export class Parts implements Undertaking {
  /** The step at which each guest was last shown the way, so that one who declines is not nagged. */
  readonly #ledAt = new WeakMap<HeroBody, string>();

  constructor(private readonly world: World, private readonly on: Sources) {
    world.events.listen((event) => {
      const guest = event.kind === "part_played" && on.foreground.heroes.get(event.hero);
      if (!guest) return;
      on.company.announce(
        guest,
        `You have played your part in ${world.folk.heroes.get(event.host).name}'s destiny.`,
      );
    });
  }

  titleFor(host: HeroBody): string {
    return this.#partOf(host)?.part ?? "";
  }

  check(host: HeroBody, _: HeroBody, asker: HeroBody): void {
    if (this.#partOf(host)) return;
    throw new Refusal(
      `${asker === host ? "Your" : `${host.name}'s`} destiny has no part to offer now.`,
    );
  }

  begin(host: HeroBody, guest: HeroBody): void {
    const { stories: { theatre }, company } = this.on, offered = this.#partOf(host);
    if (!offered) return;
    const thread = { hero: host.hero, story: offered.story };
    const understudy = offered.part === "rescuer" &&
      this.on.stories.prompter.within(thread, () => allyFor(theatre, thread));
    amendChapter(theatre, thread, { guest: guest.hero, ...understudy && { ally: understudy } });
    company.announce(host, `${guest.name} will be your ${offered.part}.`);
    company.announce(guest, `You will be ${host.name}'s ${offered.part}. Keep close to them.`);
  }

  tick(): void {
    const { time, records, lore } = this.world, { foreground, stories: { theatre } } = this.on;
    for (const host of foreground.heroes.values()) {
      if ((time + host.id) % LOOK_TICKS !== 0) continue;
      const { story, part } = this.#partOf(host) ?? {}, id = story?.chapter?.guest;
      const guest = id && foreground.heroes.get(id);
      if (!story || !guest || !guest.player) continue;
      const { waymark } = guidanceOf(records, guest.hero), here = this.world.land.outdoorsOf(host);
      const isAtHand = guestAtHand({ ...theatre, hero: host.hero, story }) !== null;
      const isStale = waymark?.name === host.name && "spot" in waymark &&
        !isWithin(waymark.spot, here, STRAYING);
      const step = `${story.id} ${story.step}`;
      if (isStale || !isAtHand && this.#ledAt.get(guest) !== step) {
        this.#ledAt.set(guest, step);
        this.#lead(guest, host);
      }
      if (part === "rival" && isAtHand && awaits(lore, story, "duel_won")) this.#match(host, guest);
    }
  }

  #partOf({ hero }: HeroBody): { story: Readonly<Story>; part: Part } | null {
    const story = openChapterOf(this.on.stories.theatre.shelf, hero);
    const part = chaptersOf(this.world.lore).get(story?.template ?? "")?.part;
    return story && part ? { story, part } : null;
  }

  #lead(guest: HeroBody, host: HeroBody): void {
    const { space, x, y } = this.world.land.outdoorsOf(host);
    pointTheWay(this.world.records, guest.hero, { name: host.name, spot: { space, x, y } });
  }

  /** Both have agreed already, so the duel begins as soon as it can. */
  #match(host: HeroBody, guest: HeroBody): void {
    try {
      this.on.duels.check(host, guest, host);
      this.on.duels.begin(host, guest);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
