import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { levelOf } from "../../../sim/action/things/growth.ts";
import { isWithin, TILE } from "../../../sim/core/mod.ts";
import type { Landmark } from "../../../sim/game/messages.ts";
import { Capped } from "../kit/cap.tsx";
import { useInterval } from "../kit/hooks.ts";
import type { PlayState } from "../play_state.ts";
import { Crier, type Cry } from "./crier.ts";
import { teachByWounds, teachDrawing, teachMaking, teachThrift } from "./lessons.ts";
import { landmarkAt } from "./places.ts";
import { turnsBetween } from "./quests.ts";

const PASS_MS = 150;
/** A longer name would not fit between the corners in large letters. */
const MOST_LARGE_LETTERS = 13;
/** The server counts an arrival from nearer, but the hero has walked on by the time that it says so. */
const REACHED = 8 * TILE;

function onChange<T>(watched: ReadonlySignal<T>, tell: (now: T, before: T) => void): () => void {
  let last = watched.peek();
  return watched.subscribe((now) => {
    const before = last;
    last = now;
    if (now !== before) tell(now, before);
  });
}

/** Cries all that is news, until the returned function is called. */
function gatherNews(state: PlayState, cry: (cry: Cry) => void): () => void {
  let place: Landmark | null = null;
  const stops = [
    effect(() => {
      const spot = state.spot.value, before = place;
      if (!spot || !state.isDrawn.value) return;
      place = landmarkAt(spot, { landmarks: state.landmarks.value, before });
      const text = place?.name;
      if (text && text !== before?.name) untracked(() => cry({ text, isBanner: true }));
    }),
    onChange(state.journal, (now, before) => {
      for (const { quest, label, text } of turnsBetween(before, now)) {
        cry({ text, label: { text: label, state: quest.state } });
      }
    }),
    // Or the pointer would turn back to a quest without a word.
    onChange(state.guide, (now, { waymark, way }) => {
      const here = state.spot.peek(), isThere = here && way && isWithin(here, way.goal, REACHED);
      if (waymark && !now.waymark && isThere && !state.dialogue.peek()) {
        cry({ text: `You have reached ${waymark}.` });
      }
    }),
    onChange(state.kit, (now, before) => {
      if (levelOf(now) <= levelOf(before)) return;
      const label = { text: `Level ${levelOf(now)}!`, state: "done" };
      cry({ text: "Raise an attribute in your pack: [pack]", label });
    }),
    onChange(state.elite, (now, before) => {
      const isMended = now?.boss && now.body === before?.body && now.health === now.maxHealth &&
        before.health < before.maxHealth;
      if (isMended) cry({ text: `Left alone in its hall, the ${now.name} is whole again.` });
    }),
    onChange(state.tidings, (now, before) => {
      for (const tiding of now) if (!before.includes(tiding)) cry({ text: tiding.text });
    }),
    ...[teachByWounds, teachDrawing, teachMaking, teachThrift]
      .map((teach) => teach(state, (text) => cry({ text }))),
  ];
  return () => stops.forEach((stop) => stop());
}

export function Tidings({ state }: { state: PlayState }): VNode {
  const crier = useMemo(() => new Crier(), []), shown = crier.shown.value;
  useLayoutEffect(() => {
    const cry = (news: Cry): void => crier.cry(news, performance.now());
    for (const { text } of state.tidings.peek()) cry({ text });
    return gatherNews(state, cry);
  }, []);
  useInterval(() => crier.pass(performance.now()), shown.length > 0 ? PASS_MS : null);
  return (
    <div class="tidings" role="status">
      {shown.map(({ id, text, label, isBanner }) =>
        isBanner
          ? (
            <p key={id} class={`banner band${text.length > MOST_LARGE_LETTERS ? "" : " large"}`}>
              {text}
            </p>
          )
          : (
            <p key={id} class="toast">
              {label && <span class={`state ${label.state}`}>{label.text}</span>}{" "}
              <Capped text={text} />
            </p>
          )
      )}
    </div>
  );
}
