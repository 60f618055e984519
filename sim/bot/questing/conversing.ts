import { isFree, NO_KEYS } from "../../action/hero.ts";
import { isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import type { Topic } from "../../game/asking/messages.ts";
import type { Dialogue, Request } from "../../game/messages.ts";
import { TALK_REACH, type VillagerView } from "../../game/protocol.ts";
import type { Bot, Plan } from "../bot.ts";
import { answer } from "../errands.ts";
import { waitFor } from "../footwork.ts";
import type { Quester } from "./quester.ts";
import { keepAlive } from "./skirmishing.ts";
import { STRIDE_TICKS } from "./striding.ts";

const APPROACH_TICKS = 15 * TICKS_PER_SECOND;
const MOST_TURNS = 24;

/** Whoever was this near and is no longer seen has gone. */
const PLAIN_SIGHT = 12 * TILE;

/** Beside them if it can be, and else across a table or a fence. */
const REACHES = [1.1 * TILE, TALK_REACH - TILE / 8] as const;

/** Walks until the talk key would send a request that it wants, and sends that. */
export function* address(
  quester: Quester,
  { find, isWanted }: {
    find(): Spot | undefined;
    isWanted(request: Request): boolean;
  },
): Plan<boolean> {
  const { bot, traveller } = quester;
  for (let tick = 1, tried = 0; tick < APPROACH_TICKS; tick++) {
    const spot = find(), reach = REACHES[tried];
    if (spot?.space !== bot.hero.space || reach === undefined) return false;
    const isNear = isFree(bot.hero) && isWithin(bot.hero, spot, TALK_REACH);
    const request = isNear ? bot.view.inReach()?.request : undefined;
    if (request && isWanted(request)) {
      bot.view.ask(request);
      return true;
    }
    const keys = traveller.towards(spot, reach);
    if (!keys) tried++;
    yield keys ?? NO_KEYS;
    if (tick % STRIDE_TICKS === 0) yield* keepAlive(quester);
  }
  return false;
}

/** Goes up to a villager in sight and presses the talk key. */
export function* accost(quester: Quester, body: number): Plan<Dialogue | null> {
  const { bot } = quester;
  let lastSeen: VillagerView | undefined;
  // The way round a thicket may lead out of their sight, and to turn back then is to pace for ever.
  const find = (): VillagerView | undefined => {
    const isFarOff = lastSeen && !isWithin(bot.hero, lastSeen, PLAIN_SIGHT);
    return lastSeen = bot.sees("villager").find(({ id }) => id === body) ??
      (isFarOff ? lastSeen : undefined);
  };
  const name = find()?.name;
  const isWanted = (request: Request): boolean => request.kind === "talk" && request.body === body;
  if (yield* address(quester, { find, isWanted })) {
    yield* waitFor(() => bot.view.dialogue, TICKS_PER_SECOND);
  } else quester.hindrance = `it could not get ${name} to itself`;
  return bot.view.dialogue;
}

/** Brings up a topic, by way of "About something else" if need be. False if it is not listed. */
export function* bringUp(bot: Bot, isWanted: (topic: Topic) => boolean): Plan<boolean> {
  const pick = function* (topic: number): Plan {
    const { dialogue } = bot.view;
    if (dialogue) bot.view.ask({ kind: "ask", turn: dialogue.turn, topic });
    yield* waitFor(() => bot.view.dialogue !== dialogue);
  };
  if (bot.view.dialogue?.menu?.form === "aside") yield* pick(0);
  const topic = bot.view.dialogue?.menu?.topics.findIndex(isWanted) ?? -1;
  if (topic >= 0) yield* pick(topic);
  return topic >= 0;
}

/**
 * It cannot tell a yes from a no by the words, so it gives whichever answer it has given least, and
 * so in time all of them. Of an offer's answers it tries the last one last, as that is mostly the no.
 */
export function* answerAll(quester: Quester, { isOffer }: { isOffer: boolean }): Plan {
  const { bot, answered, whim } = quester;
  for (let left = MOST_TURNS; left > 0 && bot.view.dialogue?.choices.length; left--) {
    const { choices } = bot.view.dialogue;
    const wearOf = (at: number): number =>
      (answered.get(choices[at] ?? "") ?? 0) + (isOffer && at === choices.length - 1 ? 1.5 : 0);
    const [choice = 0] = whim.shuffled([...choices.keys()]).sort((a, b) => wearOf(a) - wearOf(b));
    const words = choices[choice] ?? "";
    answered.set(words, (answered.get(words) ?? 0) + 1);
    yield* answer(bot, choice);
  }
}
