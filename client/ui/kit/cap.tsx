import type { VNode } from "preact";
import { capOf, partsOf, type Pressable } from "../../input/caps.ts";
import { device } from "../../input/device.ts";

/** The thing to press, as a word in a sentence. */
export function Cap({ of }: { of: Pressable }): VNode | null {
  const cap = capOf(of);
  return cap ? <kbd>{cap}</kbd> : null;
}

/** The key that stands in for a button. A finger needs none, nor does one that is in the menu. */
export function ButtonCap({ of }: { of: Pressable }): VNode | null {
  const cap = device.value === "touch" ? "" : capOf(of);
  return cap && !cap.includes("▶") ? <kbd aria-hidden="true">{cap}</kbd> : null;
}

/** The number key that picks one of a list. */
export function DigitCap({ index }: { index: number }): VNode | null {
  return device.value === "keyboard" ? <kbd aria-hidden="true">{index + 1}</kbd> : null;
}

/** The game's own words, with a cap for each control that they name, such as `[attack]`. */
export function Capped({ text }: { text: string }): VNode {
  return (
    <>
      {partsOf(text).map((part, at) =>
        typeof part === "string" ? part : <Cap key={at} of={part.token} />
      )}
    </>
  );
}

/** The start of a sentence that says how to press a row of a list. */
export function howToPick(): string {
  const cap = capOf("confirm");
  return { keyboard: `Click or press ${cap}`, pad: `Press ${cap}`, touch: cap }[device.value];
}
