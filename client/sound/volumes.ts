import { type Signal, signal } from "@preact/signals";
import { recall, remember } from "../ui/memory.ts";

/** What was kept is passed over unless it is a number from 0 to 1. */
function kept(keepsake: Parameters<typeof recall>[0], usual: number): Signal<number> {
  const recalled = parseFloat(recall(keepsake) ?? "");
  const volume = signal(recalled >= 0 && recalled <= 1 ? recalled : usual);
  let last = volume.peek();
  volume.subscribe((now) => {
    if (now !== last) remember(keepsake, String(now));
    last = now;
  });
  return volume;
}

/** Each is from 0 to 1, and is remembered whenever it is set. */
export const volumes = {
  master: kept("volume", 0.6),
  music: kept("music_volume", 0.8),
  ambience: kept("ambience_volume", 0.8),
  effects: kept("effects_volume", 1),
} as const;
