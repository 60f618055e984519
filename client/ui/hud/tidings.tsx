import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { levelOf } from "../../../sim/action/things/growth.ts";
import type { Landmark } from "../../../sim/game/messages.ts";
import { Cap, Capped } from "../kit/cap.tsx";
import { useElapsed } from "../kit/hooks.ts";
import type { PlayState } from "../play_state.ts";
import { landmarkAt } from "./places.ts";
import { type Turn, turnsBetween } from "./quests.ts";

/** As long as the `tiding` animation in hud.css. */
const TIDING_MS = 4500;
const MOST_TOASTS = 3;

export function LandmarkBanner({ state }: { state: PlayState }): VNode | null {
  const [place, setPlace] = useState<Landmark | null>(null);
  const spot = state.spot.value, landmarks = state.landmarks.value;
  useEffect(() => {
    if (spot) setPlace((before) => landmarkAt(spot, { landmarks, before }));
  }, [spot, landmarks]);
  return place && <Banner key={place.name} name={place.name} />;
}

function Banner({ name }: { name: string }): VNode | null {
  return useElapsed(TIDING_MS) ? null : <p class="tiding banner band large">{name}</p>;
}

export function QuestToasts({ state }: { state: PlayState }): VNode {
  const [turns, setTurns] = useState<Turn[]>([]);
  useLayoutEffect(() => {
    let before = state.journal.peek();
    return state.journal.subscribe((journal) => {
      const fresh = turnsBetween(before, journal);
      if (fresh.length > 0) setTurns((shown) => [...shown, ...fresh].slice(-MOST_TOASTS));
      before = journal;
    });
  }, []);
  return (
    <>
      {turns.map((turn) => <Toast key={`${turn.quest.id} ${turn.label} ${turn.text}`} {...turn} />)}
    </>
  );
}

function Toast({ quest, label, text }: Turn): VNode | null {
  return (
    <Passing>
      <span class={`state ${quest.state}`}>{label}</span> <Capped text={text} />
    </Passing>
  );
}

export function LevelToast({ state }: { state: PlayState }): VNode | null {
  const level = levelOf(state.kit.value), [arrivedAt] = useState(level);
  return level <= arrivedAt ? null : (
    <Passing key={level}>
      <span class="state done">Level {level}!</span> Press <Cap of="pack" /> and raise an attribute.
    </Passing>
  );
}

export function ServerToasts({ state }: { state: PlayState }): VNode {
  return (
    <>
      {state.tidings.value.map(({ id, text }) => (
        <Passing key={id}>
          <Capped text={text} />
        </Passing>
      ))}
    </>
  );
}

export function Passing({ children }: { children: ComponentChildren }): VNode | null {
  return useElapsed(TIDING_MS) ? null : <p class="tiding frame toast">{children}</p>;
}
