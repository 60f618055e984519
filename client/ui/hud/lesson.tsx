import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../memory.ts";
import type { PlayState } from "../play_state.ts";
import { Passing } from "./tidings.tsx";

/** What the first hint has no room for. */
const LESSONS = [
  { verb: "Tap", letter: "L", rest: "just before a blow to parry it." },
  { verb: "Roll with", letter: "K", rest: "to pass through a blow unhurt." },
  { verb: "Hold", letter: "J", rest: "and let go for a charged blow." },
  { verb: "With food in hand,", letter: "Q", rest: "eats it and heals you." },
];
const REST_MS = 20_000;

/** Each of a newcomer's first wounds teaches one thing, which this browser never repeats. */
export function Lesson({ state }: { state: PlayState }): VNode | null {
  const [shown, show] = useState<typeof LESSONS[number]>();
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
  const { verb, letter, rest } = shown;
  return (
    <Passing key={letter}>
      {verb} <kbd>{letter}</kbd> {rest}
    </Passing>
  );
}
