import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { deviceOf } from "../../input/controls.ts";
import { device } from "../../input/device.ts";
import { isConfirm, isEnter, stepOf, wayOf } from "../../input/meanings.ts";
import { ButtonCap } from "../kit/cap.tsx";
import { isForTextBox, useKeys } from "../kit/hooks.ts";
import { controlsIn, controlTowards, nudgeSlider } from "../kit/steering.ts";
import type { Play } from "../play_state.ts";

export interface PanelProps {
  play: Play;
  onClose(): void;
}

/** A framed window that holds the focus. Tab, the arrows and WASD go round its controls. */
export function Panel(
  { title, isSpread, onClose, children }: {
    title: string;
    /** Its controls lie all over it, so that an arrow goes the way that it points. */
    isSpread?: boolean;
    onClose(): void;
    children: ComponentChildren;
  },
): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    (frame.current?.querySelector<HTMLElement>(".picked") ?? frame.current)?.focus();
    return () => {
      const isThere = before instanceof HTMLElement && before.matches(".dialogue button");
      (isThere && before.isConnected
        ? before
        : document.querySelector<HTMLElement>(".stage canvas"))?.focus();
    };
  }, []);

  useKeys((event) => {
    // A pad moves about every menu in the same way, in `pad_menus.ts`.
    if (isForTextBox(event) || deviceOf(event.code) === "pad") return false;
    const focused = document.activeElement;
    if (nudgeSlider(focused, wayOf(event.code))) return true;
    const isEditing = focused instanceof HTMLInputElement && !focused.readOnly;
    if (isEditing && /^Arrow(Left|Right)$/.test(event.code)) return false;
    const isPressable = focused instanceof HTMLButtonElement ||
      focused instanceof HTMLAnchorElement;
    // The browser itself presses a button for Enter and Space.
    if (isPressable && isConfirm(event.code) && !isEnter(event.code) && event.code !== "Space") {
      if (!event.repeat) focused.click();
      return true;
    }
    const step = event.code === "Tab" ? (event.shiftKey ? -1 : 1) : stepOf(event.code);
    if (step === 0) return false;
    const controls = frame.current ? controlsIn(frame.current) : [];
    const at = controls.findIndex((control) => control === focused);
    const way = isSpread && wayOf(event.code);
    if (way && focused && at >= 0) controlTowards(way, { from: focused, among: controls })?.focus();
    else controls.at((at < 0 ? Math.min(0, step) : at + step) % controls.length)?.focus();
    return true;
  });

  return (
    <div class="veil" onClick={(event) => event.target === event.currentTarget && onClose()}>
      <div
        ref={frame}
        class={`frame panel ${title.toLowerCase()}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby="panel-title"
        tabIndex={-1}
      >
        <h2 id="panel-title" class="plaque">{title}</h2>
        <div class="panel-body">{children}</div>
        <CloseButton onClose={onClose} />
      </div>
    </div>
  );
}

export function CloseButton({ onClose }: { onClose(): void }): VNode {
  return (
    <button type="button" class="close" aria-label="Close" onClick={onClose}>
      {device.value === "touch" ? <kbd aria-hidden="true">×</kbd> : <ButtonCap of="close" />}
    </button>
  );
}
