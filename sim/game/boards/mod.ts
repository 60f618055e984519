import {
  isWithin,
  OVERWORLD,
  type QuestId,
  type SettlementId,
  type SiteId,
  type Spot,
  TILE,
} from "../../core/mod.ts";
import { modelsIn } from "../../story/destiny/model.ts";
import {
  guidanceOf,
  type JournalEntry,
  pointTheWay,
  type Stories,
  track,
} from "../../story/mod.ts";
import { isLeading } from "../../story/whereabouts.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { type Leap, leapBetween } from "../journeys/shortcuts.ts";
import { seekHeir, seekSite } from "../legends/seeking.ts";
import { Refusal } from "../refusal.ts";
import { tellTiding } from "../tidings.ts";
import type { World } from "../world.ts";
import { Boards } from "./boards.ts";
import { HiddenThings } from "./hidden_things.ts";
import type { Guide, QuestsRequest, Way } from "./messages.ts";
import { roughly, Ways } from "./ways.ts";

const ARRIVAL_REACH = 2 * TILE;
const LINGERING_REACH = 45 * TILE;

/** Leads players to work, and through it: boards, the pointer, and what lies hidden at its end. */
export class Guides {
  readonly boards: Boards;
  readonly hidden: HiddenThings;
  readonly ways: Ways;
  readonly #leaps = new WeakMap<HeroBody, Leap | null>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; stories: Stories },
  ) {
    this.boards = new Boards(world, on.stories);
    this.hidden = new HiddenThings(world, { ...on, shelf: on.stories.theatre.shelf });
    this.ways = new Ways(world.land);
  }

  answer(body: HeroBody, request: QuestsRequest): void {
    try {
      this.#grant(body, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tellTiding(this.on.foreground, body, error.message);
    }
  }

  /** `open` is the player's quests under way, pointing to the very spots of their aims. */
  guideFor(body: HeroBody, open: readonly JournalEntry[]): Guide {
    const { records, land } = this.world, { tracked } = guidanceOf(records, body.hero);
    const isSetAside = modelsIn(records).find(body.hero)?.isSetAside;
    const heeded = isSetAside ? open.filter(({ isChapter }) => !isChapter) : open;
    const waymark = this.#waymarkOf(body);
    const isLingering = !waymark && guidanceOf(records, body.hero).waymark !== null;
    // A job that was taken at the door must not point a newcomer out of their lesson.
    const lesson = land.sites.siteOf(body.space) && heeded.find(({ isPrologue }) => isPrologue);
    const quest = isLingering
      ? undefined
      : lesson || (heeded.find(({ id }) => id === tracked) ?? heeded.at(-1));
    const target = waymark?.spot ?? quest?.pointer;
    // One who is inside the site that they were sent to must not be pointed out of it again.
    const isInside = (spot: Spot): boolean =>
      !!land.sites.siteOf(body.space) && isWithin(land.outdoorsOf(body), spot, TILE / 2);
    const pointerTo = (spot: Spot | null): Spot | null =>
      spot && roughly(spot.space === body.space ? spot : land.outdoorsOf(spot));
    const way = target && !isInside(target) ? this.ways.between(body, target) : null;
    const shortcut = this.#shortcutOf(body, way);
    return {
      tracked: quest?.id ?? null,
      waymark: waymark?.name ?? null,
      way,
      ...shortcut && { shortcut },
      board: this.boards.inSightOf(body),
      pointers: open.map(({ id, pointer }) => [id, pointerTo(pointer)]),
    };
  }

  /** The settlement to which a hero was last advised to take a waystone. */
  advisedTownOf(body: HeroBody): SettlementId | undefined {
    return this.#leaps.get(body)?.to;
  }

  #shortcutOf(body: HeroBody, way: Way | null): Guide["shortcut"] {
    const { world, on: { stories } } = this, { hero } = body;
    const isFree = way && body.space === OVERWORLD && !isLeading(stories.theatre.shelf, hero);
    const leap = isFree ? leapBetween(world, hero, [body, way.goal]) : null;
    this.#leaps.set(body, leap);
    if (!leap) return;
    return {
      way: this.ways.between(body, leap.stone),
      to: world.folk.settlements.get(leap.to).name,
    };
  }

  /** A waymark is dropped once it is reached, or its person has died. */
  #waymarkOf(body: HeroBody): { name: string; spot: Spot } | null {
    const { records, folk } = this.world, { waymark } = guidanceOf(records, body.hero);
    if (!waymark) return null;
    if ("spot" in waymark) {
      if (waymark.lingers === "reached") {
        if (isWithin(this.world.land.outdoorsOf(body), waymark.spot, LINGERING_REACH)) return null;
      } else if (!isWithin(body, waymark.spot, ARRIVAL_REACH)) return waymark;
      else if (waymark.lingers) {
        pointTheWay(records, body.hero, { ...waymark, lingers: "reached" });
        return null;
      }
    } else if (folk.people.get(waymark.person).died === null) {
      return { name: waymark.name, spot: this.on.stories.theatre.stage.spotOf(waymark.person) };
    }
    pointTheWay(records, body.hero, null);
    return null;
  }

  #grant(body: HeroBody, request: QuestsRequest): void {
    const { records } = this.world, { foreground, stories } = this.on, { hero } = body;
    switch (request.to) {
      case "read_board":
        return foreground.tell(body, { kind: "board", page: this.boards.read(body) });
      case "seek_giver":
        return this.boards.seekGiver(body, request.notice);
      case "seek_site":
        return seekSite(this.world, { hero, site: request.site as SiteId });
      case "seek_heir":
        return seekHeir(this.world, { hero, site: request.site as SiteId });
      case "drop_waymark":
        return pointTheWay(records, hero, null);
      case "track": {
        const story = stories.theatre.shelf.find(hero, request.quest as QuestId);
        if (!story) throw new Refusal("You have no such quest under way.");
        return track(records, hero, story.id);
      }
    }
  }
}
