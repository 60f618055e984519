import { stockFor } from "../../../sim/action/things/making.ts";
import { bearerIn, wordsForAmount } from "../goods.ts";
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

const STATION_WORDS = { hearth: "any hearth or campfire", forge: "a smith's forge" };

/** The first time that a hero past their lessons could make something, they are told what and where. */
export function teachMaking(state: PlayState, teach: (lesson: string) => void): () => void {
  return state.goods.subscribe(() => {
    const isLearning = state.journal.peek()
      .some(({ isPrologue, state }) => isPrologue && state === "open");
    if (isLearning || state.isFighting.peek() || recall("knows_making")) return;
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
