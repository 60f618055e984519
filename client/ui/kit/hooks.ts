import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { deviceOf } from "../../input/controls.ts";

/** Calls the newest `action` every `ms`, or never while `ms` is null. */
export function useInterval(action: () => void, ms: number | null): void {
  const newest = useRef(action);
  newest.current = action;
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(() => newest.current(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** False until the component has been up for `ms`. */
export function useElapsed(ms: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return elapsed;
}

/**
 * Offers each press, from any device. One that `take` says it took goes no further. With `isLast`,
 * it is offered only what every open panel has passed over.
 */
export function useKeys(take: (event: KeyboardEvent) => boolean, { isLast = false } = {}): void {
  const newest = useRef(take);
  newest.current = take;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
      if (isBrowsers || !newest.current(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("keydown", listen, { capture: !isLast });
    return () => removeEventListener("keydown", listen, { capture: !isLast });
  }, []);
}

/** Focuses an element as it appears, before the next key press can land anywhere else. */
export function useFocus<T extends HTMLElement>(): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => element.current?.focus(), []);
  return element;
}

/** For `onMouseDown`: a click that leaves the focus where it was. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

/** Whether a key is a letter that is being typed into a text box of a panel or a dialogue. */
export function isForTextBox({ code, key, target }: KeyboardEvent): boolean {
  return deviceOf(code) === "keyboard" && target instanceof HTMLInputElement &&
    target.matches(":is(.panel, .dialogue) :is([type=text], [type=password]):read-write") &&
    !/^(Escape|Tab|ArrowUp|ArrowDown)$/.test(key);
}
