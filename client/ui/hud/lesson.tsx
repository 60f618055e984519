import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Capped } from "../kit/cap.tsx";
import { recall, remember } from "../memory.ts";
import type { PlayState } from "../play_state.ts";
import { Passing } from "./tidings.tsx";

const LESSONS = [
  "Tap [block] just before a blow to parry it.",
  "[roll] takes you through a blow unhurt.",
  "Hold [attack] and let go for a charged blow.",
  "With food in hand, [item] eats it and heals you.",
];
const REST_MS = 20_000;

/** Each of a newcomer's first wounds teaches one thing, which this browser never repeats. */
export function Lesson({ state }: { state: PlayState }): VNode | null {
  const [shown, show] = useState<string>();
  useEffect(() => {
    let given = Number(recall("lessons_given")), givenAtMs = -Infinity;
    let before = state.health.peek();
    return state.health.subscribe((health) => {
      const isWounded = health > 0 && health < before, nowMs = performance.now();
      before = health;
      if (!isWounded || !LESSONS[given] || nowMs - givenAtMs < REST_MS) return;
      givenAtMs = nowMs;
      show(LESSONS[given++]);
      remember("lessons_given", String(given));
    });
  }, []);
  if (!shown) return null;
  return (
    <Passing key={shown}>
      <Capped text={shown} />
    </Passing>
  );
}
