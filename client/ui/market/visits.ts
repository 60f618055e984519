import { effect, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Play } from "../play_state.ts";

/** Opens the panel once for each visit to a shop, and tells the server when the player shuts it. */
export function heedShops<Name>(
  play: Play,
  { open, reading }: { open: Signal<Name | "shop" | null>; reading: ReadonlySignal<unknown> },
): () => void {
  let shown: number | null = null, isUp = false;
  return effect(() => {
    const shop = play.state.shop.value, isOpen = open.value === "shop";
    if (!shop) {
      [shown, isUp] = [null, false];
      if (isOpen) open.value = null;
    } else if (shop.visit !== shown) {
      // The talk that led here may not have left the screen yet.
      if (reading.value) return;
      [shown, isUp] = [shop.visit, true];
      open.value = "shop";
    } else if (isUp && !isOpen) {
      isUp = false;
      play.ask({ kind: "market", to: "leave" });
    }
  });
}
