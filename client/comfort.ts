import { type Signal, signal } from "@preact/signals";
import { type Keepsake, recall, remember } from "./ui/memory.ts";

/** Tests load this where there is no window. */
const SYSTEM = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

/** It goes by the system's setting until the player makes a choice of their own. */
function choice(keepsake: Keepsake): Signal<boolean> {
  const usual = (): boolean => {
    const chosen = recall(keepsake);
    return chosen === "yes" || (chosen !== "no" && !!SYSTEM?.matches);
  };
  const isOn = signal(usual());
  isOn.subscribe((now) => {
    if (now !== usual()) remember(keepsake, now ? "yes" : "no");
  });
  SYSTEM?.addEventListener("change", () => isOn.value = usual());
  return isOn;
}

/** No shakes, sways or slides. Setting it is remembered. */
export const isMotionReduced = choice("reduced_motion");

/** No flashes, flickers or blinks. Setting it is remembered. */
export const isFlashingReduced = choice("reduced_flashing");
