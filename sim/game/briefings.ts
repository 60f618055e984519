import { amountsIn, isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import type { JournalEntry, Mark } from "../story/stage.ts";
import type { Stories } from "../story/mod.ts";
import type { Belongings } from "./belongings.ts";
import { withPointers } from "./boards/messages.ts";
import type { Guides } from "./boards/mod.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { kinTagsFor } from "./kin_tags.ts";
import { landmarksFor } from "./landmarks.ts";
import type { Dialogue, News } from "./messages.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Saves } from "./saves.ts";
import type { Talks } from "./talks.ts";
import type { People } from "./wayfarers/people.ts";
import type { World } from "./world.ts";

const BRIEF_TICKS = TICKS_PER_SECOND;
const MARK_REACH = 22 * TILE;

/** The named places near a hero are listed again once they have gone this far, or this long. */
const LANDMARKS_KEEP = { units: 8 * TILE, ticks: 10 * TICKS_PER_SECOND };

interface Briefing {
  /** The last news of each kind, as text. */
  said: Map<News["kind"], string>;
  dialogue: Dialogue | null;
  /** Where and when they were last told of the places near them. */
  surveyed: { spot: Spot; time: number; plot: unknown } | null;
}

interface Sources {
  foreground: Foreground;
  saves: Saves;
  stories: Stories;
  talks: Talks;
  people: People;
  guides: Guides;
  belongings: Belongings;
  rulebook: Rulebook;
}

/** Keeps each player's pack, journal and dialogue true, and never ahead of what is stored. */
export class Briefings {
  readonly #briefings = new Map<HeroBody, Briefing>();
  readonly #hastened = new Set<
    HeroBody
  >(); /** Those who were last told of a dialogue, and so must hear of its end. */
  readonly #talking = new Set<HeroBody>();

  constructor(private readonly world: World, private readonly on: Sources) {
    world.events.listen((event) => {
      const body = "hero" in event && on.foreground.heroes.get(event.hero);
      if (body) this.hasten(body);
    });
    on.stories.theatre.shelf.watch((hero) => {
      const body = on.foreground.heroes.get(hero);
      if (!body) return;
      this.hasten(body);
      on.guides.boards.lookAgain(body);
    });
  }

  open(body: HeroBody): void {
    this.#briefings.set(body, { said: new Map(), dialogue: null, surveyed: null });
    this.hasten(body);
    this.on.belongings.tidy(body);
    this.on.rulebook.open(body);
    this.tellTime(body);
  }

  close(body: HeroBody): void {
    this.#briefings.delete(body);
    this.#talking.delete(body);
    this.#hastened.delete(body);
    this.on.guides.hidden.hide(body);
  }

  /** Briefs a hero at the end of this tick, and not in their turn. */
  hasten(body: HeroBody): void {
    if (this.#briefings.has(body)) this.#hastened.add(body);
  }

  tellTime(body: HeroBody): void {
    const { foreground } = this.on;
    foreground.tell(body, { kind: "calendar", time: this.world.time, tick: foreground.net.time });
  }

  /** Says something that follows from a change to the records, once that change is safe. */
  confirm(body: HeroBody, news: News): void {
    const { player } = body;
    this.on.saves.whenStored(() => {
      if (body.player === player) this.on.foreground.tell(body, news);
    });
  }

  tick(): void {
    const routine = this.on.foreground.routine(this.world.time, BRIEF_TICKS);
    for (
      const body of new Set([
        ...routine,
        ...this.#hastened,
        ...this.#talking,
        ...this.on.talks.engaged(),
      ])
    ) {
      const briefing = this.#briefings.get(body);
      if (!briefing) continue;
      const dialogue = this.on.talks.dialogueOf(body), isNewTurn = dialogue !== briefing.dialogue;
      const isDue = this.#hastened.delete(body), isRoutine = isNewTurn || routine.includes(body);
      const hasChanged = (isRoutine || isDue) && this.#briefOnSelf(body);

      if (isRoutine || hasChanged) this.#briefOnSurroundings(body, briefing);
      briefing.dialogue = dialogue;
      if (dialogue) this.#talking.add(body);
      else this.#talking.delete(body);
      if (isNewTurn) this.confirm(body, { kind: "dialogue", dialogue });
    }
  }

  #briefOnSurroundings(body: HeroBody, briefing: Briefing): void {
    const { world, on: { foreground } } = this, { time } = world, { surveyed } = briefing;
    this.update(body, { kind: "marks", marks: this.#marksFor(body) });
    this.update(body, { kind: "kin", tags: kinTagsFor(body, { world, foreground }) });
    const plot = world.land.plots.of(body.hero)?.centre;
    const isFresh = surveyed && surveyed.plot === plot &&
      time - surveyed.time < LANDMARKS_KEEP.ticks &&
      isWithin(surveyed.spot, body, LANDMARKS_KEEP.units);
    if (isFresh) return;
    briefing.surveyed = { spot: { space: body.space, x: body.x, y: body.y }, time, plot };
    this.update(body, { kind: "landmarks", landmarks: landmarksFor(world, body) });
  }

  /** Says whether the hero's pack or journal had changed. */
  #briefOnSelf(body: HeroBody): boolean {
    this.on.belongings.tidy(body);
    const { stock, kit, lostPurse } = this.world.folk.heroes.get(body.hero);

    this.on.rulebook.renew(body);
    // What lies under another roof is reached by its door.
    const wayTo = (spot?: Spot | null): Spot | null =>
      !spot ? null : spot.space === body.space ? spot : this.world.land.outdoorsOf(spot);
    this.on.guides.hidden.show(body);
    return [
      this.update(body, {
        kind: "pack",
        goods: amountsIn(stock),
        // A copy, since it is not sent until it has been stored.
        kit: { ...kit, worn: { ...kit.worn }, raised: { ...kit.raised } },
        lostPurse: wayTo(lostPurse?.spot),
      }),
      this.#briefOnQuests(body),
    ].includes(true);
  }

  /** The journal is long and people walk about, so it is not sent again for a pointer alone. */
  #briefOnQuests(body: HeroBody): boolean {
    const journal = this.on.stories.journalOf(body.hero);
    const isOpen = ({ state }: JournalEntry): boolean => state === "open";
    const open = journal.filter(isOpen), guide = this.on.guides.guideFor(body, open);
    const gist = [open.map((entry) => ({ ...entry, pointer: null })), journal[open.length]?.id];
    const news = { kind: "journal", entries: withPointers(journal, guide) } as const;
    const hasChanged = this.update(body, news, gist);
    this.update(body, { kind: "guide", guide });
    return hasChanged;
  }

  /** Sends news whose gist differs from the last of its kind, and says whether it did. */
  update(body: HeroBody, news: News, gist: unknown = news): boolean {
    const said = this.#briefings.get(body)?.said, text = JSON.stringify(gist);
    if (said?.get(news.kind) === text) return false;
    said?.set(news.kind, text);
    this.confirm(body, news);
    return true;
  }

  #marksFor(body: HeroBody): [number, Mark][] {
    return this.on.people.near(body, MARK_REACH).flatMap((villager) => {
      const mark = this.on.stories.markOn(body.hero, villager.person);
      return mark ? [[villager.id, mark]] : [];
    });
  }
}
