import type { VNode } from "preact";
import { clamp } from "../../../sim/core/mod.ts";
import { isShortcut } from "../../input/meanings.ts";
import { ButtonCap } from "../kit/cap.tsx";
import { keepFocus, useKeys } from "../kit/hooks.ts";
import { GoodIcon } from "../kit/picture.tsx";
import type { Deal } from "./deals.ts";

/** How many, for how much, and the button that settles it. The focus stays on the shelves. */
export function Till(
  { deal: { to, count, most, coin, request }, onCount, onDeal }: {
    deal: Deal;
    onCount(count: number): void;
    onDeal(): void;
  },
): VNode {
  const steps = [
    { key: "fewer" as const, label: "Fewer", count: count - 1 },
    { key: "more" as const, label: "More", count: count + 1 },
    { key: "most" as const, label: "Most", count: count === most ? 1 : most },
  ].map((step) => ({ ...step, count: clamp(step.count, 1, Math.max(1, most)) }));
  useKeys(({ code }) => {
    const step = steps.find(({ key }) => isShortcut(key, code));
    if (step) onCount(step.count);
    return step !== undefined;
  });
  return (
    <div class="till" onMouseDown={keepFocus}>
      {steps.map((step) => (
        <button
          key={step.key}
          type="button"
          class="button"
          aria-disabled={step.count === count}
          onClick={() => onCount(step.count)}
        >
          <ButtonCap of={step.key} /> {step.label}
        </button>
      ))}
      <button
        type="button"
        class={request ? "button primary settle" : "button settle"}
        aria-disabled={!request}
        onClick={onDeal}
      >
        <ButtonCap of="confirm" /> {to === "buy" ? "Buy" : "Sell"} {count} for {coin}
        <GoodIcon icon="coin" />
      </button>
    </div>
  );
}
