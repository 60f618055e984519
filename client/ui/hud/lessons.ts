import { stockFor } from "../../../sim/action/things/making.ts";
import { PACK_PLACES, placesUsedBy } from "../../../sim/folk/kit.ts";
import { bearerIn, coinOf, wordsForAmount } from "../goods.ts";
import { recall, remember } from "../memory.ts";
import type { PlayState } from "../play_state.ts";

const LESSONS = [
  "Tap [block] just before a blow to parry it.",
  "[roll] takes you through a blow unhurt.",
  "Hold [attack] and let go for a charged blow.",
  "With food in hand, [item] eats it and heals you.",
];
const REST_MS = 20_000;

/** Each of a newcomer's first wounds teaches one thing, which this browser never repeats. */
export function teachByWounds(state: PlayState, teach: (lesson: string) => void): () => void {
  let given = Number(recall("lessons_given")), givenAtMs = -Infinity;
  let before = state.health.peek();
  return state.health.subscribe((health) => {
    const isWounded = health > 0 && health < before, nowMs = performance.now();
    const lesson = LESSONS[given];
    before = health;
    if (!isWounded || !lesson || nowMs - givenAtMs < REST_MS) return;
    givenAtMs = nowMs;
    teach(lesson);
    remember("lessons_given", String(++given));
  });
}

/** A bow is the one weapon that is not used like the sword. */
export function teachDrawing(state: PlayState, teach: (lesson: string) => void): () => void {
  return state.rules.subscribe((rules) => {
    if (!rules?.weapon.isDrawn || recall("knows_drawing")) return;
    if (!remember("knows_drawing", "yes")) return;
    teach("Hold [attack] to draw, and let go to shoot. Each shot spends an arrow.");
  });
}

/** Between two parts of the opening none is open, so one who has had it must have gone on to something else. */
function isAtLeisure({ journal, guide, isFighting }: PlayState): boolean {
  const entries = journal.peek(), lessons = entries.filter(({ isPrologue }) => isPrologue);
  const isLearning = lessons.some(({ state }) => state === "open") ||
    lessons.length > 0 && lessons.length === entries.length;
  const isInStory = entries.some(({ id, isChapter }) => isChapter && id === guide.peek().tracked);
  return !isFighting.peek() && !isLearning && !isInStory;
}

const COIN_TO_SPEND = 70, PLACES_TO_SPARE = 8;
const THRIFT = [{
  name: "knows_improving",
  isDue: (state: PlayState): boolean => coinOf(state) >= COIN_TO_SPEND,
  text: "You have coin to spend. A smith can improve what you wear: ask anyone the way.",
}, {
  name: "knows_selling",
  isDue: (state: PlayState): boolean =>
    placesUsedBy(bearerIn(state)) >= PACK_PLACES - PLACES_TO_SPARE,
  text: "Your pack is filling up. An innkeeper buys anything, and a smith buys arms.",
}] as const;

/** These wait until the hero is out of a site, where they can be acted on. */
export function teachThrift(state: PlayState, teach: (lesson: string) => void): () => void {
  return state.goods.subscribe(() => {
    if (!isAtLeisure(state) || state.site.view.peek()) return;
    const due = THRIFT.find(({ name, isDue }) => isDue(state) && !recall(name));
    if (due && remember(due.name, "yes")) teach(due.text);
  });
}

const STATION_WORDS = { hearth: "any hearth or campfire", forge: "a smith's forge" };

/** The first time that a hero past their lessons could make something, they are told what and where. */
export function teachMaking(state: PlayState, teach: (lesson: string) => void): () => void {
  return state.goods.subscribe(() => {
    if (!isAtLeisure(state) || recall("knows_making")) return;
    const bearer = bearerIn(state);
    const { makes, station } = state.rules.peek()?.catalogue.recipes.find(({ makes, needs }) =>
      makes && needs.every(({ good, count }) =>
        stockFor(bearer, good) >= count
      )
    ) ?? {};
    if (!makes || !station || !remember("knows_making", "yes")) return;
    teach(`You could make ${wordsForAmount(state, makes)} at ${STATION_WORDS[station]}: [talk]`);
  });
}
