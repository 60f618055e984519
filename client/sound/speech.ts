import { unpackLook } from "../../sim/folk/look.ts";
import { playSound } from "./mod.ts";

/** Letters are typed faster than a mouth could move. */
const SYLLABLE_MS = 85;
const PITCHES = { female: 1.3, male: 0.85, adult: 1, child: 1.4, elder: 0.88 } as const;

let spokeAtMs = 0;

/** Call as a line is typed out. Each face has a voice of its own, and the narrator has none. */
export function speak(speaker: { look: number } | null): void {
  if (!speaker || performance.now() - spokeAtMs < SYLLABLE_MS) return;
  spokeAtMs = performance.now();
  const { sex, build, hair } = unpackLook(speaker.look);
  playSound("syllable", { rate: PITCHES[sex] * PITCHES[build] * (0.93 + hair / 50) });
}
