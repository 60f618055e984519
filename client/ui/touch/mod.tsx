import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Control, CONTROLS } from "../../input/controls.ts";
import { sendPress } from "../../input/device.ts";
import { canSwap, heldIn } from "../goods.ts";
import { GoodIcon } from "../kit/picture.tsx";
import type { PlayState } from "../play_state.ts";
import { Stick } from "./stick.tsx";

/** A stick for the left thumb and buttons for the right. With the home panel up, only the stick. */
export function TouchControls({ state }: { state: PlayState }): VNode {
  const held = heldIn(state);
  return (
    <div class="touch">
      <Stick />
      {!state.home.isOpen.value && (
        <div class="thumb-buttons" role="group" aria-label="Actions">
          <ThumbButton control="attack" />
          <ThumbButton control="roll" />
          <ThumbButton control="block" />
          <ThumbButton control="talk" word="Talk, use" />
          {held && (
            <ThumbButton control="item">
              <GoodIcon icon={held.kind.icon} />
            </ThumbButton>
          )}
          {canSwap(state) && <ThumbButton control="next item" word="Next item" />}
        </div>
      )}
    </div>
  );
}

/** It is down for as long as a finger is on it, however many others are on the screen. */
function ThumbButton(
  { control, word = CONTROLS[control].title, children }: {
    control: Control;
    word?: string;
    children?: ComponentChildren;
  },
): VNode {
  const [isDown, setDown] = useState(false), code = `Touch${control}`;
  const press = (isNow: boolean): void => {
    setDown(isNow);
    sendPress(code, isNow ? "down" : "up");
  };
  useLayoutEffect(() => () => void sendPress(code, "up"), []);
  return (
    <button
      type="button"
      tabIndex={-1}
      data-control={control}
      class={isDown ? "down" : undefined}
      onPointerDown={() => press(true)}
      onPointerUp={() => press(false)}
      onPointerCancel={() => press(false)}
      // A screen reader clicks, with no finger to follow.
      onClick={({ detail }) => detail === 0 && (press(true), press(false))}
      // Or the click that follows would land on whatever this press has opened.
      onTouchStart={(event) => event.preventDefault()}
    >
      {children}
      {word}
    </button>
  );
}
