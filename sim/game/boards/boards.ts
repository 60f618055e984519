import {
  centreOf,
  distance,
  isWithin,
  TICKS_PER_HOUR,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import type { SettlementPlan } from "../../land/mod.ts";
import { type Notice, pointTheWay, type Stories } from "../../story/mod.ts";
import type { HeroBody } from "../foreground.ts";
import { introduce } from "../introductions.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import type { BoardPage, Guide, NoticeView } from "./messages.ts";
import { BOARD_REACH } from "./reach.ts";

const SIGHT = 24 * TILE;

/** A player may have walked on since their screen showed the board in reach. */
const LAG_ALLOWANCE = 1.5 * TILE;

/** A board is looked over for a player this often, and whenever they read it or their quests change. */
const GLANCE_TICKS = 20 * TICKS_PER_SECOND;

/** Reading casts many quests, so one who reads again at once is shown the same page. */
const REREAD_TICKS = TICKS_PER_SECOND;

/** The notice board of each settlement. Its notices are the offers of those who live there. */
export class Boards {
  readonly #glances = new WeakMap<
    HeroBody,
    { at: SettlementPlan; hasWork: boolean; isRead: boolean; until: number }
  >();
  readonly #lastRead = new WeakMap<
    HeroBody,
    { at: SettlementPlan; notices: Notice[]; until: number }
  >();

  constructor(private readonly world: World, private readonly stories: Stories) {}

  inSightOf(body: HeroBody): Guide["board"] {
    const at = this.#within(body, SIGHT), { time } = this.world;
    if (!at) return null;
    let glance = this.#glances.get(body);
    if (glance?.at !== at || time >= glance.until) {
      const notices = this.stories.noticesFor({
        hero: body.hero,
        settlement: at.id,
        isGlance: true,
      }, 1);
      const isRead = glance?.at === at && glance.isRead;
      glance = { at, hasWork: notices.length > 0, isRead, until: time + GLANCE_TICKS };
      this.#glances.set(body, glance);
    }
    return { spot: centreOf(at.board), hasWork: glance.hasWork, isRead: glance.isRead };
  }

  lookAgain(body: HeroBody): void {
    this.#glances.delete(body);
  }

  read(body: HeroBody): BoardPage {
    const at = this.#within(body, BOARD_REACH + LAG_ALLOWANCE);
    if (!at) throw new Refusal("You are too far from a notice board to read it.");
    const { time } = this.world;
    let reading = this.#lastRead.get(body);
    if (reading?.at !== at || time >= reading.until) {
      const notices = this.stories.noticesFor({ hero: body.hero, settlement: at.id });
      this.#lastRead.set(body, reading = { at, notices, until: time + REREAD_TICKS });
      const hasWork = notices.length > 0;
      this.#glances.set(body, { at, hasWork, isRead: true, until: time + GLANCE_TICKS });
    }
    return {
      settlement: this.world.folk.settlements.get(at.id).name,
      notices: reading.notices.map((notice) => this.#viewOf(notice, body)),
    };
  }

  seekGiver(body: HeroBody, place: number): void {
    const notice = this.#lastRead.get(body)?.notices[place], { records, folk } = this.world;
    if (!notice) throw new Refusal("You have read no such notice.");
    const { giver: person, template: about } = notice;
    pointTheWay(records, body.hero, { name: folk.people.get(person).givenName, person, about });
  }

  #viewOf(notice: Notice, body: HeroBody): NoticeView {
    const { giver, ticksLeft, shape, title, about, reasons, reward, isContested } = notice;
    const { name, title: calling, tie, look } = introduce(this.world, giver, body.hero);
    const there = this.world.land.outdoorsOf(this.stories.theatre.stage.spotOf(giver));
    return {
      giver: { name, title: calling, tie, look },
      paces: Math.round(distance(body, there) / TILE),
      journeyPaces: Math.round(
        Math.max(0, ...notice.venues.map((tile) => distance(body, centreOf(tile)))) / TILE,
      ),
      hoursLeft: ticksLeft === null ? null : Math.ceil(ticksLeft / TICKS_PER_HOUR),
      shape,
      title,
      about,
      reasons,
      reward,
      isContested,
    };
  }

  #within(body: HeroBody, reach: number): SettlementPlan | undefined {
    return this.world.land.settlements.around(this.world.land.outdoorsOf(body), {
      x: reach,
      y: reach,
    })
      .find(({ board }) => isWithin(body, centreOf(board), reach));
  }
}
