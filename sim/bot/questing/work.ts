import { distance, isWithin, type QuestId, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import type { BoardPage } from "../../game/boards/messages.ts";
import type { Landmark } from "../../game/messages.ts";
import type { VillagerView } from "../../game/protocol.ts";
import type { Plan } from "../bot.ts";
import { takeLeave } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";
import { accost, address, answerAll, bringUp } from "./conversing.ts";
import type { Quester } from "./quester.ts";
import { Pointing, STRIDE_TICKS, strideOutTo } from "./striding.ts";

const WALK_TICKS = 4 * 60 * TICKS_PER_SECOND;

/** Enough to try each answer to an offer. */
const MOST_ASKINGS = 6;

/** It picks among so many of the board's first notices. */
const NOTICES_WEIGHED = 3;

function nearestSettlement({ bot: { hero, view } }: Quester): Landmark | undefined {
  const here = view.land.outdoorsOf(hero) ?? hero;
  return view.landmarks.filter(({ kind }) => kind === "settlement")
    .sort((a, b) => distance(here, a.spot) - distance(here, b.spot))[0];
}

/** Walks to the board of the nearest settlement on its map, and reads it. */
export function* readBoard(quester: Quester): Plan<BoardPage | null> {
  const { bot } = quester, { view } = bot, before = view.board, square = nearestSettlement(quester);
  for (const until = quester.now + WALK_TICKS; square && quester.now < until;) {
    const { board } = view.guide;
    if (board && isWithin(bot.hero, board.spot, 6 * TILE)) {
      const isRead = yield* address(quester, {
        find: () => board.spot,
        isWanted: (request) => request.kind === "quests" && request.to === "read_board",
      });
      return isRead && (yield* waitFor(() => view.board !== before)) ? view.board : null;
    }
    if (!(yield* strideOutTo(quester, board?.spot ?? square.spot, 3 * TILE))) break;
  }
  return null;
}

/** Asks a villager for work until it has some: the quest of that title, or else any of theirs. */
export function* askForWork(quester: Quester, body: number, title?: string): Plan<QuestId | null> {
  const { bot } = quester, known = new Set(bot.view.journal.map(({ id }) => id));
  const taken = (): QuestId | null =>
    bot.view.journal.find(({ id, isChapter }) => !known.has(id) && !isChapter)?.id ?? null;
  for (let asked = 0; asked < MOST_ASKINGS && taken() === null; asked++) {
    // Someone to whom the pointer has led speaks first of what the notice said.
    const opensWithIt = !title || bot.view.guide.waymark !== null;
    if (!(yield* accost(quester, body))) break;
    const isOffered = opensWithIt || (yield* bringUp(bot, ({ label }) => label === title));
    if (isOffered && taken() === null) yield* answerAll(quester, { isOffer: true });
    yield* takeLeave(bot);
    yield* hold({}, STRIDE_TICKS);
    if (!isOffered) break;
  }
  return taken();
}

/** Follows a borrowed pointer to the person whom it names, and asks for the quest of that title. */
export function* seekGiver(quester: Quester, title: string): Plan<QuestId | null> {
  const { bot } = quester, { view } = bot, pointing = new Pointing(quester);
  // The pointer gives only a first name, which two of one house may share.
  const askings = new Map<number, number>(), asked = (id: number): number => askings.get(id) ?? 0;
  const giver = (): VillagerView | undefined => {
    const { way, waymark } = view.guide;
    if (way?.leg !== "goal" || !isWithin(bot.hero, way.next, 8 * TILE)) return undefined;
    return bot.sees("villager")
      .filter((body) => body.name === waymark && isWithin(body, way.next, 6 * TILE))
      .sort((a, b) =>
        asked(a.id) - asked(b.id) || distance(a, way.next) - distance(b, way.next)
      )[0];
  };
  for (const until = quester.now + WALK_TICKS; view.guide.waymark && quester.now < until;) {
    const body = giver(), quest = body && (yield* askForWork(quester, body.id, title));
    if (quest) return quest;
    if (body) askings.set(body.id, asked(body.id) + 1);
    yield* pointing.stride();
  }
  return null;
}

/** Asks the way to a neighbouring settlement, and follows the pointer there. */
export function* moveOn(quester: Quester): Plan<boolean> {
  const { bot, whim } = quester, { view } = bot, here = nearestSettlement(quester);
  const [guide] = whim.shuffled(bot.sees("villager").filter(({ id }) => !view.marks.has(id)));
  if (!guide || !(yield* accost(quester, guide.id))) return false;
  yield* bringUp(bot, ({ label }) => label === "The way");
  const places = view.dialogue?.menu?.topics
    .filter(({ label, note = "" }) =>
      /hamlet|village|town|capital/.test(note) && label !== here?.name
    );
  const [place] = whim.shuffled(places ?? []);
  if (place) yield* bringUp(bot, ({ label }) => label === place.label);
  yield* takeLeave(bot);
  if (!place || !(yield* waitFor(() => view.guide.waymark, TICKS_PER_SECOND))) return false;
  const pointing = new Pointing(quester);
  for (const until = quester.now + WALK_TICKS; quester.now < until;) {
    if (!view.guide.waymark || pointing.hasArrived) return true;
    yield* pointing.stride();
  }
  return false;
}

/**
 * Takes one quest: from the board, one that nobody else is seeing to; or, if it cannot get to a board,
 * from anyone in sight with a mark. Where there is none it moves on, and gives null.
 */
export function* findWork(quester: Quester): Plan<QuestId | null> {
  const { bot, whim } = quester, { view } = bot, page = yield* readBoard(quester);
  // It cannot find its way through a site, so it leaves descents to others.
  const free = [...page?.notices.entries() ?? []]
    .filter(([, { isContested, shape }]) => !isContested && shape !== "delve");
  const [chosen] = whim.shuffled(free.slice(0, NOTICES_WEIGHED));
  if (chosen) {
    const [notice, { title, giver }] = chosen;
    view.ask({ kind: "quests", to: "seek_giver", notice });
    yield* waitFor(() => view.guide.waymark && giver.name.startsWith(view.guide.waymark));
    return yield* seekGiver(quester, title);
  }
  const marked = !page && bot.sees("villager").find(({ id }) => view.marks.get(id) === "offer");
  if (marked) return yield* askForWork(quester, marked.id);
  if (!(yield* moveOn(quester))) yield* hold({}, TICKS_PER_SECOND);
  return null;
}
